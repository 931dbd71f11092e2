"""Signals: how an outer layer of the rules hears of what an inner one does, without being imported by it."""

from collections.abc import Callable
from typing import Generic, ParamSpec

from components.base import Resolution

P = ParamSpec("P")


class Signal(Generic[P]):
    """Listeners may be generators. They run in the order of their names, whatever order they were imported in."""

    def __init__(self) -> None:
        self._listeners: list[Callable[P, Resolution[None] | None]] = []

    def connect(self, listener: Callable[P, Resolution[None] | None]) -> Callable[P, Resolution[None] | None]:
        self._listeners.append(listener)
        self._listeners.sort(key=lambda each: (each.__module__, each.__name__))
        return listener

    def send(self, *args: P.args, **kwargs: P.kwargs) -> Resolution[None]:
        for listener in self._listeners:
            if (resolution := listener(*args, **kwargs)) is not None:
                yield from resolution
