"""Cached plates, glows and shadows. Sizes here are in pixels."""

from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.theme import BAD, WHITE, Colour, Finish, mix

TILE = 128


def gradient(size: tuple[int, int], top: Colour, bottom: Colour) -> pygame.Surface:
    ends = pygame.Surface((1, 2), depth=32)
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom)
    return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, size[1])), size)


@cache
def _grain() -> pygame.Surface:
    specks = np.random.default_rng(1).integers(0, 5, (TILE, TILE, 1), dtype=np.uint8)
    surface = pygame.Surface((TILE, TILE), depth=32)
    pygame.surfarray.blit_array(surface, specks.repeat(3, axis=2))
    return surface


def plate(target: pygame.Surface, rect: pygame.Rect, finish: Finish, scale: float) -> None:
    """A rounded slab with a lit upper edge: the body of every panel, button and card."""
    x, y = rect.topleft
    target.fblits([(piece, (x + across, y)) for piece, across in _pieces(rect.size, finish, scale)])


@lru_cache(512)
def _pieces(size: tuple[int, int], finish: Finish, scale: float) -> list[tuple[pygame.Surface, int]]:
    """Two ends with a tile repeated between them, since a whole panel would take a frame just to allocate."""
    width, height = max(size[0], 2), max(size[1], 2)
    radius = min(round(finish.radius * scale), width // 2, height // 2)
    left, tile, right = _slab(height, finish, radius, max(1, int(scale)))
    stop = width - right.width
    tiles = [(tile.subsurface(0, 0, min(TILE, stop - x), height), x) for x in range(left.width, stop, TILE)]
    return [(left, 0), *tiles, (right, stop)]


@lru_cache(256)
def _slab(height: int, finish: Finish, radius: int, rim: int) -> tuple[pygame.Surface, pygame.Surface, pygame.Surface]:
    """The left end, the tile and the right end."""
    end = max(radius, rim) | 1  # SDL copies rows of a round length past the cache, which is slower here
    slab = gradient((TILE + 2 * end, height), finish.top, finish.bottom)
    slab.fblits([(_grain(), (x, y)) for x in (0, TILE) for y in range(0, height, TILE)], pygame.BLEND_RGB_ADD)
    slab.fill(mix(finish.top, WHITE, 0.07), (0, rim, slab.width, rim))
    pygame.draw.rect(slab, finish.edge, slab.get_rect(), rim, radius)

    def cut(left: int, width: int) -> pygame.Surface:
        piece = pygame.Surface((width, height), pygame.SRCALPHA)
        pygame.draw.rect(piece, (0, 0, 0, finish.alpha), slab.get_rect(left=-left), 0, radius)
        piece.blit(slab, (-left, 0), special_flags=pygame.BLEND_RGB_ADD)
        return piece

    tile = slab.subsurface(end, 0, TILE, height) if finish.alpha == 255 else cut(end, TILE)  # a copy outruns a blend
    return cut(0, end), tile, cut(end + TILE, end)


def tint(target: pygame.Surface, rect: pygame.Rect, colour: Colour, alpha: int) -> None:
    """A `wash` laid in bands, since one the size of the window is slow to allocate."""
    for y in range(rect.top, rect.bottom, TILE):
        target.blit(wash((rect.w, min(rect.h, TILE)), colour, alpha), (rect.x, y), (0, 0, rect.w, rect.bottom - y))


@lru_cache(128)
def _fade(side: int, falloff: float) -> NDArray[np.float64]:
    axis = np.linspace(-1, 1, side)
    fade: NDArray[np.float64] = np.clip(1 - np.hypot(axis[:, None], axis[None]), 0, 1) ** falloff
    return fade


@lru_cache(384)
def glow(diameter: int, colour: Colour, strength: int = 255, falloff: float = 2.0) -> pygame.Surface:
    """A soft disc, strongest in the middle."""
    fade = _fade(min(max(diameter, 2), 192), falloff)
    surface = pygame.Surface(fade.shape, pygame.SRCALPHA)
    surface.fill(colour)
    pygame.surfarray.pixels_alpha(surface)[:] = (fade * strength).astype(np.uint8)
    return pygame.transform.smoothscale(surface, (diameter, diameter))


@lru_cache(64)
def wash(size: tuple[int, int], colour: Colour, alpha: int) -> pygame.Surface:
    """A flat see-through tint."""
    surface = pygame.Surface((max(size[0], 0), max(size[1], 0)), pygame.SRCALPHA)
    surface.fill((*colour, alpha))
    return surface


def stamp(target: pygame.Surface, picture: pygame.Surface, centre: tuple[float, float] | pygame.Vector2) -> None:
    target.blit(picture, (round(centre[0] - picture.width / 2), round(centre[1] - picture.height / 2)))


@lru_cache(8)
def gashes(side: int) -> pygame.Surface:
    """Three claw marks: a wound."""
    surface = pygame.Surface((128, 128), pygame.SRCALPHA)
    for shift in (-26, 0, 26):
        start, end = pygame.Vector2(88 + shift, 16 + shift / 4), pygame.Vector2(40 + shift, 104 + shift / 4)
        waist, bulge = start.lerp(end, 0.45), pygame.Vector2(7, 3)
        pygame.draw.polygon(surface, (*BAD, 215), [start, waist + bulge, end, waist - bulge / 2])
    return pygame.transform.smoothscale(surface, (side, side))
