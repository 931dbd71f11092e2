"""The ground of the hex map, as far as the party has seen it."""

import math
import random
from itertools import pairwise
from typing import NamedTuple

import pygame

from content.schema.travel import Habitat
from game.ui import theme
from game.ui.campaign.easel import Painting, shade
from game.ui.kit import lettering, paint
from game.ui.theme import Colour, mix
from maps.grid import Square
from maps.hexes import centre, neighbours

HABITATS: dict[Habitat, tuple[Colour, str]] = {
    "coast": ((104, 134, 138), "ocean-emblem"),
    "cold": ((164, 176, 186), "snowflake"),
    "marsh": ((78, 98, 80), "grass-patch"),
    "desert": ((180, 148, 94), "heat-haze"),
    "forest": ((62, 100, 60), "pine-tree"),
    "grassland": ((124, 140, 76), "grass"),
    "hills": ((134, 114, 84), "mountains"),
}
FOG: Colour = (24, 24, 30)
MIASMA: Colour = (62, 50, 84)
ROAD: Colour = (214, 186, 132)
LARGEST_SIDE = 52


class Lens(NamedTuple):
    """Where hexes fall in a picture, in pixels."""

    size: tuple[int, int]
    side: float
    middle: tuple[float, float]
    corner: tuple[int, int] = (0, 0)  # of the picture

    def at(self, point: tuple[float, float]) -> pygame.Vector2:
        return (pygame.Vector2(point) - self.middle) * self.side + pygame.Vector2(self.size) / 2 + self.corner

    def of(self, hex: Square) -> pygame.Vector2:
        return self.at(centre(hex))

    def corners(self, hex: Square, share: float = 1) -> list[pygame.Vector2]:
        """Clockwise from the north side's left end."""
        return [self.of(hex) + pygame.Vector2(self.side * share, 0).rotate(240 + 60 * turn) for turn in range(6)]


class Ground(NamedTuple):
    """Only what is known: nothing here touches an unseen hex."""

    columns: int
    rows: int
    habitats: tuple[tuple[Square, Habitat], ...]
    clear: frozenset[Square]
    roads: tuple[tuple[Square, Square], ...]  # each from a seen hex, toward its neighbour
    rivers: tuple[tuple[Square, Square], ...]


def halves(lines: list[list[Square]], seen: dict[Square, Habitat]) -> tuple[tuple[Square, Square], ...]:
    return tuple(half for line in lines for a, b in pairwise(line) for half in ((a, b), (b, a)) if half[0] in seen)


def lens_for(size: tuple[int, int], hexes: list[Square], scale: float) -> Lens:
    """The closest view that holds these hexes and a ring of the unknown."""
    xs, ys = zip(*map(centre, hexes), strict=True)
    side = min(size[0] / (max(xs) - min(xs) + 5), size[1] / (max(ys) - min(ys) + 5.5), LARGEST_SIDE * scale)
    return Lens(size, side, ((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2))


def paint_ground(surface: pygame.Surface, subject: tuple[Lens, Ground]) -> Painting:
    lens, ground = subject
    seen = dict(ground.habitats)
    yield from shade(surface, 0, surface.height, theme.BLACK, theme.BLACK)
    for hex in ((column, row) for column in range(ground.columns) for row in range(ground.rows)):
        yield
        dice = random.Random(hex[0] * 100 + hex[1])
        if hex in seen:
            _paint_hex(surface, lens, hex, seen[hex], hex in ground.clear, dice)
        else:
            _fill(surface, mix(FOG, theme.BLACK, dice.uniform(0, 0.35)), lens.corners(hex, 0.96))
    for colour, weight, lines in ((theme.WATER, 0.17, ground.rivers), (ROAD, 0.08, ground.roads)):
        for tint, extra in ((mix(colour, theme.BLACK, 0.6), 0.06), (colour, 0)):
            for start, end in lines:
                yield
                _paint_way(
                    surface, tint, lens.of(start), lens.of(start).lerp(lens.of(end), 0.5), lens.side * (weight + extra)
                )
    for hex in ground.clear:
        yield
        corners = lens.corners(hex)
        for index, beyond in enumerate(neighbours(hex)):
            if beyond in seen and beyond not in ground.clear:
                pygame.draw.aaline(
                    surface, theme.GOLD, corners[index], corners[(index + 1) % 6], max(round(lens.side / 26), 2)
                )


def _fill(surface: pygame.Surface, colour: Colour, corners: list[pygame.Vector2]) -> None:
    pygame.draw.polygon(surface, colour, corners)
    pygame.draw.aalines(surface, colour, True, corners)


def _paint_hex(
    surface: pygame.Surface, lens: Lens, hex: Square, habitat: Habitat, clear: bool, dice: random.Random
) -> None:
    colour, icon = HABITATS[habitat]
    colour = colour if clear else mix(colour, MIASMA, 0.26)
    _fill(surface, mix(colour, theme.BLACK, 0.42), lens.corners(hex, 0.98))
    _fill(surface, mix(colour, theme.BLACK, dice.uniform(0.1, 0.22)), lens.corners(hex, 0.92))
    paint.stamp(surface, paint.glow(round(lens.side * 1.7), mix(colour, theme.WHITE, 0.15), 130, 1.2), lens.of(hex))
    glyph, turn = lettering.icon(icon, round(lens.side * 0.48), mix(colour, theme.BLACK, 0.52)), dice.uniform(0, 120)
    for third in range(3):
        paint.stamp(surface, glyph, lens.of(hex) + pygame.Vector2(lens.side * 0.45, 0).rotate(turn + 120 * third))


def _paint_way(
    surface: pygame.Surface, colour: Colour, start: pygame.Vector2, end: pygame.Vector2, weight: float
) -> None:
    across = (end - start).rotate(90) * 0.09
    steps = math.ceil(start.distance_to(end) / max(weight / 6, 1))
    for step in range(steps + 1):
        point = start.lerp(end, step / steps) + across * math.sin(step / steps * math.pi)
        pygame.draw.aacircle(surface, colour, point, max(weight / 2, 1))
