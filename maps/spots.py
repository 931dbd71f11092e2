"""A spot: where a body of some size stands on a board. What holds there is worked out once, and then looked up."""

from functools import partial
from typing import TYPE_CHECKING

from maps.flanking import opposite
from maps.grid import SPAN_OF_SIZE, Square
from maps.memo import Memo

if TYPE_CHECKING:
    from maps.board import Board


class Spot:
    __slots__ = (
        "_view",
        "anchor",
        "around",
        "beside",
        "board",
        "covers",
        "flanks",
        "gaps",
        "in_line",
        "mask",
        "span",
        "square",
        "steps",
    )

    def __init__(self, board: "Board", x: int, y: int, span: int) -> None:
        self.board, self.square, self.span = board, (x, y), span
        self.anchor = board.around(x, y, 1, 0)
        self.mask = board.around(x, y, span, 0)
        self.beside = board.around(x, y, span, 1)  # its own squares, and those that touch them
        self.around = Memo(self._around)
        self.in_line = Memo(self._in_line)
        self.gaps = Memo(self._gap)
        self.covers = Memo(self._covers)
        self.flanks = [Memo(partial(self._flanks, flanker)) for flanker in range(max(SPAN_OF_SIZE) + 1)]
        self.steps = Memo(self._step)
        self._view = 0

    def view(self) -> int:
        """The squares in its line of effect."""
        if not self._view:
            self._view = self.board.sight(*self.square, self.span)
        return self._view

    def _around(self, radius: int) -> int:
        """The squares within so many, walls or no."""
        return self.board.around(*self.square, self.span, radius)

    def _in_line(self, radius: int) -> int:
        """The squares within so many that are in its line of effect."""
        return self.view() & self.around[radius]

    def _gap(self, other: "Spot") -> int:
        """Squares between the nearest parts of the two, on the flat."""
        (x, y), (there_x, there_y) = self.square, other.square
        return max(
            x - there_x - other.span + 1,
            y - there_y - other.span + 1,
            there_x - x - self.span + 1,
            there_y - y - self.span + 1,
            0,
        )

    def _covers(self, target: "Spot") -> bool:
        """Whether the target has cover from here, with no advantage of height."""
        return self.board.has_cover(*self.square, self.span, *target.square, target.span)

    def _flanks(self, span: int, partner: "Spot") -> int:
        """The anchors at which a body of that span would flank this one with the partner."""
        board, close = self.board, self.in_line[1]
        anchors = board.squares(board.anchors_touching(close, span)) if partner.mask & close else []
        return board.mask_of(
            at for at in anchors if opposite(*at, span, *partner.square, partner.span, *self.square, self.span)
        )

    def _step(self, to: Square) -> "Spot | None":
        """Where one step takes it, unless walls forbid that step."""
        (x, y), board = self.square, self.board
        dx, dy = to[0] - x, to[1] - y
        is_legal = max(abs(dx), abs(dy)) == 1 and board.can_step(x, y, dx, dy, self.span)
        return board.spots[to[0], to[1], self.span] if is_legal else None


def trail(start: Spot, path: tuple[Square, ...]) -> tuple[Spot, int] | None:
    """Where some steps end, and the squares that they leave. None if walls forbid one."""
    spot, left = start, 0
    for to in path:
        if (there := spot.steps[to]) is None:
            return None
        spot, left = there, left | spot.mask
    return spot, left


class Flood:
    """Where a body can get to from a spot on a budget. Element c of `rings` holds the anchors that cost at most c."""

    __slots__ = ("_cliffs", "_paths", "_slow", "_start", "reached", "rings")

    def __init__(self, start: Spot, budget: int, slow: int, barred: int, cliffs: bool) -> None:
        self._start, self._slow, self._cliffs = start, slow, cliffs
        self.rings = start.board.flood(*start.square, budget, start.span, slow, barred, cliffs)
        self.reached = self.rings[-1] & ~start.anchor
        self._paths: dict[Square, tuple[Square, ...]] = {}

    def nearest(self, anchors: int) -> Square | None:
        """The cheapest to reach of some."""
        for ring in self.rings:
            if cheapest := ring & anchors:
                return pick(self._start, cheapest)
        return None

    def path(self, goal: Square) -> tuple[Square, ...]:
        """The cheapest steps there."""
        if goal not in self._paths:
            board, span = self._start.board, self._start.span
            self._paths[goal] = tuple(board.path(self.rings, goal, span, self._slow, self._cliffs))
        return self._paths[goal]


def pick(start: Spot, anchors: int) -> Square:
    """One of some squares: in the start's own row if there is one, so that no side of the map is favoured."""
    stride = start.board.stride
    row = start.square[1] * stride
    above, below = anchors & ((1 << row) - 1), anchors >> row
    index = (below & -below).bit_length() - 1 + row if below else above.bit_length() - 1
    return index % stride, index // stride
