"""Waiting overhead."""

from systems.creature import Creature
from systems.effects.hooks import adjusted, has_flag
from systems.movement.falling import SQUARES_A_DIE
from systems.movement.footing import has_a_wall, headroom, is_aloft
from systems.space import distance


def lands_unhurt(creature: Creature, squares: int) -> bool:
    return adjusted("fall_distance", creature, squares) < SQUARES_A_DIE


def perch(creature: Creature) -> None:
    """One that lurks overhead goes to the top of its wall, or to a ceiling that it can safely drop from."""
    if not has_flag(creature, "lurks_overhead") or is_aloft(creature) or not creature.conscious:
        return
    if not creature.world.library.tactics[creature.allegiance.tactics].weighs:
        return  # simple tactics would never come down
    if any(distance(creature, foe) <= 1 for foe in creature.foes):
        return  # it has been caught on the ground
    height = headroom(creature)
    if has_a_wall(creature) or (has_flag(creature, "clings") and lands_unhurt(creature, height)):
        creature.position.z += height
