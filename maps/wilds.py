"""A patch of open country to fight on."""

from collections.abc import Callable

from maps.grid import Square
from maps.terrain import DEEP, FLOOR, LOW_OBSTACLE, RUBBLE, SHALLOWS, WALL, Terrain

WIDTH, HEIGHT = 28, 19
SKY = 20  # squares that a flier may rise
CLEARING = 2

# What is strewn over each habitat: the square, how many clumps of it, and how far each wanders.
_FEATURES: dict[str, tuple[tuple[str, int, int], ...]] = {
    "coast": ((SHALLOWS, 3, 30), (DEEP, 1, 14), (LOW_OBSTACLE, 6, 1), (WALL, 3, 2)),
    "cold": ((RUBBLE, 8, 12), (WALL, 8, 1), (LOW_OBSTACLE, 5, 1)),
    "marsh": ((SHALLOWS, 10, 16), (WALL, 7, 1), (LOW_OBSTACLE, 4, 1)),
    "desert": ((RUBBLE, 5, 14), (WALL, 3, 3), (LOW_OBSTACLE, 5, 1)),
    "forest": ((RUBBLE, 6, 6), (WALL, 26, 1), (LOW_OBSTACLE, 8, 1)),
    "grassland": ((RUBBLE, 3, 8), (WALL, 3, 1), (LOW_OBSTACLE, 6, 1)),
    "hills": ((RUBBLE, 7, 8), (WALL, 7, 4), (LOW_OBSTACLE, 9, 1)),
}


def make_field(habitat: str, apart: int, die: Callable[[int], int]) -> tuple[Terrain, Square, Square]:
    """The ground, and two clearings so many squares apart with an open way between them."""
    rows = [[FLOOR] * WIDTH for _ in range(HEIGHT)]
    for square, clumps, length in _FEATURES[habitat]:
        for _ in range(clumps):
            x, y = die(WIDTH) - 1, die(HEIGHT) - 1
            for _ in range(length):
                rows[y % HEIGHT][x % WIDTH] = square
                x, y = x + die(3) - 2, y + die(3) - 2
    middle, west = HEIGHT // 2, (WIDTH - apart) // 2
    for x in range(west - CLEARING, west + apart + CLEARING + 1):
        in_a_clearing = min(abs(x - west), abs(x - west - apart)) <= CLEARING
        for y in range(middle - CLEARING, middle + CLEARING + 1):
            if in_a_clearing or (y in (middle, middle + 1) and rows[y][x] == WALL):
                rows[y][x] = FLOOR
    return Terrain(tuple(map("".join, rows)), ceiling=SKY), (west, middle), (west + apart, middle)
