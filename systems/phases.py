"""The outer loop is state: the innermost phase whose component is on the table takes the next action."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from components.base import Component, Resolution
from systems.world import World

Advance = Callable[[World], Resolution[None]]
A = TypeVar("A", bound=Advance)


@dataclass(frozen=True)
class Phase:
    name: str
    marker: type[Component]
    depth: int
    advance: Advance


_PHASES: list[Phase] = []


def phase(name: str, marker: type[Component], depth: int) -> Callable[[A], A]:
    """Registers what takes one action of a phase. A deeper phase interrupts a shallower; a fight is deepest, at 100."""

    def enter(advance: A) -> A:
        _PHASES.append(Phase(name, marker, depth, advance))
        _PHASES.sort(key=lambda each: -each.depth)
        return advance

    return enter


def present_phase(world: World) -> Phase | None:
    if world.fight is not None:
        return _PHASES[0]
    return next((each for each in _PHASES if world.single(each.marker)), None)


def phase_of(world: World) -> str:
    """The present phase's name, or nothing once the game is over."""
    if world.fight is not None:
        return "fight"
    present = present_phase(world)
    return present.name if present else ""
