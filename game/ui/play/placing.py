"""Where a thing of several squares goes, when the person points at one square."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from msgspec.structs import replace

from components.base import Command
from components.commands import Jump, Move, Shift
from game.ui.play.deeds import Deed
from maps.grid import DIRECTIONS, Square
from systems.aiming import area_of, caught
from systems.commands import refusal
from systems.creature import Creature
from systems.movement.routes import plan_move
from systems.perception import knows_of
from systems.space import on_map


def area_over(actor: Creature, deed: Deed, square: Square) -> Command:
    """An area starts on the square if it can. If not, it starts where it would cover it, sparing allies if it can."""
    aim, asked = deed.aim, deed.aimed(at=square)
    if not (aim and aim.area and on_map(actor, square)) or refusal(actor, asked) != "out_of_range":
        return asked
    board, ways = actor.board, (None, *DIRECTIONS) if deed.turns and not asked.facing else (asked.facing,)
    origins = board.squares(actor.around(aim.range) & ~actor.mask & board.around(*square, 1, aim.area.size))
    covering = {
        command: sum(each in actor.allies and knows_of(actor, each) for each in caught(actor, aim, area))
        for facing in ways
        for origin in origins
        if (area := area_of(actor, aim, origin, facing)) & board.mask(*square)
        if not refusal(actor, command := replace(asked, at=origin, facing=facing))
    }
    return min(covering, key=covering.__getitem__, default=asked)


def _places_over(actor: Creature, square: Square) -> list[Square]:
    """A big creature's place is its top left square. From these it would cover that one."""
    places = ((square[0] - x, square[1] - y) for x in range(actor.span) for y in range(actor.span))
    return [at for at in places if on_map(actor, at)]


def land_over(actor: Creature, deed: Deed, square: Square) -> Square:
    """Where to aim a deed. A big creature shifts or jumps just far enough to cover the square."""
    if actor.span == 1 or not isinstance(deed.command, Shift | Jump) or actor.board.mask(*square) & actor.mask:
        return square
    allowed = (at for at in _places_over(actor, square) if not refusal(actor, deed.aimed(at=at)))
    return min(allowed, key=partial(math.dist, actor.square), default=square)


def stand_over(actor: Creature, square: Square) -> Square:
    """The cheapest place to walk to that covers the square."""
    if actor.span == 1:
        return square
    costs = {
        at: (reason == "too_far", len(plan.provokes), plan.cost, math.dist(at, actor.square))
        for at in _places_over(actor, square)
        if (reason := refusal(actor, Move(at=at))) in (None, "too_far")
        if (plan := plan_move(actor, at))
    }
    return min(costs, key=costs.__getitem__, default=square)


@contextmanager
def standing_at(square: Square, *together: Creature) -> Iterator[None]:
    """So that the odds are those from where a move ends."""
    homes = {each: (each.square, each.position.z) for each in together}
    for each, (home, _) in homes.items():
        each.position.z += each.board.elevation(*square, each.span) - each.board.elevation(*home, each.span)
        each.put(*square)
    try:
        yield
    finally:
        for each, (home, height) in homes.items():
            each.position.z = height
            each.put(*home)
