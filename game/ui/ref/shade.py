"""Overlays that may cover the whole map. Each is one touch, which paints only its parts that are in view."""

from collections.abc import Sequence

import pygame

from game.ui import theme
from game.ui.board import Overlay
from game.ui.board.camera import Camera, Point
from game.ui.kit import Sketch
from maps.grid import Edge
from maps.layout import joined_walls
from maps.masks import Frame

Segment = tuple[float, float, float, float]  # from one point of the map to another


class Lines(Overlay):
    def __init__(self, segments: Sequence[Segment], colour: theme.Colour, rimmed: bool = True) -> None:
        self._segments, self._colour, self._rimmed = segments, colour, rimmed
        self._bounds = [
            pygame.Rect(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1)).inflate(4, 4)
            for x1, y1, x2, y2 in segments
        ]

    def draw(self, sketch: Sketch, camera: Camera) -> None:
        sketch.add(sketch.clip, self._paint, camera.size, camera.origin)

    def _paint(self, surface: pygame.Surface, size: int, origin: Point) -> None:
        (left, top), in_view = origin, _squares_in(surface, size, origin).collidelistall(self._bounds)
        segments = map(self._segments.__getitem__, in_view)
        lines = [
            ((left + x1 * size, top + y1 * size), (left + x2 * size, top + y2 * size)) for x1, y1, x2, y2 in segments
        ]
        width = max(size // 22, 2) if self._rimmed else max(size // 32, 1)
        for colour, weight in [(theme.BLACK, width + 2)] * self._rimmed + [(self._colour, width)]:
            for start, end in lines:
                pygame.draw.line(surface, colour, start, end, weight)


class Shade(Overlay):
    """A tint, cut once into strips and an outline."""

    under_tokens = True

    def __init__(self, frame: Frame, mask: int, colour: theme.Colour, strength: int) -> None:
        firsts, lasts = (frame.squares(mask & ~frame.shifted(mask, dx, 0)) for dx in (1, -1))
        tops, bottoms = (frame.squares(mask & ~frame.shifted(mask, 0, dy)) for dy in (1, -1))
        self._strips = [pygame.Rect(x, y, last - x + 1, 1) for (x, y), (last, _) in zip(firsts, lasts, strict=True)]
        sides: list[Edge] = [(x + beyond, y, "w") for beyond, row in enumerate((firsts, lasts)) for x, y in row]
        ends: list[Edge] = [(x, y + beyond, "n") for beyond, row in enumerate((tops, bottoms)) for x, y in row]
        self._outline = Lines(joined_walls(sides + ends), colour, rimmed=False)
        self._glow = theme.mix((0, 0, 0), colour, strength / 255)

    def draw(self, sketch: Sketch, camera: Camera) -> None:
        sketch.add(sketch.clip, self._paint, camera.size, camera.origin)
        self._outline.draw(sketch, camera)

    def _paint(self, surface: pygame.Surface, size: int, origin: Point) -> None:
        (left, top), clip = origin, surface.get_clip()
        for x, y, length, _ in _squares_in(surface, size, origin).collideobjectsall(self._strips):
            if strip := clip.clip(left + x * size, top + y * size, length * size, size):
                surface.fill(self._glow, strip, pygame.BLEND_RGB_ADD)


def _squares_in(surface: pygame.Surface, size: int, origin: Point) -> pygame.Rect:
    """All that its clip touches, and a few more."""
    x, y, width, height = surface.get_clip().move(-origin[0], -origin[1])
    return pygame.Rect(x // size, y // size, width // size + 2, height // size + 2)
