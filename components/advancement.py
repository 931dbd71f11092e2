"""Experience, and what it buys."""

from components.base import Command, Component, Event
from content.schema.basics import Expertise, Stat


class Experience(Component):
    txp: int = 0
    unsettled: int = 0  # of that, what has been earned since the last rest
    spent: int = 0
    bonuses: int = 0  # taken, of expertise and Stamina
    raises: int = 0  # taken, of characteristics


class Lessons(Component):
    """The traits that someone at hand teaches for half their cost."""

    traits: list[str] = []


class BuyTrait(Command):
    trait: str


class TakeBonus(Command):
    """2 Stamina; or 1 and one use; or none and three uses. Without `uses`, the crow is asked for them."""

    stamina: int
    uses: tuple[Expertise, ...] = ()


class RaiseCharacteristic(Command):
    stat: Stat


class GainedXp(Event):
    xp: int
    txp: int


class Advanced(Event):
    gains: tuple[str, ...]
