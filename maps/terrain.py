"""What a level is made of: squares, thin walls and heights, and the barriers that come and go on it."""

from collections.abc import Iterable

import msgspec

from maps.grid import Edge, Side, Square, ends

WALL = "#"
FLOOR = "."
RUBBLE = ","
SHALLOWS = "~"
DEEP = "="
LOW_OBSTACLE = "o"
NARROW = ":"
SQUARE_NAMES = {
    WALL: "wall",
    FLOOR: "floor",
    RUBBLE: "difficult ground",
    SHALLOWS: "shallow liquid",
    DEEP: "deep liquid",
    LOW_OBSTACLE: "low obstacle",
    NARROW: "narrow gap",
}


class Terrain(msgspec.Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """One level's fixed shape. Everything off the map is wall."""

    rows: tuple[str, ...]
    edges: tuple[Edge, ...] = ()  # thin walls
    heights: tuple[tuple[int, ...], ...] = ()  # floor elevation in squares, [y][x]; empty on level ground
    ceiling: int = 3

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def holds(self, x: int, y: int) -> bool:
        return 0 <= y < len(self.rows) and 0 <= x < len(self.rows[0])

    def at(self, x: int, y: int) -> str:
        return self.rows[y][x] if self.holds(x, y) else WALL

    def with_square(self, x: int, y: int, char: str) -> "Terrain":
        row = self.rows[y][:x] + char + self.rows[y][x + 1 :]
        return msgspec.structs.replace(self, rows=(*self.rows[:y], row, *self.rows[y + 1 :]))

    def with_edges(self, edges: Iterable[Edge]) -> "Terrain":
        return msgspec.structs.replace(self, edges=tuple(sorted(set(edges))))

    def with_height(self, squares: Iterable[Square], elevation: int) -> "Terrain":
        heights = [list(row) for row in self.heights] or [[0] * self.width for _ in self.rows]
        for x, y in squares:
            heights[y][x] = elevation
        return msgspec.structs.replace(self, heights=uneven(heights))

    def resized(self, width: int, height: int) -> "Terrain":
        """Cropped, or extended with floor, at its right and bottom."""
        rows = (*self.rows, *[""] * height)[:height]
        heights = (*self.heights, *[()] * height)[:height]
        return Terrain(
            tuple(row[:width].ljust(width, FLOOR) for row in rows),
            tuple(edge for edge in self.edges if ends(edge)[1][0] <= width and ends(edge)[1][1] <= height),
            uneven([[*row, *[0] * width][:width] for row in heights]),
            self.ceiling,
        )


def uneven(heights: list[list[int]]) -> tuple[tuple[int, ...], ...]:
    """Heights as a terrain keeps them: level ground has none."""
    return tuple(map(tuple, heights)) if any(map(any, heights)) else ()


class Barrier(msgspec.Struct, frozen=True, cache_hash=True):
    """A shut door on a square (no side) or an edge. A portcullis stops only steps, a curtain only lines."""

    x: int
    y: int
    side: Side | None = None
    steps: bool = True
    lines: bool = True
