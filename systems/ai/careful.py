"""Tactics that weigh their options."""

from components.commands import EscapeGrab, PickUp, StandUp
from content.schema.tactics import TacticsCard
from systems.ai.approach import Footwork
from systems.ai.morale import flight, is_broken
from systems.ai.orders import is_held_back, ordered_plan
from systems.ai.plans import PROPOSERS, Plan
from systems.ai.positioning import after_acting, close_or_wait, prefers_range
from systems.ai.powers import power_plans
from systems.ai.simple import DONE
from systems.ai.sizing import Quarry, size_up
from systems.ai.strikes import strike_plans
from systems.commands import refusal
from systems.creature import Creature
from systems.inventory.handling import within_reach
from systems.inventory.items import card_of
from systems.movement.speed import movement_left


def careful_plans(actor: Creature, foes: list[Creature], tactics: TacticsCard, explaining: bool) -> list[Plan]:
    """The best first."""
    fight, turn = actor.world.fight, actor.turn
    assert fight is not None
    quarries = size_up(actor, foes, tactics)
    if actor.health.conditions and (plan := _recover(actor, quarries)):
        return [plan]
    fresh = not (turn.acted or turn.maneuvered) and fight.active == actor.id
    running = actor.awareness.fleeing or (
        fresh and tactics.morale != "never" and is_broken(actor, foes, tactics, fight)
    )
    if running and (plan := flight(actor, foes, tactics)):
        return [plan]
    ordered = actor.allegiance.order != "none"
    budget = 0 if actor.awareness.fleeing or (ordered and is_held_back(actor)) else movement_left(actor, True)
    footwork = Footwork(actor, foes, budget) if budget else None
    proposers = [proposer for concerns, proposer in PROPOSERS if concerns(actor)]
    has_powers = bool(actor.loadout.powers) or (turn.maneuvers and turn.actions and any(actor.inventory.belt))
    plans = []
    if quarries and (turn.actions or turn.crit_actions or turn.maneuvers):
        plans = strike_plans(actor, quarries, tactics, footwork, bool(explaining or has_powers or proposers))
    if has_powers and quarries:
        standing = max((plan.score for plan in plans if plan.reason == "attack"), default=0)
        plans += power_plans(actor, [quarry.foe for quarry in quarries], tactics.weights, footwork, standing)
    for proposer in proposers:
        plans += proposer(actor, foes)
    if len(plans) > 1:
        plans.sort(key=_score, reverse=True)
    if not plans or plans[0].score <= 0:
        plans.insert(0, _otherwise(actor, quarries, tactics, footwork, ordered) or DONE)
    return plans


def _score(plan: Plan) -> float:
    return plan.score


def _recover(actor: Creature, quarries: list[Quarry]) -> Plan | None:
    """Gets up, unless lying flat suits it; and struggles free, if it wants to be elsewhere."""
    conditions, turn = actor.health.conditions, actor.turn
    if "prone" in conditions and not turn.acted:
        sniping = prefers_range(actor) and quarries and all(prefers_range(q.foe) or q.gap > 12 for q in quarries)
        in_range = sniping and any(
            q.gap <= actor.loadout.worthwhile[0].aim.range and actor.view() & q.foe.mask for q in quarries
        )
        if not in_range and not refusal(actor, StandUp()):
            return Plan(2, StandUp(), "get_up")
    if "grabbed" in conditions and turn.maneuvers + turn.actions:
        holder = actor.world.handles.get(actor.ties.holder)
        out_of_the_fight = not any(quarry.gap <= 1 for quarry in quarries) or actor.awareness.fleeing
        squeezed = holder is not None and (bool(holder.loadout.powers) or not holder.turn.reactions)
        if out_of_the_fight or (turn.maneuvers and squeezed):
            return Plan(2, EscapeGrab(), "break_free")
    return None


def _otherwise(
    actor: Creature, quarries: list[Quarry], tactics: TacticsCard, footwork: Footwork | None, ordered: bool
) -> Plan | None:
    turn, hands = actor.turn, actor.inventory.hands
    if actor.awareness.fleeing or not (turn.actions or turn.maneuvers or turn.movement):
        return None
    if hands and not any(hands) and (plan := _rearm(actor)):
        return plan
    if ordered:
        return ordered_plan(actor, quarries, footwork)
    if turn.actions or not (turn.acted and quarries):
        return close_or_wait(actor, quarries, tactics)
    return after_acting(actor, quarries, tactics, footwork)


def _rearm(actor: Creature) -> Plan | None:
    for item in within_reach(actor):
        if card_of(actor.world, item).kind == "weapon" and not refusal(actor, PickUp(item)):
            return Plan(1, PickUp(item), "rearm")
    return None
