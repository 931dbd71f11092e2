"""A part of a screen that seldom changes, kept as a picture with its spots."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame

from game.ui.kit.layout import Box
from game.ui.kit.spots import Spot
from game.ui.kit.widgets import Ui


class _Take(NamedTuple):
    """All that describing the part did to its frame."""

    conditions: object
    hot: Hashable
    height: float
    place: pygame.Rect
    spots: list[Spot]
    namesakes: dict[str, int]
    texts: list[str]
    admitted: list[Hashable]


class Still:
    def __init__(self) -> None:
        self._picture = pygame.Surface((0, 0), depth=32)
        self._take: _Take | None = None

    def draw(self, ui: Ui, box: Box, describe: Callable[..., object], *subject: object) -> None:
        """As `describe(ui, box, *subject)`, which cuts its height from the top of `box` and draws only there.

        It must read nothing but its subject, and what lies beneath it must not change.
        """
        conditions = describe, subject, box.copy(), ui.scale, ui.surface.get_clip(), ui.namesakes.copy()
        take = self._take
        if take and take.conditions == conditions and take.hot == _hot_among(ui, take.spots):
            self._repeat(ui, box, take)
            return
        strip, spots, texts, admitted = box.copy(), len(ui.spots), len(ui.texts), len(ui.allowance.admitted)
        describe(ui, box, *subject)
        strip.h, self._take = box.y - strip.y, None
        if not ui.allowance.spent:
            place, own = ui.px(strip).clip(ui.surface.get_clip()), ui.spots[spots:]
            self._keep_picture(ui.surface, place)
            said = ui.texts[texts:], ui.allowance.admitted[admitted:]
            self._take = _Take(conditions, _hot_among(ui, own), strip.h, place, own, ui.namesakes.copy(), *said)

    def _keep_picture(self, surface: pygame.Surface, place: pygame.Rect) -> None:
        if self._picture.width < place.w or self._picture.height < place.h:
            self._picture = pygame.Surface(place.size, depth=32)
        self._picture.blit(surface, (0, 0), place)

    def _repeat(self, ui: Ui, box: Box, take: _Take) -> None:
        box.top(take.height, 0)
        ui.surface.blit(self._picture, take.place, ((0, 0), take.place.size))
        ui.spots += take.spots
        ui.namesakes |= take.namesakes
        ui.texts += take.texts
        ui.allowance.admitted += take.admitted


def _hot_among(ui: Ui, spots: list[Spot]) -> Hashable:
    return next((spot.id for spot in spots if ui.hot(spot)), None)
