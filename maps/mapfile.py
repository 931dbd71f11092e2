"""What a map file holds. Its top level is level 0, and `levels` lists any others, numbered from 1."""

from typing import Annotated, Literal

from msgspec import Meta

from content.schema.basics import Brightness, Spec, Squares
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


class MapDoor(Spec):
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


class MapLight(Spec):
    """Bright out to `bright` squares, then dim for `dim` more. A torch, unless it says otherwise."""

    at: Square
    bright: Squares = 5
    dim: Squares = 5


class Platform(Spec):
    """A block of floor at one height, `size` squares across and down. A pit's height is negative."""

    at: Square
    height: Annotated[int, Meta(ge=-MAX_HEIGHT, le=MAX_HEIGHT)]
    size: tuple[Span, Span] = (1, 1)


class Stairs(Spec):
    """A link to a square of another level. It leads back too, unless it is `one_way`."""

    at: Square
    to: Square
    level: Annotated[int, Meta(ge=0, le=MAX_LEVELS)]
    one_way: bool = False


class Note(Spec):
    """For the Ref's eyes only."""

    at: Square
    text: str


class Art(Spec):
    """A picture under the grid. `square` is the pixels in a square's side, and `origin` the pixel at its top left."""

    file: str
    square: Annotated[float, Meta(ge=2, le=4_000)]
    origin: tuple[Pixels, Pixels] = (0, 0)


class Starts(Spec):
    """Where each side is placed on level 0, best square first."""

    party: Annotated[tuple[Square, ...], Few] = ()
    foes: Annotated[tuple[Square, ...], Few] = ()


class MapLevel(Spec, kw_only=True):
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


class MapFile(MapLevel, kw_only=True):
    starts: Starts = Starts()
    levels: Annotated[tuple[MapLevel, ...], Meta(max_length=MAX_LEVELS)] = ()

    @property
    def all_levels(self) -> tuple[MapLevel, ...]:
        return (self, *self.levels)

    def light_on(self, level: int) -> Brightness:
        return self.all_levels[level].light or self.light or "bright"
