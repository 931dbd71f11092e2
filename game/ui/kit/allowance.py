"""How much new lettering a frame has time for. A page of text takes longer to set than a frame lasts."""

import math
from collections.abc import Hashable
from time import perf_counter

GRACE_SECONDS = 0.0015  # from the first text that is late, or a slow machine would crawl
LEAST = 2  # new texts a frame


class Allowance:
    """One frame's. What was on show in the frame before is always admitted, so nothing blinks."""

    def __init__(self, ends: float = math.inf, before: "Allowance | None" = None) -> None:
        self._ends = ends  # by `perf_counter`
        self._graced = False
        self._familiar = set(before.admitted if before else ())
        self.admitted: list[Hashable] = []
        self.new = 0  # of those admitted
        self.spent = False  # it has turned something away

    def admits(self, what: Hashable) -> bool:
        """Whether to draw a line or the icon of that name now, or to work out something for one."""
        if what not in self._familiar:
            if self.new >= LEAST and self._is_late():
                self.spent = True
                return False
            self.new += 1
            self._familiar.add(what)
        self.admitted.append(what)
        return True

    def _is_late(self) -> bool:
        if not self._graced and (now := perf_counter()) > self._ends:
            self._graced, self._ends = True, now + GRACE_SECONDS
        return perf_counter() >= self._ends
