"""Amounts: the sums that cards write, such as `2`, `1d6 + 1` and `2*mind`."""

import re
from dataclasses import dataclass

MAX_DICE = 100
MAX_NUMBER = 1_000_000
MAX_LENGTH = 100

_TERM = re.compile(r"([+-])(?:(\d+)\*)?(?:(\d*)d(\d+)|(\d+)|([a-z_]+(?::[a-z_]+)?))")


class Amount:
    """A constant, plus dice, plus named variables each with a factor."""

    __slots__ = ("constant", "dice", "fixed", "text", "variables")

    def __init__(self, written: int | str) -> None:
        self.text = str(written)
        self.constant = 0
        self.dice: list[DiceTerm] = []
        self.variables: list[tuple[int, str]] = []
        compact = re.sub(r"\s*([-+*])\s*", r"\1", self.text.strip().lower())
        signed = compact if compact.startswith(("+", "-")) else "+" + compact
        if len(signed) > MAX_LENGTH or _TERM.sub("", signed):
            raise ValueError(f"'{self.text[:MAX_LENGTH]}' is not an amount such as 3, 1d6 + 1 or 2*mind")
        for sign, times, count, sides, number, name in _TERM.findall(signed):
            factor = int(sign + (times or "1"))
            if sides:
                self.dice.append(DiceTerm(factor, int(count or 1), int(sides)))
            elif name:
                self.variables.append((factor, name))
            else:
                self.constant += factor * int(number)
        numbers = (self.constant, *(d.factor for d in self.dice), *(factor for factor, _ in self.variables))
        if max(map(abs, numbers)) > MAX_NUMBER or any(not 0 < d.sides <= 100 or d.count > MAX_DICE for d in self.dice):
            raise ValueError(f"'{self.text}' is past the limits: {MAX_DICE} dice of 1 to 100 sides, and {MAX_NUMBER:,}")
        self.fixed = not self.dice and not self.variables

    def __bool__(self) -> bool:
        return not self.fixed or self.constant != 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Amount) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class DiceTerm:
    factor: int
    count: int
    sides: int


ZERO = Amount(0)
ONE = Amount(1)
