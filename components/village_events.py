"""What the village reports."""

from typing import Literal

from components.base import Event
from components.village import Fate

Parting = Literal["dismissed", "unpaid", "unfed", "sold", "corrupted"]


class Arrived(Event):
    village: str
    home: bool


class LeftVillage(Event):
    village: str


class CycleBegan(Event):
    cycle: int


class VillageStirred(Event):
    """The cycle's event. Its text has a place for the institutions struck."""

    name: str
    text: str
    struck: tuple[str, ...]
    good: bool


class ProsperityChanged(Event):
    by: int
    prosperity: int


class InstitutionChanged(Event):
    institution: str
    level: int  # 0: destroyed


class Dealt(Event):
    """Something was bought, sold, paid for or given. `how` is a key, such as `sold`."""

    how: str
    what: str
    gc: int = 0
    count: int = 1


class Gambled(Event):
    bet: int
    won: int


class Joined(Event):
    how: str  # recruited, hired, bought or tamed


class Parted(Event):
    name: str
    how: Parting


class Chronicled(Event):
    name: str
    fate: Fate
    cause: str
