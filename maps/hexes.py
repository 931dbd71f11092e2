"""Hexes: flat-topped, in columns, with each odd column set half a hex lower."""

from collections.abc import Callable, Iterator

from maps.grid import Square

_EVEN = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1))
_ODD = ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))


def neighbours(at: Square) -> list[Square]:
    """Clockwise from north."""
    return [(at[0] + dx, at[1] + dy) for dx, dy in (_ODD if at[0] % 2 else _EVEN)]


def hexes_between(a: Square, b: Square) -> int:
    across = b[0] - a[0]
    slant = (b[1] - b[0] // 2) - (a[1] - a[0] // 2)
    return max(abs(across), abs(slant), abs(across + slant))


def centre(at: Square) -> tuple[float, float]:
    """For hexes whose sides are 1 long."""
    return 1.5 * at[0], 3**0.5 * (at[1] + at[0] % 2 / 2)


def hex_line(start: Square, goal: Square, prefer: Callable[[Square, Square], float]) -> Iterator[Square]:
    """A shortest way, without the start. Of the steps that gain ground, the most preferred and then the straightest."""
    (x1, y1), (x2, y2), here = centre(start), centre(goal), start

    def rank(step: Square) -> tuple[int, float, float]:
        x, y = centre(step)
        return hexes_between(step, goal), -prefer(here, step), abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1))

    while here != goal:
        here = min(neighbours(here), key=rank)
        yield here
