"""Raising a map file's levels in a world, and setting creatures down on them."""

from collections.abc import Iterable, Sequence

from components.base import Entity
from components.site import NOWHERE, Door, Level, Light, Position
from content.schema.basics import Brightness
from maps.grid import Square
from maps.layout import doors_of, exits_of, terrain_of
from maps.mapfile import MapFile
from systems.creation.bodies import place
from systems.creature import Creature
from systems.space import free_anchors, nearest_free
from systems.world import World


def raise_map(world: World, map: MapFile, light: Brightness | None = None) -> list[Entity]:
    """Its levels, doors and lamps. What is keyed in it is the delve's to add."""
    made = []
    for index, level in enumerate(map.all_levels):
        ambient = light or map.light_on(index)
        made.append(world.create(Level(index, terrain_of(level), ambient, level.name, exits_of(level), art=level.art)))
        for door in doors_of(level):
            x, y, side = door.place
            state = Door(side, door.kind, door.open, door.locked, door.stuck, door.barred, key=door.key, lock=door.lock)
            made.append(world.create(state, Position(x, y, level=index)))
        made += (world.create(Light(lamp.bright, lamp.dim), Position(*lamp.at, level=index)) for lamp in level.lights)
    world.reshape()
    return made


def deploy(creatures: Iterable[Creature], squares: Sequence[Square], level: int = 0) -> bool:
    """Each takes the first of the squares that is free, or the nearest. One with no room is left off the map."""
    placed_all = True
    for creature in creatures:
        place(creature, squares[0], level)
        free = free_anchors(creature)
        square = next((each for each in squares if free & creature.board.mask(*each)), None)
        if (square := square or nearest_free(creature, squares[0])) is None:
            place(creature, squares[0], NOWHERE)
            placed_all = False
            continue
        place(creature, square, level)
    return placed_all
