"""Making for a goal that may be turns away: a foe, an exit, or where a foe was last known to be."""

from components.commands import Move
from maps.grid import Square
from systems.ai.approach import Range, affordable
from systems.combat.threat import threats_to
from systems.creature import Creature
from systems.movement.routes import find_path, passable_board, scales_cliffs
from systems.space import distance_to
from systems.zones import known_hazards

LONGEST_DETOUR = 12  # squares that one will go out of its way to keep off a hazard


def advance_on(
    mover: Creature, foes: list[Creature], goals: tuple[Square, ...], budget: int, careful: bool = False
) -> Move | None:
    """As far toward the nearest goal as the budget goes, by the shortest way. None if that gains no ground.

    The careful go round a foe's reach, or stop short, rather than run past it.
    """
    contours, here = mover.board.contours(goals, mover.span, scales_cliffs(mover)), mover.spot.anchor
    daring = False
    if contours[-1] & here:
        if mover.world.zones:
            contours, daring = _round_hazards_or_through(mover, goals, contours)
        within_range, threats = Range(mover, foes, budget), threats_to(mover, foes) if careful else ()
        for contour in contours:
            if contour & here:
                break
            if (square := within_range.nearest(contour)) and (way := within_range.skirting(threats, square)):
                if move := way.move_to(square):
                    return move
    return _by_any_way(mover, foes, min(goals, key=lambda goal: distance_to(mover, goal)), budget, daring)


def _round_hazards_or_through(mover: Creature, goals: tuple[Square, ...], direct: list[int]) -> tuple[list[int], bool]:
    """The contours to follow, and whether they cross a hazard because the way round is too long."""
    board, here = mover.board, mover.spot.anchor
    hazards = board.anchors_touching(known_hazards(mover) & ~mover.mask, mover.span)
    steps = sum(not contour & here for contour in direct)
    detour = board.contours(goals, mover.span, scales_cliffs(mover), hazards)[: steps + LONGEST_DETOUR + 1]
    return (detour, False) if detour[-1] & here else (direct, True)


def advance_round(
    mover: Creature, foes: list[Creature], goals: int, budget: int, shunned: int, most_steps: int
) -> Move | None:
    """Keeping off some squares and known hazards. None if that takes more than this move, and than so many steps."""
    board, here = mover.board, mover.spot.anchor
    barred = board.anchors_touching(shunned, mover.span)
    within_range = Range(mover, foes, budget, ~barred)
    if square := within_range.nearest(goals):
        return within_range.move_to(square)
    barred |= board.anchors_touching(known_hazards(mover) & ~mover.mask, mover.span)
    contours = board.contours(tuple(board.squares(goals & ~barred)), mover.span, scales_cliffs(mover), barred)
    if any(contour & here for contour in contours[: most_steps + 1]):
        for contour in contours:
            if not contour & here and (square := within_range.nearest(contour)):
                return within_range.move_to(square)
    return None


def no_farther_from(mover: Creature, goal: Square) -> int:
    """The anchors that give up none of the way there. If there is no way, all of them."""
    walking = mover.board.contours((goal,), mover.span, scales_cliffs(mover))
    by_any_way = passable_board(mover).contours((goal,), max(mover.span - 1, 1), True)
    return next((contour for contour in walking + by_any_way if contour & mover.spot.anchor), -1)


def _by_any_way(mover: Creature, foes: list[Creature], goal: Square, budget: int, daring: bool) -> Move | None:
    """Through doors, up cliffs, squeezing, or over a hazard."""
    board, span = mover.board, mover.span
    path = find_path(mover, goal, daring=daring)
    if path is None and span > 1:
        fits, over = board.fits(span - 1), board.anchors_touching(board.mask(*goal), span - 1)
        beside = board.squares(over & fits or board.around(*goal, 1, span) & fits)
        path = find_path(mover, min(beside, key=lambda square: distance_to(mover, square))) if beside else None
    steps = affordable(mover, tuple(path or ()), budget)
    return Move(steps, at=steps[-1]) if steps else None


def search(mover: Creature, budget: int) -> Move | None:
    """Toward the nearest place where a foe was last known to be."""
    foes, memory = {foe.id for foe in mover.foes}, mover.world.memories.get(mover.allegiance.group)
    places = [at for foe, at in (memory.last_seen.items() if memory else ()) if foe in foes]
    return advance_on(mover, [], (min(places, key=lambda at: distance_to(mover, at)),), budget) if places else None
