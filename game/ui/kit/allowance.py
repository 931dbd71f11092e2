"""How much new lettering a frame has time for. A page of text takes longer to set than a frame lasts."""

import math
from collections.abc import Hashable
from time import perf_counter

WRITING_SECONDS = 0.004  # beyond a frame's deadline
LEAST = 10  # new texts a frame, or a slow machine would never finish


class Allowance:
    """One frame's. What was on show in the frame before is always admitted, so nothing blinks."""

    def __init__(self, ends: float = math.inf, before: "Allowance | None" = None) -> None:
        self._ends = ends  # by `perf_counter`
        self._familiar = before._admitted if before else set()
        self._admitted: set[Hashable] = set()
        self._new = 0
        self.spent = False  # it has turned something away

    def admits(self, what: Hashable) -> bool:
        """Whether to draw a line or the icon of that name now, or to work out something for one."""
        if what not in self._familiar and what not in self._admitted:
            if self._new >= LEAST and perf_counter() > self._ends:
                self.spent = True
                return False
            self._new += 1
        self._admitted.add(what)
        return True
