"""Signals: how an outer layer of the rules hears of what an inner one does, without being imported by it."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar, TypeVarTuple

from components.base import Component, Decision, Resolution
from components.game import Clock
from systems.creature import Creature
from systems.world import World

Subject = TypeVar("Subject", World, Creature)
Details = TypeVarTuple("Details")
Listener = Callable[[Subject, *Details], Resolution[None] | None]


class Signal(Generic[Subject, *Details]):
    """A listener returns None, or a rule to run. They go in the order of their names, not of their import."""

    def __init__(self) -> None:
        self._listeners: list[tuple[type[Component], Listener[Subject, *Details]]] = []
        self._concerned: tuple[object, int, list[Listener[Subject, *Details]]] = None, 0, []

    def connect(self, listener: Listener[Subject, *Details]) -> Listener[Subject, *Details]:
        return self.connect_with(Clock)(listener)  # every world has one

    def connect_with(
        self, needed: type[Component]
    ) -> Callable[[Listener[Subject, *Details]], Listener[Subject, *Details]]:
        """For a busy signal: the listener is not called in a world that has never held such a component."""

        def connect(listener: Listener[Subject, *Details]) -> Listener[Subject, *Details]:
            self._listeners.append((needed, listener))
            self._concerned = None, 0, []
            self._listeners.sort(key=lambda each: (each[1].__module__, each[1].__name__))
            return listener

        return connect

    def send(self, subject: Subject, *details: *Details) -> Iterable[Decision]:
        """`yield from` this. No generator is made unless a listener has something to do."""
        kinds = (subject if isinstance(subject, World) else subject.world).kinds_in_play
        for_kinds, count, concerned = self._concerned
        if for_kinds is not kinds or count != len(kinds):  # a world's kinds only grow
            concerned = [listener for needed, listener in self._listeners if needed in kinds]
            self._concerned = kinds, len(kinds), concerned
        for listener in concerned:
            if (resolution := listener(subject, *details)) is not None:
                later = concerned[concerned.index(listener) + 1 :]
                return _in_turn(resolution, later, subject, details)
        return ()


def _in_turn(
    first: Resolution[None], later: list[Any], subject: object, details: tuple[object, ...]
) -> Resolution[None]:
    yield from first
    for listener in later:
        yield from listener(subject, *details) or ()
