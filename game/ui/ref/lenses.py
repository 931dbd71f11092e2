"""Overlays that show the rules of space, each by the code that applies them."""

import math
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from game.ui import theme
from game.ui.board import Caption, Overlay, Ray, Ring, Route
from game.ui.ref.shade import Shade
from maps.board import Board
from maps.flanking import opposite
from maps.grid import Square
from maps.sight import UNIT, points
from systems.combat.threat import can_flank
from systems.creature import Creature
from systems.light import lit_squares, squares_seen
from systems.movement.routes import plan_move, reachable
from systems.movement.speed import speed_of
from systems.space import within
from systems.world import World

COVER_RADIUS = 15


class Shading(NamedTuple):
    """Some squares, and what it means to be one of them."""

    meaning: str
    squares: int
    colour: theme.Colour
    alpha: int = 60


class Lens(NamedTuple):
    icon: str
    shade: Callable[[Creature], list[Shading]]
    point: Callable[[Creature, Square], list[Overlay]] = lambda creature, square: []


def light_shading(world: World, level: int) -> list[Shading]:
    floor, (bright, lit) = world.board(level).floor, lit_squares(world, level)
    return [
        Shading("Bright", floor & bright, theme.GOLD, 50),
        Shading("Dim: a bane", floor & lit & ~bright, theme.STEEL, 50),
        Shading("Dark: a double bane", floor & ~lit, theme.MAGIC, 40),
    ]


def _sight(creature: Creature) -> list[Shading]:
    seen = squares_seen(creature)
    unlit = Shading("In line of effect, but dark", creature.view() & ~seen, theme.MAGIC)
    return [Shading("Sees", seen, theme.GOOD, 50), unlit]


def line_of_effect(board: Board, start: Square, size: int, end: Square) -> list[Overlay]:
    """A clear line if there is one. If not, the line that gets farthest, and where it is stopped."""
    lines = [(board.lines.stop(a, b), a, b) for a, b in product(points(*start, size), points(*end, 1))]
    share, (x1, y1), (x2, y2) = min(
        lines, key=lambda line: (line[0] is not None, (1 - (line[0] or 0)) * math.dist(line[1], line[2]))
    )
    origin, goal = (x1 / UNIT, y1 / UNIT), (x2 / UNIT, y2 / UNIT)
    if share is None:
        return [Ray(origin, goal, theme.GOOD)]
    x, y = (a + (b - a) * share for a, b in zip(origin, goal, strict=True))
    shut = any(abs(door.x + 0.5 - x) <= 0.5 >= abs(door.y + 0.5 - y) for door in board.barriers if door.lines)
    blocked = Caption((x - 0.5, y - 0.5), "\N{MULTIPLICATION SIGN} " + ("door" if shut else "wall"), theme.WHITE)
    return [Ray((x, y), goal, theme.FAINT), Ray(origin, (x, y), theme.BAD), blocked]


def _line_to(creature: Creature, square: Square) -> list[Overlay]:
    return line_of_effect(creature.board, creature.square, creature.span, square)


def _cover(creature: Creature) -> list[Shading]:
    board, near = creature.board, creature.view() & creature.around(COVER_RADIUS) & ~creature.mask
    covered = board.mask_of(
        at
        for at in board.squares(near)
        if board.has_cover(*creature.square, creature.span, *at, 1, creature.position.z > board.elevation(*at))
    )
    return [Shading("Exposed to it", near & ~covered, theme.GOOD, 30), Shading("Has cover", covered, theme.EMBER, 110)]


def _movement(creature: Creature) -> list[Shading]:
    once, twice = (reachable(creature, moves * speed_of(creature)) for moves in (1, 2))
    return [Shading("One move", once, theme.SIDES["party"]), Shading("Two moves", twice & ~once, theme.GOLD, 40)]


def _way_to(creature: Creature, square: Square) -> list[Overlay]:
    plan = plan_move(creature, square)
    if not plan or not plan.path:
        return []
    guards = [Ring(foe.square, theme.EMBER, foe.span) for foe in plan.provokes]
    return [Route([creature.square, *plan.path]), Caption(square, str(plan.cost), lift=0.36), *guards]


def _threat(creature: Creature) -> list[Shading]:
    """What its foes guard, and where they could strike after a move."""
    board, guarded, menaced = creature.board, 0, 0
    for foe in (foe for foe in creature.foes if foe.conscious):
        guarded |= foe.around(foe.loadout.threat) & foe.view() if foe.loadout.threat else 0
        if reach := max((attack.aim.range for attack in foe.loadout.melee), default=0):
            for at in board.squares(reachable(foe, speed_of(foe))):
                menaced |= board.around(*at, foe.span, reach) & board.sight(*at, foe.span)
    return [
        Shading("Leaving draws an opportunity attack", guarded & board.floor, theme.BAD, 90),
        Shading("A foe can move and strike here", menaced & board.floor & ~guarded, theme.EMBER, 40),
    ]


def _flanking(creature: Creature) -> list[Shading]:
    board, span, squares = creature.board, creature.span, 0
    for foe, ally in product(creature.foes, creature.allies):
        if ally is not creature and within(ally, foe, 1) and can_flank(ally, foe):
            beside = board.anchors_touching(foe.around(1) & foe.view(), span) & ~board.anchors_touching(foe.mask, span)
            anchors = board.squares(beside & board.fits(span))
            squares |= board.mask_of(
                at for at in anchors if opposite(*at, span, *ally.square, ally.span, *foe.square, foe.span)
            )
    return [Shading("It would flank from here", squares, theme.GOOD, 120)]


LENSES = {
    "Light": Lens("lantern-flame", lambda creature: light_shading(creature.world, creature.position.level)),
    "Sight": Lens("eyeball", _sight, _line_to),
    "Cover": Lens("round-shield", _cover, _line_to),
    "Movement": Lens("shoe-prints", _movement, _way_to),
    "Threat": Lens("crossed-swords", _threat, _way_to),
    "Flanking": Lens("double-team", _flanking),
}


def tints(board: Board, shadings: list[Shading]) -> list[Overlay]:
    return [Shade(board, each.squares & board.everywhere, each.colour, each.alpha) for each in shadings if each.squares]
