"""The scene. Whatever its viewer has not perceived is absent from it, and so cannot be drawn."""

from typing import Literal

from msgspec import Struct

from components.base import NOBODY, Entity
from maps.grid import Side, Square, beside
from maps.mapfile import Art
from maps.terrain import Terrain

Viewer = Literal["party", "ref"]

# The characters of `Scene.light`. A square that is unknown there is unknown in the terrain too.
UNKNOWN = " "
REMEMBERED = "r"
DARK = "d"
DIM = "m"
BRIGHT = "b"
JOINT = ": "  # between an effect's name and what it does


class View(Struct, frozen=True, omit_defaults=True):
    pass


class Token(View, frozen=True):
    id: Entity
    name: str
    icon: str
    side: str
    x: int
    y: int
    squares: int = 1  # across
    small: bool = False
    height: int = 0  # above its floor
    health: float = 1  # as a fraction, rounded for a creature that the viewer cannot read exactly
    armor: float = 0
    wounds: int = 0
    states: tuple[str, ...] = ()  # conditions, and asleep, unaware, hidden or fleeing
    effects: tuple[str, ...] = ()  # lasting ones, each a name and perhaps what it does
    badge: str = ""  # tells it from its like
    status: str = ""  # its health in words or figures
    acted: bool = False
    lifeless: bool = False  # a statue, a cart or the like
    text: str = ""
    riding: bool = False

    def covers(self, square: Square) -> bool:
        return 0 <= square[0] - self.x < self.squares and 0 <= square[1] - self.y < self.squares


class Doorway(View, frozen=True):
    """It fills its square, or stands on one `side`. An `upright` one runs north and south."""

    id: Entity
    x: int
    y: int
    side: Side | None = None
    upright: bool = False
    kind: str = "door"
    open: bool = False
    note: str = ""  # locked, stuck or barred, once that is known

    @property
    def squares(self) -> tuple[Square, ...]:
        return beside((self.x, self.y, self.side)) if self.side else ((self.x, self.y),)


class Prop(View, frozen=True):
    """Something on the floor. A `figure` marks where a creature was last seen."""

    name: str
    icon: str
    x: int
    y: int
    kind: Literal["item", "treasure", "corpse", "feature", "danger", "way", "note", "light", "figure"] = "item"
    id: Entity = NOBODY
    text: str = ""
    spent: bool = False  # nothing is left to try


class Flame(View, frozen=True):
    x: int
    y: int
    reach: int  # of its bright and dim light together


class Patch(View, frozen=True):
    """A lasting effect on the ground."""

    name: str
    squares: tuple[Square, ...]
    icon: str = ""


class Thing(View, frozen=True):
    """A stack of items, as its card shows it."""

    id: Entity
    name: str
    icon: str
    kind: str
    note: str = ""  # how many, or what is left of it
    in_use: bool = False  # worn or burning
    damaged: bool = False


Slots = tuple[Thing | None, ...]


class Sheet(View, frozen=True):
    """A member of the party."""

    id: Entity
    name: str
    calling: str
    stamina: tuple[int, int]  # now, and at most
    ad: tuple[int, int]
    speed: int
    scores: tuple[int, int, int]  # Agility, Mind and Strength
    hands: Slots = ()
    belt: Slots = ()
    pack: Slots = ()
    worn: tuple[Thing, ...] = ()
    wounds: tuple[int, ...] = ()
    expertises: tuple[tuple[str, int, int], ...] = ()  # the uses left, and at most
    slowed: int = 0  # by wounds under items


class Round(View, frozen=True):
    number: int
    initiative: int
    order: tuple[Entity, ...]  # of those in view


class Hour(View, frozen=True):
    """The dungeon's clock."""

    turn: int
    spent: float  # of this dungeon turn, as a fraction
    greed: int = 0  # percent
    room: str = ""


class Scene(View, frozen=True):
    terrain: Terrain
    light: tuple[str, ...]
    ambient: str = "bright"
    wild: bool = False
    level: int = 0
    name: str = ""
    art: Art | None = None  # with the whole path of its file
    tokens: tuple[Token, ...] = ()
    doors: tuple[Doorway, ...] = ()
    props: tuple[Prop, ...] = ()
    flames: tuple[Flame, ...] = ()
    patches: tuple[Patch, ...] = ()
    active: Entity = NOBODY
    sheets: tuple[Sheet, ...] = ()
    round: Round | None = None
    hour: Hour | None = None
    viewer: Viewer | None = None  # an early recording does not say

    def light_at(self, square: Square) -> str:
        return self.light[square[1]][square[0]] if self.terrain.holds(*square) else UNKNOWN

    def token(self, creature: Entity) -> Token | None:
        return next((token for token in self.tokens if token.id == creature), None)

    def sheet(self, creature: Entity) -> Sheet | None:
        return next((sheet for sheet in self.sheets if sheet.id == creature), None)

    def token_at(self, square: Square) -> Token | None:
        return next((token for token in reversed(self.tokens) if token.covers(square)), None)


def evenly_lit(terrain: Terrain, light: str = BRIGHT) -> tuple[str, ...]:
    return (light * terrain.width,) * terrain.height
