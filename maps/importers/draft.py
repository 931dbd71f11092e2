"""A map in the making, and the report that goes with it."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from content.counting import counted
from content.errors import InputError
from content.schema.basics import Brightness
from content.schema.dungeon import Room
from maps.grid import Edge, Side, Square
from maps.mapfile import MAX_SIDE, Art, MapDoor, MapFile, MapLight, Note
from maps.terrain import WALL, Terrain

Coordinate = Annotated[float, Meta(ge=-1e7, le=1e7)]
Whole = Annotated[int, Meta(ge=-(10**7), le=10**7)]

MAX_LIGHT_RADIUS = 200


class Choices(Struct, frozen=True):
    """The Ref's corrections to what an import would guess."""

    light: Brightness | None = None
    start: Square | None = None
    wall_layers: tuple[str, ...] = ()  # of a Tiled map
    open_doors: bool = False  # a Universal VTT portal that is not closed is an open door, not a window
    reachable_only: bool = False
    double: bool = False
    square: float | None = None  # the pixels in a square of a plain picture
    origin: tuple[float, float] = (0, 0)


class Imported(NamedTuple):
    map: MapFile
    format: str
    guessed: list[str]
    dropped: list[str]


@dataclass
class Draft:
    format: str
    width: int
    height: int
    ground: str  # of every square that `squares` leaves out
    light: Brightness = "dark"
    name: str = ""
    text: str = ""
    squares: dict[Square, str] = field(default_factory=dict)
    edges: set[Edge] = field(default_factory=set)
    doors: dict[tuple[int, int, Side | None], MapDoor] = field(default_factory=dict)
    lights: list[MapLight] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    rooms: list[Room] = field(default_factory=list)
    exits: list[Square] = field(default_factory=list)
    start: Square | None = None
    art: Art | None = None
    guessed: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if not (0 < self.width <= MAX_SIDE and 0 < self.height <= MAX_SIDE):
            raise InputError(f"the map is {self.width} by {self.height} squares; each side must be 1 to {MAX_SIDE}")

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def is_floor(self, x: int, y: int) -> bool:
        return self.holds(x, y) and self.squares.get((x, y), self.ground) != WALL

    def add_door(self, door: MapDoor) -> None:
        self.doors[door.place] = door

    def add_light(self, at: Square, radius: float) -> None:
        """Other tools give one radius. Half of it is bright here, and the rest dim."""
        reach = min(max(round(radius), 1), MAX_LIGHT_RADIUS)
        if round(radius) > reach:
            self.dropped.append(f"the reach of the light at {list(at)} past {MAX_LIGHT_RADIUS} squares")
        self.lights.append(MapLight(at, reach // 2, reach - reach // 2))

    def add_note(self, at: Square, text: str) -> None:
        if text and self.holds(*at):
            self.notes.append(Note(at, " ".join(text.split())))

    def add_room(self, at: Square, width: int, height: int) -> None:
        if min(width, height) > 1 and self.holds(*at) and self.holds(at[0] + width - 1, at[1] + height - 1):
            self.rooms.append(Room(at, (width, height), f"Room {len(self.rooms) + 1}"))

    def drop(self, count: int, noun: str, why: str) -> None:
        if count:
            self.dropped.append(f"{counted(count, noun)} {why}")

    def guess(self, count: int, noun: str, what: str) -> None:
        if count:
            self.guessed.append(f"{counted(count, noun)} {what}")

    def floor_near(self, x: float, y: float, within: int = 2) -> Square | None:
        """The floor square whose centre is nearest to a point."""
        steps = range(-within, within + 1)
        near = [(int(x) + dx, int(y) + dy) for dy in steps for dx in steps if self.is_floor(int(x) + dx, int(y) + dy)]
        return min(near, key=lambda at: (at[0] + 0.5 - x) ** 2 + (at[1] + 0.5 - y) ** 2, default=None)

    def terrain(self) -> Terrain:
        rows = ("".join(self.squares.get((x, y), self.ground) for x in range(self.width)) for y in range(self.height))
        return Terrain(tuple(rows), tuple(sorted(self.edges.difference(self.doors))))
