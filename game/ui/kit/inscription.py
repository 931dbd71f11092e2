"""Fits a name onto a card."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.ui.kit import lettering
from game.ui.theme import Style

SMALLEST_TYPE = 8.5


class Inscription(NamedTuple):
    lines: tuple[str, ...]
    style: Style
    leading: float


@lru_cache(512)
def inscription(name: str, width: float, height: float, largest: Style, usual: int, scale: float) -> Inscription:
    """A card's name in the largest type that takes the `usual` number of lines, or failing that as few as will do."""
    room, most = round(width * scale), max(int(height // SMALLEST_TYPE), usual)
    halves = range(int(largest.size * 2), int(SMALLEST_TYPE * 2) - 1, -1)
    for count, half in product(range(usual, most + 1), halves):
        style = largest._replace(size=half / 2)
        face = lettering.font(style, scale)
        lines = lettering.wrap(name, face, room)
        if len(lines) <= min(count, height / style.size) and all(lettering.width(each, face) <= room for each in lines):
            break
    if len(lines) > most:
        lines = (*lines[: most - 1], " ".join(lines[most - 1 :]))
    return Inscription(lines, style, min(style.size + 1, height / len(lines)))
