"""The floor plan: rooms on a lattice, joined as a tree, and then by a few more ways so that there are loops."""

from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from maps.grid import Square, apart, block
from maps.terrain import FLOOR, WALL

CELL = 12  # squares a side: a room, its walls, and a gutter for corridors
MARGIN = 2
SMALLEST_SIDE = 4
LOOP_CHANCE = 0.6
WAYS = ((1, 0), (0, 1), (-1, 0), (0, -1))


@dataclass(eq=False)
class Chamber:
    cell: Square
    parent: "Chamber | None" = None
    depth: int = 0
    at: Square = (0, 0)
    size: Square = (0, 0)
    free: list[Square] = field(default_factory=list)  # in random order, and none of them before a door

    @property
    def middle(self) -> Square:
        return self.at[0] + self.size[0] // 2, self.at[1] + self.size[1] // 2

    def squares(self) -> list[Square]:
        return block(self.at, self.size)


@dataclass
class Passage:
    """`path` runs from the wall of `near` to the wall of `far`. Without the loops, every room is still reached."""

    near: Chamber
    far: Chamber
    loop: bool
    path: list[Square]


@dataclass
class Plan:
    chambers: list[Chamber]  # the entrance first
    passages: list[Passage]
    dead_end: Chamber
    grid: list[list[str]]


def draw_plan(luck: Random, rooms: int) -> Plan:
    """The deepest room is left with one way in."""
    chambers = _grow(luck, rooms)
    left, top = (min(each.cell[axis] for each in chambers) for axis in (0, 1))
    for chamber in chambers:
        chamber.cell = chamber.cell[0] - left, chamber.cell[1] - top
        _shape(luck, chamber)
    end = max(chambers, key=lambda each: each.depth)
    passages = [_join(luck, each.parent, each, loop=False) for each in chambers if each.parent]
    by_cell = {each.cell: each for each in chambers if each is not end}
    for (x, y), near in by_cell.items():
        for far in filter(None, (by_cell.get((x + 1, y)), by_cell.get((x, y + 1)))):
            if near.parent is not far and far.parent is not near and luck.random() < LOOP_CHANCE:
                passages.append(_join(luck, near, far, loop=True))
    return Plan(chambers, passages, end, _carve(chambers, passages))


def _grow(luck: Random, rooms: int) -> list[Chamber]:
    """From one of the latest rooms as a rule, so that the place is deep as well as wide."""
    chambers, taken = [Chamber((0, 0))], {(0, 0)}
    while len(chambers) < rooms:
        parent, (dx, dy) = luck.choice(chambers[-4:] if luck.random() < 0.7 else chambers), luck.choice(WAYS)
        if (cell := (parent.cell[0] + dx, parent.cell[1] + dy)) not in taken:
            taken.add(cell)
            chambers.append(Chamber(cell, parent, parent.depth + 1))
    return chambers


def _shape(luck: Random, chamber: Chamber) -> None:
    room_for = CELL - 2 * MARGIN + 1
    wide, deep = chamber.size = luck.randint(SMALLEST_SIDE, room_for), luck.randint(SMALLEST_SIDE, room_for)
    x, y = (CELL * each + MARGIN for each in chamber.cell)
    chamber.at = x + luck.randint(0, room_for - wide), y + luck.randint(0, room_for - deep)
    chamber.free = luck.sample(chamber.squares(), wide * deep)


def _join(luck: Random, near: Chamber, far: Chamber, loop: bool) -> Passage:
    """Straight out to the gutter between their cells, along it, and straight in."""
    along = int(near.cell[0] == far.cell[0])
    first, second = sorted((near, far), key=lambda each: each.cell)
    gutter = CELL * second.cell[along]
    out, into = (each.at[1 - along] + luck.randrange(1, each.size[1 - along] - 1) for each in (first, second))
    bends = [(first.at[along] + first.size[along], out), (gutter, out), (gutter, into), (second.at[along] - 1, into)]
    path = list(dict.fromkeys(at for a, b in pairwise(bends) for at in _straight(a, b)))
    path = [(y, x) for x, y in path] if along else path
    for chamber, door in ((first, path[0]), (second, path[-1])):
        chamber.free = [at for at in chamber.free if apart(at, door) > 1]
    return Passage(near, far, loop, path if first is near else path[::-1])


def _straight(start: Square, end: Square) -> list[Square]:
    steps = max(apart(start, end), 1)
    dx, dy = (end[0] - start[0]) // steps, (end[1] - start[1]) // steps
    return [(start[0] + n * dx, start[1] + n * dy) for n in range(steps + 1)]


def _carve(chambers: list[Chamber], passages: list[Passage]) -> list[list[str]]:
    width, height = (CELL * (max(each.cell[axis] for each in chambers) + 1) for axis in (0, 1))
    grid = [[WALL] * width for _ in range(height)]
    for squares in [each.squares() for each in chambers] + [each.path for each in passages]:
        for x, y in squares:
            grid[y][x] = FLOOR
    return grid
