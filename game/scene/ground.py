"""The ground as a viewer knows it, and the light on it."""

import sys
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.scene.data import BRIGHT, DARK, DIM, REMEMBERED, UNKNOWN
from maps.board import Board
from maps.grid import Side, Square, beside
from maps.terrain import WALL, Terrain

Place = tuple[int, int, Side | None]


class Sight(NamedTuple):
    """Masks of a level's squares."""

    known: int
    seen: int  # perceived now, with the walls that bound it
    bright: int
    lit: int


class Bounds(NamedTuple):
    """The squares from (left, top) up to but not including (right, bottom)."""

    left: int
    top: int
    right: int
    bottom: int

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def meets(self, at: Square, size: tuple[int, int]) -> bool:
        return self.left - size[0] < at[0] < self.right and self.top - size[1] < at[1] < self.bottom


def bounds_of(board: Board, mask: int, margin: int) -> Bounds:
    if not (mask := mask & board.everywhere):
        return Bounds(0, 0, 0, 0)
    squares = _unpacked(mask, board.width, board.height)
    xs, ys = (np.flatnonzero(squares.any(axis)).tolist() for axis in (0, 1))
    return Bounds(xs[0] - margin, ys[0] - margin, xs[-1] + 1 + margin, ys[-1] + 1 + margin)


def _unpacked(mask: int, width: int, height: int) -> NDArray[np.bool_]:
    area = (width + 1) * height
    bits = np.unpackbits(np.frombuffer(mask.to_bytes(area // 8 + 1, "little"), np.uint8), bitorder="little")
    return bits[:area].view(bool).reshape(height, width + 1)[:, :width]


def _rows(chars: NDArray[np.uint8]) -> tuple[str, ...]:
    """Rows are interned, so that a long game's scenes share those that have not changed."""
    text, width = chars.tobytes().decode(), chars.shape[1]
    return tuple([sys.intern(text[start : start + width]) for start in range(0, len(text), width)])


@lru_cache(4)
def known_terrain(terrain: Terrain, known: int, secret_doors: tuple[Place, ...]) -> Terrain:
    """A secret door passes for the wall that it is in."""
    width, height = terrain.width, terrain.height
    chars = np.frombuffer("".join(terrain.rows).encode(), np.uint8).reshape(height, width).copy()
    edges = list(terrain.edges)
    for x, y, side in secret_doors:
        if side:
            edges.append((x, y, side))
        else:
            chars[y, x] = ord(WALL)
    chars[~_unpacked(known, width, height)] = ord(UNKNOWN)
    floor = (chars != ord(WALL)) & (chars != ord(UNKNOWN))
    bounding = [edge for edge in edges if any(terrain.holds(x, y) and floor[y, x] for x, y in beside(edge))]
    heights: NDArray[np.int_] = np.where(floor, terrain.heights, 0) if terrain.heights else np.zeros(0, int)
    uneven = tuple(map(tuple, heights.tolist())) if heights.any() else ()
    return Terrain(_rows(chars), tuple(sorted(bounding)), uneven, terrain.ceiling)


@lru_cache(4)
def light_rows(board: Board, sight: Sight) -> tuple[str, ...]:
    """A wall takes the light of the brightest floor in view beside it."""
    width, height = board.width, board.height
    chars = np.full((height, width), ord(UNKNOWN), np.uint8)
    chars[_unpacked(sight.known, width, height)] = ord(REMEMBERED)
    chars[_unpacked(sight.seen, width, height)] = ord(DARK)
    for shining, degree in ((sight.lit, DIM), (sight.bright, BRIGHT)):
        floor = shining & sight.seen & ~board.faces(board.everywhere)
        chars[_unpacked((floor | board.faces(floor)) & sight.seen, width, height)] = ord(degree)
    return _rows(chars)
