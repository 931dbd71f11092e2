"""Squares, edges and directions. x runs right and y down."""

from typing import Literal

Square = tuple[int, int]
Side = Literal["n", "w"]
Edge = tuple[int, int, Side]  # the north or west side of a square

SPAN_OF_SIZE = (1, 1, 1, 2, 3, 4)  # squares a side
DIRECTIONS: tuple[Square, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def beside(edge: Edge) -> tuple[Square, Square]:
    """The two squares that an edge parts."""
    x, y, side = edge
    return (x, y - 1) if side == "n" else (x - 1, y), (x, y)


def edge_between(a: Square, b: Square) -> Edge:
    """The edge that two squares share."""
    x, y = max(a, b)
    return x, y, "n" if a[0] == b[0] else "w"


def ends(edge: Edge) -> tuple[Square, Square]:
    """The two grid points that an edge joins."""
    x, y, side = edge
    return (x, y), (x + 1, y) if side == "n" else (x, y + 1)


def apart(a: Square, b: Square) -> int:
    """In squares, as the crow flies. A diagonal counts as one."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def block(at: Square, size: Square) -> list[Square]:
    """The squares of a rectangle, row by row from its top left."""
    (x, y), (across, down) = at, size
    return [(x + dx, y + dy) for dy in range(down) for dx in range(across)]


def footprint(x: int, y: int, size: int) -> list[Square]:
    """The squares under a body whose top-left square is (x, y)."""
    return block((x, y), (size, size))
