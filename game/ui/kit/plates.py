"""The rounded slab with a lit upper edge that is the body of every panel, button and card. Sizes are in pixels."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

import numpy as np
import pygame

from game.ui.kit.copying import LINE, WIDE, split_at_lines
from game.ui.kit.paint import STRIP, gradient
from game.ui.kit.sketch import Area, Sketch, area_of
from game.ui.theme import WHITE, Colour, Finish, mix

GRAIN = 128  # pixels before it repeats
LARGE = 120_000  # pixels
SEE_THROUGH = (255, 0, 255)

Pieces = tuple[list[pygame.Surface], list[pygame.Rect]]  # and where each goes


def draw_plate(sketch: Sketch, rect: pygame.Rect, finish: Finish, scale: float) -> None:
    if rect.w * rect.h >= LARGE and rect.w >= WIDE and finish.alpha == 255:
        between_the_corners = rect.inflate(0, -2 * min(round(finish.radius * scale), rect.h // 2))
        sketch.add(rect, _lay_pieces, area_of(rect), finish, scale, hides=between_the_corners)
    elif sketch.clip.colliderect(rect):
        sketch.blit(_whole(max(rect.w, 2), max(rect.h, 2), finish, scale), rect.topleft)


def _lay_pieces(target: pygame.Surface, area: Area, finish: Finish, scale: float) -> None:
    x, y, width, height = area
    pieces, places = _in_pieces(width, height, finish, scale, x % LINE)
    in_view = target.get_clip().move(-x, -y).collidelistall(places)
    target.fblits([(pieces[index], places[index].move(x, y)) for index in in_view])


@lru_cache(256)
def _whole(width: int, height: int, finish: Finish, scale: float) -> pygame.Surface:
    slab = _keyed(_slab(width, height, finish, scale))
    if finish.alpha == 255:
        return slab
    glass = pygame.Surface(slab.size, pygame.SRCALPHA)
    glass.blit(slab)
    glass.fill((255, 255, 255, finish.alpha), special_flags=pygame.BLEND_RGBA_MIN)
    return glass


@lru_cache(64)
def _in_pieces(width: int, height: int, finish: Finish, scale: float, indent: int) -> Pieces:
    """Two ends with strips between them, since a whole panel would take a frame just to allocate.

    The strips fill whole lines of the cache. The plate's left side is `indent` pixels into one.
    """
    end = max(round(finish.radius * scale), _rim(scale))
    body = split_at_lines(pygame.Rect(indent + end, 0, width - 2 * end, height))[1].move(-indent, 0)
    ends = _slab(width - body.w, height, finish, scale)
    left, right = ends.subsurface(0, 0, body.x, height), ends.subsurface(body.x, 0, width - body.right, height)
    middle = [
        (strip.subsurface(0, 0, min(strip.width, body.right - x), strip.height), x, y)
        for strip, y in _courses(height, finish, _rim(scale))
        for x in range(body.left, body.right, strip.width)
    ]
    pieces = [*middle, (_keyed(left.copy()), 0, 0), (_keyed(right.copy()), body.right, 0)]
    return [piece for piece, _, _ in pieces], [piece.get_rect(x=x, y=y) for piece, x, y in pieces]


def _slab(width: int, height: int, finish: Finish, scale: float) -> pygame.Surface:
    radius, rim = min(round(finish.radius * scale), width // 2, height // 2), _rim(scale)
    slab = gradient((width, height), finish.top, finish.bottom)
    _roughen(slab)
    slab.fill(_lit(finish), (0, rim, width, rim))
    pygame.draw.rect(slab, finish.edge, slab.get_rect(), rim, radius)
    corners = pygame.Surface((2 * radius, 2 * radius), depth=32)
    corners.fill(SEE_THROUGH)
    pygame.draw.rect(corners, 0, corners.get_rect(), 0, radius)
    corners.set_colorkey(0)
    for right, low in product((0, 1), repeat=2):
        at = right * (width - radius), low * (height - radius)
        slab.blit(corners, at, (right * radius, low * radius, radius, radius))
    return slab


def _keyed(picture: pygame.Surface) -> pygame.Surface:
    """SDL then keeps it as runs of pixels, and copies each row in one go."""
    picture.set_colorkey(SEE_THROUGH, pygame.RLEACCEL)
    return picture


def _rim(scale: float) -> int:
    return max(1, int(scale))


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
            yield _strip(colour).subsurface(stagger, 0, width - GRAIN, min(rows, foot - y)), y
        top = max(top, foot)


def _lit(finish: Finish) -> Colour:
    return mix(finish.top, WHITE, 0.07)


@lru_cache(256)
def _strip(colour: Colour) -> pygame.Surface:
    strip = pygame.Surface(STRIP, depth=32)
    strip.fill(colour)
    _roughen(strip)
    return strip


def _roughen(surface: pygame.Surface) -> None:
    corners = [(x, y) for x in range(0, surface.width, GRAIN) for y in range(0, surface.height, GRAIN)]
    surface.fblits([(_grain(), corner) for corner in corners], pygame.BLEND_RGB_ADD)


@cache
def _grain() -> pygame.Surface:
    specks = np.random.default_rng(1).integers(0, 5, (GRAIN, GRAIN, 1), dtype=np.uint8)
    surface = pygame.Surface((GRAIN, GRAIN), depth=32)
    pygame.surfarray.blit_array(surface, specks.repeat(3, axis=2))
    return surface
