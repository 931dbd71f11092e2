"""What to do with a turn, or the end of one, when there is nobody to strike."""

from collections.abc import Iterable

from components.commands import GoProne, Grab, Ready
from content.schema.tactics import TacticsCard, Weights
from maps.grid import Square
from systems.ai.approach import Footwork, advance_on, no_farther_from, search
from systems.ai.ground import hold_a_doorway, take_cover
from systems.ai.plans import Plan
from systems.ai.ranks import hangs_back, screens
from systems.ai.simple import simple_plan, usable_attacks
from systems.combat.readiness import attack_refusal
from systems.commands import refusal
from systems.creature import Creature
from systems.effects.worth import vitality
from systems.movement.speed import movement_left, speed_of
from systems.space import distance, distance_to, gaps_to, squares_near, standing_on

A_DUCK = 2  # squares: there and back leaves a move to spare


def prefers_range(creature: Creature) -> bool:
    for attack in creature.loadout.worthwhile:
        if "thrown" not in attack.tags and (attack.plain or not attack_refusal(creature, attack)):
            return attack.ranged
    return False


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
    is_coming = gap <= 2 * nearest.body.speed + 1
    patient = fight and fight.round <= tactics.patience and turn.actions and is_coming and not _must_hurry(actor, foes)
    if patient and not _is_outshot(actor, foes, tactics.weights) and (plan := _wait(actor, foes, tactics)):
        return plan
    wary = bool(patient) and not all(map(prefers_range, foes))
    if (
        (gap > 1 or turn.actions)
        and nearest.id not in actor.ties.held
        and (budget := movement_left(actor, keeping_action=wary))
    ):
        if move := advance_on(actor, foes, (nearest.square,), budget, careful=True):
            return Plan(0.3, move, "close_in")
    if gap > 2 and turn.actions and (shooters := _shooters(foes)):
        onward = no_farther_from(actor, nearest.square)  # or it would only come out again
        if plan := take_cover(actor, foes, shooters, speed_of(actor), onward):
            return plan
    return ready_an_attack(actor) if turn.actions and tactics.patience else None


def _wait(actor: Creature, foes: list[Creature], tactics: TacticsCard) -> Plan | None:
    holds = tactics.wily and not prefers_range(actor)
    return (holds and hold_a_doorway(actor, foes)) or ready_an_attack(actor)


def _shooters(foes: list[Creature]) -> list[Creature]:
    return [foe for foe in foes if foe.loadout.shots]


def _must_hurry(actor: Creature, foes: list[Creature]) -> bool:
    """An ally is in the thick of it, or no foe is about to come."""
    engaged = standing_on(squares_near(foes, 2), actor.allies)
    return bool(engaged) or all(foe.awareness.fleeing or foe.turn.surprised for foe in foes)


def _is_outshot(actor: Creature, foes: list[Creature], weights: Weights) -> bool:
    """A frail ally would be shot at, or the foes would win at shooting."""
    if not (shooters := _shooters(foes)):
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
        return _keep_away(actor, foes, tactics)
    if turn.moved and not turn.maneuvers:
        return None
    engaged = standing_on(actor.spot.around[melee[0].aim.range], foes)
    if not engaged:
        if actor.loadout.shots and hangs_back(actor, tactics.weights):
            return _keep_away(actor, foes, tactics)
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


def _keep_away(actor: Creature, foes: list[Creature], tactics: TacticsCard) -> Plan | None:
    """A shooter backs away from blades. Under fire alone it ducks from sight, or lies flat, which spoils no aim."""
    blades = [foe for foe in foes if distance(actor, foe) <= 2 * foe.body.speed + 1 and not prefers_range(foe)]
    if blades:
        return None if actor.turn.moved else back_away(actor, foes, blades)
    shooters = _shooters(foes) if tactics.wily and "prone" not in actor.health.conditions else []
    if not shooters or not any(shooter.view() & actor.mask for shooter in shooters):
        return None
    lie_flat = None if actor.has.immune_prone else Plan(1, GoProne(), "lie_flat")
    return take_cover(actor, foes, shooters, A_DUCK) or lie_flat


def keep_out_of_it(actor: Creature, foes: list[Creature]) -> Plan | None:
    """It backs away or, if it is cornered, strikes after all."""
    if not actor.turn.moved and (plan := back_away(actor, foes, foes)):
        return plan
    return simple_plan(actor, foes, False) if standing_on(actor.beside, foes) else None


def back_away(actor: Creature, foes: list[Creature], feared: list[Creature]) -> Plan | None:
    if not (budget := movement_left(actor, keeping_action=True)):
        return None
    footwork = Footwork(actor, foes, budget)
    step = footwork.step_to(square) if (square := _farther_from(actor, feared, footwork)) else None
    return Plan(1, step, "keep_away") if step else None


def _farther_from(actor: Creature, foes: list[Creature], footwork: Footwork) -> Square | None:
    """A square that is farther from them all than the creature is now, and from which it can still see one."""
    gap, in_sight = min(gaps_to(actor, foes)), 0
    for foe in foes:
        in_sight |= foe.view()
    out_of_reach = max(map(speed_of, foes)) + 3
    for radius in range(min(gap + footwork.budget, out_of_reach), gap, -1):
        if square := footwork.nearest(
            in_sight & ~actor.board.anchors_touching(squares_near(foes, radius - 1), actor.span)
        ):
            return square
    return None


def stay_by(actor: Creature, ward: Creature, foes: list[Creature]) -> Plan | None:
    if distance_to(actor, ward.square) <= 2 or not (budget := movement_left(actor)):
        return None
    move = advance_on(actor, foes, (ward.square,), budget, careful=True)
    return Plan(0.3, move, "stay_close") if move else None
