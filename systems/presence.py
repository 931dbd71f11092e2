"""Which hooks and flags a creature's cards use at all: `if creature.has.turn_start`."""

from functools import lru_cache
from typing import TYPE_CHECKING

from content.vocabulary.words import declared

_NAMES = tuple(declared("modifiers") | declared("triggers") | declared("flags"))


class Has:
    """A slot for each word of the vocabulary, so that a misspelt one is an error and an absent rule costs little."""

    __slots__ = _NAMES

    def __init__(self, used: frozenset[str]) -> None:
        for name in _NAMES:
            setattr(self, name, name in used)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> bool: ...


@lru_cache(maxsize=1024)
def presence_of(used: frozenset[str]) -> Has:
    return Has(used)
