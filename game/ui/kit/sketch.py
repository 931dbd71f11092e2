"""A frame as a list of what to draw, which can be compared with the last. Sizes here are in pixels."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import pygame
from pygame.typing import Point, RectLike

from game.ui.kit import copying, paint
from game.ui.theme import Colour

Area = tuple[int, int, int, int]


class Touch(NamedTuple):
    """Equal touches paint the same pixels, so a picture must never be changed once it has been drawn."""

    area: Area  # all that it may change
    paint: Callable[..., object]  # it is given the surface, clipped to some of the area, and the arguments
    arguments: tuple[Hashable, ...]
    hides: Area | None  # nothing that came before shows through here


def area_of(rect: pygame.Rect) -> Area:
    return rect.x, rect.y, rect.w, rect.h


class Sketch:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.clip = pygame.Rect((0, 0), size)
        self.touches: list[Touch] = []

    @contextmanager
    def clipped(self, rect: pygame.Rect) -> Iterator[None]:
        before, self.clip = self.clip, rect.clip(self.clip)
        try:
            yield
        finally:
            self.clip = before

    def add(
        self, bounds: RectLike, painter: Callable[..., object], *arguments: Hashable, hides: RectLike | None = None
    ) -> None:
        if shown := self.clip.clip(bounds):
            hidden = area_of(shown.clip(hides)) if hides else None
            self.touches.append(Touch(area_of(shown), painter, arguments, hidden))

    def repeat(self, touches: Iterable[Touch]) -> None:
        for area, painter, arguments, hides in touches:
            self.add(area, painter, *arguments, hides=hides)

    def blit(self, picture: pygame.Surface, at: Point, solid: bool = False) -> None:
        place = picture.get_rect(topleft=at)
        self.add(place, pygame.Surface.blit, picture, place.topleft, hides=place if solid else None)

    def stamp(self, picture: pygame.Surface, centre: Point) -> None:
        self.blit(*paint.centred(picture, centre))

    def scatter(self, pieces: Sequence[tuple[pygame.Surface, tuple[int, int]]]) -> None:
        """Many small pictures, each with its corner, as one touch."""
        if places := [(corner, picture.size) for picture, corner in pieces]:
            self.add(pygame.Rect(places[0]).unionall(places), pygame.Surface.fblits, tuple(pieces))

    def lay(self, picture: pygame.Surface, at: tuple[int, int]) -> None:
        """A wide, solid picture. It is quickest from a `lined_sheet`."""
        place = picture.get_rect(topleft=at)
        self.add(place, copying.lay, picture, at, hides=place)

    def fill(self, rect: pygame.Rect, colour: Colour, alpha: int = 255) -> None:
        self.add(rect, paint.tint, colour, alpha)

    def blend(self, rect: pygame.Rect, colour: Colour, mode: int) -> None:
        """The `mode` is one such as `BLEND_RGB_ADD`."""
        self.add(rect, _blend, colour, mode)

    def outline(self, rect: pygame.Rect, colour: Colour, width: int, radius: int) -> None:
        self.add(rect, pygame.draw.rect, colour, area_of(rect), width, radius)

    def line(self, start: Point, end: Point, colour: Colour, width: int, smooth: bool = False) -> None:
        ends = _pair(start), _pair(end)
        self.add(_bounds(ends, width), pygame.draw.aaline if smooth else pygame.draw.line, colour, *ends, width)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        self.add(_bounds([centre], radius), pygame.draw.aacircle, colour, _pair(centre), radius)

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        self.add(_bounds(corners, 0), pygame.draw.polygon, colour, tuple(map(_pair, corners)))


def _pair(point: Point) -> tuple[float, float]:
    return point[0], point[1]


def _bounds(points: Sequence[Point], reach: float) -> pygame.Rect:
    xs, ys = zip(*points, strict=True)
    margin = 2 * reach + 6  # with room for rounding and smoothing
    return pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(margin, margin)


def _blend(surface: pygame.Surface, colour: Colour, mode: int) -> None:
    surface.fill(colour, surface.get_clip(), mode)
