"""Exact lines of effect.

A line joins a corner of one square to a corner of another, each pulled a thousandth of a square inside. Touching a
wall blocks it, so nothing passes a joint or a pinch.

Each row is cut into *runs* of clear squares. A run is convex, so a line is clear exactly when it goes from run to run
through the open *gates* between rows. One line is traced that way, and so is a whole fan of lines at once.
"""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial
from itertools import product
from typing import NamedTuple

from maps.grid import footprint
from maps.masks import Frame, Obstacles

UNIT = 1000  # points are whole thousandths of a square
CORNERS = (1, UNIT - 1)
# Slopes are ratios of whole numbers, so a line either touches a point or misses it by far more than this.
ROUNDING = 1e-8

Point = tuple[int, int]


class Gate(NamedTuple):
    """An opening from one row into a run of the next. Its ends are solid."""

    left: int
    right: int
    run_left: int
    run_right: int
    run_squares: int


def points(x: int, y: int, size: int, offsets: tuple[int, int] = CORNERS) -> list[Point]:
    """Four points in each square of a footprint."""
    return [(sx * UNIT + dx, sy * UNIT + dy) for sx, sy in footprint(x, y, size) for dy in offsets for dx in offsets]


def _run_at(column: int, clear: int, cuts: int) -> tuple[int, int]:
    """The columns at which the run that holds a clear square starts and stops."""
    joined = clear & clear << 1 & ~cuts  # squares that continue the run to their west
    onward = ~joined >> column + 1
    return (~joined & (2 << column) - 1).bit_length() - 1, column + (onward & -onward).bit_length()


def _runs(clear: int, cuts: int) -> Iterator[tuple[int, int]]:
    while clear:
        start, stop = _run_at((clear & -clear).bit_length() - 1, clear, cuts)
        yield start, stop
        clear = clear >> stop << stop


@lru_cache(maxsize=8192)
def _gates(clear: int, cuts: int, next_clear: int, next_cuts: int, walled: int) -> dict[int, list[Gate]]:
    """The gates from a row into the next, by the left end of the run that they leave."""
    gates: dict[int, list[Gate]] = {start * UNIT: [] for start, _ in _runs(clear, cuts)}
    for left, right in _runs(clear & next_clear & ~walled, cuts | next_cuts):
        start, stop = _run_at(left, next_clear, next_cuts)
        gate = Gate(left * UNIT, right * UNIT, start * UNIT, stop * UNIT, (1 << stop) - (1 << start))
        gates[_run_at(left, clear, cuts)[0] * UNIT].append(gate)
    return gates


class _GatesByRow(dict[int, dict[int, list[Gate]]]):
    """The gates that lead north or south from each row, found when a line first comes that way."""

    def __init__(self, obstacles: Obstacles, stride: int, heading: int) -> None:
        self.obstacles, self.stride, self.heading = obstacles, stride, heading

    def row(self, mask: int, y: int) -> int:
        return mask >> y * self.stride & (1 << self.stride) - 1 if y >= 0 else 0

    def __missing__(self, y: int) -> dict[int, list[Gate]]:
        clear, north, west = self.obstacles
        row, beyond = self.row, y + self.heading
        self[y] = _gates(row(clear, y), row(west, y), row(clear, beyond), row(west, beyond), row(north, max(y, beyond)))
        return self[y]


