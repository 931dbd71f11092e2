"""Undo and redo, without limit."""

import zlib
from typing import NamedTuple

from components.base import Answer
from game.session import Moment


class Step(NamedTuple):
    """A moment, packed small, and what was done from it."""

    what: str
    world: bytes
    answers: tuple[Answer, ...]

    @classmethod
    def at(cls, moment: Moment, what: str) -> "Step":
        return cls(what, zlib.compress(moment.world, 1), moment.answers)

    @property
    def moment(self) -> Moment:
        return Moment(zlib.decompress(self.world), self.answers)


class History:
    def __init__(self) -> None:
        self.past: list[Step] = []
        self.future: list[Step] = []

    def mark(self, now: Moment, what: str) -> None:
        self.past.append(Step.at(now, what))
        self.future.clear()

    def back(self, now: Moment) -> Step:
        self.future.append(Step.at(now, self.past[-1].what))
        return self.past.pop()

    def forward(self, now: Moment) -> Step:
        self.past.append(Step.at(now, self.future[-1].what))
        return self.future.pop()
