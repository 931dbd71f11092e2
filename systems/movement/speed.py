"""How fast a creature is."""

from systems.creature import Creature
from systems.effects.hooks import adjusted, has_flag
from systems.holds import victims_of
from systems.inventory.slots import burdened_wounds


def speed_of(creature: Creature, halving: bool = True) -> int:
    """Its best way of moving, with its cards and wounds. Being prone halves it, and so does dragging someone."""
    health = creature.health
    if not (health.conditions or health.wounds or creature.ties.held) and creature.loadout.steady_speed:
        return creature.loadout.steady_speed
    body = creature.body
    speed = body.fly if body.fly > body.speed and "prone" not in health.conditions else body.speed
    if body.swim and not creature.mask & ~creature.board.deep:
        speed = body.swim
    if health.wounds:
        speed -= burdened_wounds(creature)
    if creature.has.speed:
        speed = adjusted("speed", creature, speed)
    if speed <= 0 or (creature.has.rooted and has_flag(creature, "rooted")):
        return 0
    if health.conditions:
        if "grabbed" in health.conditions or "unconscious" in health.conditions:
            return 0
        if halving and "prone" in health.conditions:
            speed //= 2
    return speed // 2 if halving and creature.ties.held and _drags_its_match(creature) else speed


def _drags_its_match(creature: Creature) -> bool:
    return any(each.loadout.size >= creature.loadout.size for each in victims_of(creature))


def unhindered_speed(creature: Creature) -> int:
    return speed_of(creature, halving=False)


def lose_movement(creature: Creature, speed_before: int) -> None:
    """No move is longer than the speed, so whatever slows a creature shortens the one that it has begun."""
    if (lost := speed_before - speed_of(creature)) > 0:
        creature.turn.movement = max(creature.turn.movement - lost, 0)


def movement_left(creature: Creature, keeping_action: bool = False) -> int:
    """Squares that it could still move this turn, with every maneuver that it has."""
    turn = creature.turn
    maneuvers = turn.maneuvers + (turn.actions - 1 if keeping_action and turn.actions else turn.actions)
    speed = speed_of(creature) if maneuvers or turn.movement else 0
    return speed and turn.movement + maneuvers * speed
