"""The rounded slab with a lit upper edge that is the body of every panel, button and card. Sizes are in pixels."""

from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np
import pygame

from game.ui.kit.copying import LINE, WIDE, split_at_lines
from game.ui.kit.paint import STRIP, gradient
from game.ui.theme import WHITE, Colour, Finish, mix

TILE = 128
LARGE = 120_000  # pixels

Piece = tuple[pygame.Surface, int, int]  # and how far across and down it goes


def draw_plate(target: pygame.Surface, rect: pygame.Rect, finish: Finish, scale: float) -> None:
    """Two ends and what is repeated between them, since a whole panel would take a frame just to allocate."""
    x, y, width, height = rect
    if width * height >= LARGE and width >= WIDE and finish.alpha == 255:
        pieces = _in_strips(width, height, finish, scale, x % LINE)
    else:
        pieces = _in_tiles(max(width, 2), max(height, 2), finish, scale)
    target.fblits([(piece, (x + across, y + down)) for piece, across, down in pieces])


@lru_cache(512)
def _in_tiles(width: int, height: int, finish: Finish, scale: float) -> list[Piece]:
    radius, rim, end = _measures(width, height, finish, scale)
    left, tile, right = _slab((end, TILE, end), height, finish, radius, rim)
    return [(left, 0, 0), *_repeated(tile, end, width - end), (right, width - end, 0)]


@lru_cache(64)
def _in_strips(width: int, height: int, finish: Finish, scale: float, indent: int) -> list[Piece]:
    """They fill whole lines of the cache. The plate's left side is `indent` pixels into one."""
    radius, rim, end = _measures(width, height, finish, scale)
    body = split_at_lines(pygame.Rect(indent + end, 0, width - 2 * end, height))[1].move(-indent, 0)
    left, _, right = _slab((body.left, 1, width - body.right), height, finish, radius, rim)
    middle = [piece for strip, y in _courses(height, finish, rim) for piece in _repeated(strip, body.x, body.right, y)]
    return [(left, 0, 0), (right, body.right, 0), *middle]


def _measures(width: int, height: int, finish: Finish, scale: float) -> tuple[int, int, int]:
    """The radius, the rim, and the width of an end, which is odd so that a slab is ragged."""
    radius, rim = min(round(finish.radius * scale), width // 2, height // 2), max(1, int(scale))
    return radius, rim, max(radius, rim) | 1


def _repeated(picture: pygame.Surface, start: int, stop: int, y: int = 0) -> list[Piece]:
    width, height = picture.size
    return [(picture.subsurface(0, 0, min(width, stop - x), height), x, y) for x in range(start, stop, width)]


def _courses(height: int, finish: Finish, rim: int) -> Iterator[tuple[pygame.Surface, int]]:
    """Strips of one colour each, from the top down, staggered so that the grain does not repeat."""
    steps = 1 + max(abs(top - bottom) for top, bottom in zip(finish.top, finish.bottom, strict=True))
    shades = [
        (mix(finish.top, finish.bottom, step / steps), min(height * (step + 1) // steps, height - rim))
        for step in range(steps)
    ]
    top, (width, rows) = 0, STRIP
    for colour, foot in ((finish.edge, rim), (_lit(finish), 2 * rim), *shades, (finish.edge, height)):
        for y in range(top, min(foot, height), rows):
            stagger = y * y % 31 * 4  # four pixels at a time keeps it round for SDL
            yield _strip(colour).subsurface(stagger, 0, width - TILE, min(rows, foot - y)), y
        top = max(top, foot)


def _lit(finish: Finish) -> Colour:
    return mix(finish.top, WHITE, 0.07)


@lru_cache(256)
def _strip(colour: Colour) -> pygame.Surface:
    strip = pygame.Surface(STRIP, depth=32)
    strip.fill(colour)
    _roughen(strip)
    return strip


@lru_cache(256)
def _slab(widths: tuple[int, int, int], height: int, finish: Finish, radius: int, rim: int) -> list[pygame.Surface]:
    """A narrow plate, cut into its left end, its middle and its right end."""
    slab = gradient((sum(widths), height), finish.top, finish.bottom)
    _roughen(slab)
    slab.fill(_lit(finish), (0, rim, slab.width, rim))
    pygame.draw.rect(slab, finish.edge, slab.get_rect(), rim, radius)

    def cut(left: int, width: int, rounded: bool) -> pygame.Surface:
        if finish.alpha == 255 and not rounded:  # a copy outruns a blend
            return slab.subsurface(left, 0, width, height)
        piece = pygame.Surface((width, height), pygame.SRCALPHA)
        pygame.draw.rect(piece, (0, 0, 0, finish.alpha), slab.get_rect(left=-left), 0, radius)
        piece.blit(slab, (-left, 0), special_flags=pygame.BLEND_RGB_ADD)
        return piece

    left, middle, right = widths
    return [cut(0, left, radius > 0), cut(left, middle, False), cut(left + middle, right, radius > 0)]


def _roughen(surface: pygame.Surface) -> None:
    corners = [(x, y) for x in range(0, surface.width, TILE) for y in range(0, surface.height, TILE)]
    surface.fblits([(_grain(), corner) for corner in corners], pygame.BLEND_RGB_ADD)


@cache
def _grain() -> pygame.Surface:
    specks = np.random.default_rng(1).integers(0, 5, (TILE, TILE, 1), dtype=np.uint8)
    surface = pygame.Surface((TILE, TILE), depth=32)
    pygame.surfarray.blit_array(surface, specks.repeat(3, axis=2))
    return surface
