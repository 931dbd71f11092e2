"""One square of ground, unlit: its material, with the shadows and faces that its neighbours give it."""

import random
from functools import cache, lru_cache
from itertools import product

import numpy as np
import pygame

from game.ui import theme
from game.ui.board import textures
from game.ui.board.textures import SHEET, TILE, swatch
from game.ui.kit import paint
from maps.grid import DIRECTIONS
from maps.terrain import DEEP, LOW_OBSTACLE, NARROW, RUBBLE, SHALLOWS, WALL

LITTER = 12  # variants
STAINS = ((62, 88, 44), (36, 32, 34))
FACE = 50  # how much of a wall's square shows its south face
NORTH, EAST, SOUTH, WEST = (1 << DIRECTIONS.index(step) for step in ((0, -1), (1, 0), (0, 1), (-1, 0)))


@lru_cache(4096)
def tile(char: str, column: int, row: int, around: int, wild: bool, size: int) -> pygame.Surface:
    """`around` has a bit for each direction: the walls beside a floor, or the floors beside a wall."""
    return pygame.transform.smoothscale(_master(char, column, row, around, wild), (size, size))


@cache
def telling(around: int) -> int:
    """Without the corners that a side beside them outdoes, so that squares which look alike share a tile."""
    for bit, (dx, dy) in enumerate(DIRECTIONS):
        if dx and dy and around & (1 << DIRECTIONS.index((dx, 0)) | 1 << DIRECTIONS.index((0, dy))):
            around &= ~(1 << bit)
    return around


def _master(char: str, column: int, row: int, around: int, wild: bool) -> pygame.Surface:
    if char == WALL and not wild:
        return _wall(column, row, around)
    surface = _unshaded(char, column, row, wild)
    if around and char != WALL:
        surface = surface.copy()
        surface.blit(_shadow(around), (0, 0))
    return surface


@cache
def _unshaded(char: str, column: int, row: int, wild: bool) -> pygame.Surface:
    surface = swatch(textures.grass if wild else textures.flagstones, column, row)
    scatter = random.Random(column * 31 + row)
    if char == WALL:
        _tree(surface, column, row, scatter)
    elif char in (SHALLOWS, DEEP):
        liquid = swatch(textures.water, column, row)
        liquid.set_alpha(255 if char == DEEP else 205)
        surface.blit(liquid, (0, 0))
        surface.fill((140, 150, 176) if char == DEEP else (255, 255, 255), special_flags=pygame.BLEND_RGB_MULT)
    elif char == RUBBLE:
        for radius in (4, 4, 5, 5, 6, 6, 7, 8, 9, 11, 13):
            _rock(surface, scatter.uniform(14, TILE - 14), scatter.uniform(14, TILE - 14), radius, scatter)
    elif char == LOW_OBSTACLE:
        _rock(surface, TILE / 2, TILE / 2, 36, scatter)
    elif char == NARROW:
        for x, y in ((14, 14), (82, 14), (14, 82), (82, 82)):
            _rock(surface, x, y, 24, scatter)
    return surface


def _distance(around: int, north_reach: float = 1) -> textures.Field:
    """From each pixel to the nearest of those neighbours, in squares."""
    nearest = np.full((TILE, TILE), 9, np.float32)
    for bit, step in enumerate(DIRECTIONS):
        if around >> bit & 1:
            nearest = np.minimum(nearest, _distance_toward(*step, north_reach))
    return nearest


@cache
def _distance_toward(dx: int, dy: int, north_reach: float) -> textures.Field:
    along = np.linspace(0, 1, TILE, dtype=np.float32)
    gaps = {-1: along, 0: along * 0, 1: 1 - along}
    field: textures.Field = np.hypot(gaps[dx][:, None], gaps[dy][None] / (north_reach if dy < 0 else 1))
    return field


@cache
def prepare(wild: bool) -> None:
    """Makes rocks, trees, stains and shadows ahead of the first step."""
    for char, column, row in product((RUBBLE, LOW_OBSTACLE, *[WALL] * wild), range(SHEET), range(SHEET)):
        _unshaded(char, column, row, wild)
    for variant in range(LITTER):
        _litter(variant)
    for around in set(map(telling, range(1 << len(DIRECTIONS)))):
        _shadow(around)
        _depths(around)


def _veil(colour: theme.Colour, strength: textures.Field) -> pygame.Surface:
    surface = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    surface.fill(colour)
    pygame.surfarray.pixels_alpha(surface)[:] = (np.clip(strength, 0, 1) * 255).astype(np.uint8)
    return surface


@cache
def _shadow(walls: int) -> pygame.Surface:
    return _veil(theme.BLACK, 0.62 * np.clip(1 - _distance(walls, 1.6) / 0.34, 0, 1) ** 2)


