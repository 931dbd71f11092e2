"""Planning a move, from what the mover knows."""

from collections.abc import Iterable

from msgspec import Struct

from maps.board import Board
from maps.grid import SPAN_OF_SIZE, Square
from systems.combat.threat import guarded_by, provokes, threats_to
from systems.creature import Creature
from systems.doors import works_doors
from systems.effects.hooks import has_flag
from systems.map_memory import known_ground
from systems.movement.footing import can_climb, can_take_wing, climb_cost, slow_ground, squeezes_freely
from systems.movement.speed import movement_left
from systems.perception import known_foes, known_others
from systems.space import is_in_the_way, on_map, taken_squares
from systems.zones import difficult_squares, known_hazards


class MovePlan(Struct, frozen=True):
    path: list[Square]
    cost: int
    provokes: list[Creature]


def rough_ground(mover: Creature) -> int:
    board = mover.board
    return slow_ground(mover, difficult_squares(mover)) if board.difficult or board.deep or mover.world.zones else 0


def slow_squares(mover: Creature, foes: list[Creature]) -> int:
    """Difficult ground, and the spaces of foes that it would not pass over or under."""
    slow = 0 if mover.board.is_plain and not mover.world.zones else rough_ground(mover)
    z = mover.position.z
    for foe in foes:
        if foe.position.z == z or is_in_the_way(foe, mover):
            slow |= foe.mask
    return slow


def scales_cliffs(mover: Creature) -> bool:
    return mover.board.level_ground or can_take_wing(mover) or can_climb(mover)


def reachable(mover: Creature, budget: int) -> int:
    """The squares where it could end a move of that cost, opening no door."""
    board, span = mover.board, mover.span
    slow = board.anchors_touching(slow_squares(mover, known_foes(mover)), span)
    rings = board.flood(
        *mover.square, budget, span, slow, board.everywhere & ~known_ground(mover), scales_cliffs(mover)
    )
    return rings[-1] & ~board.anchors_touching(taken_squares(mover, known_others(mover)), span)


def passable_board(mover: Creature) -> Board:
    """Its level, less the doors that it can open or ooze under."""
    world, level = mover.world, mover.position.level
    if has_flag(mover, "oozes"):
        return world.open_plan(level, keeping_secrets=True)
    return world.board(level, works_doors(mover))


def too_narrow(mover: Creature) -> int:
    """A gap that a person must squeeze through admits nothing bigger, unless it oozes."""
    is_big = SPAN_OF_SIZE[mover.loadout.size] > 1
    return mover.board.narrow & ~mover.mask if is_big and not has_flag(mover, "oozes") else 0


def find_path(mover: Creature, goal: Square, avoiding: int = 0, daring: bool = False) -> list[Square] | None:
    """Round known hazards if it can, unless it is `daring`, and squeezing only if it must.

    Doors that simply open are no obstacle.
    """
    if not on_map(mover, goal):
        return None
    board = passable_board(mover)
    slow, unknown = slow_squares(mover, known_foes(mover)), board.everywhere & ~known_ground(mover)
    unknown |= board.narrow and too_narrow(mover)
    hazards = (avoiding if daring else known_hazards(mover) | avoiding) & ~mover.mask & ~board.mask(*goal)
    for span in dict.fromkeys((mover.span, max(SPAN_OF_SIZE[mover.loadout.size] - 1, 1))):
        for barred in dict.fromkeys((unknown | board.anchors_touching(hazards, span), unknown)):
            if (path := board.route(mover.square, goal, span, board.anchors_touching(slow, span), barred)) is not None:
                return path
    return None


def plan_move(mover: Creature, goal: Square) -> MovePlan | None:
    """The way there, and what it will cost. In a fight, a way that provokes nobody is taken if the turn allows."""
    path = find_path(mover, goal)
    if path is None:
        return None
    plan = assess(mover, path)
    if plan.provokes:
        threatened = guarded_by(threats_to(mover, plan.provokes))
        safer = assess(mover, find_path(mover, goal, threatened) or path)
        allowance = movement_left(mover, keeping_action=plan.cost <= movement_left(mover, keeping_action=True))
        if len(safer.provokes) < len(plan.provokes) and safer.cost <= allowance:
            return safer
    return plan


def tight_spots(mover: Creature) -> int:
    """The anchors at which it would be squeezing."""
    board, full = mover.board, SPAN_OF_SIZE[mover.loadout.size]
    if (full == 1 and not board.narrow) or squeezes_freely(mover):
        return 0
    return board.narrow if full == 1 else ~mover.world.board(mover.position.level, doors_opened=True).fits(full)


def step_cost(mover: Creature, here: Square, there: Square, slowed: int, tight: int) -> int:
    """Squeezing halves speed, which is to say that it doubles the cost."""
    cost = 2 if slowed else 1
    if not mover.board.level_ground:
        cost += climb_cost(mover, here, there)
    return 2 * cost if tight and tight & mover.board.mask(*there) else cost


def path_cost(mover: Creature, path: Iterable[Square], slow: int, tight: int = 0) -> int:
    spots, here, cost = mover.board.spots, mover.spot, 0
    for x, y in path:
        there = spots[x, y, mover.span]
        cost += step_cost(mover, here.square, there.square, there.mask & ~here.mask & slow, tight)
        here = there
    return cost


def assess(mover: Creature, path: list[Square]) -> MovePlan:
    foes = known_foes(mover)
    provoked = [foe for foe, guarded in threats_to(mover, foes) if provokes(mover.spot, path, guarded)]
    return MovePlan(path, path_cost(mover, path, slow_squares(mover, foes), tight_spots(mover)), provoked)
