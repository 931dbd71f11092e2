"""An answer to one of the lab's questions, in every form that it can be shown."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.lab.intervals import Mean, Rate
from maps.terrain import Terrain
from systems.world import World


@dataclass
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    labels: int = 1  # the columns that say which row it is


@dataclass
class Bars:
    """Figures with their intervals, one bar each."""

    title: str
    bars: Sequence[tuple[str, Rate | Mean]]


@dataclass
class Histogram:
    title: str
    counts: Mapping[int, int]


@dataclass
class HeatMap:
    title: str
    terrain: Terrain
    counts: Mapping[tuple[int, int], int]


class Showing(NamedTuple):
    """A fight or delve that was counted, and can be played again."""

    text: str
    start: Callable[[], World]


class Closeup(NamedTuple):
    maps: list[HeatMap]
    showings: dict[str, Showing]  # the typical, best and worst


class Case(NamedTuple):
    """One of the setups behind an answer. Only a report looks at it closely, so that work waits for one."""

    label: str
    closeup: Callable[[], Closeup]


@dataclass
class Findings:
    title: str
    lines: list[str]  # the answer in words, and how it was reached
    data: dict[str, Any]  # as JSON
    rows: list[dict[str, Any]]  # as CSV
    tables: list[Table] = field(default_factory=list)
    charts: list[Bars | Histogram | HeatMap] = field(default_factory=list)
    commands: dict[str, str] = field(default_factory=dict)  # to see for oneself, by what each shows
    cases: list[Case] = field(default_factory=list)
