"""What a map file keys (rooms, creatures, loot and features), and the tables that dungeons draw on."""

from typing import Annotated, Literal

from msgspec import Meta

from content.schema.amount import ONE, Amount
from content.schema.basics import (
    NO_NAMES,
    Coins,
    Count,
    CreatureId,
    CreatureType,
    Discipline,
    EnchantmentId,
    Expertise,
    Gear,
    Glow,
    MaterialId,
    Names,
    Size,
    Spec,
    Squares,
    Stat,
    Tags,
    WeaponType,
    refers_to,
)
from content.schema.effects import ALWAYS, Checks, Steps

MAX_KEYED_CREATURES = 1_000  # in a map, over all its levels

Spot = tuple[int, int]
Extent = tuple[Annotated[int, Meta(ge=1, le=500)], Annotated[int, Meta(ge=1, le=500)]]
EncounterNumber = Annotated[int, Meta(ge=1, le=10)]
Rarity = Literal["minor", "major"]
Conduct = Literal["unaware", "asleep", "busy", "alert", "lurking", "contained"]


class Room(Spec):
    """A rectangle that is described on entry, searched as one, and costs time to enter."""

    at: Spot
    size: Extent = (1, 1)
    name: str = ""
    text: str = ""
    peril: Annotated[int, Meta(ge=-9, le=9)] = 0  # lowers the encounter number in here
    outside: bool = False  # if any room is, the clock starts in the first one entered that is not


class Loot(Spec):
    """What lies in the open on a square."""

    at: Spot
    items: tuple[Gear, ...] = ()
    coins: Coins = 0
    finds: tuple[Rarity, ...] = ()  # rolls on the treasure tables


class Approach(Spec):
    """One way to deal with a feature. `do` always happens; with a `test`, that tier's steps follow."""

    name: str
    text: str = ""
    while_: Names = NO_NAMES  # states that the feature must be in
    unless: Names = NO_NAMES
    if_: Checks = ALWAYS
    needs: Tags = NO_NAMES  # an item with one of these tags; `key` means the one that fits
    count: Annotated[int, Meta(ge=1, le=100)] = 1  # of that item
    measure: Annotated[int, Meta(ge=0, le=100_000)] = 0  # the feet, or pounds, that that item must be good for
    spends: Literal["nothing", "dice", "item", "leaves"] = "nothing"  # leaves: it stays in the feature
    tool: Tags = NO_NAMES  # the test has a bane without one
    helps: Tags = NO_NAMES  # the test has an edge with one
    test: tuple[Stat, ...] = ()
    expertise: tuple[Expertise, ...] = ()
    attack: bool | Literal["shot"] = False  # its test is a melee blow, or a missile or spell, at the feature's Stamina
    again: bool = False  # it can be retried with no better chance
    minutes: Count = 1
    cost: Literal["free", "maneuver", "action", "out_of_combat"] = "action"
    reach: Squares = 1
    worth: float = 0  # above 0 the AI tries it, the greatest first
    do: Steps = ()
    t1: Steps = ()
    t2: Steps = ()
    t3: Steps = ()
    doom: Steps = ()  # in place of `t1`
    crit: Steps = ()  # in place of `t3`


class Trigger(Spec):
    """`when` is something that happens to the feature, a state that it enters, or a `signal`."""

    when: Names
    do: Steps
    while_: Names = NO_NAMES
    unless: Names = NO_NAMES
    if_: Checks = ALWAYS


class FeatureKind(Spec, kw_only=True):
    """A thing with states, approaches and triggers. Its kinds lend it theirs, so that chest, lock and trap combine."""

    kind: Names = NO_NAMES
    name: str = ""
    icon: str = ""
    text: str = ""
    looks: dict[str, str] = {}  # what is added to the text in each state
    hint: str = ""  # noticed from nearby while it is hidden or armed
    state: Names = NO_NAMES
    light: Glow | None = None
    stamina: Annotated[int, Meta(ge=0, le=1_000)] = 0  # with no approach to attack it, it fills its square
    topples: Size | None = None  # it can be pushed over, and is this big
    approaches: tuple[Approach, ...] = ()
    triggers: tuple[Trigger, ...] = ()


class Feature(FeatureKind, kw_only=True):
    """A feature on a map. On a door's square, it is that door."""

    at: Spot
    size: Extent = (1, 1)
    id: str = ""  # by which steps name it
    key: str = ""
    items: tuple[Gear, ...] = ()
    coins: Coins = 0
    finds: tuple[Rarity, ...] = ()


