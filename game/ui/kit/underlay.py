"""The dimmed still of the screens beneath a dialog."""

import pygame

from game.ui import theme

DIMMED = (120, 120, 122)  # multiplies the picture
BAND = 32  # rows of pixels


class Underlay:
    def __init__(self, window: pygame.Surface) -> None:
        self.picture = window.copy()  # kept from one dialog to the next, since it is slow to allocate
        self.stale = True
        self.undimmed = False  # it has just been drawn, and has yet to be shown

    def take(self, surface: pygame.Surface) -> None:
        """Dims what is on show, and keeps that."""
        _dim_and_copy(surface, self.picture)
        self.undimmed = False

    def begin_layer(self, opaque: bool) -> pygame.Surface:
        """Where to draw the next screen up. Any before it is dimmed, as it was when it was on show."""
        if self.undimmed:
            self.picture.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        elif not opaque:
            self.picture.fill(theme.BLACK)
        self.undimmed = True
        return self.picture

    def show(self, surface: pygame.Surface) -> None:
        if self.undimmed:
            _dim_and_copy(self.picture, surface)
        else:
            surface.blit(self.picture)
        self.undimmed = False


def _dim_and_copy(source: pygame.Surface, target: pygame.Surface) -> None:
    """A band at a time, so that each is still in the cache when it is copied."""
    for y in range(0, source.height, BAND):
        band = pygame.Rect(0, y, source.width, BAND)
        source.fill(DIMMED, band, pygame.BLEND_RGB_MULT)
        target.blit(source, band, band)