@cache
def _depths(floors: int) -> pygame.Surface:
    """Rock fades to black away from the room that it bounds."""
    return _veil(theme.BLACK, (_distance(floors) - 0.45) * 1.8)


@cache
def _light_on_a_face() -> pygame.Surface:
    return paint.gradient((TILE, FACE), (255, 255, 255), (150, 146, 150))


def _wall(column: int, row: int, floors: int) -> pygame.Surface:
    surface = swatch(textures.capstones, column, row)
    surface.blit(_depths(floors), (0, 0))
    brow = TILE - FACE if floors & SOUTH else TILE
    if floors & SOUTH:
        face = swatch(textures.brickwork, column, row).subsurface(0, brow, TILE, FACE)
        face.blit(_light_on_a_face(), special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(face, (0, brow))
    rims = {NORTH: (0, 0, TILE, 7), WEST: (0, 0, 7, brow), EAST: (TILE - 7, 0, 7, brow), SOUTH: (0, brow - 7, TILE, 7)}
    for side, rim in rims.items():
        if floors & side:
            surface.fill((92, 88, 82), rim, pygame.BLEND_RGB_ADD)
    for side, outline in ((NORTH, (0, 0, TILE, 2)), (WEST, (0, 0, 2, TILE)), (EAST, (TILE - 2, 0, 2, TILE))):
        if floors & side:
            surface.fill((24, 22, 24), outline)
    return surface


@lru_cache(64)
def litter(variant: int, size: int) -> pygame.Surface:
    """Moss, damp or grit, to lay here and there so that no two rooms have the same floor."""
    return pygame.transform.smoothscale(_litter(variant), (size, size))


@cache
def _litter(variant: int) -> pygame.Surface:
    scatter, along = random.Random(variant), np.linspace(-1, 1, TILE, dtype=np.float32)
    if variant % 3 == 2:
        surface = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
        for radius in (2, 2, 3, 4):
            _rock(surface, scatter.uniform(12, 50), scatter.uniform(40, 84), radius, scatter)
    else:
        part = np.s_[variant * 29 : variant * 29 + TILE, :TILE]
        blotches = 0.2 * textures.noise(23)[part] + 0.14 * textures.noise(70)[part] + 0.1 * textures.noise(160)[part]
        spread = np.clip(1 - np.hypot(along[:, None], along[None]), 0, 0.5)
        surface = _veil(STAINS[variant % 3], np.clip((blotches + spread - 0.2) * spread * 4, 0, 0.42))
    return surface


def _outline(x: float, y: float, radius: float, corners: int, scatter: random.Random) -> list[pygame.Vector2]:
    turn = scatter.uniform(0, 360)
    spokes = (pygame.Vector2(radius * scatter.uniform(0.8, 1.1), 0) for _ in range(corners))
    return [spoke.rotate(turn + index * 360 / corners) + pygame.Vector2(x, y) for index, spoke in enumerate(spokes)]


def _rock(surface: pygame.Surface, x: float, y: float, radius: float, scatter: random.Random) -> None:
    paint.stamp(surface, paint.glow(round(radius * 3), theme.BLACK, 255, 0.9), (x + radius / 4, y + radius / 3))
    rim, peak = _outline(x, y, radius, 7, scatter), pygame.Vector2(x - radius / 6, y - radius / 4)
    crown = [corner.lerp(peak, 0.42) for corner in rim]
    for index, corner in enumerate(rim):
        facing = (corner + rim[index - 1] - 2 * peak).normalize().dot((-0.6, -0.8))
        colour = theme.mix((58, 55, 56), (196, 190, 180), (facing + 1) / 2)
        pygame.draw.polygon(surface, colour, [corner, rim[index - 1], crown[index - 1], crown[index]])
    pygame.draw.polygon(surface, theme.mix(theme.FLAGSTONE, theme.MASONRY, scatter.random()), crown)


def _tree(surface: pygame.Surface, column: int, row: int, scatter: random.Random) -> None:
    paint.stamp(surface, paint.glow(TILE + 20, theme.BLACK, 255, 0.5), (TILE / 2 + 2, TILE / 2 + 3))
    canopy = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    for puff in [*_outline(TILE / 2, TILE / 2, 26, 9, scatter), pygame.Vector2(TILE / 2)]:
        pygame.draw.aacircle(canopy, (255, 255, 255), puff, scatter.uniform(15, 20))
    canopy.blit(swatch(textures.leaves, column, row), special_flags=pygame.BLEND_RGB_MULT)
    canopy.blit(paint.gradient((TILE, TILE), (255, 255, 255), (130, 140, 150)), special_flags=pygame.BLEND_RGB_MULT)
    surface.blit(canopy, (0, 0))
