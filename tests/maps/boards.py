"""Boards for tests, and the rules of space read as plainly as possible, to check the quick code against."""

from fractions import Fraction
from itertools import product

from maps.board import board_for
from maps.grid import ends, footprint
from maps.terrain import Barrier, Terrain


def drawn(picture, *barriers, **terrain):
    return board_for(Terrain(tuple(picture.split()), **terrain), frozenset(barriers))


def random_board(dice, width=7, height=6):
    rock = dice.choice([0.05, 0.15, 0.3])
    rows = [
        "".join("#" if dice.random() < rock else dice.choice("......,o") for _ in range(width)) for _ in range(height)
    ]

    def place(sides):
        return dice.randrange(width), dice.randrange(height), dice.choice(sides)

    edges = tuple(place("nw") for _ in range(dice.choice([0, 3, 9])))
    return drawn(" ".join(rows), Barrier(*place(["n", "w", None])), edges=edges)


def solids(board):
    """Every wall, thin wall and shut door as a closed box, in thousandths of a square."""
    squares = [(x, y) for y, row in enumerate(board.terrain.rows) for x, char in enumerate(row) if char == "#"]
    squares += [(door.x, door.y) for door in board.barriers if door.side is None]
    edges = [*board.terrain.edges, *((door.x, door.y, door.side) for door in board.barriers if door.side)]
    return [box((x, y), (x + 1, y + 1)) for x, y in squares] + [box(*ends(edge)) for edge in edges]


def box(low, high):
    return [(low[axis] * 1000, high[axis] * 1000) for axis in (0, 1)]


def touches(start, end, solid):
    if any(max(a, b) < low or min(a, b) > high for a, b, (low, high) in zip(start, end, solid, strict=True)):
        return False
    enter, leave = 0, 1
    for a, b, bounds in zip(start, end, solid, strict=True):
        if a != b:
            first, last = sorted(Fraction(bound - a, b - a) for bound in bounds)
            enter, leave = max(enter, first), min(leave, last)
    return enter <= leave


def spots(body, offsets):
    return [(x * 1000 + dx, y * 1000 + dy) for x, y in footprint(*body) for dx, dy in product(offsets, offsets)]


def plain_line(boxes, one, other):
    pairs = product(spots(one, (1, 999)), spots(other, (1, 999)))
    return any(not any(touches(start, end, solid) for solid in boxes) for start, end in pairs)


def plain_cover(boxes, attacker, target):
    samples = spots(target, (250, 750))
    hidden = min(
        sum(any(touches(corner, sample, solid) for solid in boxes) for sample in samples)
        for corner in spots(attacker, (1, 999))
    )
    return hidden >= len(samples) / 2
