"""Large pictures, painted a little on each frame. The last one stands in until the next is done."""

import mmap
import time
from collections.abc import Callable, Generator, Iterator
from typing import Generic, TypeVar

import pygame

from game.ui.kit import Ui, paint
from game.ui.theme import Colour

T = TypeVar("T")
Painting = Generator[None, None, pygame.Surface]  # it yields wherever it may be left until the next frame
PAINTING_SECONDS = 0.005  # of a frame
KEPT = 3
FINENESS = 2  # scenery is painted this much larger, and shrunk
BAND = 48  # rows of pixels


class Easel(Generic[T]):
    def __init__(self, painter: Callable[[T], Painting]) -> None:
        self._painter = painter
        self._finished: dict[T, pygame.Surface] = {}  # the one last shown comes last
        self._begun: tuple[T, Painting] | None = None

    def draw(self, ui: Ui, rect: pygame.Rect, subject: T) -> T:
        """Returns the subject of the picture that it has drawn."""
        if subject in self._finished:
            self._finished[subject] = self._finished.pop(subject)
        else:
            self._work_on(subject, ui.deadline)
        if self._finished:
            subject, picture = next(reversed(self._finished.items()))
            part = rect.move_to(center=picture.get_rect().center)
            ui.surface.blit(picture, rect, part)
        return subject

    def _work_on(self, subject: T, deadline: float) -> None:
        """A frame that brings a new subject has other work enough, and is given no extra time."""
        if self._begun and self._begun[0] == subject:
            deadline = max(deadline, time.perf_counter() + PAINTING_SECONDS)
        else:
            self._begun = subject, self._painter(subject)
        try:
            while time.perf_counter() < deadline:
                next(self._begun[1])
        except StopIteration as done:
            self._finished = dict([*self._finished.items(), (subject, done.value)][-KEPT:])
            self._begun = None


def canvas(size: tuple[int, int], fineness: int = FINENESS) -> pygame.Surface:
    """In memory that is claimed as it is painted: SDL would clear it all at once, which can outlast a frame."""
    width, height = size[0] * fineness, size[1] * fineness
    surface = pygame.image.frombuffer(memoryview(mmap.mmap(-1, width * height * 4)), (width, height), "BGRA")
    surface.set_alpha(None)
    return surface


def shade(surface: pygame.Surface, y: float, height: int, top: Colour, bottom: Colour) -> Iterator[None]:
    """A gradient from side to side."""
    column = paint.gradient((1, height), top, bottom)
    for row in range(min(height, surface.height - int(y))):
        surface.fill(column.get_at((0, row)), (0, int(y) + row, surface.width, 1))
        yield


def shrunk(fine: pygame.Surface) -> Painting:
    width, height = fine.width // FINENESS, fine.height // FINENESS
    picture = canvas((width, height), 1)
    for y in range(0, height, BAND):
        yield
        rows = min(BAND, height - y)
        band = fine.subsurface(0, y * FINENESS, fine.width, rows * FINENESS)
        pygame.transform.smoothscale(band, (width, rows), picture.subsurface(0, y, width, rows))
    return picture
