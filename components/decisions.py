"""The questions that the core rules ask."""

from components.base import Choice, Decision, Entity, T
from components.rolls import Modifier, Roll
from content.schema.basics import Expertise
from maps.grid import Square


class Act(Decision):
    """What do you do? Answered with a `Command`."""


class RollDice(Decision):
    """Asked only when dice are typed. Answered with the faces, or with None to let the program roll."""

    count: int
    sides: int
    purpose: str


class RollTest(RollDice):
    """May also be answered with the result as it was called at the table: 0 a doom, 1 to 3 a tier, 4 a crit."""

    modifiers: list[Modifier]


class SpendExpertise(Choice[Expertise | None]):
    roll: Roll
    purpose: str
    target: Entity
    stakes: tuple[int, int] | None  # an attack's damage now, and one tier up


class Counter(Choice[str | None]):
    """Which attack to counter with."""

    target: Entity


class OpportunityAttack(Choice[str | None]):
    target: Entity


class Parry(Choice[bool]):
    """Asked when parrying would use up the weapon's AD, and so blunt it."""

    item: Entity
    damage: int


class KnockOut(Choice[bool]):
    target: Entity


class PlaceWound(Choice[int]):
    """Which backpack slot, from 0."""


class HealWound(Choice[int]):
    """Which backpack slot, from 0."""


class UseCard(Choice[bool]):
    card: str
    target: Entity
    text: str = ""  # what the card says, if its bearer knows

    @property
    def topic(self) -> str:
        return self.card


class Pick(Choice[T]):
    """`reason` is a key such as `push`, or the name of the card that asks."""

    reason: str

    @property
    def topic(self) -> str:
        return f"{type(self).__name__}: {self.reason}"


class PickSquare(Pick[Square]):
    """Where `subject` goes."""

    subject: Entity


class PickEntity(Pick[Entity]):
    """A creature or an item; `NOBODY` declines."""


class PickOption(Pick[str]):
    """One of some keys or names."""
