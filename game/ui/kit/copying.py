"""Moving many pixels quickly. In a large window, a frame's time goes mostly in waiting for memory.

SDL sends rows straight to memory if they start on a round address. For a wide run of whole cache lines that is twice as
fast as its usual way. For a narrow run, or one with a ragged end, it is up to three times as slow.
"""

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
    return pygame.Surface(((size[0] // LINE + 2) * LINE, size[1]), depth=32).subsurface((x % LINE, 0), size)


def lay(target: pygame.Surface, picture: pygame.Surface, at: tuple[int, int]) -> None:
    for part in split_at_lines(target.get_clip()):
        target.blit(picture, part, part.move(-at[0], -at[1]))
