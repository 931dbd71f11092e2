"""Tactics that weigh their options."""

from operator import attrgetter, itemgetter

from components.commands import EscapeGrab, PickUp, StandUp
from components.game import Fight
from content.schema.tactics import TacticsCard
from systems.ai.approach import Footwork
from systems.ai.judging import saves_its_breath, spares_itself
from systems.ai.keeping_away import keep_out_of_it
from systems.ai.morale import flight, is_broken
from systems.ai.orders import is_held_back, ordered_plan
from systems.ai.plans import Plan, proposers_for
from systems.ai.positioning import after_acting, close_or_wait, stay_by
from systems.ai.powers import power_plans
from systems.ai.ranks import prefers_range
from systems.ai.simple import DONE
from systems.ai.sizing import size_up
from systems.ai.spares import draw_a_better_blade
from systems.ai.strikes import StrikePlanner
from systems.commands import refusal
from systems.creature import Creature
from systems.inventory.handling import within_reach
from systems.inventory.items import card_of
from systems.inventory.slots import ammunition_at_hand
from systems.movement.speed import movement_left
from systems.perception import known_foes
from systems.pets.tactics import call_away, is_joined
from systems.space import distance, within

SAFE_TO_LIE_FLAT = 12  # squares from the nearest blade
_SCORE, _PLAN = attrgetter("score"), itemgetter(0)


def careful_plans(actor: Creature, fight: Fight, tactics: TacticsCard, explaining: bool) -> list[Plan]:
    """The best first."""
    turn, loadout, foes = actor.turn, actor.loadout, known_foes(actor)
    if actor.health.conditions and (plan := _recover(actor, foes)):
        return [plan]
    fresh = not (turn.acted or turn.maneuvered) and fight.active == actor.id
    running = actor.awareness.fleeing or (fresh and is_broken(actor, foes, tactics, fight))
    if (running or (actor.allegiance.owner and _is_called_away(actor))) and (plan := flight(actor, foes, tactics)):
        return [call_away(actor) or plan]
    plans: list[Plan] = []
    distracted = False
    for concerns, proposer in proposers_for(loadout, actor.world.kinds_in_play):
        if concerns(actor):
            plans += proposer(actor, foes)
            distracted = True
    winded = actor.has.turn_end and tactics.wily and saves_its_breath(actor, foes)
    if foes and (turn.actions or turn.crit_actions or (turn.maneuvers and loadout.uses_maneuvers)):
        plans += _offensive_plans(actor, foes, tactics, explaining or bool(plans), distracted, winded)
    elif not foes and loadout.powers:
        plans += map(_PLAN, power_plans(actor, foes, [], tactics.weights, None))
    if len(plans) > 1:
        plans.sort(key=_SCORE, reverse=True)
    if plans and plans[0].score > 0:
        return plans
    return [_otherwise(actor, foes, tactics, winded) or DONE, *plans]


def _is_called_away(pet: Creature) -> bool:
    owner = pet.world.handles.get(pet.allegiance.owner)
    return owner is not None and owner.awareness.fleeing


def _offensive_plans(
    actor: Creature, foes: list[Creature], tactics: TacticsCard, must_score: bool, distracted: bool, winded: bool
) -> list[Plan]:
    turn, quarries = actor.turn, size_up(actor, foes, tactics)
    stays_put = actor.awareness.fleeing or (actor.allegiance.order != "none" and is_held_back(actor, foes))
    budget = 0 if stays_put or winded else movement_left(actor, keeping_action=True)
    footwork = Footwork(actor, foes, budget, not distracted and _only_swings(actor)) if budget else None
    may_draw = turn.maneuvers > 0 and turn.actions > 0 and any(actor.inventory.belt)
    planner = StrikePlanner(actor, quarries, tactics.weights, footwork)
    if may_draw or actor.loadout.powers:
        if uses := list(power_plans(actor, foes, quarries, tactics.weights, footwork)):
            return _weighed_together(planner.plans(may_draw, must_score=True), uses)
    if actor.health.wounds and spares_itself(actor, tactics.weights):
        must_score = True
    return planner.plans(may_draw, must_score)


def _only_swings(actor: Creature) -> bool:
    """Whether, once it has moved and struck, it would have no use for the rest of its move."""
    loadout, allegiance = actor.loadout, actor.allegiance
    return not (loadout.uses_maneuvers or loadout.shoots or allegiance.owner or allegiance.order != "none")


def _weighed_together(strikes: list[Plan], uses: list[tuple[Plan, bool]]) -> list[Plan]:
    """A use that leaves the action unspent is also credited with the attack that can follow it."""
    follow_up = max((plan.score for plan in strikes if plan.reason == "attack"), default=0)
    return strikes + [Plan(plan.score + follow_up * keeps, plan.command, plan.reason) for plan, keeps in uses]


def _recover(actor: Creature, foes: list[Creature]) -> Plan | None:
    """Gets up, unless lying flat suits it; and struggles free, if it wants to be elsewhere."""
    conditions, turn = actor.health.conditions, actor.turn
    if "prone" in conditions and not turn.acted and not _is_sniping(actor, foes) and not refusal(actor, StandUp()):
        return Plan(2, StandUp(), "get_up")
    if "grabbed" in conditions and turn.maneuvers + turn.actions:
        holder = actor.world.handles.get(actor.ties.holder)
        out_of_the_fight = actor.awareness.fleeing or not any(distance(actor, foe) <= 1 for foe in foes)
        worth_a_try = holder is None or holder.loadout.uses_maneuvers or not holder.turn.reactions
        if out_of_the_fight or (turn.maneuvers and worth_a_try):
            return Plan(2, EscapeGrab(), "break_free")
    return None


def _is_sniping(actor: Creature, foes: list[Creature]) -> bool:
    if not prefers_range(actor) or actor.awareness.fleeing:
        return False
    safe = all(prefers_range(foe) or distance(actor, foe) > SAFE_TO_LIE_FLAT for foe in foes)
    return safe and any(within(actor, foe, actor.loadout.worthwhile[0].aim.range) for foe in foes)


def _otherwise(actor: Creature, foes: list[Creature], tactics: TacticsCard, winded: bool) -> Plan | None:
    turn, hands = actor.turn, actor.inventory.hands
    if actor.awareness.fleeing or not (turn.actions or turn.maneuvers or turn.movement):
        return None
    if hands and not any(hands) and (plan := _rearm(actor)):
        return plan
    if actor.allegiance.order != "none":
        return ordered_plan(actor, foes)
    if actor.allegiance.owner and (owner := actor.world.handles.get(actor.allegiance.owner)):
        if not turn.acted and not is_joined(actor, foes):
            return stay_by(actor, owner, foes)
    if actor.health.wounds and foes and spares_itself(actor, tactics.weights):
        return keep_out_of_it(actor, foes)
    if tactics.wily and foes and turn.maneuvers:
        if winded and turn.acted:
            return None
        if any(actor.inventory.belt) and (plan := draw_a_better_blade(actor)):
            return plan
    if turn.actions or not (turn.acted and foes):
        return close_or_wait(actor, foes, tactics)
    return after_acting(actor, foes, tactics)


def _rearm(actor: Creature) -> Plan | None:
    for item in within_reach(actor):
        card = card_of(actor.world, item)
        usable = any(not each.ammo or ammunition_at_hand(actor, each.ammo) for each in card.attacks)
        if card.kind == "weapon" and usable and not refusal(actor, PickUp(item)):
            return Plan(1, PickUp(item), "rearm")
    return None
