"""What ground a group has seen. Paths are planned over it alone."""

from systems.creature import Creature
from systems.light import squares_seen
from systems.perception import memory_of
from systems.world import World

ALL_OF_IT = -1


def explored(world: World, group: str, level: int) -> int:
    known = world.memories[group].explored if group in world.memories else None
    return ALL_OF_IT if known is None else int.from_bytes(known.get(level, b""))


def remember(world: World, group: str, level: int, mask: int) -> int:
    """Adds squares to a group's map, and returns those that are new."""
    before, known = explored(world, group, level), memory_of(world, group).explored
    if known is not None and mask & ~before:
        known[level] = (before | mask).to_bytes((before | mask).bit_length() // 8 + 1)
    return mask & ~before


def perceived_squares(creature: Creature) -> int:
    """What it sees, and what it can feel about it in the dark."""
    return squares_seen(creature) | (creature.beside & creature.view()) if creature.conscious else 0


def look_around(creature: Creature) -> int:
    """Puts what it perceives on its group's map, with the walls that bound it, and returns what is new."""
    seen = perceived_squares(creature)
    return remember(
        creature.world, creature.allegiance.group, creature.position.level, seen | creature.board.faces(seen)
    )


def known_ground(creature: Creature) -> int:
    return explored(creature.world, creature.allegiance.group, creature.position.level)
