"""The region, a journey across it, and the Miasma."""

from typing import Literal

from msgspec import Struct, field

from components.base import NOBODY, Component, Entity
from components.delve import DelveSettings
from content.schema.basics import Expertise
from content.schema.effects import Steps
from content.schema.travel import Habitat, Pace
from content.vocabulary.travel_words import Fellowship
from maps.grid import Square

PlaceKind = Literal["village", "dungeon", "ruin", "cache", "remains", "goods"]
Way = Literal["road", "river"]
SceneTable = Literal["monsters", "merchant", "touched", "travelers", "animals"]


class Region(Component):
    habitats: list[list[Habitat]]  # by row, then column
    roads: list[list[Square]] = []
    rivers: list[list[Square]] = []  # from source to mouth
    seen: list[Square] = []
    picked_over: list[Square] = []
    sworn: bool = False  # to a tyrant
    delves: int = 0


class Place(Component):
    """Somewhere to go. A ruin is a small site out in the Miasma; a dungeon keeps it out."""

    name: str
    kind: PlaceKind
    at: Square
    known: bool = False
    village: Entity = NOBODY
    danger: int = 1
    theme: str = ""
    map: str = ""  # a shipped map's id; with none, one is generated
    site: bytes = b""  # as it was left, compressed
    visits: int = 0
    rooms_seen: int = 0  # before the latest visit
    spent: bool = False  # the party has seen all that it dares to, or found nothing more
    only_a_lair_left: bool = False  # all that is unseen lies behind a door that bears a warning
    bodies: list[str] = []  # the crows who lie there
    items: list[Entity] = []  # of a cache, of remains, or left by the road
    mislaid: list[bytes] = []  # lots sent here by magic, put away until the party next comes in


class Duty(Struct, frozen=True, gc=False):
    """A task, or with none, an assist to another's."""

    who: Entity
    task: str = ""
    helps: Entity = NOBODY


class Day(Struct, omit_defaults=True, gc=False):
    """What the morning's tests made of today."""

    number: int = 0
    hexes_left: int = 0
    hexes_gone: int = 0
    by_day: int = 7
    by_night: int = 7
    crafting: int = 0
    miasma_edges: int = 0
    meeting_in: int = 0  # hexes, counting from 1; 0 for none
    warned: bool = False
    quarry: bool = False
    crossed_water: bool = False
    ambushing: bool = False
    warded: bool = False
    fed: bool = False
    finds: list[Literal["minor", "major"]] = []
    sped_by: Way | None = None  # whose extra hex holds only while the party keeps to it
    braving_the_cold: bool = False
    hours_in_the_cold: int = 0


class Journey(Component):
    """The phase of travel. It stays on the table beneath a visit to a site or a village."""

    at: Square
    believed: Square  # where the party thinks it is, which is all that a screen may show
    settings: DelveSettings = DelveSettings()
    lost: bool = False
    day: Day = field(default_factory=Day)
    pace: Pace = "normal"
    duties: list[Duty] = []
    route: list[Square] = []
    marching: bool = False
    weather: str = ""
    weather_until: int = 0  # a minute
    spirited: bool = False  # by this strong Miasma
    hexes_owed: int = 0  # lost from the next day's
    left_village: int = 0  # the day
    homeward: bool = False  # a site has been visited since then
    inside: Entity = NOBODY
    stalkers: list[str] = []
    escorting: list[Fellowship] = []
    sweltered: bool = False  # in this heat wave
    escorted: list[str] = []  # the travelers who are being seen to a village


class Meeting(Component):
    """The phase of a meeting on the road. After a battle, or at a cache, it is the sharing of spoils."""

    table: SceneTable
    scene: str
    strangers: list[str]
    enemies: list[str] = []
    warned: bool = False
    read: int = 0  # the tier to which their intent has been read
    noticed: bool = False  # a scout who could have faded away has been seen
    toll: int = 0
    trades: dict[str, int] = {}  # a caravan's institutions, with their levels
    pays: int = 0  # percent
    stage: Literal["parley", "battle", "spoils", "over"] = "parley"
    field_from: Entity = NOBODY  # the first entity that the battle made
    provoked: bool = False  # by the party, so that the strangers' goods earn no XP
    won: Steps = ()
    spoils: list[Entity] = []
    place: Entity = NOBODY  # whose items the spoils are
    rescued: list[Entity] = []  # the strangers who fight beside the party
    days_hungry: int = 1  # how many days' food would satisfy them


class Fellow(Component):
    """On a stranger who has joined the party for one dungeon."""

    kind: Fellowship


class Miasma(Component):
    """On the region: the hexes that are free of it. On a human, see `Cruelty`."""

    clear: list[Square] = []


class Cruelty(Component):
    level: int = 0
    borrowed: Expertise | None = None  # a liar's
