"""What play would otherwise make on first use, in the middle of a frame. A screen makes it as it opens instead."""

import gc
import importlib
import math
import string
from functools import cache, lru_cache

import numpy as np

from game.ui import theme
from game.ui.board import textures, tiles, tokens
from game.ui.hud import flourishes, log
from game.ui.kit import lettering
from game.ui.kit.inscription import SMALLEST_TYPE

RESERVE = 28 << 20  # bytes
# The commonest come last, since some letters share a place in a font's cache.
LETTERS = "●○…" + string.punctuation + string.ascii_uppercase + string.digits + " fi ti tt " + string.ascii_lowercase
STYLES = (
    *(theme.TITLE, theme.HEADING, theme.BODY, theme.STRONG, theme.STORY, theme.SMALL, theme.CAPTION, theme.TINY),
    *(theme.SMALL_CAPTION, theme.DIALOG_TITLE, theme.PLACE, theme.STRONG._replace(size=12.5)),
    *(log.STYLE, log.STYLE._replace(weight=700), log.STYLE._replace(slant="italic"), flourishes.SUM),
    *(theme.TINY._replace(size=half / 2) for half in range(int(SMALLEST_TYPE * 2), int(theme.TINY.size * 2))),  # cards
)


@lru_cache(4)
def warm_up(scale: float, wild: bool) -> None:
    importlib.import_module("maps.fov")  # the rules put off loading tcod until they meet a large map
    textures.prepare(wild)
    tiles.prepare(wild)
    tokens.prepare()
    warm_letters(scale)
    prepare_memory(scale)


@lru_cache(4)
def warm_letters(scale: float, styles: tuple[theme.Style, ...] = STYLES) -> None:
    for style in styles:  # a font draws each letter once, and keeps it
        lettering.font(style, scale).font.render(LETTERS, True, style.colour)


def prepare_memory(scale: float, screens: int = 1) -> None:
    """Memory that is new to the process can be ten times as slow to draw on as what it has used and freed."""
    _reserve(screens * max(math.ceil(scale**2), 2))


@cache
def _reserve(blocks: int) -> object:
    np.empty(RESERVE + (1 << 20), np.uint8)  # once glibc has freed a block, it keeps smaller ones for reuse
    _ = [np.ones(RESERVE, np.uint8) for _ in range(blocks)]
    gc.freeze()  # so that a full collection has a third as much to look through
    return np.empty(RESERVE, np.uint8)  # never touched, but while it is kept nothing below it is given back
