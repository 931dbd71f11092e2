"""Sets of squares as integers: square (x, y) is bit `y * stride + x`. A union or a step is then one operation."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from maps.grid import Square
from maps.terrain import DEEP, LOW_OBSTACLE, NARROW, RUBBLE, SHALLOWS, SQUARE_NAMES, WALL, Barrier, Terrain


class Obstacles(NamedTuple):
    """What stops steps, or lines: the squares left `clear`, and those with a walled `north` or `west` side."""

    clear: int
    north: int
    west: int


class Frame:
    """The masks of a rectangle of squares."""

    __slots__ = ("_first_column", "everywhere", "height", "stride", "width")

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.stride = width + 1  # the spare column keeps a shifted mask from wrapping into the next row
        self._first_column = ((1 << self.stride * height) - 1) // ((1 << self.stride) - 1)
        self.everywhere = self._first_column * ((1 << width) - 1)

    def rectangle(self, left: int, top: int, right: int, bottom: int) -> int:
        """The squares from (left, top) up to but not including (right, bottom), clipped to the map."""
        left, top, right, bottom = max(left, 0), max(top, 0), min(right, self.width), min(bottom, self.height)
        if left >= right or top >= bottom:
            return 0
        column = self._first_column >> (self.height - bottom + top) * self.stride
        return (column << right) - (column << left) << top * self.stride

    def mask(self, x: int, y: int, size: int = 1) -> int:
        """The footprint of a body whose anchor, its top-left square, is (x, y)."""
        if size == 1 and 0 <= x < self.width and 0 <= y < self.height:
            return 1 << y * self.stride + x
        return self.rectangle(x, y, x + size, y + size)

    def mask_of(self, squares: Iterable[Square]) -> int:
        mask = 0
        for x, y in squares:
            mask |= self.mask(x, y)
        return mask

    def squares(self, mask: int) -> list[Square]:
        """The squares of a mask in reading order."""
        found = []
        stride = self.stride
        digits = f"{mask:b}"
        last = len(digits) - 1
        at = digits.rfind("1")
        while at >= 0:
            index = last - at
            found.append((index % stride, index // stride))
            at = digits.rfind("1", 0, at)
        return found

    def shifted(self, mask: int, dx: int, dy: int) -> int:
        """A mask moved by one step."""
        offset = dy * self.stride + dx
        return (mask << offset if offset > 0 else mask >> -offset) & self.everywhere

    def anchors_touching(self, mask: int, size: int) -> int:
        """The anchors at which a body of this size overlaps the mask."""
        while size > 1:
            mask |= mask >> 1 & self.everywhere
            mask |= mask >> self.stride
            size -= 1
        return mask


class Ground(NamedTuple):
    """A terrain as masks. Every state of its doors shares one."""

    unwalled: Obstacles
    difficult: int
    liquid: int
    deep: int
    narrow: int
    low: int


@lru_cache(maxsize=32)
def ground_of(terrain: Terrain) -> Ground:
    stride = terrain.width + 1
    backwards = WALL.join(terrain.rows)[::-1]

    def where(*chars: str) -> int:
        return int(backwards.translate({ord(char): "01"[char in chars] for char in SQUARE_NAMES}), 2)

    sides = {"n": 0, "w": 0}
    for x, y, side in terrain.edges:
        sides[side] |= 1 << y * stride + x
    return Ground(
        unwalled=Obstacles(where(*SQUARE_NAMES.keys() - {WALL}), sides["n"], sides["w"]),
        difficult=where(RUBBLE, SHALLOWS, LOW_OBSTACLE),
        liquid=where(SHALLOWS, DEEP),
        deep=where(DEEP),
        narrow=where(NARROW),
        low=where(LOW_OBSTACLE),
    )


def barred_by(barriers: Iterable[Barrier], obstacles: Obstacles, stride: int) -> Obstacles:
    """The obstacles with these barriers added."""
    clear, north, west = obstacles
    for barrier in barriers:
        bit = 1 << barrier.y * stride + barrier.x
        if barrier.side == "n":
            north |= bit
        elif barrier.side == "w":
            west |= bit
        elif barrier.steps:
            clear &= ~bit
        else:  # a curtain hangs at the side of its square, so that whoever stands there is not blind
            north, west = north | bit, west | bit
    return Obstacles(clear, north, west)