class Lines:
    """Traces lines among one set of obstacles."""

    def __init__(self, obstacles: Obstacles, frame: Frame) -> None:
        self._obstacles = obstacles
        self._frame = frame
        self._gates = {heading: _GatesByRow(obstacles, frame.stride, heading) for heading in (-1, 1)}

    def _run(self, x: int, y: int) -> tuple[int, int] | None:
        row = self._gates[1].row
        clear = row(self._obstacles.clear, y)
        return _run_at(x, clear, row(self._obstacles.west, y)) if x >= 0 and clear >> x & 1 else None

    def stop(self, start: Point, end: Point) -> float | None:
        """How much of the way a line goes before it touches a wall; None if it is clear."""
        (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
        row, last_row = y // UNIT, end[1] // UNIT
        run = self._run(x // UNIT, row)
        if run is None:
            return 0.0
        left, right = run[0] * UNIT, run[1] * UNIT
        heading = 1 if down > 0 else -1
        gates = self._gates[heading]
        while row != last_row:
            share = ((row + (down > 0)) * UNIT - y) / down
            crossing = x + across * share
            for gate in gates[row][left]:
                if gate.left + ROUNDING < crossing < gate.right - ROUNDING:
                    left, right, row = gate.run_left, gate.run_right, row + heading
                    break
            else:
                if left < crossing < right:
                    return share
                break
        else:
            if left < end[0] < right:
                return None
        return ((right if across > 0 else left) - x) / across

    @cached_property
    def _glimpsed(self) -> Callable[[int, int, int], dict[int, int]]:
        from maps.fov import glimpsed
        from maps.routes import as_array

        return partial(glimpsed, as_array(self._frame, self._obstacles.clear))

    def from_square(self, x: int, y: int, radius: int) -> int:
        """The squares within the radius that a line reaches from (x, y). tcod proposes them, and fans confirm them."""
        run = self._run(x, y)
        if run is None:
            return 0
        proposed = self._glimpsed(x, y, radius)
        doubted = proposed | {y: proposed[y] & ~((1 << run[1]) - (1 << run[0]))}
        for heading, last_row in ((-1, min(proposed)), (1, max(proposed))):
            for depth, corner_x in product(CORNERS, CORNERS):
                while last_row != y and not doubted.get(last_row):
                    last_row -= heading
                self._fan(doubted, x * UNIT + corner_x, y, depth, run[0] * UNIT, heading, last_row)
        top, stride = min(proposed), self._frame.stride
        return (
            sum((squares ^ doubted[row]) << (row - top) * stride for row, squares in proposed.items()) << top * stride
        )

    def _fan(self, doubted: dict[int, int], x: int, y: int, depth: int, run: int, heading: int, last_row: int) -> None:
        """Strike from `doubted` all that is seen from a point `depth` short of its row's edge.

        A beam is the lines whose slopes lie strictly between `low` and `high`. Each gate narrows it.
        """
        gates = self._gates[heading]
        beams = [(y, run, depth, -1e9, 1e9)]
        for row, run, depth, beam_low, beam_high in beams:
            if row == last_row:
                break
            onward = row + heading
            for left, right, run_left, run_right, run_squares in gates[row][run]:
                low, high = (left - x) / depth, (right - x) / depth
                if low < beam_low:
                    low = beam_low
                if high > beam_high:
                    high = beam_high
                if low >= high:
                    continue
                beams.append((onward, run_left, depth + UNIT, low, high))
                if wanted := run_squares & doubted.get(onward, 0):
                    near, far = depth + 1, depth + UNIT - 1
                    lit = _with_a_corner_between(x + low * near, x + high * near, run_left, run_right)
                    if wanted & ~lit:
                        lit |= _with_a_corner_between(x + low * far, x + high * far, run_left, run_right)
                    doubted[onward] &= ~lit


def _with_a_corner_between(left: float, right: float, run_left: int, run_right: int) -> int:
    """The squares of a run that have a corner strictly between two distances along it."""
    left = left + ROUNDING if left > run_left else run_left
    right = right - ROUNDING if right < run_right else run_right
    first, last = int(left + 1) // UNIT, int(right + UNIT - 1) // UNIT - 1
    if first > last or (first == last and left > first * UNIT + 1 and right < first * UNIT + UNIT - 1):
        return 0
    return (2 << last) - (1 << first)


def touches_square(start: Point, end: Point, x: int, y: int) -> bool:
    """Whether a line touches a square, its boundary included."""
    (x1, y1), (x2, y2) = start, end
    left, top, right, bottom = x * UNIT, y * UNIT, (x + 1) * UNIT, (y + 1) * UNIT
    if max(x1, x2) < left or min(x1, x2) > right or max(y1, y2) < top or min(y1, y2) > bottom:
        return False
    sides = [(x2 - x1) * (cy - y1) - (y2 - y1) * (cx - x1) for cx in (left, right) for cy in (top, bottom)]
    return min(sides) <= 0 <= max(sides)
