"""Signals: how an outer layer of the rules hears of what an inner one does, without being imported by it."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar, TypeVarTuple

from components.base import Decision, Resolution
from components.game import Clock

if TYPE_CHECKING:
    from systems.creature import Creature
    from systems.world import World

Subject = TypeVar("Subject", "World", "Creature")
Details = TypeVarTuple("Details")
Listener = Callable[[Subject, *Details], Resolution[None] | None]
Kind = type | str | frozenset["Kind"]  # of component, the name of a hook, or `any_of` several
Listeners = dict[object, list[Any]]

_connections: list[tuple[object, Kind, Any]] = []
_families: list[frozenset[Kind]] = []


class Signal(Generic[Subject, *Details]):
    """A listener returns None, or a rule to run. They go in the order of their names, not of their import."""

    def connect(self, listener: Listener[Subject, *Details]) -> Listener[Subject, *Details]:
        return self.connect_with(Clock)(listener)  # every world has one

    def connect_with(self, needed: Kind) -> Callable[[Listener[Subject, *Details]], Listener[Subject, *Details]]:
        """For a busy signal: the listener is not called in a world that has never held such a thing."""

        def connect(listener: Listener[Subject, *Details]) -> Listener[Subject, *Details]:
            _connections.append((self, needed, listener))
            _connections.sort(key=lambda each: (each[2].__module__, each[2].__name__))
            listeners_among.cache_clear()
            return listener

        return connect

    def send(self, subject: Subject, *details: *Details) -> Iterable[Decision]:
        """`yield from` this. No generator is made unless a listener has something to do."""
        world: Any = getattr(subject, "world", subject)
        listeners = world.listeners.get(self, ())
        for listener in listeners:
            if (resolution := listener(subject, *details)) is not None:
                return _in_turn(resolution, listeners[listeners.index(listener) + 1 :], subject, details)
        return ()


def any_of(*kinds: Kind) -> Kind:
    """A kind that is in play once one of these is."""
    _families.append(frozenset(kinds))
    widened.cache_clear()
    return _families[-1]


@lru_cache(maxsize=1024)
def widened(kinds: frozenset[Kind], more: tuple[Kind, ...]) -> frozenset[Kind]:
    kinds = kinds.union(more)
    return _shared(kinds.union(family for family in _families if family & kinds))


@lru_cache(maxsize=1024)
def _shared(kinds: frozenset[Kind]) -> frozenset[Kind]:
    """One object for equal sets, so that the caches that they key need not compare their members."""
    return kinds


@lru_cache(maxsize=1024)
def listeners_among(kinds: frozenset[Kind]) -> Listeners:
    """For a world that has held these kinds. A signal that nobody would hear is left out."""
    listeners: Listeners = {}
    for signal, needed, listener in _connections:
        if needed in kinds:
            listeners.setdefault(signal, []).append(listener)
    return listeners


def _in_turn(
    first: Resolution[None], later: list[Any], subject: object, details: tuple[object, ...]
) -> Resolution[None]:
    yield from first
    for listener in later:
        yield from listener(subject, *details) or ()
