"""Who knows of whom. Options, paths and the AI work from this, never from what is really there."""

from components.base import Entity
from components.creature import Memory
from maps.grid import Square
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import granted
from systems.light import CLEAR, DARK, carries_light, concealment, gloom
from systems.space import WIDEST, in_line
from systems.world import World

HEARING = 10  # squares within which a creature that is not hiding gives itself away in the dark
A_CROWD = 12


def _has_a_sense(creature: Creature) -> bool:
    return creature.has.senses or creature.has.pinpoints


def pinpoints(viewer: Creature, other: Creature) -> bool:
    """Whether a special sense finds the other, whatever hides it."""
    if not _has_a_sense(viewer) or not viewer.conscious:
        return False
    context = Context(viewer, other)
    return viewer.position.level == other.position.level and (
        granted("senses", context) or granted("pinpoints", context)
    )


def sees(viewer: Creature, other: Creature) -> bool:
    return viewer.conscious and in_line(viewer, other) and gloom(viewer, other.mask) < DARK > concealment(other)


def has_cover(target: Creature, viewer: Creature) -> bool:
    if viewer.position.z > target.position.z:
        return viewer.board.has_cover(*viewer.square, viewer.span, *target.square, target.span, True)
    return viewer.spot.covers[target.spot]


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
    """Whether the viewer knows the other's square, by sight, sound, touch or a special sense."""
    awareness = other.awareness
    if not awareness.hidden and viewer.position.level == other.position.level:
        if _within_hearing(viewer) & other.mask and (awareness.state == "alert" or viewer.beside & other.mask):
            return True
        if viewer.view() & other.mask and sees(viewer, other):
            return True
    return pinpoints(viewer, other)


def _within_hearing(listener: Creature) -> int:
    if "unconscious" in listener.health.conditions:
        return 0
    if listener.has.deaf and granted("deaf", Context(listener)):
        return listener.spot.in_line[1]  # the deaf still feel what is beside them
    return listener.spot.in_line[HEARING]


def knows_of(creature: Creature, other: Creature) -> bool:
    """Whether the creature, or one of its group, has the other located."""
    return other.allegiance.side == creature.allegiance.side or locates(creature, other) or _is_told_of(creature, other)


def _is_told_of(creature: Creature, other: Creature) -> bool:
    group = creature.allegiance.group
    return any(ally.allegiance.group == group and locates(ally, other) for ally in creature.allies)


def known_foes(creature: Creature) -> list[Creature]:
    """Often the creature's own list of foes, which is not to be changed."""
    near = _within_hearing(creature)
    for foe in creature.foes:
        if not foe.mask & near or foe.awareness.hidden or foe.awareness.state != "alert":
            return _foes_located(creature, near)
    return creature.foes


def _foes_located(creature: Creature, earshot: int) -> list[Creature]:
    """In a crowd most are plainly heard, and nothing more need be asked about them."""
    return [
        foe
        for foe in _not_ruled_out(creature, creature.foes)
        if (foe.mask & earshot and foe.awareness.state == "alert" and not foe.awareness.hidden)
        or knows_of(creature, foe)
    ]


def _not_ruled_out(creature: Creature, others: list[Creature]) -> list[Creature]:
    """In a whole dungeon most strangers are behind walls, where only a special sense could find them."""
    if len(creature.foes) < A_CROWD:
        return others
    in_view, side, stride = 0, creature.allegiance.side, creature.board.stride
    for watcher in (creature, *creature.allies):
        if watcher.allegiance.group == creature.allegiance.group:
            if _has_a_sense(watcher):
                return others
            in_view |= watcher.view()
    top, bottom = (in_view & -in_view).bit_length() // stride - WIDEST, in_view.bit_length() // stride
    return [  # on a large map, rows are cheaper to compare than masks
        each
        for each in others
        if (top <= each.square[1] <= bottom and each.mask & in_view) or each.allegiance.side == side
    ]


def watchers_of(creature: Creature) -> list[Creature]:
    """The foes that might observe it. Lines run both ways, so the views of the smaller side serve for all."""
    if len(creature.allies) > len(creature.foes):
        return [foe for foe in creature.foes if foe.view() & creature.mask or _has_a_sense(foe)]
    view = creature.view()
    return [foe for foe in creature.foes if foe.mask & view or _has_a_sense(foe)]


def known_others(creature: Creature) -> list[Creature]:
    """Every other creature and object on its level that it knows to be there."""
    world, level = creature.world, creature.position.level
    others = _not_ruled_out(creature, world.creatures + world.objects)
    return [
        other
        for other in others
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
    met, scouts = False, {}
    for each in watchers:
        if each.conscious:
            scouts[each.allegiance.group] = each
    for group, scout in scouts.items():
        last_seen = memory_of(scout.world, group).last_seen
        foes = known_foes(scout)
        if len(foes) < len(scout.foes):
            _forget_the_absent(scout, last_seen)
        for foe in foes:
            last_seen[foe.id] = foe.square
            met = True
    return met


def _forget_the_absent(scout: Creature, last_seen: dict[Entity, Square]) -> None:
    searched = 0
    for ally in scout.allies:
        searched |= ally.beside & ally.view() if ally.allegiance.group == scout.allegiance.group else 0
    for entity in [each for each, square in last_seen.items() if searched & scout.board.mask(*square)]:
        del last_seen[entity]
