"""Procedural materials. Each is a relief, lit from the upper left, on a sheet of several squares that tiles."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui import theme

Field = NDArray[np.floating[Any]]
Block = tuple[float, float, float, float]
TILE = 96
SHEET = 5  # squares across
SIDE = TILE * SHEET
WARMTH = (1, 0.2, -1)  # what a warm hue adds to red, green and blue
SLABS: tuple[tuple[Block, ...], ...] = (
    ((0, 0, 1, 1),),
    ((0, 0, 1, 1),),
    ((0, 0, 1, 1),),
    ((0, 0, 1, 0.55), (0, 0.55, 1, 1)),
    ((0, 0, 0.42, 1), (0.42, 0, 1, 1)),
    ((0, 0, 1, 0.45), (0, 0.45, 0.55, 1), (0.55, 0.45, 1, 1)),
)


@cache
def noise(cells: int, seed: int = 0) -> Field:
    """Smooth and tiling, with about that many bumps across and a spread of 1."""
    rng = np.random.default_rng([cells, seed])
    coarse = np.pad(rng.standard_normal((cells, cells), np.float32), (0, 1), "wrap")
    along = np.arange(SIDE, dtype=np.float32) * cells / SIDE
    index, part = along.astype(int), along % 1
    part = part * part * (3 - 2 * part)
    rows = coarse[index] * (1 - part[:, None]) + coarse[index + 1] * part[:, None]
    blended: Field = rows[:, index] * (1 - part) + rows[:, index + 1] * part
    return blended


def _lit(relief: Field, shade: Field, colour: theme.Colour, hue: Field | float = 0) -> pygame.Surface:
    slope = relief - np.roll(relief, (1, 1), (0, 1))
    light = shade * (1 + np.clip(slope, -0.55, 0.45))
    surface = pygame.Surface((SIDE, SIDE), depth=32)
    for channel, (strength, warmth) in enumerate(zip(colour, WARMTH, strict=True)):
        pygame.surfarray.pixels3d(surface)[..., channel] = np.clip(light * strength * (1 + hue * warmth), 0, 255)
    return surface


def _laid(blocks: list[Block], rounding: float, rng: np.random.Generator) -> tuple[Field, Field, Field]:
    """For blocks laid on the sheet: each pixel's distance from a joint, and its block's tone and hue."""
    depth, tone, hue = np.zeros((3, SIDE, SIDE), np.float32)
    for left, top, right, bottom in blocks:
        xs, ys = np.arange(round(left), round(right)), np.arange(round(top), round(bottom))
        across = np.maximum(rounding - np.minimum(xs - xs[0], xs[-1] - xs), 0)
        down = np.maximum(rounding - np.minimum(ys - ys[0], ys[-1] - ys), 0)
        place = np.ix_(xs % SIDE, ys % SIDE)
        depth[place] = rounding - np.hypot(across[:, None], down[None])
        tone[place], hue[place] = rng.normal(1, 0.065), rng.normal(0, 0.016)
    return depth, tone, hue


def _weathering() -> Field:
    stains: Field = 0.05 * noise(7) + 0.035 * noise(23) + 0.025 * noise(70) + 0.022 * noise(240)
    return stains


def flagstones() -> pygame.Surface:
    rng = np.random.default_rng(4)
    blocks = [
        ((x + left) * TILE, (y + top) * TILE, (x + right) * TILE, (y + bottom) * TILE)
        for x in range(SHEET)
        for y in range(SHEET)
        for left, top, right, bottom in SLABS[rng.integers(len(SLABS))]
    ]
    depth, tone, hue = _laid(blocks, 8, rng)
    within = np.arange(SIDE) % TILE
    from_grid = np.minimum(within, TILE - 1 - within)
    on_grid = np.minimum(from_grid[:, None], from_grid[None]) < 5
    # Joints between squares are deeper than those within one, so that the grid can be counted.
    edge = np.clip((depth + 0.55 * noise(40) + 0.35 * noise(110) + ~on_grid * np.float32(2.6)) / 4, 0, 1)
    crack = np.clip(np.abs(noise(9, 1) + 0.22 * noise(48, 1)) * 26, 0, 1) ** 0.7
    crack = np.where(noise(6, 2) > 0.75, crack, 1)
    chips = np.clip(noise(19, 3) + 0.4 * noise(70) - 1.0, 0, 0.16)
    relief = 0.9 * edge + 0.3 * crack - 1.3 * chips + 0.11 * noise(40) + 0.035 * noise(120)
    shade = (tone + _weathering()) * (0.36 + 0.64 * edge) * (0.72 + 0.28 * crack)
    return _lit(relief, shade, theme.FLAGSTONE, hue + 0.012 * noise(11))


def _courses(height: int, per_row: int, rounding: float, seed: int) -> tuple[Field, Field, Field]:
    rng = np.random.default_rng(seed)
    blocks: list[Block] = []
    for top in range(0, SIDE, height):
        joints = (np.arange(per_row) + rng.uniform(-0.22, 0.22, per_row) + top // height % 2 / 2) * SIDE / per_row
        ends = [*joints[1:], joints[0] + SIDE]
        blocks += [(left, top, right, top + height) for left, right in zip(joints, ends, strict=True)]
    depth, tone, hue = _laid(blocks, rounding, rng)
    return np.clip((depth + 0.6 * noise(60)) / (rounding * 0.6), 0, 1), tone, hue


def brickwork() -> pygame.Surface:
    edge, tone, hue = _courses(16, 13, 4, 2)
    return _lit(0.7 * edge + 0.08 * noise(70), (tone**1.6 + _weathering()) * (0.3 + 0.7 * edge), theme.MASONRY, hue)


def capstones() -> pygame.Surface:
    edge, tone, hue = _courses(32, 10, 9, 3)
    return _lit(1.6 * edge + 0.25 * noise(48), (tone + _weathering()) * (0.22 + 0.22 * edge), theme.MASONRY, hue - 0.1)


def ashlar() -> pygame.Surface:
    edge, tone, hue = _courses(48, 5, 7, 6)
    chips = np.clip(noise(19, 3) + 0.4 * noise(70) - 0.8, 0, 0.2)
    relief = 1.1 * edge - 1.3 * chips + 0.2 * noise(40) + 0.08 * noise(120)
    return _lit(relief, (tone**1.6 + 1.5 * _weathering()) * (0.3 + 0.7 * edge), theme.MASONRY, hue)


def grass() -> pygame.Surface:
    on_grid = np.arange(SIDE) % TILE < 2
    shade = (1 + 1.4 * _weathering()) * np.where(on_grid[:, None] | on_grid[None], 0.84, 1)
    return _lit(0.1 * noise(160) + 0.2 * noise(40), shade, theme.GRASS, 0.07 * noise(8) + 0.04 * noise(31))


def leaves() -> pygame.Surface:
    clumps = np.abs(noise(28)) + 0.5 * np.abs(noise(70))
    return _lit(1.3 * clumps, 0.62 + 0.3 * clumps, theme.LEAVES, 0.05 * noise(14))


def water() -> pygame.Surface:
    ripples = np.exp(-np.abs(noise(16, 5) + 0.3 * noise(40, 5)) * 7)
    return _lit(0.1 * ripples, 0.9 + 0.2 * ripples + 0.06 * noise(7), theme.WATER)


@cache
def _sheet(material: Callable[[], pygame.Surface]) -> pygame.Surface:
    return material()


def prepare(wild: bool) -> None:
    """Makes what a map may come to show, which would otherwise hold up a frame in the middle of play."""
    for material in (water, brickwork, *((grass, leaves) if wild else (flagstones, capstones))):
        _sheet(material)


def swatch(material: Callable[[], pygame.Surface], column: int, row: int) -> pygame.Surface:
    """One square of a material, to draw on."""
    return _sheet(material).subsurface(column % SHEET * TILE, row % SHEET * TILE, TILE, TILE).copy()
