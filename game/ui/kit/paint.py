"""Tints, glows and shadows. Sizes here are in pixels."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame.typing import Point

from game.ui.kit.copying import WIDE, ragged_sheet, split_at_lines
from game.ui.theme import BAD, Colour

STRIP = 1152, 8  # what large areas are laid in: it is quick to make, and stays in the cache
FINEST_GLOW = 256


def gradient(size: tuple[int, int], top: Colour, bottom: Colour) -> pygame.Surface:
    ends = pygame.Surface((1, 2), depth=32)
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom)
    return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, size[1])), size)


def tint(target: pygame.Surface, colour: Colour, alpha: int) -> None:
    """All that is within its clip."""
    rect = target.get_clip()
    parts = [rect]
    if alpha == 255 and rect.w >= WIDE:  # SDL always sends a fill straight to memory
        head, body, tail = split_at_lines(rect)
        target.fill(colour, body)
        parts = [head, tail]
    strip = _flat(colour, alpha)
    for part in filter(None, parts):
        corners = [(x, y) for y in range(0, part.h, strip.height) for x in range(0, part.w, strip.width)]
        target.subsurface(part).fblits([(strip, corner) for corner in corners])


@lru_cache(64)
def _flat(colour: Colour, alpha: int) -> pygame.Surface:
    strip = ragged_sheet(STRIP) if alpha == 255 else pygame.Surface(STRIP, pygame.SRCALPHA)
    strip.fill((*colour, alpha))
    return strip


def around(whole: pygame.Rect, covered: Sequence[pygame.Rect]) -> Iterator[pygame.Rect]:
    """The parts of the `whole` that are left bare."""
    rects = sorted(filter(None, map(whole.clip, covered)), key=lambda rect: rect.x)
    for top, bottom in pairwise(sorted({y for rect in (whole, *rects) for y in (rect.top, rect.bottom)})):
        band, x = pygame.Rect(whole.x, top, whole.w, bottom - top), whole.x
        for left, right in (*((rect.x, rect.right) for rect in band.collideobjectsall(rects)), (whole.right, 0)):
            if left > x:
                yield pygame.Rect(x, top, left - x, band.h)
            x = max(x, right)


@lru_cache(128)
def _fade(side: int, falloff: float) -> NDArray[np.float32]:
    squares = np.linspace(-1, 1, side, dtype=np.float32) ** 2
    fade: NDArray[np.float32] = np.clip(1 - np.sqrt(squares[:, None] + squares[None]), 0, 1) ** falloff
    return fade


@lru_cache(384)
def glow(diameter: int, colour: Colour, strength: int = 255, falloff: float = 2.0) -> pygame.Surface:
    """A soft disc, strongest in the middle. It is too soft to need smoothing, unless it is vast."""
    fade = _fade(min(max(diameter, 2), FINEST_GLOW), falloff)
    surface = pygame.Surface(fade.shape, pygame.SRCALPHA)
    surface.fill(colour)
    pygame.surfarray.pixels_alpha(surface)[:] = (fade * strength).astype(np.uint8).T
    stretch = pygame.transform.smoothscale if diameter > 4 * FINEST_GLOW else pygame.transform.scale
    return stretch(surface, (diameter, diameter))


@lru_cache(64)
def wash(size: tuple[int, int], colour: Colour, alpha: int) -> pygame.Surface:
    """A flat see-through tint."""
    surface = pygame.Surface((max(size[0], 0), max(size[1], 0)), pygame.SRCALPHA)
    surface.fill((*colour, alpha))
    return surface


def centred(picture: pygame.Surface, centre: Point) -> tuple[pygame.Surface, tuple[int, int]]:
    """The picture, with the corner that puts its middle there."""
    return picture, (round(centre[0] - picture.width / 2), round(centre[1] - picture.height / 2))


def stamp(target: pygame.Surface, picture: pygame.Surface, centre: Point) -> None:
    target.blit(*centred(picture, centre))


@lru_cache(8)
def gashes(side: int) -> pygame.Surface:
    """Three claw marks: a wound."""
    surface = pygame.Surface((128, 128), pygame.SRCALPHA)
    for shift in (-26, 0, 26):
        start, end = pygame.Vector2(88 + shift, 16 + shift / 4), pygame.Vector2(40 + shift, 104 + shift / 4)
        waist, bulge = start.lerp(end, 0.45), pygame.Vector2(7, 3)
        pygame.draw.polygon(surface, (*BAD, 215), [start, waist + bulge, end, waist - bulge / 2])
    return pygame.transform.smoothscale(surface, (side, side))
