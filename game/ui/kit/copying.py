"""Moving many pixels quickly. In a large window, a frame's time goes mostly in waiting for memory.

SDL sends rows straight to memory if they start on a round address. For a wide run of whole cache lines that is twice as
fast as its usual way. For a narrow run, or one with a ragged end, it is up to three times as slow.
"""

from collections.abc import Iterable

import pygame

LINE = 16  # pixels in a line of the cache
WIDE = 400


def ragged_sheet(size: tuple[int, int]) -> pygame.Surface:
    """One that SDL always copies in its usual way."""
    return pygame.Surface((size[0] | 1, size[1]), depth=32).subsurface((0, 0), size)


def split_at_lines(rect: pygame.Rect) -> tuple[pygame.Rect, pygame.Rect, pygame.Rect]:
    """The ragged left end, the whole lines, and the ragged right end."""
    x, y, width, height = rect
    head = min(-x % LINE, width)
    body = (width - head) // LINE * LINE
    return (
        pygame.Rect(x, y, head, height),
        pygame.Rect(x + head, y, body, height),
        pygame.Rect(x + head + body, y, width - head - body, height),
    )


class Clipping:
    """A copy of part of the window, to put back where it came from. It lies across the lines as the window does."""

    def __init__(self) -> None:
        self._sheet = pygame.Surface((0, 0), depth=32)
        self._place = pygame.Rect(0, 0, 0, 0)

    def make_room(self, size: tuple[int, int]) -> None:
        """Ahead of need, since to allocate is slow."""
        width, height = (size[0] // LINE + 2) * LINE, max(size[1], 0)
        if self._sheet.width < width or self._sheet.height < height:
            self._sheet = pygame.Surface((max(width, 0), height), depth=32)

    def take(self, surface: pygame.Surface, place: pygame.Rect) -> None:
        self.make_room(place.size)
        self._place = place
        for part in split_at_lines(place):
            self._sheet.blit(surface, self._on_sheet(part), part)

    def amend(self, pictures: Iterable[tuple[pygame.Surface, pygame.Rect]]) -> None:
        """Each picture comes with its place in the window."""
        self._sheet.fblits([(picture, self._on_sheet(place)) for picture, place in pictures])

    def put_back(self, surface: pygame.Surface) -> None:
        for part in split_at_lines(self._place):
            surface.blit(self._sheet, part, self._on_sheet(part))

    def _on_sheet(self, rect: pygame.Rect) -> pygame.Rect:
        return rect.move(self._place.x % LINE - self._place.x, -self._place.y)
