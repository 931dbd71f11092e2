"""Lays the ground's chunks on the window, with black wherever there is none."""

import math
from collections.abc import Sequence
from weakref import WeakKeyDictionary

import pygame

from game.ui.kit import paint
from game.ui.kit.copying import Clipping

Placed = Sequence[tuple[pygame.Surface, pygame.Rect]]


class Mosaic:
    """While the pieces keep their places it is kept whole, since one large copy is twice as fast as many small."""

    def __init__(self) -> None:
        self._layout: object = None
        self._pieces: Placed = ()
        self._whole, self._kept, self._has_room = Clipping(), False, False

    def make_room(self, size: tuple[int, int]) -> None:
        """Without this it is never kept whole."""
        self._whole.make_room(size)
        self._has_room = True

    def draw(self, surface: pygame.Surface, pieces: Placed, old: Placed, gaps: list[pygame.Rect], late: bool) -> None:
        """In the `gaps`, the `old` pieces stand in, stretched to fit their places."""
        clip, places = surface.get_clip(), [place for _, place in pieces]
        stand_ins = [(picture, place, shown) for picture, place in old if (shown := _among(gaps, place.clip(clip)))]
        layout = None if stand_ins else (clip, places)
        at_rest = layout is not None and layout == self._layout
        self._kept &= at_rest
        if self._kept:
            self._whole.amend(new for new, was in zip(pieces, self._pieces, strict=True) if new != was)
            self._whole.put_back(surface)
        else:
            paint.clear_around(surface, places + [shown for *_, shown in stand_ins])
            for stand_in in stand_ins:
                _stretch(surface, *stand_in)
            surface.fblits(pieces)
            if at_rest and pieces == self._pieces and not late and self._has_room:  # to keep it costs as much again
                self._whole.take(surface, clip)
                self._kept = True
        self._layout, self._pieces = layout, pieces


_MOSAICS = WeakKeyDictionary[pygame.Surface, Mosaic]()


def mosaic_of(surface: pygame.Surface) -> Mosaic:
    """One serves every map that a window shows, since it is slow to allocate."""
    if surface not in _MOSAICS:
        _MOSAICS[surface] = Mosaic()
    return _MOSAICS[surface]


def _among(gaps: list[pygame.Rect], place: pygame.Rect) -> pygame.Rect | None:
    met = place.collideobjectsall(gaps)
    return place.clip(met[0].unionall(met)) if met else None


def _stretch(surface: pygame.Surface, picture: pygame.Surface, place: pygame.Rect, shown: pygame.Rect) -> None:
    """Straight onto the surface, since to keep it would cost more than to do it again."""
    x, y, width, height = (each * picture.width / place.w for each in shown.move(-place.x, -place.y))
    part = picture.subsurface(picture.get_rect().clip(x, y, math.ceil(width), math.ceil(height)))
    if part.get_masks() == surface.get_masks():
        pygame.transform.scale(part, shown.size, surface.subsurface(shown))
    else:  # a display with pixels of another kind
        surface.blit(pygame.transform.scale(part, shown.size), shown)
