"""What a map file holds. Its top level is level 0, and `levels` lists any others, numbered from 1."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from content.schema.basics import Brightness, Spec, Squares
from content.schema.dungeon import Dungeon, Feature, Group, Loot, Room
from maps.grid import Side, Square

MAX_SIDE = 500
MAX_LEVELS = 20
MAX_THINGS = 5_000  # of each kind, on each level
MAX_HEIGHT = 100

SHUT_DOOR = "+"
EXIT = "<"

DoorKind = Literal["door", "secret", "portcullis", "curtain", "window"]
Span = Annotated[int, Meta(ge=1, le=MAX_SIDE)]
Pixels = Annotated[float, Meta(ge=-100_000, le=100_000)]
Wall = tuple[int, int, int, int]  # from one grid point to another: x1, y1, x2, y2
Few = Meta(max_length=MAX_THINGS)


class MapDoor(Spec, frozen=True):
    """It fills the square `at`, or stands on one `side` of it."""

    at: Square
    side: Literal["n", "e", "s", "w"] | None = None
    kind: DoorKind = "door"
    open: bool = False
    locked: bool = False
    stuck: bool = False
    barred: bool = False
    key: str = ""  # the key that fits
    lock: str = ""  # the kind of lock

    @property
    def place(self) -> tuple[int, int, Side | None]:
        """Where it is, an east or south side being named from the square beyond."""
        x, y = self.at
        match self.side:
            case "e":
                return x + 1, y, "w"
            case "s":
                return x, y + 1, "n"
            case side:
                return x, y, side

    def moved_to(self, x: int, y: int, side: Side | None, width: int, height: int) -> "MapDoor":
        """This door in another place on a map of that size, named from a square that is on the map."""
        if x == width:
            return replace(self, at=(x - 1, y), side="e")
        if y == height:
            return replace(self, at=(x, y - 1), side="s")
        return replace(self, at=(x, y), side=side)


class MapLight(Spec, frozen=True):
    """Bright out to `bright` squares, then dim for `dim` more. A torch, unless it says otherwise."""

    at: Square
    bright: Squares = 5
    dim: Squares = 5


class Platform(Spec, frozen=True):
    """A block of floor at one height, `size` squares across and down. A pit's height is negative."""

    at: Square
    height: Annotated[int, Meta(ge=-MAX_HEIGHT, le=MAX_HEIGHT)]
    size: tuple[Span, Span] = (1, 1)


class Stairs(Spec, frozen=True):
    """A link to a square of another level. It leads back too, unless it is `one_way`."""

    at: Square
    to: Square
    level: Annotated[int, Meta(ge=0, le=MAX_LEVELS)]
    one_way: bool = False


class Note(Spec, frozen=True):
    """For the Ref's eyes only."""

    at: Square
    text: str


class Art(Spec, frozen=True):
    """A picture under the grid. `square` is the pixels in a square's side, and `origin` the pixel at its top left."""

    file: str
    square: Annotated[float, Meta(ge=2, le=4_000)]
    origin: tuple[Pixels, Pixels] = (0, 0)
    turned: bool = False  # first, as its EXIF tag asks: a camera stores a photograph the way it was held


class Starts(Spec, frozen=True):
    """Where each side is placed on level 0, best square first."""

    party: Annotated[tuple[Square, ...], Few] = ()
    foes: Annotated[tuple[Square, ...], Few] = ()


class MapLevel(Spec, frozen=True, kw_only=True):
    name: str = ""
    text: str = ""
    grid: str
    light: Brightness | None = None  # a further level follows level 0, which is bright unless it says otherwise
    ceiling: Annotated[int, Meta(ge=1, le=MAX_HEIGHT)] = 3
    walls: Annotated[tuple[Wall, ...], Meta(max_length=10 * MAX_THINGS)] = ()
    heights: Annotated[tuple[Platform, ...], Few] = ()
    doors: Annotated[tuple[MapDoor, ...], Few] = ()
    lights: Annotated[tuple[MapLight, ...], Few] = ()
    exits: Annotated[tuple[Square, ...], Few] = ()
    stairs: Annotated[tuple[Stairs, ...], Few] = ()
    notes: Annotated[tuple[Note, ...], Few] = ()
    art: Art | None = None
    rooms: Annotated[tuple[Room, ...], Few] = ()
    groups: Annotated[tuple[Group, ...], Few] = ()
    loot: Annotated[tuple[Loot, ...], Few] = ()
    features: Annotated[tuple[Feature, ...], Few] = ()


class MapFile(MapLevel, frozen=True, kw_only=True):
    starts: Starts = Starts()
    dungeon: Dungeon = Dungeon()
    levels: Annotated[tuple[MapLevel, ...], Meta(max_length=MAX_LEVELS)] = ()

    @property
    def all_levels(self) -> tuple[MapLevel, ...]:
        return (self, *self.levels)

    def light_on(self, level: int) -> Brightness:
        return self.all_levels[level].light or self.light or "bright"
