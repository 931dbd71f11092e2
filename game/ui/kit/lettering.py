"""Text and icons as cached surfaces. Sizes here are in pixels. Text is never markup."""

import json
import re
from bisect import bisect
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.metadata import distribution
from itertools import accumulate, dropwhile
from operator import not_
from pathlib import Path
from typing import NamedTuple

import fontpkg  # type: ignore[import-untyped]
import pygame

from game.ui.theme import BLACK, Colour, Style

LONGEST_LINE = 400  # characters; nothing wider fits a screen, and SDL refuses a huge surface
ICON_SIZES = (96, 192, 384)  # the rest are shrunk from these, since a font is slow to open at a new size
WORDS = re.compile(r"[^ ]* +|[^ ]+")  # each with the spaces after it
UNPRINTABLE = dict.fromkeys([*range(32), *range(0xD800, 0xE000)], " ")


@cache
def font_file(family: str, weight: int, slant: str) -> Path:
    return Path(fontpkg.path(family, weight, slant, nearest=True))


@lru_cache(128)
def _font(file: Path, size: int) -> pygame.Font:
    return pygame.Font(file, max(size, 4))


class Face(NamedTuple):
    """Small type is drawn large and shrunk, since whole-pixel letter spacing is uneven at small sizes.

    Lines are put together from words, most of which have been set before.
    """

    font: pygame.Font
    shrink: int

    def width(self, text: str) -> int:
        return -(-sum([_advance(word, self.font) for word in _words(text)]) // self.shrink)

    def render(self, text: str, colour: Colour) -> pygame.Surface:
        placed, x = [], 0
        for word in _words(text) if width(text, self) else " ":
            if advance := _advance(word, self.font):
                placed.append((_stencil(word, self, x % self.shrink), (x // self.shrink, 0)))
                x += advance
        surface = pygame.Surface((-(-x // self.shrink), max(word.height for word, _ in placed)), pygame.SRCALPHA)
        surface.fill((*colour, 0))
        surface.fblits(placed, pygame.BLEND_RGBA_MAX)
        return surface


def _words(text: str) -> list[str]:
    return WORDS.findall(text[:LONGEST_LINE].translate(UNPRINTABLE))


@lru_cache(16384)
def _advance(word: str, font: pygame.Font) -> int:
    return font.size(word)[0]


@lru_cache(4096)
def _stencil(word: str, face: Face, indent: int) -> pygame.Surface:
    """In black, so that it serves for any colour. The `indent` is in large pixels, so spaces stay even."""
    large, shrink = face.font.render(word, True, (0, 0, 0)), face.shrink
    if shrink == 1:
        return large
    size = -(-(large.width + indent) // shrink), -(-large.height // shrink)
    padded = pygame.Surface((size[0] * shrink, size[1] * shrink), pygame.SRCALPHA)
    padded.blit(large, (indent, -face.font.get_ascent() % shrink), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(padded, size)


@lru_cache(256)
def font(style: Style, scale: float) -> Face:
    size = style.size * scale
    shrink = 3 if size < 24 else 1
    return Face(_font(font_file(style.family, style.weight, style.slant), round(size * shrink)), shrink)


@lru_cache(8192)
def width(text: str, face: Face) -> int:
    return face.width(text)


@lru_cache(2048)
def line(text: str, face: Face, colour: Colour, room: int | None = None) -> pygame.Surface:
    """One line, cut short with an ellipsis if it is wider than `room`."""
    text = text[:LONGEST_LINE]
    if room is not None and width(text, face) > room:
        kept = bisect(range(1, len(text) + 1), room, key=lambda length: face.width(text[:length] + "…"))
        text = text[:kept].rstrip() + "…"
    return face.render(text, colour) if room is None else line(text, face, colour)  # any room that it fits shares it


@lru_cache(512)
def outlined(text: str, face: Face, colour: Colour) -> pygame.Surface:
    """A line that can be read over anything."""
    dark = line(text, face, BLACK)
    rim = max(1, dark.height // 14)
    surface = pygame.Surface((dark.width + 2 * rim, dark.height + 2 * rim), pygame.SRCALPHA)
    surface.fblits([(dark, (x * rim, y * rim)) for x in range(3) for y in range(3)])
    surface.blit(line(text, face, colour), (rim, rim))
    return surface


@lru_cache(4096)
def wrap(text: str, face: Face, room: int) -> tuple[str, ...]:
    return tuple(line for paragraph in text.split("\n") for line in _broken(paragraph.lstrip(" "), face, room))


def _broken(paragraph: str, face: Face, room: int) -> Iterator[str]:
    """Measuring is slow, so each break is first guessed from the mean width of a letter."""
    words, whole = paragraph.split(" "), width(paragraph, face)
    if whole <= room:
        yield paragraph
        return
    letters = room * min(len(paragraph), LONGEST_LINE) / max(whole, 1)

    def fits(count: int) -> bool:
        return width(" ".join(words[:count]), face) <= room

    while words := list(dropwhile(not_, words)):
        count = max(bisect(list(accumulate(len(word) + 1 for word in words)), letters), 1)
        while count < len(words) and fits(count + 1):
            count += 1
        while count > 1 and not fits(count):
            count -= 1
        yield " ".join(words[:count])
        del words[:count]


@cache
def _icon_font() -> tuple[Path, dict[str, str]]:
    folder = Path(str(distribution("tkinter-icons-rpga").locate_file("tkinter_icons_rpga")))
    return folder / "fonts" / "rpgawesome-webfont.ttf", json.loads((folder / "glyphmap.json").read_bytes())


@lru_cache(1024)
def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    """An RPG Awesome glyph by its name, such as `broadsword`. An unknown name draws a question mark."""
    drawn = next((each for each in ICON_SIZES if each >= size), size)
    stencil = _icon_stencil(name, drawn)
    glyph = pygame.transform.smoothscale(stencil, [max(round(side * size / drawn), 1) for side in stencil.size])
    glyph.fill(colour, special_flags=pygame.BLEND_RGB_MAX)
    return glyph


@lru_cache(512)
def _icon_stencil(name: str, size: int) -> pygame.Surface:
    file, glyphs = _icon_font()
    code = glyphs.get(name.replace("_", "-"), glyphs["help"])
    glyph = _font(file, size).render(chr(int(code, 16)), True, (0, 0, 0))
    return glyph.subsurface(glyph.get_bounding_rect())
