"""What to do with a turn, or the end of one, when there is nobody to strike."""

from components.commands import GoProne, Grab, Ready
from content.schema.tactics import TacticsCard
from maps.grid import Square
from systems.ai.approach import Footwork, advance_on, search
from systems.ai.judging import menace, rough_worth
from systems.ai.plans import Plan
from systems.ai.simple import usable_attacks
from systems.ai.sizing import Quarry
from systems.commands import refusal
from systems.creature import Creature
from systems.effects.worth import vitality
from systems.movement.speed import movement_left, speed_of
from systems.space import distance, distance_to


def prefers_range(creature: Creature) -> bool:
    for attack in creature.loadout.worthwhile:
        if "thrown" not in attack.tags and (attack.plain or attack in usable_attacks(creature)):
            return attack.ranged
    return False


def _striking_distance(creature: Creature) -> int:
    """How far off it can close and strike in one turn."""
    melee = creature.loadout.melee
    return speed_of(creature) + (melee[0].aim.range if melee else 0)


def close_or_wait(actor: Creature, quarries: list[Quarry], tactics: TacticsCard) -> Plan | None:
    """Whoever steps into reach with no attack left gives away the first blow, so the patient let the foe do it."""
    fight, turn = actor.world.fight, actor.turn
    if not quarries:
        move = search(actor, budget) if (budget := movement_left(actor)) else None
        return Plan(0.2, move, "search") if move else None
    nearest = min(quarries, key=lambda quarry: quarry.gap)
    if fight and fight.round <= tactics.patience and turn.actions and _can_afford_to_wait(actor, quarries):
        if nearest.gap <= 2 * speed_of(nearest.foe) + 1 and (ready := ready_an_attack(actor)):
            return ready
    elif turn.acted and fight and actor.id in fight.readied:
        return None
    foes, budget = [quarry.foe for quarry in quarries], movement_left(actor)
    if budget and (nearest.gap > 1 or nearest.foe.position.z != actor.position.z or turn.actions):
        if move := advance_on(actor, foes, (nearest.foe.square,), budget):
            return Plan(0.3, move, "close_in")
    return ready_an_attack(actor) if turn.actions and tactics.patience else None


def _can_afford_to_wait(actor: Creature, quarries: list[Quarry]) -> bool:
    """Not while an ally is in the thick of it, or the foe can shoot better than the party can."""
    if any(distance(ally, quarry.foe) <= 2 for quarry in quarries for ally in actor.allies):
        return False
    if all(quarry.foe.awareness.fleeing or quarry.foe.turn.surprised for quarry in quarries):
        return False
    return _firepower([quarry.foe for quarry in quarries]) <= _firepower(actor.allies)


def _firepower(creatures: list[Creature]) -> float:
    return sum(menace(creature) for creature in creatures if prefers_range(creature))


def ready_an_attack(actor: Creature) -> Plan | None:
    attack = next((each for each in usable_attacks(actor) if not each.aim.area and "thrown" not in each.tags), None)
    if attack is None or not actor.turn.reactions:
        return None
    return Plan(0.5 * rough_worth(attack), Ready("enemy_in_range", attack.key), "wait")


def after_acting(
    actor: Creature, quarries: list[Quarry], tactics: TacticsCard, footwork: Footwork | None
) -> Plan | None:
    """The maneuver that is left over."""
    fight = actor.world.fight
    if not quarries or (fight and actor.id in fight.readied):
        return None
    if prefers_range(actor):
        return _keep_away(actor, quarries, tactics, footwork)
    engaged = (
        [quarry.foe for quarry in quarries if quarry.gap <= actor.loadout.melee[0].aim.range]
        if actor.loadout.melee
        else []
    )
    if not engaged:
        return close_or_wait(actor, quarries, tactics) if footwork and not actor.turn.moved else None
    if footwork and tactics.weights.rotation and (plan := _rotate(actor, engaged, tactics, footwork)):
        return plan
    return _grab_the_unguarded(actor, engaged) if tactics.wily and actor.turn.maneuvers else None


def _rotate(actor: Creature, engaged: list[Creature], tactics: TacticsCard, footwork: Footwork) -> Plan | None:
    """One who is hurt steps out of reach, if a sturdier ally is there to be struck instead."""
    enough = vitality(actor) / tactics.weights.rotation
    sturdier = [ally for ally in actor.allies if ally is not actor and vitality(ally) > enough]
    if not sturdier or not all(any(distance(ally, foe) <= 2 for ally in sturdier) for foe in engaged):
        return None
    for margin in (2, 1):
        near_a_foe = 0
        for foe in footwork.foes:
            near_a_foe |= foe.around(foe.loadout.threat + margin - 1)
        if square := footwork.nearest(~actor.board.anchors_touching(near_a_foe, actor.span)):
            return Plan(1, footwork.step_to(square), "fall_back")
    return None


def _grab_the_unguarded(actor: Creature, engaged: list[Creature]) -> Plan | None:
    """A foe with no reaction left cannot punish a failed grab, and one that is held is easier for all to hit."""
    for foe in () if actor.ties.held else engaged:
        if not foe.turn.reactions and not foe.ties.holder and not refusal(actor, grab := Grab(targets=(foe.id,))):
            return Plan(0.5, grab, "grab")
    return None


def _keep_away(actor: Creature, quarries: list[Quarry], tactics: TacticsCard, footwork: Footwork | None) -> Plan | None:
    """A shooter backs away from blades. Under fire alone, it lies flat, which does not spoil its own aim."""
    blades = [q.foe for q in quarries if not prefers_range(q.foe) and q.gap <= 2 * speed_of(q.foe) + 1]
    if blades:
        square = farthest_from(actor, blades, footwork) if footwork and not actor.turn.moved else None
        return Plan(1, footwork.step_to(square), "keep_away") if footwork and square else None
    under_fire = any(prefers_range(quarry.foe) for quarry in quarries)
    if tactics.wily and under_fire and "prone" not in actor.health.conditions and "immune_prone" not in actor.hooks:
        return Plan(1, GoProne(), "lie_flat")
    return None


def farthest_from(actor: Creature, foes: list[Creature], footwork: Footwork) -> Square | None:
    """A square that is farther from them all than the creature is now, and from which it can still see one."""
    board, gap = actor.board, min(distance(actor, foe) for foe in foes)
    in_sight = 0
    for foe in foes:
        in_sight |= foe.view()
    for radius in range(min(gap + footwork.budget, max(map(_striking_distance, foes)) + 2), gap, -1):
        too_near = 0
        for foe in foes:
            too_near |= foe.around(radius - 1)
        if square := footwork.nearest(in_sight & ~board.anchors_touching(too_near, actor.span)):
            return square
    return None


def stay_by(actor: Creature, ward: Creature, foes: list[Creature]) -> Plan | None:
    if distance_to(actor, ward.square) <= 2 or not (budget := movement_left(actor)):
        return None
    move = advance_on(actor, foes, (ward.square,), budget)
    return Plan(0.3, move, "stay_close") if move else None
