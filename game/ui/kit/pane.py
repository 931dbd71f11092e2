"""Puts sketches on a surface, painting only where each differs from the one before."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

import pygame

from game.ui import theme
from game.ui.kit import paint
from game.ui.kit.sketch import Area, Touch, area_of

BAND = 1920 * 1080  # pixels
LARGE = 120_000  # pixels; a touch of this size is cut round what will hide it
NEAR = 6  # pixels; to paint a gap so narrow is quicker than to start anew beyond it
INDIVISIBLE = pygame.draw.aaline  # its pixels shift with the clip, so it is painted whole or not at all


class Pane:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.shown: list[Touch] = []  # none, if its pixels are not to be trusted
        self.sweeping = False  # much of it changed in the last frame, as it does while a view moves

    def show(self, touches: Iterable[Touch]) -> bool:
        """On black. Says whether anything has changed."""
        old, new, self.shown = self.shown, self._on_black(touches), []  # in case of an error midway
        due = new[len(old) :] if new[: len(old)] == old else new  # what is only added can go on top
        places = _clustered(_differences(old, new), due) if due else []
        _paint(self.surface, due, places)
        self.shown, self.sweeping = new, 4 * sum(place.w * place.h for place in places) > math.prod(self.surface.size)
        return bool(places)

    def show_gradually(self, touches: Iterable[Touch]) -> Iterator[None]:
        """It yields between bands."""
        self.shown, (width, height) = self._on_black(touches), self.surface.size
        rows = BAND // width
        for top in range(0, height, rows):
            if top:
                yield
            _paint(self.surface, self.shown, _clustered([(0, top, width, rows)], self.shown))

    def _on_black(self, touches: Iterable[Touch]) -> list[Touch]:
        return [Touch(area_of(self.surface.get_rect()), paint.tint, (theme.BLACK, 255), None), *touches]


def _differences(old: list[Touch], new: list[Touch]) -> list[Area]:
    kept = set(old).intersection(new)
    (old_kept, gone), (new_kept, come) = _sifted(old, kept), _sifted(new, kept)
    reordered = [
        touch.area for pair in zip_longest(old_kept, new_kept) if pair[0] != pair[1] for touch in pair if touch
    ]
    return gone + come + reordered


def _sifted(touches: list[Touch], kept: set[Touch]) -> tuple[list[Touch], list[Area]]:
    staying, others = [], []
    for touch in touches:
        if touch in kept:
            staying.append(touch)
        else:
            others.append(touch.area)
    return staying, others


def _clustered(areas: list[Area], touches: list[Touch]) -> list[pygame.Rect]:
    """Rectangles that hold all the areas, and that neither overlap each other nor cut an indivisible touch."""
    indivisible = [pygame.Rect(touch.area) for touch in touches if touch.paint is INDIVISIBLE]
    loose, clusters = list(map(pygame.Rect, areas)), list[pygame.Rect]()
    while loose:
        cluster = loose.pop()
        while met := [each for rects in (loose, clusters, indivisible) for each in _take_near(cluster, rects)]:
            cluster.unionall_ip(met)
        clusters.append(cluster)
    return clusters


def _take_near(place: pygame.Rect, rects: list[pygame.Rect]) -> list[pygame.Rect]:
    return [rects.pop(index) for index in reversed(place.inflate(2 * NEAR, 2 * NEAR).collidelistall(rects))]


def _paint(surface: pygame.Surface, touches: Sequence[Touch], places: Sequence[pygame.Rect]) -> None:
    areas = [pygame.Rect(touch.area) for touch in touches]
    for place in places:
        for touch, part in reversed(_in_view([touches[index] for index in place.collidelistall(areas)], place)):
            surface.set_clip(part)
            touch.paint(surface, *touch.arguments)
    surface.set_clip(None)


def _in_view(touches: Sequence[Touch], place: pygame.Rect) -> list[tuple[Touch, pygame.Rect]]:
    """From the top down, with the parts of each that are worth painting."""
    found, hidden = [], list[pygame.Rect]()
    for touch in reversed(touches):
        part = place.clip(touch.area)
        if part.w * part.h >= LARGE and touch.paint is not INDIVISIBLE:
            found += [(touch, bare) for bare in paint.around(part, hidden)]
        elif (over := part.collidelist(hidden)) < 0 or not hidden[over].contains(part):
            found.append((touch, part))
        if touch.hides:
            hidden.append(place.clip(touch.hides))
            if hidden[-1] == place:
                break
    return found
