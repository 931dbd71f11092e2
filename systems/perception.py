"""Who knows of whom. Options, paths and the AI work from this, never from what is really there."""

from components.creature import Memory
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import granted
from systems.light import CLEAR, DARK, carries_light, concealment, gloom
from systems.space import in_line
from systems.world import World

HEARING = 10  # squares within which a creature that is not hiding gives itself away in the dark


def pinpoints(viewer: Creature, other: Creature) -> bool:
    """Whether a special sense finds the other, whatever hides it."""
    if ("senses" not in viewer.hooks and "pinpoints" not in viewer.hooks) or not viewer.conscious:
        return False
    context = Context(viewer, other)
    return viewer.position.level == other.position.level and (
        granted("senses", context) or granted("pinpoints", context)
    )


def sees(viewer: Creature, other: Creature) -> bool:
    return viewer.conscious and in_line(viewer, other) and gloom(viewer, other.mask) < DARK > concealment(other)


def has_cover(target: Creature, viewer: Creature) -> bool:
    p, q = viewer.position, target.position
    return viewer.board.has_cover(p.x, p.y, viewer.span, q.x, q.y, target.span, p.z > q.z)


def is_screened(other: Creature, viewer: Creature) -> bool:
    """Whether cover, dim light or haze gives the other something to hide behind."""
    if gloom(viewer, other.mask) > CLEAR or concealment(other) > CLEAR:
        return True
    return has_cover(other, viewer) and not carries_light(other)


def observes(viewer: Creature, other: Creature) -> bool:
    """An alert creature observes whatever it sees; an unaware one only what is in plain view."""
    if pinpoints(viewer, other):
        return True
    if other.awareness.hidden or not sees(viewer, other):
        return False
    return viewer.awareness.state == "alert" or not is_screened(other, viewer)


def locates(viewer: Creature, other: Creature) -> bool:
    """Whether the viewer knows the other's square, by sight, sound or a special sense."""
    if not other.awareness.hidden and viewer.view() & other.mask and viewer.position.level == other.position.level:
        if other.awareness.state == "alert" and _within_hearing(viewer) & other.mask:
            return True
        if sees(viewer, other):
            return True
    return pinpoints(viewer, other)


def _within_hearing(listener: Creature) -> int:
    if "unconscious" in listener.health.conditions:
        return 0
    deaf = "deaf" in listener.hooks and granted("deaf", Context(listener))
    return listener.view() & listener.around(1 if deaf else HEARING)  # the deaf still feel what is beside them


def knows_of(creature: Creature, other: Creature) -> bool:
    """Whether the creature, or one of its group, has the other located."""
    if other.allegiance.side == creature.allegiance.side or locates(creature, other):
        return True
    group = creature.allegiance.group
    return any(ally.allegiance.group == group and locates(ally, other) for ally in creature.allies)


def known_foes(creature: Creature) -> list[Creature]:
    near = _within_hearing(creature)
    return [
        foe
        for foe in creature.foes
        if (foe.mask & near and foe.awareness.state == "alert" and not foe.awareness.hidden) or knows_of(creature, foe)
    ]


def known_others(creature: Creature) -> list[Creature]:
    """Every other creature and object on its level that it knows to be there."""
    world, level = creature.world, creature.position.level
    return [
        other
        for other in world.creatures + world.objects
        if other is not creature and other.position.level == level and knows_of(creature, other)
    ]


def crowd(creature: Creature, foes: list[Creature]) -> list[Creature]:
    """`known_others`, for a caller that has the known foes already."""
    world = creature.world
    if len(creature.allies) + len(creature.foes) == len(world.creatures) and not world.objects:
        return creature.allies + foes
    return known_others(creature)


def memory_of(world: World, group: str) -> Memory:
    if group not in world.memories:
        world.create(Memory(group))
    return world.memories[group]


def note_sightings(watchers: list[Creature]) -> bool:
    """Each group remembers where its foes are, and forgets those that are not where it left them. True if any met."""
    met = False
    for group, scout in {each.allegiance.group: each for each in watchers if each.conscious}.items():
        last_seen = memory_of(scout.world, group).last_seen
        foes = known_foes(scout)
        if len(foes) < len(scout.foes):
            searched = 0
            for ally in scout.allies:
                searched |= ally.beside & ally.view() if ally.allegiance.group == group else 0
            for entity in [each for each, square in last_seen.items() if searched & scout.board.mask(*square)]:
                del last_seen[entity]
        for foe in foes:
            last_seen[foe.id] = foe.square
            met = True
    return met
