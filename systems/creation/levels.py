"""Raising a map file's levels in a world."""

from components.base import Entity
from components.site import Door, Level, Light, Position
from content.schema.basics import Brightness
from maps.layout import doors_of, exits_of, terrain_of
from maps.mapfile import MapFile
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
