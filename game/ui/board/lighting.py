"""Turns the degree of light on each square into a soft coloured light, to multiply the ground by."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import pygame

from game.scene.data import BRIGHT, DARK, DIM, REMEMBERED, Flame
from game.ui import theme
from game.ui.board.textures import Field
from game.ui.kit.copying import ragged_sheet

SAMPLES = 4  # to a square's side
SOFTNESS = np.array([1, 2, 3, 3, 2, 1], np.float32) / 12  # spans a square and a half


@cache
def _palette(ambient: str) -> Field:
    """By character: the colour far from any flame, and the colour beside one."""
    palette = np.zeros((128, 2, 3), np.float32)
    palette[ord(BRIGHT)] = theme.DAYLIGHT if ambient == "bright" else theme.TORCHLIGHT
    palette[ord(DIM)] = theme.DIMLIGHT if ambient == "dark" else theme.MOONLIGHT
    palette[ord(DARK)] = theme.GLOOM
    palette[ord(REMEMBERED)] = theme.SHADE if ambient == "bright" else theme.REMEMBERED
    return palette


@cache
def _spread(squares: int) -> Field:
    """The matrix that blurs a row of squares, with one more at each end, onto the samples across it."""
    spread = np.zeros((squares * SAMPLES + 1, squares + 2), np.float32)
    for sample, weights in enumerate(spread):
        np.add.at(weights, (np.arange(len(SOFTNESS)) + sample + 1) // SAMPLES, SOFTNESS)
    return spread


def light_map(
    rows: Sequence[str], left: int, top: int, flames: Sequence[Flame], ambient: str, size: int
) -> pygame.Surface:
    """The light on a block of squares from (left, top). `rows` has a margin of one square all round."""
    squares = len(rows) - 2
    degrees = np.frombuffer("".join(rows).encode(), np.uint8).reshape(squares + 2, squares + 2)
    spread = _spread(squares)
    far, near = spread @ _palette(ambient)[degrees].transpose(2, 3, 1, 0) @ spread.T
    along = np.arange(squares * SAMPLES + 1, dtype=np.float32) / SAMPLES - 0.5
    xs, ys = (along + left)[:, None], (along + top)[None]
    warmth = np.zeros(far.shape[1:], np.float32)
    for flame in flames:
        warmth = np.maximum(warmth, 1 - np.hypot(xs - flame.x, ys - flame.y) / (flame.reach + 1))
    mottle = 0.9 + 0.1 * np.sin(xs * 0.61 + 2 * np.sin(ys * 0.37)) * np.sin(ys * 0.53 + 2 * np.sin(xs * 0.29))
    colours = (far + (near - far) * warmth**1.15) * mottle
    samples = pygame.Surface(warmth.shape, depth=32)
    pygame.surfarray.blit_array(samples, colours.transpose(1, 2, 0).astype(np.uint8))
    light = ragged_sheet((squares * size, squares * size))
    return pygame.transform.smoothscale(samples, light.size, light)
