"""What the mouse does on the board. A tool previews a stroke, and acts on it when the button is let go."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from components.ref import RefErase, RefPut, RefWall, Ruling
from game.ui import theme
from game.ui.board import Caption, Overlay, Ray, Ring, Tint
from game.ui.board.camera import Point
from maps.grid import Edge, Side, Square, beside, ends
from maps.snapping import edges_along

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen

Stroke = list[Point]  # in squares; before the button is pressed, just where the mouse is
NEAR_AN_EDGE = 0.22


def square_at(point: Point) -> Square:
    return math.floor(point[0]), math.floor(point[1])


def edge_at(point: Point) -> Edge | None:
    """The edge that a point is close to, if any."""
    (x, y), (left, top) = point, square_at(point)
    off_x, off_y = abs(x - round(x)), abs(y - round(y))
    if min(off_x, off_y) > NEAR_AN_EDGE:
        return None
    return (round(x), top, "w") if off_x < off_y else (left, round(y), "n")


def trail(stroke: Stroke) -> list[Point]:
    """The stroke with no gaps, however fast the mouse went."""
    points = stroke[:1]
    for (x1, y1), (x2, y2) in pairwise(stroke):
        steps = math.ceil(4 * math.dist((x1, y1), (x2, y2)))
        points += [(x1 + (x2 - x1) * n / steps, y1 + (y2 - y1) * n / steps) for n in range(1, steps + 1)]
    return points


@dataclass
class Tool:
    name: str
    icon: str
    hint: str

    def marks(self, screen: TableScreen, stroke: Stroke) -> list[Overlay]:
        return [Ring(square_at(stroke[-1]), theme.GOLD)]

    def finish(self, screen: TableScreen, stroke: Stroke) -> None:
        """By default a tool only shows something."""


@dataclass
class Hand(Tool):
    """Picks up a creature, or else the map."""

    def marks(self, screen: TableScreen, stroke: Stroke) -> list[Overlay]:
        token, to = screen.scene.token_at(square_at(stroke[0])), square_at(stroke[-1])
        if len(stroke) == 1 or not token:
            return []
        far = max(abs(to[0] - token.x), abs(to[1] - token.y))
        return [Ring(to, theme.GOLD, token.squares), Caption(to, str(far), theme.GOLD, 0.7)]

    def finish(self, screen: TableScreen, stroke: Stroke) -> None:
        token = screen.scene.token_at(square_at(stroke[0]))
        if len(stroke) == 1:
            screen.clicked(square_at(stroke[0]), edge_at(stroke[0]))
        elif token:
            screen.selected = token.id
            screen.rule(RefPut(targets=(token.id,), at=square_at(stroke[-1])))


@dataclass
class Brush(Tool):
    """Freehand, or with the screen's `boxed` a rectangle."""

    ruling: Callable[[tuple[Square, ...]], Ruling]
    colour: theme.Colour = theme.GOLD

    def squares(self, screen: TableScreen, stroke: Stroke) -> tuple[Square, ...]:
        terrain = screen.scene.terrain
        if screen.boxed:
            (left, right), (top, bottom) = map(sorted, zip(square_at(stroke[0]), square_at(stroke[-1]), strict=True))
            across, down = range(max(left, 0), min(right + 1, terrain.width)), range(max(top, 0), bottom + 1)
            return tuple((x, y) for y in down if y < terrain.height for x in across)
        return tuple(at for at in dict.fromkeys(map(square_at, trail(stroke))) if terrain.holds(*at))

    def marks(self, screen: TableScreen, stroke: Stroke) -> list[Overlay]:
        return [Tint(self.squares(screen, stroke), self.colour, 90)]

    def finish(self, screen: TableScreen, stroke: Stroke) -> None:
        if squares := self.squares(screen, stroke):
            screen.rule(self.ruling(squares))


def _edge_marks(edges: list[Edge], colour: theme.Colour) -> list[Overlay]:
    return [Ray(*ends(edge), colour) for edge in edges]


@dataclass
class Eraser(Brush):
    """A click by an edge takes only that edge."""

    ruling: Callable[[tuple[Square, ...]], Ruling] = RefErase

    def _erasure(self, screen: TableScreen, stroke: Stroke) -> RefErase:
        scene, squares = screen.scene, set(self.squares(screen, stroke))
        built = {*scene.terrain.edges, *((door.x, door.y, door.side) for door in scene.doors if door.side)}
        touched = {edge_at(point) for point in ([] if screen.boxed and len(stroke) > 1 else trail(stroke))}
        edges = sorted(edge for edge in built if edge in touched or squares.issuperset(beside(edge)))
        return RefErase(() if edges and len(stroke) == 1 else tuple(sorted(squares)), tuple(edges))

    def marks(self, screen: TableScreen, stroke: Stroke) -> list[Overlay]:
        erasure = self._erasure(screen, stroke)
        return [Tint(erasure.squares, theme.BAD, 70), *_edge_marks(list(erasure.edges), theme.BAD)]

    def finish(self, screen: TableScreen, stroke: Stroke) -> None:
        screen.rule(self._erasure(screen, stroke))


@dataclass
class WallPen(Tool):
    def _edges(self, screen: TableScreen, stroke: Stroke) -> list[Edge]:
        width, height = screen.scene.terrain.width, screen.scene.terrain.height
        start, end = ((round(x), round(y)) for x, y in (stroke[0], stroke[-1]))
        if start == end:
            start, end = ends(edge_at(stroke[-1]) or (*square_at(stroke[-1]), "n"))
        return edges_along(start, end, width, height)

    def marks(self, screen: TableScreen, stroke: Stroke) -> list[Overlay]:
        return _edge_marks(self._edges(screen, stroke), theme.GOLD)

    def finish(self, screen: TableScreen, stroke: Stroke) -> None:
        if edges := self._edges(screen, stroke):
            screen.rule(RefWall(tuple(edges)))


@dataclass
class Stamp(Tool):
    """Does one thing at the square where the button is let go."""

    act: Callable[[Square], object]
    squares: int = 1

    def marks(self, screen: TableScreen, stroke: Stroke) -> list[Overlay]:
        return [Ring(square_at(stroke[-1]), theme.GOLD, self.squares)]

    def finish(self, screen: TableScreen, stroke: Stroke) -> None:
        if screen.scene.terrain.holds(*square_at(stroke[-1])):
            self.act(square_at(stroke[-1]))


@dataclass
class DoorPen(Tool):
    hang: Callable[[Square, Side | None], object]

    def marks(self, screen: TableScreen, stroke: Stroke) -> list[Overlay]:
        edge = edge_at(stroke[-1])
        return _edge_marks([edge], theme.GOLD) if edge else super().marks(screen, stroke)

    def finish(self, screen: TableScreen, stroke: Stroke) -> None:
        x, y, side = edge_at(stroke[-1]) or (*square_at(stroke[-1]), None)
        self.hang((x, y), side)


HAND = Hand("Hand", "hand", "Click to choose, drag to move anyone, and right-click for more.")
