"""The place: its levels, doors and lights, and where things are in it."""

from typing import Literal

from components.base import Component, often_changed
from content.schema.basics import Brightness
from maps.grid import Side, Square
from maps.mapfile import Art
from maps.terrain import Terrain

NOWHERE = -1  # the level of whoever is off the map


@often_changed
class Position(Component):
    """The top-left square of a footprint, and its height."""

    x: int = 0
    y: int = 0
    z: int = 0
    level: int = 0


class Level(Component):
    index: int
    terrain: Terrain
    light: Brightness = "bright"
    name: str = ""
    exits: list[Square] = []  # with none, the floor on the map's rim is the way out
    wild: bool = False
    art: Art | None = None


class Door(Component):
    """It fills the square of its `Position`, or stands on one side of that square."""

    side: Side | None = None
    kind: Literal["door", "secret", "portcullis", "curtain", "window"] = "door"
    open: bool = False
    locked: bool = False
    stuck: bool = False
    barred: bool = False
    found: bool = False  # of a secret door
    broken: bool = False
    key: str = ""
    lock: str = ""


class Light(Component):
    """On whatever shines: a lit item, a lasting effect, a zone, a lamp on the map."""

    bright: int
    dim: int
