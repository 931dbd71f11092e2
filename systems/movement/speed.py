"""How fast a creature is."""

from systems.creature import Creature
from systems.effects.hooks import adjusted, has_flag
from systems.holds import victims_of
from systems.inventory.slots import burdened_wounds


def unhindered_speed(creature: Creature) -> int:
    """Its best way of moving, with its cards and wounds but before being prone or dragging someone halves it."""
    conditions, body = creature.health.conditions, creature.body
    if conditions and ("grabbed" in conditions or "unconscious" in conditions):
        return 0
    if "rooted" in creature.hooks and has_flag(creature, "rooted"):
        return 0
    speed = body.fly if body.fly > body.speed else body.speed
    if body.swim and not creature.mask & ~creature.board.deep:
        speed = body.swim
    if creature.health.wounds:
        speed -= burdened_wounds(creature)
    if "speed" in creature.hooks:
        speed = adjusted("speed", creature, speed)
    return speed if speed > 0 else 0


def speed_of(creature: Creature) -> int:
    speed = unhindered_speed(creature)
    if "prone" in creature.health.conditions:
        speed //= 2
    if creature.ties.held and any(victim.loadout.size >= creature.loadout.size for victim in victims_of(creature)):
        speed //= 2
    return speed


def lose_movement(creature: Creature, speed_before: int) -> None:
    """No move is longer than the speed, so whatever slows a creature shortens the one that it has begun."""
    if (lost := speed_before - speed_of(creature)) > 0:
        creature.turn.movement = max(creature.turn.movement - lost, 0)


def movement_left(creature: Creature, keeping_action: bool = False) -> int:
    """Squares that it could still move this turn, with every maneuver that it has."""
    turn = creature.turn
    maneuvers = turn.maneuvers + (max(turn.actions - 1, 0) if keeping_action else turn.actions)
    speed = speed_of(creature) if maneuvers or turn.movement else 0
    return speed and turn.movement + maneuvers * speed
