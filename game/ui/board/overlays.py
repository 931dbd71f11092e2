"""Marks that a screen lays on the board. Tints lie under the tokens and the rest over them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import itemgetter
from typing import ClassVar

import pygame

from game.scene.data import UNKNOWN
from game.ui import theme
from game.ui.board.camera import Camera, Point
from game.ui.kit import Sketch, lettering, paint
from game.ui.theme import Colour
from maps.grid import Square
from maps.terrain import WALL, Terrain


class Overlay:
    under_tokens: ClassVar[bool] = False

    def draw(self, sketch: Sketch, camera: Camera) -> None:
        raise NotImplementedError


@dataclass
class Tint(Overlay):
    """Squares washed with a colour, with a border round the whole."""

    under_tokens = True
    squares: Collection[Square]
    colour: Colour
    alpha: int = 46
    border: bool = True
    terrain: Terrain | None = None  # if given, no border runs along its walls

    def draw(self, sketch: Sketch, camera: Camera) -> None:
        size, clip, (x0, y0) = camera.size, sketch.clip, camera.origin
        (left, top), (right, bottom) = camera.square(clip.topleft), camera.square(clip.bottomright)
        shown = {(x, y) for x, y in self.squares if left - 1 <= x <= right + 1 and top - 1 <= y <= bottom + 1}
        wash, rim = paint.wash((size, size), self.colour, self.alpha), max(1, size // 20)
        if self.alpha:
            in_rows = sorted(shown, key=itemgetter(1, 0))  # the order of memory, which is thrice as fast
            sketch.scatter([(wash, (x0 + x * size, y0 + y * size)) for x, y in in_rows])
        if self.border:
            across, down = paint.wash((size, rim), self.colour, 170), paint.wash((rim, size), self.colour, 170)
            for dx, dy, strip in ((0, -1, across), (0, 1, across), (-1, 0, down), (1, 0, down)):
                x1, y1 = x0 + (size - rim) * (dx > 0), y0 + (size - rim) * (dy > 0)
                outer = [(x, y) for x, y in shown if (x + dx, y + dy) not in shown and self._is_open(x + dx, y + dy)]
                sketch.scatter([(strip, (x1 + x * size, y1 + y * size)) for x, y in outer])

    def _is_open(self, x: int, y: int) -> bool:
        return self.terrain is None or self.terrain.at(x, y) not in (WALL, UNKNOWN)


@dataclass
class Route(Overlay):
    """Footsteps from a first square to a last."""

    under_tokens = True
    squares: Sequence[Square]
    colour: Colour = theme.WHITE

    def draw(self, sketch: Sketch, camera: Camera) -> None:
        points = [pygame.Vector2(camera.middle(square)) for square in self.squares]
        dots = [a.lerp(b, share) for a, b in pairwise(points) for share in (1 / 3, 2 / 3, 1)]
        for index, dot in enumerate(dots, 1):
            radius = camera.size * (0.15 if index == len(dots) else 0.04 if index % 3 else 0.075)
            sketch.disc(dot, radius + 1.5, theme.BLACK)
            sketch.disc(dot, radius, self.colour)


@dataclass
class Ray(Overlay):
    """A line between two points of the map. (2.5, 3.5) is the middle of a square and (2, 3) its corner."""

    start: Point
    end: Point
    colour: Colour = theme.WHITE

    def draw(self, sketch: Sketch, camera: Camera) -> None:
        ends, width = (camera.pixel(*self.start), camera.pixel(*self.end)), max(2, camera.size // 22)
        sketch.line(*ends, theme.BLACK, width + 2, smooth=True)
        sketch.line(*ends, self.colour, width, smooth=True)


@dataclass
class Ring(Overlay):
    """Corner brackets round a square, or round a body `squares` across."""

    at: Square
    colour: Colour = theme.WHITE
    squares: int = 1

    def draw(self, sketch: Sketch, camera: Camera) -> None:
        (left, top), side = camera.pixel(*self.at), camera.size * self.squares
        arm, width = camera.size / 4, max(2, camera.size // 22)
        for x, dx in ((left, arm), (left + side - 1, -arm)):
            for y, dy in ((top, arm), (top + side - 1, -arm)):
                sketch.line((x + dx, y), (x, y), self.colour, width)
                sketch.line((x, y), (x, y + dy), self.colour, width)


@dataclass
class Caption(Overlay):
    """Short text on a square. A `lift` of 0.7 puts it above a token."""

    at: Point
    text: str
    colour: Colour = theme.WHITE
    lift: float = 0

    def draw(self, sketch: Sketch, camera: Camera) -> None:
        face = lettering.font(theme.STRONG, max(0.85, camera.size / 50))
        x, y = camera.middle(self.at)
        sketch.stamp(lettering.outlined(self.text, face, self.colour), (x, y - self.lift * camera.size))
