"""Reading the tables that are rolled on."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol, TypeVar

from content.schema.amount import Amount
from content.schema.dungeon import Wanderers
from content.schema.travel import Band
from systems.dice import Stream

MOST_REROLLS = 20  # so that a homebrew table cannot say "roll again" for ever


class Row(Protocol):
    @property
    def up_to(self) -> int: ...


R = TypeVar("R", bound=Row)


def row_for(total: int, rows: Sequence[R]) -> R:
    """The first that reaches the total. The last takes all that is higher."""
    return next((row for row in rows if total <= row.up_to), rows[-1])


def id_for(total: int, rows: Mapping[str, Row]) -> str:
    row = row_for(total, list(rows.values()))
    return next(id for id, each in rows.items() if each is row)


def dice_total(amount: Amount, dice: Stream) -> int:
    """An amount that has no bearer, rolled out of sight."""
    return amount.constant + sum(term.factor * dice.total(term.count, term.sides) for term in amount.dice)


def roll_numbers(band: Iterable[Wanderers], dice: Stream) -> list[str]:
    """The id of each creature that comes."""
    return [each.creature for each in band for _ in range(dice_total(each.count, dice))]


def roll_band(bands: Sequence[Band], dice: Stream) -> list[str]:
    return roll_numbers(row_for(dice.die(100), bands).creatures, dice)
