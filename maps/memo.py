"""A table that fills itself."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """Like `lru_cache`, but cheap enough to make that every square can have several. When full it starts afresh."""

    __slots__ = ("_most", "_work")

    def __init__(self, work: Callable[[K], V], most: int = 85) -> None:
        self._work = work
        self._most = most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._work(key)
        return value
