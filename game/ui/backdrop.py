"""A torchlit wall, to stand behind menus."""

import math
from functools import lru_cache

import numpy as np
import pygame

from game.ui import theme
from game.ui.board import textures
from game.ui.kit import Action, Box, Ui, paint

EMBERS = 46


@lru_cache(2)
def _wall(size: tuple[int, int], flames: tuple[tuple[float, float], ...]) -> pygame.Surface:
    side = round(size[1] / 7.5)
    surface = pygame.Surface(size, depth=32)
    for column in range(size[0] // side + 1):
        for row in range(8):
            bricks = pygame.transform.smoothscale(textures.swatch(textures.ashlar, column, row), (side, side))
            surface.blit(bricks, (column * side, row * side))
    xs, ys = np.linspace(0, 1, 160)[:, None], np.linspace(0, 1, 90)[None]
    warmth = sum(np.exp(-np.hypot((xs - x) * size[0] / size[1], (ys - y) * 0.85) * 5) for x, y in flames)
    vignette = np.clip(1.25 - np.hypot(xs - 0.5, ys - 0.45) * 1.5, 0.1, 1)
    light = (np.multiply.outer(warmth, (400, 240, 120)) + np.array((20, 25, 36))) * vignette[..., None]
    samples = pygame.Surface((160, 90), depth=32)
    pygame.surfarray.blit_array(samples, np.clip(light, 0, 255).astype(np.uint8))
    surface.blit(pygame.transform.smoothscale(samples, size), special_flags=pygame.BLEND_RGB_MULT)
    return surface


def draw_backdrop(ui: Ui, torches: bool = False, lively: bool = False) -> None:
    """With `torches` one burns at each side; without, their light comes from beyond the window."""
    flames = ((0.2, 0.4), (0.8, 0.4)) if torches else ((0.02, 0.3), (0.98, 0.75))
    ui.sketch.lay(_wall(ui.sketch.size, flames), (0, 0))
    for x, y in flames if torches else ():
        _torch(ui, ui.box.w * x, ui.box.h * y, ui.time if lively else 0)


def _torch(ui: Ui, x: float, y: float, time: float) -> None:
    ui.plate(Box(x - 6, y + 14, 12, 104), theme.Finish((96, 58, 30), (26, 18, 14), theme.BLACK))
    for top, width in ((8, 30), (20, 22), (70, 20)):
        ui.plate(Box(x - width / 2, y + top, width, 11), theme.Finish((88, 70, 58), (26, 24, 26), theme.BLACK, 2))
    draw_flame(ui, x, y, time)


def draw_flame(ui: Ui, x: float, y: float, time: float, size: float = 1) -> None:
    def spark(dx: float, dy: float, diameter: float, colour: theme.Colour, strength: float) -> None:
        glow = paint.glow(round(diameter / 2) * round(2 * size * ui.scale), colour, round(strength * 8) * 31, 1.3)
        ui.sketch.stamp(glow, ((x + dx * size) * ui.scale, (y + dy * size) * ui.scale))

    spark(0, -16, 190, theme.EMBER, 0.3)
    for index in range(EMBERS):
        age = (time * 1.15 + index * 0.618) % 1
        sway = math.sin(index * 2.4) * 11 * (1 - age) + math.sin(time * 5 + age * 5 + x) * 7 * age
        colour = theme.GOLD if age < 0.3 else theme.EMBER if age < 0.7 else theme.BAD
        spark(sway, 2 - 70 * age, 10 + 6 * round(5 * (1 - age)), colour, 0.9 - 0.6 * age)
    spark(0, -6, 34, theme.WHITE, 0.9)
    for index in range(5):
        age = (time * 0.3 + index * 0.37 + x) % 1
        spark(math.sin(index * 5 + age * 6) * 44 * age, -50 - 190 * age, 6, theme.GOLD, 1 - age)


def draw_page(ui: Ui, title: str, back: Action) -> Box:
    """A whole screen's backdrop, title and way back. Returns the room that is left, to be cut into panels."""
    draw_backdrop(ui)
    page = ui.box.centred(min(ui.box.w - 24, 1460), min(ui.box.h - 20, 840))
    head = page.top(40, 8)
    ui.button(head.copy().left(90).inset(0, 4), "Back", back)
    ui.label(head, title, theme.TITLE, align="centre")
    return page
