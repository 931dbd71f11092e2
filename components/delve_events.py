"""What a delve reports. Texts are a map's or a table's own."""

from components.base import Entity, Event
from components.delve import Ending, Subject
from maps.grid import Square


class PlaceEntered(Event):
    """A site, a level or a room, for the first time."""

    name: str
    text: str


class Narrated(Event):
    text: str


class Hinted(Event):
    text: str


class Overheard(Event):
    text: str
    direction: Square = (0, 0)


class Spotted(Event):
    feature: Entity
    trap: bool


class FoundNothing(Event):
    pass


class Sighted(Event):
    """A pack has come into view. `who` is the first of those `seen`."""

    seen: tuple[Entity, ...]
    conduct: str


class Altered(Event):
    """An approach has put a feature into a state, or taken it out of one."""

    feature: Entity
    state: str
    on: bool


class Battered(Event):
    feature: Entity
    damage: int
    stamina: int  # that is left


class ClockStarted(Event):
    pass


class Noticed(Event):
    """Things worth a look have come into view."""

    names: tuple[str, ...]


class Glimpsed(Event):
    names: tuple[str, ...]


class Halted(Event):
    reason: str


class Interacted(Event):
    feature: Entity
    approach: str


class Uncovered(Event):
    items: tuple[str, ...]


class Tossed(Event):
    item: str
    at: Square


class CriedOut(Event):
    pass


class Lured(Event):
    errand: str


class Stirred(Event):
    pass


class Sneaked(Event):
    unnoticed: bool


class PaceChanged(Event):
    sneaking: bool


class StairsTaken(Event):
    down: bool


class EncounterChecked(Event):
    die: int
    number: int
    loud: bool = False  # a noise drew it


class SignGiven(Event):
    text: str


class WanderersCame(Event):
    barred_out: bool


class GreedPaid(Event):
    item: str
    percent: int


class Disclosed(Event):
    """`entry` counts from 1. A site's entry brings its text, or its figures."""

    subject: Subject
    entry: int
    text: str = ""
    names: tuple[str, ...] = ()
    figure: int = 0


class TreasureSensed(Event):
    direction: Square
    rooms: int


class DelveEnded(Event):
    ending: Ending
