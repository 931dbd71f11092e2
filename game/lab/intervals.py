"""Figures with their 95% intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul

from msgspec import Struct

from game.chances import percent

Z = 1.959963984540054
DIGITS = 6


class Rate(Struct, frozen=True):
    count: int
    rate: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    def __str__(self) -> str:
        """What never happened is given with its upper bound, and what always did with its lower."""
        digits = 2 if self.high < 0.01 or self.low > 0.99 else 1
        if not self.count:
            return f"0% (under {percent(self.high, digits).removeprefix('<')})"
        if self.rate == 1:
            return f"100% (over {percent(self.low, digits).removeprefix('>')})"
        return f"{percent(self.rate, digits)} ({percent(self.low, digits)} to {percent(self.high, digits)})"


class Mean(Struct, frozen=True):
    mean: float
    low: float
    high: float

    def __format__(self, style: str) -> str:
        """What never varied has no interval to show: one of no width would claim certainty."""
        style = style or ",.2f"
        if self.low == self.high:
            return format(self.mean, style)
        return f"{self.mean:{style}} ({self.low:{style}} to {self.high:{style}})"

    @property
    def clear_of_zero(self) -> bool:
        return self.low > 0 or self.high < 0


def rate(count: int, trials: int) -> Rate:
    """With Wilson's interval, which holds near 0 and 1."""
    if not trials:
        return Rate(0, 0.0, 0.0, 1.0)
    centre = (count + Z * Z / 2) / (trials + Z * Z)
    margin = Z * math.sqrt(count * (trials - count) / trials + Z * Z / 4) / (trials + Z * Z)
    return Rate(count, count / trials, round(abs(centre - margin), DIGITS), round(centre + margin, DIGITS))


def around(mean: float, margin: float) -> Mean:
    return Mean(round(mean, DIGITS), round(mean - margin, DIGITS), round(mean + margin, DIGITS))


def rate_difference(gained: int, lost: int, pairs: int) -> Mean:
    """From the pairs in which only the second trial had the event, and only the first. Bonett and Price's interval."""
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    interval = around(up - down, Z * math.sqrt((up + down - (up - down) ** 2) / (pairs + 2)))
    return Mean(round((gained - lost) / max(pairs, 1), DIGITS), max(interval.low, -1.0), min(interval.high, 1.0))


@dataclass(slots=True)
class Sum:
    """A running mean. Whole numbers add exactly, so the order of adding cannot show."""

    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    def add_all(self, values: Sequence[int]) -> None:
        self.count += len(values)
        self.total += sum(values)
        self.squares += sum(map(mul, values, values))

    def mean(self) -> Mean:
        if self.count < 2:
            return around(self.total, 0)
        variance = max(self.squares - self.total**2 / self.count, 0) / (self.count - 1)
        return around(self.total / self.count, _student_t(self.count - 1) * math.sqrt(variance / self.count))

    def amount(self) -> Mean:
        """The mean of what cannot be negative."""
        mean = self.mean()
        return Mean(mean.mean, max(mean.low, 0.0), mean.high)


@lru_cache(maxsize=16)  # every figure of a summary asks for the same one
def _student_t(freedom: int) -> float:
    """The 97.5% point, by Cornish and Fisher's series; within 1% from 3 degrees of freedom."""
    exact = {1: 12.706, 2: 4.303}
    series = Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
    return exact.get(freedom, series + (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / (384 * freedom**3))
