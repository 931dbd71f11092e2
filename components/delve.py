"""A site, what is keyed in it, and a party's visit."""

from typing import Literal

from msgspec import Struct

from components.base import NOBODY, Component, Entity
from content.schema.dungeon import Conduct, Dungeon, Feature, Room
from maps.grid import Square

Ending = Literal["returned", "wiped"]
Errand = Literal["", "home", "hunt", "noise", "like", "hate", "dread", "siege", "follow"]


class DelveSettings(Struct, frozen=True, omit_defaults=True, gc=False):
    clock: Literal["points", "rooms", "timer"] = "points"
    timer_minutes: int = 30
    printed_encounters: bool = False  # as printed, for four crows, in place of scaled to the party
    show_all: bool = False  # every monster's figures, whatever the journal holds


class Stairway(Struct, frozen=True, gc=False):
    level: int
    at: Square
    to_level: int
    to: Square


class Site(Component):
    """On the table while the site is raised. It is put away with it, so it lasts from visit to visit."""

    name: str
    texts: list[str] = []  # by level
    dungeon: Dungeon = Dungeon()
    danger: int = 1
    rooms: list[tuple[Room, ...]] = []  # by level
    ways_out: list[list[Square]] = []  # by level
    entrances: list[Square] = []  # on level 0
    stairs: list[Stairway] = []
    sensitive: list[Entity] = []  # the features that a step can set off, or that give a hint
    peril: int = 0
    visits: int = 0
    learned: int = 0  # entries of its lore
    explored: dict[int, bytes] = {}  # the party's map, between visits
    entered: list[str] = []  # rooms and levels
    trodden: dict[int, bytes] = {}  # where the party has been, on each level that has no rooms
    climbed: list[Stairway] = []  # on this visit
    searched: dict[str, int] = {}  # the best chance that each searcher has had in each place
    sighted: dict[Entity, tuple[int, Square]] = {}  # the level and square where the party last saw each creature


class Fixture(Component):
    """A feature in play. It may be on a door, a creature or an object."""

    spec: Feature
    name: str
    level: int = 0
    state: list[str] = []
    contents: list[Entity] = []
    tried: dict[str, int] = {}  # the best chance that each creature has had at each approach
    uses: dict[str, int] = {}  # of each approach
    ticks: int = 0  # a count that its steps keep
    behind: Square | None = None  # of a door, the side that is farther from the way in
    damage: int = 0  # from the approaches that attack it
    beneath: list[tuple[Square, str]] = []  # the ground of the room that it has flooded
    sheet: list[tuple[Square, str]] = []  # the ground that its spill has run over


class Hauled(Component):
    """On a feature that is being carried."""

    bearers: dict[Entity, list[Entity]]  # each with what it had in hand


class Pack(Component):
    """Creatures that live, hunt and are fooled together."""

    members: list[Entity]
    level: int
    home: Square
    id: str = ""
    conduct: Conduct = "unaware"
    habit: Conduct = "unaware"  # to which it goes back between visits
    wandering: bool = False  # it does not live here
    leash: int | None = None
    answers: list[str] = []
    sound: str = ""
    heard: bool = False
    errand: Errand = ""
    goal: Square | None = None
    bait: Entity = NOBODY  # or the door that it besieges
    blows: int = 0  # struck at that door
    until: int = 0  # the minute when it tires of its errand
    truce: int = 0  # after a stand-off, the minute until which it only watches
    fooled: int = 0
    passed: str = ""  # the place in which the party has sneaked past it
    stirred: bool = False  # it half noticed the party's last pass
    skirted: bool = False  # the party has crept up to it asleep, and has yet to creep away
    wards: list[Entity] = []  # the loose things that it is theft to take


class Hoard(Component):
    """What a creature has on it beyond its slots."""

    items: list[Entity]


class Bait(Component):
    """On an item that the party has left for others to find, or on one of the party who is helpless."""

    judged_by: list[Entity] = []


class Delve(Component):
    """The phase of exploring."""

    party: list[Entity]  # in marching order
    settings: DelveSettings = DelveSettings()
    begun: bool = False
    outside: bool = False  # the clock has yet to start
    settled: bool = True  # the dungeon has had its turn since the last fight or rest
    staying: list[Entity] = []
    sneaking: bool = False
    sure_footed: bool = False  # a crit has made the next sneak certain
    wary: bool = False  # warned, so not to be surprised
    lit: bool = True  # so that a spare is offered once for each light that fails
    room: str = ""
    steps: int = 0
    halt: str = ""  # why the march must stop
    due: list[int] = []  # the minutes at which wanderers come
    checked: list[str] = []  # where a long noise has drawn a check in this dungeon turn
    rooms_left: int = 0  # on the clock of rooms
    revisits: int = 0
    disorder: int = 0
    coins_brought: int = 0
    coins_found: int = 0
    purses: dict[Entity, int] = {}  # the coins that each member brought
    fights: int = 0
    slain: int = 0
    rests: int = 0
    rest_broken_in: int = 0  # the dungeon turn, if wanderers cut the last rest short


class LastDelve(Component):
    """How the visit ended. `haul` is what was found and is being carried out, beside `coins`."""

    site: str
    ending: Ending
    dungeon_turns: int
    rooms: int  # entered, on this visit or an earlier one
    of_rooms: int
    fights: int
    slain: int
    coins: int
    haul: list[Entity]
    loot_gc: int


class Subject(Struct, frozen=True, gc=False):
    """Something that can be asked about."""

    kind: Literal["creature", "site", "item"]
    name: str
    card: str = ""
    item: Entity = NOBODY


class Journal(Component):
    """What the crows have learned. It outlasts any one site."""

    kinds: dict[str, int] = {}  # each creature met, and how many of its entries are known
    notes: list[str] = []
    recalled: list[str] = []  # who has racked their brains about what
