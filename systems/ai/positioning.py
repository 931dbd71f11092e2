"""What to do with a turn, or the end of one, when there is nobody to strike."""

from collections.abc import Iterable

from components.commands import Grab, Ready
from content.schema.tactics import TacticsCard, Weights
from systems.ai.advancing import advance_on, no_farther_from, search
from systems.ai.approach import Footwork
from systems.ai.ground import hold_a_doorway, take_cover
from systems.ai.keeping_away import keep_away
from systems.ai.plans import Plan
from systems.ai.ranks import could_be_upon, hangs_back, prefers_range, screens, shooters_among
from systems.ai.simple import usable_attacks
from systems.ai.snares import leaves_the_hazard_to_them
from systems.commands import refusal
from systems.creature import Creature
from systems.effects.worth import vitality
from systems.movement.speed import movement_left, speed_of
from systems.space import distance_to, gaps_to, squares_near, standing_on


def close_or_wait(actor: Creature, foes: list[Creature], tactics: TacticsCard) -> Plan | None:
    """Whoever steps into reach with no attack left gives away the first blow, so the patient let the foe do it.

    Under fire they must go forward, but only by one move while there are blades to meet them.
    """
    fight, turn = actor.world.fight, actor.turn
    if not foes:
        move = search(actor, budget) if (budget := movement_left(actor)) else None
        return Plan(0.2, move, "search") if move else None
    gaps = gaps_to(actor, foes)
    gap = min(gaps)
    nearest = foes[gaps.index(gap)]
    is_coming = could_be_upon(nearest, actor)
    patient = fight and fight.round <= tactics.patience and turn.actions and is_coming and not _must_hurry(actor, foes)
    if patient and not _is_outshot(actor, foes, tactics.weights) and (plan := _wait(actor, foes, tactics)):
        return plan
    wary = bool(patient) and not all(map(prefers_range, foes))
    if (
        (gap > 1 or turn.actions)
        and nearest.id not in actor.ties.held
        and (budget := movement_left(actor, keeping_action=wary))
    ):
        move = advance_on(actor, foes, (nearest.square,), budget, careful=True)
        if move and not (actor.world.zones and leaves_the_hazard_to_them(actor, foes, tactics, move)):
            return Plan(0.3, move, "close_in")
    if gap > 2 and turn.actions and (shooters := shooters_among(foes)):
        onward = no_farther_from(actor, nearest.square)  # or it would only come out again
        if plan := take_cover(actor, foes, shooters, speed_of(actor), onward):
            return plan
    is_blocked = not turn.moved
    return ready_an_attack(actor) if turn.actions and (tactics.patience or is_blocked) else None


def _wait(actor: Creature, foes: list[Creature], tactics: TacticsCard) -> Plan | None:
    holds = tactics.wily and not prefers_range(actor)
    return (holds and hold_a_doorway(actor, foes)) or ready_an_attack(actor)


def _must_hurry(actor: Creature, foes: list[Creature]) -> bool:
    """An ally is in the thick of it, or no foe is about to come."""
    engaged = standing_on(squares_near(foes, 2), actor.allies)
    return bool(engaged) or all(foe.awareness.fleeing or foe.turn.surprised for foe in foes)


def _is_outshot(actor: Creature, foes: list[Creature], weights: Weights) -> bool:
    """A frail ally would be shot at, or the foes would win at shooting."""
    if not (shooters := shooters_among(foes)):
        return False
    return screens(actor, weights) or _firepower(filter(prefers_range, shooters)) > _firepower(actor.allies)


def _firepower(creatures: Iterable[Creature]) -> float:
    return sum([each.loadout.shots[0].mean for each in creatures if each.loadout.shots])


def ready_an_attack(actor: Creature) -> Plan | None:
    attack = next((each for each in usable_attacks(actor) if not each.aim.area and "thrown" not in each.tags), None)
    if attack is None or not actor.turn.reactions:
        return None
    return Plan(0.5 * attack.mean, Ready("enemy_in_range", attack.key), "wait")


def after_acting(actor: Creature, foes: list[Creature], tactics: TacticsCard) -> Plan | None:
    """The maneuver that is left over."""
    fight, turn, melee = actor.world.fight, actor.turn, actor.loadout.melee
    if fight is None or actor.id in fight.readied:
        return None
    if actor.loadout.shoots and (not melee or prefers_range(actor)):
        return keep_away(actor, foes, tactics)
    if turn.moved and not turn.maneuvers:
        return None
    engaged = standing_on(actor.spot.around[melee[0].aim.range], foes)
    if not engaged:
        if actor.loadout.shots and hangs_back(actor, tactics.weights):
            return keep_away(actor, foes, tactics)
        return None if turn.moved else close_or_wait(actor, foes, tactics)
    if not turn.maneuvers:
        return None
    if tactics.weights.rotation and (plan := _rotate(actor, foes, engaged, tactics.weights.rotation)):
        return plan
    return _grab_the_unguarded(actor, engaged) if tactics.wily else None


def _rotate(actor: Creature, foes: list[Creature], engaged: list[Creature], share: float) -> Plan | None:
    """One who is hurt steps out of reach, if a sturdier ally is there to be struck instead."""
    enough, cover = vitality(actor) / share, 0
    for ally in standing_on(squares_near(engaged, 2), actor.allies):
        if ally is not actor and vitality(ally) > enough:
            cover |= ally.spot.around[2]
    if not cover or standing_on(cover, engaged) != engaged or not (budget := movement_left(actor)):
        return None
    footwork = Footwork(actor, foes, budget)
    for margin in (2, 1):
        square = footwork.nearest(~actor.board.anchors_touching(squares_near(foes, margin), actor.span))
        if square and (step := footwork.step_to(square)):
            return Plan(1, step, "fall_back")
    return None


def _grab_the_unguarded(actor: Creature, engaged: list[Creature]) -> Plan | None:
    """A foe with no reaction left cannot punish a failed grab, and one that is held is easier for all to hit."""
    for foe in () if actor.ties.held else engaged:
        if not foe.turn.reactions and not foe.ties.holder and not refusal(actor, grab := Grab(targets=(foe.id,))):
            return Plan(0.5, grab, "grab")
    return None


def stay_by(actor: Creature, ward: Creature, foes: list[Creature]) -> Plan | None:
    if distance_to(actor, ward.square) <= 2 or not (budget := movement_left(actor)):
        return None
    move = advance_on(actor, foes, (ward.square,), budget, careful=True)
    return Plan(0.3, move, "stay_close") if move else None
