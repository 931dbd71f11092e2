"""The village at dusk. Prosperity brings cottages, lamps and a wall; its loss leaves dead trees."""

import math
import random
from typing import NamedTuple

import pygame

from game.ui import theme
from game.ui.campaign import houses
from game.ui.campaign.easel import Painting, shade
from game.ui.campaign.houses import COTTAGE, LAMP, LOOKS, Brush, Point
from game.ui.kit import lettering, paint
from game.ui.theme import Colour, mix

WIDTH = 1000
HORIZON = 0.41
PLOTS_A_ROW = 4
CROW = [(-15, 3), (-7, 7), (-1, 2), (2, 4), (3, 2), (9, 9), (16, 7), (9, 5), (2, -2), (-2, -5), (-2, -1), (-7, 3)]


class Plot(NamedTuple):
    """`foot` is in shares of the picture's width and height."""

    id: str
    level: int
    rising: bool
    foot: Point
    size: float


def lay_out(levels: dict[str, tuple[int, bool]]) -> tuple[Plot, ...]:
    """From each institution's level, and whether it is being raised."""
    order = [id for id in LOOKS if id in levels] + [id for id in levels if id not in LOOKS]
    rows, plots = -(-len(order) // PLOTS_A_ROW), []
    for index, id in enumerate(order):
        row, column = divmod(index, PLOTS_A_ROW)
        near = row / max(rows - 1, 1)
        x = 0.5 + (column - 1.5) * (0.2 + 0.02 * near) + (0.045 if row % 2 else -0.035)
        plots.append(Plot(id, *levels[id], (x, 0.52 + 0.405 * near + 0.008 * (column % 2)), 0.92 + 0.22 * near))
    return tuple(plots)


def paint_village(surface: pygame.Surface, subject: tuple[tuple[Plot, ...], int]) -> Painting:
    plots, prosperity = subject
    width, height = surface.size
    brush, tall = Brush(surface, (0, height), width / WIDTH), height * WIDTH / width
    horizon = tall * (1 - HORIZON)
    yield from _sky(brush, horizon, tall)
    yield from shade(surface, height * HORIZON, height, (44, 54, 46), (12, 20, 18))
    yield from _outskirts(brush, horizon, prosperity)
    yield from _streets(brush, plots, tall, prosperity)
    for plot in plots:
        yield
        spot = brush.moved(plot.foot[0] * WIDTH, (1 - plot.foot[1]) * tall, plot.size)
        houses.plot(spot, plot.id, plot.level, plot.rising)
    yield
    _woods(brush, horizon, prosperity)


def _sky(brush: Brush, horizon: float, tall: float) -> Painting:
    surface, dice, half = brush.surface, random.Random(3), round(brush.surface.height * HORIZON / 2) + 1
    yield from shade(surface, 0, half, (12, 13, 28), (48, 38, 68))
    yield from shade(surface, half, half, (48, 38, 68), (196, 104, 66))
    for _ in range(110):
        star = mix((60, 56, 84), theme.WHITE, dice.random() ** 2)
        brush.disc(star, dice.uniform(0, WIDTH), dice.uniform((horizon + tall) / 2, tall), dice.uniform(0.5, 1.1))
    yield
    brush.glow((255, 214, 170), 520, tall - 76, 220, 110)
    brush.disc((246, 232, 204), 520, tall - 76, 23)
    for x, y, size in ((512, 84, 1.2), (552, 108, 0.8), (478, 116, 0.7), (590, 134, 0.6)):
        brush.moved(x, tall - y, size).shape(houses.NIGHT, CROW)
    ranges: tuple[tuple[Colour, int], ...] = (((84, 58, 78), 74), ((54, 44, 66), 46), ((34, 36, 48), 20))
    for colour, rise in ranges:
        phase = dice.uniform(0, 9)
        peaks = [
            (x, horizon + rise * (0.75 + 0.4 * math.sin(x / 110 + phase) + dice.uniform(-0.12, 0.12)))
            for x in range(0, WIDTH + 20, 20)
        ]
        brush.shape(colour, [(0, horizon - 2), *peaks, (WIDTH, horizon - 2)])
        for x in range(0, WIDTH, 170):
            brush.glow((124, 170, 120), x + dice.uniform(0, 90), horizon, 190, 26)  # the Miasma, held at bay
            yield


def _outskirts(brush: Brush, horizon: float, prosperity: int) -> Painting:
    dice = random.Random(5)
    for x in range(0, WIDTH, 9):
        houses.pine(brush.moved(x + dice.uniform(-4, 4), horizon - 4, dice.uniform(0.35, 0.7)), (24, 34, 36))
        yield
    if prosperity >= 6:
        brush.block((74, 74, 84), 0, horizon - 14, WIDTH, 17)
        for x in range(0, WIDTH, 10):
            brush.block((74, 74, 84), x, horizon + 3, 6, 4 + 14 * (x % 160 < 20))
    else:
        for x in range(0, WIDTH, 5):
            if dice.uniform(-8, 2) < prosperity:
                brush.arch(
                    mix(houses.PLANKS, houses.NIGHT, dice.uniform(0.45, 0.65)),
                    x,
                    horizon - 14,
                    4.4,
                    dice.uniform(13, 18),
                )
    homes = [(dice.uniform(14, 44), x + dice.uniform(-8, 8)) for x in range(40, WIDTH - 20, 40)]
    dice.shuffle(homes)
    for down, across in sorted(homes[: max(5 + 2 * prosperity, 0)]):
        yield
        houses.house(brush.moved(across, horizon - down - 6, 0.42), COTTAGE, 50, 1 + (prosperity > 4 and down > 30))


def _streets(brush: Brush, plots: tuple[Plot, ...], tall: float, prosperity: int) -> Painting:
    dice, paved = random.Random(7), prosperity >= 3
    for _ in range(700):
        yield
        x, y = dice.uniform(0, WIDTH), dice.uniform(0, tall * (1 - HORIZON) - 50)
        brush.line(mix((30, 42, 34), (64, 80, 52), dice.random()), (x, y), (x + dice.uniform(-2, 2), y + 4), 1)
    rows = [(1 - plot.foot[1]) * tall - 17 for plot in plots[::PLOTS_A_ROW]]
    lanes: list[tuple[float, float, float]]
    lanes = [(x, y + 4 * math.sin(x / 70 + y), 11.0) for y in rows for x in range(70, WIDTH - 70, 3)]
    lanes += [(505 + 44 * math.cos((y - rows[0]) / 44 + 3.4), y, 15 - y / 70) for y in range(0, int(rows[0]), 2)]
    for x, y, radius in lanes:
        yield
        brush.disc((64, 56, 48), x, y, radius)
    for x, y, radius in lanes * (3 if paved else 1):
        yield
        stone = mix((52, 46, 42), (112, 106, 102) if paved else (82, 72, 58), dice.random())
        brush.block(stone, x + dice.uniform(-radius, radius) * 0.8, y + dice.uniform(-radius, radius) * 0.8, 4, 2)
    for plot in plots[::-1][: max(prosperity + 2, 0)]:
        yield
        lamp = brush.moved(plot.foot[0] * WIDTH + 90, (1 - plot.foot[1]) * tall - 8)
        lamp.glow(LAMP, 0, 10, 110, 70)
        lamp.line(houses.BEAM, (0, 0), (0, 26), 2)
        lamp.glow(LAMP, 0, 28, 30, 230)
        lamp.disc(theme.WHITE, 0, 28, 2.2)


def _woods(brush: Brush, horizon: float, prosperity: int) -> None:
    dice = random.Random(9)
    for y in range(int(horizon) - 50, -20, -22):
        for edge in (4, WIDTH - 4):
            tree = brush.moved(edge + dice.uniform(-22, 22), y, 1.7 - y / horizon * 0.8)
            if dice.uniform(-9, -1) > prosperity:
                dead = lettering.icon("dead-tree", round(brush.scale * 60), (58, 50, 46))
                paint.stamp(brush.surface, dead, tree.at(0, 20))
            else:
                houses.pine(tree, mix((24, 44, 38), (40, 62, 44), dice.random()))
