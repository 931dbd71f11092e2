"""Getting to a foe, or to where one was last known to be."""

from components.commands import Move
from maps.board import FAR
from maps.grid import Square
from systems.creature import Creature
from systems.doors import works_doors
from systems.map_memory import known_ground
from systems.movement.routes import assess, find_path, scales_cliffs, slow_squares
from systems.perception import memory_of
from systems.space import distance_to, taken_squares
from systems.zones import known_hazards


class Range:
    """Where a creature can get to on a budget of squares, keeping off known hazards."""

    __slots__ = ("cliffs", "free", "mover", "rings", "slow")

    def __init__(self, mover: Creature, foes: list[Creature], budget: int, avoiding: int = 0) -> None:
        board, span, at = mover.board, mover.span, mover.position
        barred = board.anchors_touching((known_hazards(mover) | avoiding) & ~mover.mask, span)
        self.mover, self.cliffs = mover, scales_cliffs(mover)
        self.slow = board.anchors_touching(slow_squares(mover, foes), span)
        barred |= board.everywhere & ~known_ground(mover)
        self.rings = board.flood(
            at.x, at.y, budget // 2 if mover.turn.squeezing else budget, span, self.slow, barred, self.cliffs
        )
        taken = taken_squares(mover, [*mover.allies, *foes, *mover.world.objects])
        self.free = self.rings[-1] & ~board.anchors_touching(taken, span)

    def nearest(self, anchors: int) -> Square | None:
        """The cheapest to reach of some squares, if any is free."""
        if anchors := anchors & self.free:
            for ring in self.rings:
                if found := ring & anchors:
                    return self.mover.board.squares(found & -found)[0]
        return None

    def move_to(self, goal: Square) -> Move:
        path = self.mover.board.path(self.rings, goal, self.mover.span, self.slow, self.cliffs)
        return Move(tuple(path), at=goal)


def striking_anchors(attacker: Creature, target: Creature, reach: int) -> int:
    """Where the attacker would have the target within that reach, and in line."""
    return attacker.board.anchors_touching(target.around(reach) & target.view(), attacker.span)


def advance_on(mover: Creature, foes: list[Creature], goal: Square, budget: int) -> Move | None:
    """As far toward a square as the budget goes, by the shortest way. None if that gains no ground."""
    board, (x, y) = mover.board, mover.square
    field = board.distances((goal,), 1, mover.board.level_ground or scales_cliffs(mover))
    if field[y][x] < FAR and mover.span == 1:
        within_range = Range(mover, foes, budget)
        # The edge of the range is where the most ground is gained, unless something is in the way.
        edge = within_range.free & ~within_range.rings[max(len(within_range.rings) - 3, 0)]
        for squares in (edge, within_range.free):
            best = min(board.squares(squares), key=lambda square: field[square[1]][square[0]], default=(x, y))
            if field[best[1]][best[0]] < field[y][x] - (budget // 2 if squares is edge else 0):
                return within_range.move_to(best)
    return _by_any_way(mover, foes, goal, budget)


def _by_any_way(mover: Creature, foes: list[Creature], goal: Square, budget: int) -> Move | None:
    """Through doors, up cliffs, squeezing, or over a hazard."""
    board, span = mover.board, mover.span
    path = find_path(mover, goal)
    if path is None and (span > 1 or works_doors(mover)):
        beside = board.anchors_touching(board.around(*goal, 1, 1), span) & board.fits(span)
        goals = sorted(board.squares(beside), key=lambda square: distance_to(mover, square))
        path = find_path(mover, goals[0]) if goals else None
    taken, path = taken_squares(mover, [*mover.allies, *foes, *mover.world.objects]), (path or [])[:budget]
    while path and (board.mask(*path[-1], span) & taken or assess(mover, path).cost > budget):
        path.pop()
    return Move(tuple(path), at=path[-1]) if path else None


def search(mover: Creature, budget: int) -> Move | None:
    """Toward the nearest place where a foe was last known to be."""
    foes = {foe.id for foe in mover.foes}
    places = [at for foe, at in memory_of(mover.world, mover.allegiance.group).last_seen.items() if foe in foes]
    return advance_on(mover, [], min(places, key=lambda at: distance_to(mover, at)), budget) if places else None
