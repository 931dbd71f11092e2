"""How much new lettering a frame has time for. A page of text takes longer to set than a frame lasts."""

import math
from time import perf_counter

LEAST = 2  # new texts a frame, or a slow machine would never finish


class Allowance:
    """One frame's. What was on show in the frame before is always admitted, so nothing blinks."""

    def __init__(self, ends: float = math.inf, before: "Allowance | None" = None) -> None:
        self._ends = ends  # by `perf_counter`
        self._familiar = before._admitted if before else set()
        self._admitted: set[str] = set()
        self._new = 0

    def admits(self, text: str) -> bool:
        """Whether to draw a line, or the icon of that name, now."""
        if text not in self._familiar and text not in self._admitted:
            if self._new >= LEAST and perf_counter() > self._ends:
                return False
            self._new += 1
        self._admitted.add(text)
        return True
