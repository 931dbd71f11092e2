"""The tables of overland travel."""

from typing import Literal

from content.schema.amount import ONE, ZERO, Amount
from content.schema.basics import CreatureId, Expertise, Gear, ItemId, Spec, Stat
from content.schema.dungeon import Wanderers
from content.schema.effects import ALWAYS, Checks, Steps
from content.vocabulary.core_steps import Lasting

Pace = Literal["slow", "normal", "fast"]
Role = Literal["supporter", "guide", "scout", "tracker"]
Habitat = Literal["coast", "cold", "marsh", "desert", "forest", "grassland", "hills"]
Company = Literal["monsters", "nearby", "weather", "merchant", "touched", "miasma", "travelers", "animals"]


class PaceRow(Spec):
    hexes: int
    encounter_number: int
    edges: int = 0
    banes: int = 0


class Result(Spec):
    """What a tier of a task does to the day. Where a tier lists several, the roller picks."""

    hexes: int = 0
    by_day: int = 0  # added to the encounter numbers
    by_night: int = 0
    crafting: int = 0
    support: int = 0
    miasma_edges: int = 0
    rations: Amount = ZERO
    gear: Gear | None = None
    find: Literal["minor", "major"] | None = None
    way: Literal["kept", "lost", "found"] = "kept"
    quarry: bool = False


class Task(Spec):
    name: str
    text: str
    role: Role
    stats: tuple[Stat, ...]
    tiers: tuple[tuple[Result, ...], tuple[Result, ...], tuple[Result, ...]]
    when_lost: bool | None = None  # a guide's task is for the lost or for those who are not


class Weather(Spec):
    name: str
    text: str
    hexes: int = 0
    banes: int = 0  # on the tests of guides, scouts and trackers
    trial: Literal["none", "cold", "heat", "wet"] = "none"
    tiers: tuple[Amount, Amount, Amount] = (ZERO, ZERO, ZERO)  # piercing damage, or rations lost


class MiasmaEffect(Spec):
    up_to: int
    effect: Lasting
    kind: Literal["lasting", "tantrum", "liar", "bloodlust", "corrupted"] = "lasting"


class TravelGear(Spec):
    shelter: ItemId
    sleeps: int
    warm: ItemId
    spade: ItemId
    soap: ItemId
    ration: ItemId
    lore_book: ItemId


class TravelTable(Spec):
    paces: dict[Pace, PaceRow]
    expertises: dict[Role, Expertise]
    tasks: dict[str, Task]
    weather: dict[str, Weather]
    climates: dict[str, tuple[str, str]]  # a season or a habitat, and its weather on odd and even
    miasma: tuple[MiasmaEffect, ...]
    gear: TravelGear


class Response(Spec):
    label: str
    do: Steps = ()
    if_: Checks = ALWAYS
    icon: str = "speech-bubble"


class Scene(Spec):
    """A meeting. One with a `cover` shows that alone, until the strangers' intent is read."""

    text: str
    responses: tuple[Response, ...]
    up_to: int = 0  # on its table's die; 0 is reached only from another scene
    cover: str = ""
    enemies: Literal["none", "touched", "animals", "monsters"] = "none"  # whom the strangers are fighting
    days_hungry: Amount = ONE


class Band(Spec):
    up_to: int
    creatures: tuple[Wanderers, ...]


class Caravan(Spec):
    institution: str
    trader: CreatureId
    levels: tuple[int, ...]  # the highest roll for each level


class Meetings(Spec):
    kinds: dict[Company, int]  # the highest d100 for each
    caravans: tuple[Caravan, ...]
    guards: tuple[CreatureId, ...]
    humans: tuple[CreatureId, ...]
    only_touched: CreatureId  # who stands in for the commoner among the Miasma-touched
    animals: dict[Habitat, tuple[Band, ...]]
    scenes: dict[Literal["monsters", "merchant", "touched", "travelers", "animals"], dict[str, Scene]]


TABLES = {"travel": TravelTable, "meetings": Meetings}
