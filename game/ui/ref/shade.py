"""Overlays that may cover the whole map, and so must be cheap to draw."""

import pygame

from game.ui import theme
from game.ui.board import Overlay
from game.ui.board.camera import Camera
from game.ui.kit import Sketch
from maps.grid import Edge
from maps.layout import joined_walls
from maps.masks import Frame


class Shade(Overlay):
    """A tint, cut once into strips and an outline."""

    under_tokens = True

    def __init__(self, frame: Frame, mask: int, colour: theme.Colour, strength: int) -> None:
        firsts, lasts = (frame.squares(mask & ~frame.shifted(mask, dx, 0)) for dx in (1, -1))
        tops, bottoms = (frame.squares(mask & ~frame.shifted(mask, 0, dy)) for dy in (1, -1))
        self.strips = [(x, y, last - x + 1) for (x, y), (last, _) in zip(firsts, lasts, strict=True)]
        sides: list[Edge] = [(x + beyond, y, "w") for beyond, row in enumerate((firsts, lasts)) for x, y in row]
        ends: list[Edge] = [(x, y + beyond, "n") for beyond, row in enumerate((tops, bottoms)) for x, y in row]
        self.outline = joined_walls(sides + ends)
        self.colour, self.glow = colour, theme.mix((0, 0, 0), colour, strength / 255)

    def draw(self, sketch: Sketch, camera: Camera) -> None:
        size, (left, top) = camera.size, camera.origin
        for x, y, length in self.strips:
            strip = pygame.Rect(left + x * size, top + y * size, length * size, size)
            sketch.blend(strip, self.glow, pygame.BLEND_RGB_ADD)
        for x1, y1, x2, y2 in self.outline:
            ends = (left + x1 * size, top + y1 * size), (left + x2 * size, top + y2 * size)
            sketch.line(*ends, self.colour, max(size // 32, 1))
