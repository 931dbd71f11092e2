"""Puts sketches on a surface, painting only where each differs from the one before."""

from collections.abc import Iterable, Sequence

import pygame

from game.ui import theme
from game.ui.kit import paint
from game.ui.kit.copying import widened_to_lines
from game.ui.kit.sketch import Area, Touch, area_of

LARGE = 120_000  # pixels; a touch of this size is cut round what will hide it
INDIVISIBLE = pygame.draw.aaline  # its pixels shift with the clip, so it is painted whole or not at all


class Pane:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.shown: list[Touch] = []  # none, if its pixels are not to be trusted

    def show(self, touches: Iterable[Touch]) -> bool:
        """On black. Says whether anything has changed."""
        whole = self.surface.get_rect()
        old, new = self.shown, [Touch(area_of(whole), paint.tint, (theme.BLACK, 255), None), *touches]
        if new == old:
            return False
        if new[: len(old)] == old:  # what is there serves as the ground for the rest
            _paint(self.surface, new[len(old) :], [whole])
        else:
            indivisible = [pygame.Rect(touch.area) for touch in new if touch.paint is INDIVISIBLE]
            _paint(self.surface, new, _clustered(_differences(old, new), indivisible))
        self.shown = new
        return True


def _differences(old: list[Touch], new: list[Touch]) -> list[Area]:
    kept = set(old).intersection(new)
    (old_kept, gone), (new_kept, come) = _sifted(old, kept), _sifted(new, kept)
    return gone + come if old_kept == new_kept else [new[0].area]  # or some have changed their order


def _sifted(touches: list[Touch], kept: set[Touch]) -> tuple[list[Touch], list[Area]]:
    staying, others = [], []
    for touch in touches:
        if touch in kept:
            staying.append(touch)
        else:
            others.append(touch.area)
    return staying, others


def _clustered(areas: list[Area], indivisible: list[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that hold all the areas, and that neither meet each other nor cut what is `indivisible`."""
    loose, clusters = list(map(pygame.Rect, areas)), list[pygame.Rect]()
    while loose:
        cluster = widened_to_lines(loose.pop())
        while met := [each for rects in (loose, clusters, indivisible) for each in _take_any_near(cluster, rects)]:
            cluster = widened_to_lines(cluster.unionall(met))
        clusters.append(cluster)
    return clusters


def _take_any_near(place: pygame.Rect, rects: list[pygame.Rect]) -> list[pygame.Rect]:
    return [rects.pop(index) for index in reversed(place.inflate(2, 2).collidelistall(rects))]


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
        if part.w * part.h < LARGE or touch.paint is INDIVISIBLE:
            found.append((touch, part))
        else:
            found += [(touch, bare) for bare in paint.around(part, hidden)]
        if touch.hides:
            hidden.append(place.clip(touch.hides))
            if hidden[-1] == place:
                break
    return found