class Band(Spec):
    """`count` creatures, and `per_crow` more for each new crow that the party is worth."""

    creature: CreatureId
    count: Annotated[int, Meta(ge=0, le=MAX_KEYED_CREATURES)] = 1
    per_crow: Annotated[float, Meta(ge=0, le=10)] = 0
    name: str = ""

    def size_for(self, crows: float) -> int:
        return int(self.count + self.per_crow * crows + 0.5)


class Group(Spec):
    """Creatures that live somewhere and share what they know."""

    at: Spot
    creatures: Annotated[tuple[Band, ...], Meta(min_length=1)]
    id: str = ""
    state: Conduct = "unaware"
    side: str = "foes"  # `neutral` until angered; any other name is a faction, hostile to all the rest
    sound: str = ""  # what is heard of it from outside
    leash: Squares | None = None  # how far from home it pursues
    tactics: Annotated[str, refers_to("tactics")] = "instinct"  # `reckless` fights to the death
    answers: Names = NO_NAMES  # the rooms whose noise draws it
    carries: tuple[Gear, ...] = ()  # on its first creature
    talk: FeatureKind | None = None  # how its first creature can be dealt with


class PerilRule(Spec):
    """Lowers the encounter number while one of the party, or a `share` of it, passes the checks."""

    if_: Checks
    peril: Annotated[int, Meta(ge=-9, le=9)] = 1
    share: Annotated[float, Meta(ge=0, le=1)] = 0
    except_in: Names = NO_NAMES  # rooms


class Dungeon(Spec):
    """What holds for a whole site."""

    encounters: Names = NO_NAMES  # the tables that wanderers come from
    encounter_number: EncounterNumber = 9
    perils: tuple[PerilRule, ...] = ()
    lore: tuple[str, ...] = ()  # what study discloses, in order


class Wanderers(Spec):
    creature: CreatureId
    count: Amount = ONE


class EncounterTable(Spec):
    signs: Annotated[tuple[str, ...], Meta(min_length=1)]
    rows: Annotated[tuple[tuple[Wanderers, ...], ...], Meta(min_length=1)]  # one for each face of its die


class Find(Spec):
    """A row of a treasure table, for rolls `up_to` a number. `weapon` and `spell` draw the item from a pool."""

    up_to: int
    gear: Gear = Gear("coins")
    weapon: Literal[WeaponType, "melee"] | None = None
    material: MaterialId | None = None  # of that weapon
    enchantments: tuple[EnchantmentId, ...] = ()
    spell: Discipline | None = None
    value: Amount | None = None
    any_subject: bool = False  # of a lore book
    battered: bool = False  # found with no AD left
    reroll: Rarity | None = None


class Treasure(Spec):
    minor: tuple[Find, ...]
    major: tuple[Find, ...]


class Tastes(Spec):
    likes: Tags = NO_NAMES
    hates: Tags = NO_NAMES
    remembers: Tags = NO_NAMES  # keepsakes, which may give it pause in a fight
    sound: str = ""


class Aids(Spec):
    """The gear that helps with each of a delve's common chores."""

    searching: Tags
    retracing: Tags
    recalling: Tags
    studying: Tags
    camping: Tags
    healing: Tags
    keeping: Tags  # never dropped to make room for loot
    lighting: Tags = NO_NAMES


class Chamber(Spec):
    name: str
    text: str


class Theme(Spec):
    """What the generator furnishes a dungeon with. Creatures are listed weakest first."""

    names: Annotated[tuple[str, ...], Meta(min_length=1)]
    places: Annotated[tuple[str, ...], Meta(min_length=1)]
    text: str
    encounters: Names
    creatures: Annotated[tuple[CreatureId, ...], Meta(min_length=1)]
    terrors: Annotated[tuple[CreatureId, ...], Meta(min_length=1)]
    chambers: Annotated[tuple[Chamber, ...], Meta(min_length=1)]
    furniture: Names
    art: Annotated[tuple[str, ...], Meta(min_length=1)]
    bait: tuple[Gear, ...] = ()
    hazards: Names = NO_NAMES  # feature kinds that fill a corner of a room
    perils: tuple[PerilRule, ...] = ()
    disguises: dict[CreatureId, str] = {}  # the feature kind that each passes for while it sleeps


FeatureKinds = dict[str, FeatureKind]
EncounterTables = dict[str, EncounterTable]
TastesByType = dict[CreatureType, Tastes]
Themes = dict[str, Theme]

TABLES = {
    "dungeon_features": FeatureKinds,
    "dungeon_encounters": EncounterTables,
    "dungeon_tastes": TastesByType,
    "dungeon_aids": Aids,
    "dungeon_themes": Themes,
    "treasure": Treasure,
}
