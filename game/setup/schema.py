"""What scenarios and crows' files hold."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from content.library import Homebrew
from content.schema.basics import (
    MAX_ITEMS,
    Brightness,
    Coins,
    Condition,
    Count,
    CreatureId,
    Expertise,
    Gear,
    ItemId,
    Points,
    Score,
    Spec,
    Squares,
    TraitId,
    refers_to,
)
from maps.grid import Square
from maps.mapfile import MAX_LEVELS, MapFile

MAX_A_SIDE = 200
MAX_NAME = 80
MAX_PETS = 20
MAX_TXP = 1_000_000
RANDOM = "random"  # in place of a background: roll one

BackgroundId = Annotated[str, refers_to("backgrounds")]
TacticsId = Annotated[str, refers_to("tactics")]
Name = Annotated[str, Meta(max_length=MAX_NAME)]
Slot = Annotated[int, Meta(ge=1, le=100)]
Stamina = Annotated[int, Meta(ge=1, le=100_000)]


class Carried(Gear):
    """Gear, with where it is and what state it is in. Slots count from 1."""

    in_: Literal["hands", "belt", "pack", "worn"] | None = None
    slot: Slot | None = None
    slots: Annotated[int, Meta(ge=0, le=32)] = 0  # in place of the card's
    dice_lost: Count = 0
    ad_lost: Points = 0
    lit: bool = False


class Outfit(Spec, kw_only=True):
    """How a crow differs from a new one of its background, or a creature from its stat block."""

    name: Name = ""
    agility: Score | None = None
    mind: Score | None = None
    strength: Score | None = None
    max_stamina: Stamina | None = None
    speed: Squares | None = None
    txp: Annotated[int, Meta(ge=0, le=MAX_TXP)] = 0
    built: bool = False  # the figures and traits here already account for the TXP
    traits: tuple[TraitId, ...] = ()
    expertises: dict[Expertise, Count] = {}  # uses in all
    kit: bool = True  # keeps the gear and coins that it starts with
    gear: Annotated[tuple[Carried | ItemId, ...], Meta(max_length=MAX_ITEMS)] = ()
    coins: Coins = 0
    pets: Annotated[tuple[CreatureId, ...], Meta(max_length=MAX_PETS)] | None = None  # default: the background's
    stamina: Points | None = None
    ad: Points | None = None  # what it has left, in all
    wounds: Count | tuple[Slot, ...] = 0  # how many, or in which backpack slots
    starvation: tuple[Slot, ...] = ()
    conditions: tuple[Condition, ...] = ()
    spent: dict[Expertise, Count] = {}


class CrowFile(Outfit):
    background: BackgroundId
    feature: str = ""
    notes: str = ""


class Entry(Outfit, kw_only=True):
    """One crow or creature of a side, or `count` alike."""

    crow: CrowFile | str | None = None  # a background or a file; once loaded, a background or what the file held
    creature: CreatureId | None = None
    count: Annotated[int, Meta(ge=1, le=MAX_A_SIDE)] = 1
    at: Square | None = None
    level: Annotated[int, Meta(ge=0, le=MAX_LEVELS)] = 0
    tactics: TacticsId | None = None
    group: Name = ""  # a group shares what it knows, and its morale
    awareness: Literal["alert", "unaware", "asleep"] = "alert"
    hidden: bool = False


class Tactics(Spec):
    party: TacticsId = "skilled"
    foes: TacticsId = "instinct"


class Terms(Spec, kw_only=True):
    name: str = ""
    text: str = ""
    light: Brightness | None = None
    torches: bool = True  # in the dark, those who need light start with some lit
    tactics: Tactics = Tactics()
    max_rounds: Annotated[int, Meta(ge=1, le=1_000)] = 50


class ScenarioFile(Terms, kw_only=True):
    """As it is written. Its homebrew cards stand beside these keys, by kind."""

    map: dict[str, Any] | str = "arena"
    party: tuple[Entry | str, ...] = ()
    foes: tuple[Entry | str, ...] = ()


class Scenario(Terms, kw_only=True):
    """Loaded and whole: it names no file, so another process or machine can play it."""

    map: MapFile
    party: tuple[Entry, ...] = ()
    foes: tuple[Entry, ...] = ()
    homebrew: Homebrew = ()
