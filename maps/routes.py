"""Distances and routes of any length, by tcod. Imported on first use, since numpy is slow to load."""

import numpy as np
import tcod.path
from numpy.typing import NDArray

from maps.grid import DIRECTIONS, Square
from maps.masks import Frame

Mask2D = NDArray[np.uint8]

STRAIGHT, DIAGONAL = 1000, 1001  # equal by the rules; the difference only keeps a route from weaving
CLIMB = 2  # the cost of each square of a cliff's height


def as_array(frame: Frame, mask: int) -> Mask2D:
    """A mask as ones and zeros, [y, x]. It has a spare row and column, since tcod fails on a map one square across."""
    bits = (frame.height + 1) * frame.stride
    packed = np.frombuffer((mask & frame.everywhere).to_bytes(bits // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=bits, bitorder="little").reshape(-1, frame.stride)


def step_counts(legal: list[Mask2D], goals: list[Square], far: int) -> list[list[int]]:
    """The fewest steps from each square to the nearest goal, or `far`."""
    graph = tcod.path.CustomGraph(legal[0].shape)
    cost = np.ones(legal[0].shape, np.int8)
    for (dx, dy), condition in zip(DIRECTIONS, legal, strict=True):
        graph.add_edge((dy, dx), 1, cost=cost, condition=condition)
    finder = tcod.path.Pathfinder(graph)
    for x, y in goals:
        finder.add_root((y, x))
    finder.resolve()
    counts: list[list[int]] = np.minimum(finder.distance[:-1, :-1], far).tolist()
    return counts


def cheapest_route(
    frame: Frame, legal: list[Mask2D], start: Square, goal: Square, slow: int, barred: int, terraces: dict[int, int]
) -> list[Square] | None:
    """The steps from start to goal that cost least, or None."""
    entering = (1 + as_array(frame, slow).astype(np.int32)) * as_array(frame, ~barred)
    heights = np.zeros_like(entering)
    for height, anchors in terraces.items():
        heights[as_array(frame, anchors) == 1] = height
    graph = tcod.path.CustomGraph(entering.shape)
    for (dx, dy), condition in zip(DIRECTIONS, legal, strict=True):
        cost = entering
        if terraces:
            rise = abs(heights - np.roll(heights, (dy, dx), axis=(0, 1)))
            cost = np.where((rise > 1) & (entering > 0), entering - 1 + CLIMB * rise, entering)
        graph.add_edge((dy, dx), DIAGONAL if dx and dy else STRAIGHT, cost=cost, condition=condition)
    graph.set_heuristic(cardinal=STRAIGHT, diagonal=DIAGONAL)
    finder = tcod.path.Pathfinder(graph)
    finder.add_root(start[::-1])
    steps = [(x, y) for y, x in finder.path_to(goal[::-1]).tolist()]
    return steps[1:] if steps[0] == start else None
