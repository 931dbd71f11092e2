"""Cached plates, glows and shadows. Sizes here are in pixels."""

from functools import cache, lru_cache
from itertools import product

import numpy as np
import pygame

from game.ui.theme import BAD, WHITE, Colour, Finish, mix


def gradient(size: tuple[int, int], top: Colour, bottom: Colour) -> pygame.Surface:
    column = np.linspace(top, bottom, size[1]).astype(np.uint8)[None]
    surface = pygame.Surface((1, size[1]), depth=32)
    pygame.surfarray.blit_array(surface, column)
    return pygame.transform.scale(surface, size)


@cache
def _grain() -> pygame.Surface:
    specks = np.random.default_rng(1).integers(0, 5, (256, 256, 1), dtype=np.uint8)
    surface = pygame.Surface((256, 256), depth=32)
    pygame.surfarray.blit_array(surface, specks.repeat(3, axis=2))
    return surface


@lru_cache(192)
def plate(size: tuple[int, int], finish: Finish, scale: float) -> pygame.Surface:
    """A rounded slab with a lit upper edge: the body of every panel, button and card."""
    size = max(size[0], 2), max(size[1], 2)
    radius, rim = round(finish.radius * scale), max(1, int(scale))
    surface = gradient(size, finish.top, finish.bottom)
    tiles = [(_grain(), (x, y)) for x in range(0, size[0], 256) for y in range(0, size[1], 256)]
    surface.fblits(tiles, pygame.BLEND_RGB_ADD)
    surface.fill(mix(finish.top, WHITE, 0.07), (0, rim, size[0], rim))
    pygame.draw.rect(surface, finish.edge, surface.get_rect(), rim, radius)
    _cut_corners(surface, min(radius, size[0] // 2, size[1] // 2))
    surface.set_alpha(finish.alpha if finish.alpha < 255 else None)
    return surface


def _cut_corners(surface: pygame.Surface, radius: int) -> None:
    """With a colour key, since copying round it takes a quarter of the time that blending would."""
    disc = pygame.Surface((2 * radius + 2, 2 * radius + 2), depth=32)
    pygame.draw.rect(disc, (255, 255, 255), disc.get_rect(), 0, radius)
    for right, low in product((0, 1), repeat=2):
        corner = right * (surface.width - radius), low * (surface.height - radius)
        surface.blit(disc, corner, (right * (radius + 2), low * (radius + 2), radius, radius), pygame.BLEND_RGB_MIN)
    surface.set_colorkey((0, 0, 0), pygame.RLEACCEL)


@lru_cache(128)
def glow(diameter: int, colour: Colour, strength: int = 255, falloff: float = 2.0) -> pygame.Surface:
    """A soft disc, strongest in the middle."""
    axis = np.linspace(-1, 1, min(max(diameter, 2), 192))
    fade = np.clip(1 - np.hypot(axis[:, None], axis[None]), 0, 1) ** falloff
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
