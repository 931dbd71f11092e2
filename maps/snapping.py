"""Walls drawn freely, moved to the nearest square edges.

An edge is walled when the line between the centres of its two squares crosses a drawn wall. So two squares stay
joined only if one can walk straight from centre to centre, and a room that was sealed stays sealed.
"""

from collections.abc import Iterator
from math import ceil, floor

from maps.grid import Edge

Spot = tuple[float, float]  # in squares; whole numbers lie on grid lines

# Centres are taken as this far off true, so that a wall through one passes it on a definite side.
NUDGE_X, NUDGE_Y = 1.3e-7, 0.7e-7


def edges_along(start: Spot, end: Spot, width: int, height: int) -> list[Edge]:
    """The edges of a map of this size that stand for one straight wall."""
    x1, y1, x2, y2 = start[0] - NUDGE_X, start[1] - NUDGE_Y, end[0] - NUDGE_X, end[1] - NUDGE_Y
    upright: list[Edge] = [(x, y, "w") for x, y in _crossings(x1, y1, x2, y2, height) if 0 <= x <= width]
    level: list[Edge] = [(x, y, "n") for y, x in _crossings(y1, x1, y2, x2, width) if 0 <= y <= height]
    return upright + level


def _crossings(x1: float, y1: float, x2: float, y2: float, rows: int) -> Iterator[tuple[int, int]]:
    """For each row whose middle a wall crosses, the nearest grid line and the row."""
    for row in range(max(ceil(min(y1, y2) - 0.5), 0), min(ceil(max(y1, y2) - 0.5), rows)):
        yield floor(x1 + (x2 - x1) * (row + 0.5 - y1) / (y2 - y1) + 0.5), row
