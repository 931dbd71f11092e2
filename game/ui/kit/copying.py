"""Moving many pixels quickly. In a large window, a frame's time goes mostly in waiting for memory.

SDL sends rows straight to memory if they start on a round address. For a wide run of whole cache lines that is twice as
fast as its usual way. For a narrow run, or one with a ragged end, it is up to three times as slow.
"""

from collections.abc import Iterable

import pygame

LINE = 16  # pixels in a line of the cache
WIDE = 256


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


def lined_sheet(size: tuple[int, int], x: int) -> pygame.Surface:
    """One that lies across the lines as the window does from `x` on, for `lay` to put there."""
    return _part_at(_sheet_for(size), size, x)


def lay(target: pygame.Surface, picture: pygame.Surface, at: tuple[int, int]) -> None:
    for part in split_at_lines(picture.get_rect(topleft=at)):
        target.blit(picture, part, part.move(-at[0], -at[1]))


def _sheet_for(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(((size[0] // LINE + 2) * LINE, size[1]), depth=32)


def _part_at(sheet: pygame.Surface, size: tuple[int, int], x: int) -> pygame.Surface:
    return sheet.subsurface((x % LINE, 0), size)


class Clipping:
    """A copy of part of the window, to put back where it came from."""

    def __init__(self) -> None:
        self._sheet = self._picture = _sheet_for((0, 0))
        self._at = 0, 0

    def make_room(self, size: tuple[int, int]) -> None:
        """Ahead of need, since to allocate is slow."""
        if self._sheet.width < size[0] + LINE or self._sheet.height < size[1]:
            self._sheet = _sheet_for(size)

    def take(self, surface: pygame.Surface, place: pygame.Rect) -> None:
        self.make_room(place.size)
        self._picture, self._at = _part_at(self._sheet, place.size, place.x), place.topleft
        for part in split_at_lines(place):
            self._picture.blit(surface, part.move(-place.x, -place.y), part)

    def amend(self, pictures: Iterable[tuple[pygame.Surface, pygame.Rect]]) -> None:
        """Each picture comes with its place in the window."""
        x, y = self._at
        self._picture.fblits([(picture, place.move(-x, -y)) for picture, place in pictures])

    def put_back(self, surface: pygame.Surface) -> None:
        lay(surface, self._picture, self._at)
