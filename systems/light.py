"""Light and concealment: how well a square can be seen."""

from components.lasting import ZoneEffect
from components.site import Light, Position
from maps.board import SIGHT_RADIUS
from systems.creature import Creature
from systems.effects.hooks import has_flag
from systems.signals import any_of
from systems.space import whereabouts
from systems.world import World

# How hard a thing is to see is also how many banes an attack on it takes.
CLEAR, DIM, DARK = 0, 1, 2
MURK = any_of(Light, ZoneEffect, "dazzled", "invisible")  # a world that has held none of these is all clear
_EVERYWHERE = -1


def lit_squares(world: World, level: int) -> tuple[int, int]:
    """The squares in bright light, and those in at least dim light."""
    ambient = world.levels[level].light
    if ambient == "bright":
        return _EVERYWHERE, _EVERYWHERE
    if level not in world.lighting:
        board, bright, dim = world.board(level), 0, _EVERYWHERE if ambient == "dim" else 0
        for entity, light in world.all(Light):
            place = whereabouts(world, entity)
            if isinstance(place, Creature):
                world.light_bearers.add(place.id)
            at, span = (place.position, place.span) if isinstance(place, Creature) else (place, 1)
            if isinstance(at, Position) and at.level == level:
                reach = min(light.bright + light.dim, SIGHT_RADIUS)
                # A bearer's view is traced anyway. A lamp's need go no farther than it shines.
                shone_on = place.view() if isinstance(place, Creature) else board.sight(at.x, at.y, 1, reach)
                dim |= shone_on & board.around(at.x, at.y, span, reach)
                if light.bright:
                    bright |= shone_on & board.around(at.x, at.y, span, light.bright)
        world.lighting[level] = bright, dim
    return world.lighting[level]


def sees_in_the_dark(viewer: Creature) -> bool:
    return viewer.body.sees_in == "dark" or has_flag(viewer, "sees_dark")


def gloom(viewer: Creature, mask: int) -> int:
    """How dark the best lit of some squares is, to this viewer's eyes."""
    bright, dim = lit_squares(viewer.world, viewer.position.level)
    if mask & bright:
        return DARK if viewer.has.dazzled and has_flag(viewer, "dazzled") else CLEAR
    if sees_in_the_dark(viewer):
        return CLEAR
    if mask & dim:
        return CLEAR if viewer.body.sees_in == "dim" else DIM
    return DARK


def squares_seen(viewer: Creature) -> int:
    """The squares in its line of effect that are not dark to it."""
    if sees_in_the_dark(viewer):
        return viewer.view()
    return viewer.view() & lit_squares(viewer.world, viewer.position.level)[1]


def concealment(creature: Creature) -> int:
    """How well smoke, fog or invisibility hides its least hidden square."""
    if creature.has.invisible and has_flag(creature, "invisible"):
        return DARK
    if not creature.world.zones:
        return CLEAR
    light = heavy = 0
    for zone in creature.world.zones.values():
        if zone.spec.conceals != "none" and zone.level == creature.position.level:
            squares = creature.board.covered_by(zone.squares)
            light |= squares
            heavy |= squares if zone.spec.conceals == "heavy" else 0
    return CLEAR if creature.mask & ~light else DIM if creature.mask & ~heavy else DARK


def bearers_of_light(world: World) -> list[Creature]:
    return [place for entity, _ in world.all(Light) if isinstance(place := whereabouts(world, entity), Creature)]


def carries_light(creature: Creature) -> bool:
    return creature in bearers_of_light(creature.world)
