"""Tactics that weigh nothing: the nearest foe and the strongest attack."""

from components.commands import EndTurn, StandUp, Strike
from systems.ai.advancing import advance_on, search
from systems.ai.approach import Range, striking_anchors
from systems.ai.plans import Plan
from systems.budget import shortfall
from systems.combat.readiness import attack_refusal
from systems.commands import refusal
from systems.creature import Creature
from systems.loadout import Attack
from systems.movement.speed import movement_left
from systems.space import distance, within

DONE = Plan(0, EndTurn(), "nothing_to_do")


def usable_attacks(actor: Creature) -> list[Attack]:
    """The strongest first."""
    return [attack for attack in actor.loadout.attacks.values() if attack.plain or not attack_refusal(actor, attack)]


def strike_at(attack: Attack, targets: list[Creature]) -> Strike:
    if attack.aim.area:
        return Strike(attack.key, at=targets[0].square)
    return Strike(attack.key, targets=tuple([target.id for target in targets[: attack.aim.count]]))


def simple_plan(actor: Creature, foes: list[Creature], moves: bool) -> Plan:
    foes = sorted(foes, key=lambda foe: distance(actor, foe))
    attacks = [attack for attack in usable_attacks(actor) if attack.spec.cost == "action" and not attack.aim.area]
    if moves and "prone" in actor.health.conditions and not refusal(actor, StandUp()):
        return Plan(1, StandUp(), "get_up")
    can_strike = not shortfall(actor, "action")
    in_range = bool(foes and attacks) and within(actor, foes[0], attacks[0].aim.range)
    if moves and foes and attacks and not in_range and (budget := movement_left(actor, keeping_action=True)):
        within_range = Range(actor, foes, budget)
        square = within_range.nearest(striking_anchors(actor, foes[0], attacks[0].aim.range))
        if square and (move := within_range.move_to(square)):
            return Plan(1, move, "close_in")
    for attack in attacks if can_strike else ():
        if targets := [foe for foe in foes if within(actor, foe, attack.aim.range)]:
            return Plan(attack.t2, strike_at(attack, targets), "attack")
    if moves and not in_range and (budget := movement_left(actor)):
        move = advance_on(actor, foes, (foes[0].square,), budget) if foes else search(actor, budget)
        return Plan(1, move, "close_in") if move else DONE
    return DONE
