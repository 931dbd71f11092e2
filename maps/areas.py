"""The squares of an area effect. None of them lacks line of effect from the origin."""

from maps.board import SIGHT_RADIUS, Board
from maps.grid import Square


def burst(board: Board, x: int, y: int, size: int, radius: int) -> int:
    """Everything within a distance of a body, its own space included."""
    return board.around(x, y, size, radius) & board.sight(x, y, size, max(radius, SIGHT_RADIUS))


def cube(board: Board, origin: Square, size: int, corner: Square) -> int:
    """A block that holds the origin, placed by its top-left square."""
    return board.mask(*corner, size) & burst(board, *origin, 1, size)


def line(board: Board, origin: Square, direction: Square, length: int, width: int = 1) -> int:
    """Parallel lines side by side, the first starting at the origin and the others to its right and left in turn."""
    dx, dy = direction
    squares = []
    for lane in range(width):
        aside = (lane + 1) // 2 if lane % 2 else -lane // 2
        if dx and dy:  # diagonal lanes interlock, each starting a square further along one axis
            across, down = (0, aside * dy) if aside > 0 else (-aside * dx, 0)
        else:
            across, down = -dy * aside, dx * aside
        squares += [(origin[0] + across + dx * step, origin[1] + down + dy * step) for step in range(length)]
    return board.mask_of(squares) & burst(board, *origin, 1, length + width)
