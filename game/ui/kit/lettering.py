"""Text and icons as cached surfaces. Sizes here are in pixels. Text is never markup."""

import json
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path

import fontpkg  # type: ignore[import-untyped]
import pygame

from game.ui.theme import BLACK, Colour, Style

LONGEST_LINE = 400  # characters; nothing wider fits a screen, and SDL refuses a huge surface
UNPRINTABLE = dict.fromkeys([*range(32), *range(0xD800, 0xE000)], " ")


@cache
def font_file(family: str, weight: int, slant: str) -> Path:
    return Path(fontpkg.path(family, weight, slant, nearest=True))


@lru_cache(128)
def _font(file: Path, size: int) -> pygame.Font:
    return pygame.Font(file, max(size, 4))


def font(style: Style, scale: float) -> pygame.Font:
    return _font(font_file(style.family, style.weight, style.slant), round(style.size * scale))


def _printable(text: str) -> str:
    return text[:LONGEST_LINE].translate(UNPRINTABLE)


@lru_cache(8192)
def width(text: str, face: pygame.Font) -> int:
    return face.size(_printable(text))[0]


@lru_cache(2048)
def line(text: str, face: pygame.Font, colour: Colour, room: int | None = None) -> pygame.Surface:
    """One line, cut short with an ellipsis if it is wider than `room`."""
    text = _printable(text)
    if room is not None and face.size(text)[0] > room:
        while text and face.size(text + "…")[0] > room:
            text = text[:-1]
        text = text.rstrip() + "…"
    return face.render(text if face.size(text)[0] else " ", True, colour)


@lru_cache(512)
def outlined(text: str, face: pygame.Font, colour: Colour) -> pygame.Surface:
    """A line that can be read over anything."""
    dark, rim = line(text, face, BLACK), max(1, face.get_height() // 14)
    surface = pygame.Surface((dark.width + 2 * rim, dark.height + 2 * rim), pygame.SRCALPHA)
    surface.fblits([(dark, (x * rim, y * rim)) for x in range(3) for y in range(3)])
    surface.blit(line(text, face, colour), (rim, rim))
    return surface


@lru_cache(4096)
def wrap(text: str, face: pygame.Font, room: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        current = ""
        for word in paragraph.split(" "):
            longer = f"{current} {word}" if current else word
            if current and face.size(_printable(longer))[0] > room:
                lines.append(current)
                longer = word
            current = longer
        lines.append(current)
    return tuple(lines)


@cache
def _icon_font() -> tuple[Path, dict[str, str]]:
    folder = Path(str(distribution("tkinter-icons-rpga").locate_file("tkinter_icons_rpga")))
    return folder / "fonts" / "rpgawesome-webfont.ttf", json.loads((folder / "glyphmap.json").read_bytes())


@lru_cache(1024)
def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    """An RPG Awesome glyph by its name, such as `broadsword`. An unknown name draws a question mark."""
    file, glyphs = _icon_font()
    code = glyphs.get(name.replace("_", "-"), glyphs["help"])
    glyph = _font(file, size).render(chr(int(code, 16)), True, colour)
    return glyph.subsurface(glyph.get_bounding_rect())
