"""What a sketch should look like: every touch painted whole, in order."""

import numpy as np
import pygame

from game.ui import theme


def painted(touches, size, ground=theme.BLACK, depth=32):
    surface = pygame.Surface(size, depth=depth)
    surface.fill(ground)
    for touch in touches:
        surface.set_clip(touch.area)
        touch.paint(surface, *touch.arguments)
    return surface


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(np.int16)


def flaws(pane):
    """How many of its pixels are not as its sketch has them."""
    return int((pixels(pane.surface) != pixels(painted(pane.shown, pane.surface.size))).any(axis=2).sum())
