"""Large pictures, painted a little on each frame. A painter's last one stands in until its next is done."""

import time
from collections.abc import Callable, Hashable, Iterator
from typing import Any, TypeVar

import pygame

from game.ui.kit import Box, Ui, paint
from game.ui.kit.copying import lined_sheet
from game.ui.theme import Colour

T = TypeVar("T", bound=Hashable)
Painting = Iterator[None]  # it yields wherever it may be left until the next frame
Painter = Callable[[pygame.Surface, T], Painting]  # it covers the whole surface
Picture = list[pygame.Surface]  # in bands, since to allocate it whole can outlast a frame
Motif = tuple[tuple[int, int], int, Any]  # a picture's size, left side and subject

PAINTING_SECONDS = 0.003  # beyond a frame's deadline
LEAST_SECONDS = 0.0005  # or a slow machine would never finish
KEPT = 3  # of each painter's pictures
FINENESS = 2  # scenery is painted this much larger, and shrunk
BAND = 32  # rows of pixels


class Easel:
    def __init__(self) -> None:
        self._sheet = pygame.Surface((0, 0), depth=32)  # every picture is painted on it, one at a time
        self._finished: dict[Painter[Any], dict[Motif, Picture]] = {}  # the one last shown comes last
        self._begun: tuple[Painter[Any], Motif, Painting] | None = None

    def fit(self, ui: Ui) -> None:
        """Makes room for any picture that the window can hold."""
        size = ui.sketch.size[0] * FINENESS, ui.sketch.size[1] * FINENESS
        if self._sheet.size != size:
            self._sheet, self._begun = pygame.Surface(size, depth=32), None

    def draw(self, ui: Ui, box: Box, painter: Painter[T], subject: T, fineness: int = FINENESS) -> T:
        """Returns the subject of the picture that it has drawn."""
        rect, finished = ui.px(box), self._finished.setdefault(painter, {})
        motif = rect.size, rect.x, subject
        if motif in finished:
            finished[motif] = finished.pop(motif)
        else:
            self.fit(ui)
            self._work_on(painter, motif, fineness, ui.deadline)
            ui.unfinished |= motif not in finished
        (size, _, subject), picture = next(reversed(finished.items()), (((0, 0), 0, subject), Picture()))
        place = pygame.Rect((0, 0), size).move_to(center=rect.center)
        with ui.clipped(box):
            for index, band in enumerate(picture):
                ui.sketch.lay(band, (place.x, place.y + index * BAND))
        return subject

    def _work_on(self, painter: Painter[Any], motif: Motif, fineness: int, deadline: float) -> None:
        """A frame that brings a new subject has other work enough, and is given no extra time."""
        if self._begun and self._begun[:2] == (painter, motif):
            deadline = max(deadline + PAINTING_SECONDS, time.perf_counter() + LEAST_SECONDS)
        else:
            self._begun = painter, motif, self._paint(painter, motif, fineness)
        try:
            while time.perf_counter() < deadline:
                next(self._begun[2])
        except StopIteration:
            self._begun = None

    def _paint(self, painter: Painter[Any], motif: Motif, fineness: int) -> Painting:
        (width, height), x, subject = motif
        fine, picture = self._sheet.subsurface(0, 0, width * fineness, height * fineness), Picture()
        yield from painter(fine, subject)
        for y in range(0, height, BAND):
            yield
            rows = min(BAND, height - y)
            band = fine.subsurface(0, y * fineness, fine.width, rows * fineness)
            picture.append(pygame.transform.smoothscale(band, (width, rows), lined_sheet((width, rows), x)))
        finished = self._finished[painter]
        finished[motif] = picture
        if len(finished) > KEPT:
            del finished[next(iter(finished))]


def shade(surface: pygame.Surface, y: float, height: int, top: Colour, bottom: Colour) -> Painting:
    """A gradient from side to side."""
    column = paint.gradient((1, height), top, bottom)
    for row in range(min(height, surface.height - int(y))):
        surface.fill(column.get_at((0, row)), (0, int(y) + row, surface.width, 1))
        yield
