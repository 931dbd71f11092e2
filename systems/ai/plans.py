"""Plans, and the registers through which other rules teach the AI their decisions and commands."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import Struct

from components.base import Answer, Command, Decision
from components.game import Clock
from content.schema.tactics import TacticsCard
from systems.creature import Creature
from systems.effects.registry import entering
from systems.loadout import Loadout
from systems.signals import Kind
from systems.world import World

D = TypeVar("D", bound=Decision)
Answerer = Callable[[World, D], Answer]
Proposer = Callable[[Creature, list[Creature]], Iterable["Plan"]]
Concerns = Callable[[Creature], object]


class Plan(Struct, frozen=True, gc=False):
    """The next command of a course of action. `score` is in points of damage; `reason` is a key such as `flank`."""

    score: float
    command: Command
    reason: str


ANSWERERS: dict[type, Answerer[Any]] = {}
PLAYERS: dict[str, Callable[[Creature], Command]] = {}
_PROPOSERS: list[tuple[Kind, Concerns, Proposer]] = []
_HABITS: dict[str, tuple[Concerns, Proposer]] = {}


def answers(kind: type[D]) -> Callable[[Answerer[D]], Answerer[D]]:
    """How the AI answers a kind of decision. Without this it takes a choice's advice."""
    return entering(ANSWERERS, kind)


def plays(phase: str) -> Callable[[Callable[[Creature], Command]], Callable[[Creature], Command]]:
    """How the AI answers `Act` in a phase other than a fight."""
    return entering(PLAYERS, phase)


def proposes(concerns: Concerns = bool, needing: Kind = Clock) -> Callable[[Proposer], Proposer]:
    """More plans for a fight, given the creature and the foes it knows of.

    `concerns` is a quick first test. It is not asked in a world that has never held `needing`, a component or hook.
    """

    def enter(proposer: Proposer) -> Proposer:
        _PROPOSERS.append((needing, concerns, proposer))
        _PROPOSERS.sort(key=lambda each: (each[2].__module__, each[2].__name__))
        proposers_for.cache_clear()
        return proposer

    return enter


def habit(hook: str, concerns: Concerns = bool) -> Callable[[Proposer], Proposer]:
    """Like `proposes`, for the creatures whose cards use a hook or flag."""

    def enter(proposer: Proposer) -> Proposer:
        _HABITS[hook] = concerns, proposer
        proposers_for.cache_clear()
        return proposer

    return enter


@lru_cache(maxsize=1024)
def proposers_for(loadout: Loadout, kinds_in_play: frozenset[Kind]) -> list[tuple[Concerns, Proposer]]:
    general = [(concerns, proposer) for needing, concerns, proposer in _PROPOSERS if needing in kinds_in_play]
    return general + [_HABITS[hook] for hook in sorted(_HABITS) if hook in loadout.hooks]


def tactics_of(creature: Creature) -> TacticsCard:
    return creature.world.library.tactics[creature.allegiance.tactics]
