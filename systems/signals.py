"""Signals: how an outer layer of the rules hears of what an inner one does, without being imported by it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, ParamSpec

from components.base import Decision, Resolution

P = ParamSpec("P")
Listener = Callable[P, Resolution[None] | None]


class Signal(Generic[P]):
    """A listener returns None, or a rule to run. They go in the order of their names, not of their import."""

    def __init__(self) -> None:
        self._listeners: list[Listener[P]] = []

    def connect(self, listener: Listener[P]) -> Listener[P]:
        self._listeners.append(listener)
        self._listeners.sort(key=lambda each: (each.__module__, each.__name__))
        return listener

    def send(self, *args: P.args, **kwargs: P.kwargs) -> Iterable[Decision]:
        """`yield from` this. No generator is made unless a listener has something to do."""
        listeners = iter(self._listeners)
        for listener in listeners:
            if (resolution := listener(*args, **kwargs)) is not None:
                return _in_turn(resolution, listeners, args, kwargs)
        return ()


def _in_turn(first: Resolution[None], others: Iterator[Listener[...]], args: Any, kwargs: Any) -> Resolution[None]:
    yield from first
    for listener in others:
        if (resolution := listener(*args, **kwargs)) is not None:
            yield from resolution
