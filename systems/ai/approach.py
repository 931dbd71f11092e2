"""Getting to a foe, or to where one was last known to be."""

from components.commands import Move, Shift, Strike
from maps.flanking import opposite
from maps.grid import Square
from systems.combat.threat import can_flank, threats_to
from systems.creature import Creature
from systems.map_memory import known_ground
from systems.movement.routes import assess, find_path, scales_cliffs, slow_squares
from systems.movement.speed import movement_left
from systems.movement.striding import careful_steps, shift_distance
from systems.perception import crowd, known_others
from systems.space import distance, distance_to, taken_squares
from systems.zones import known_hazards


class Range:
    """Where a creature can walk on a budget of squares, keeping off known hazards and within some bounds."""

    __slots__ = ("cliffs", "free", "mover", "rings", "slow")

    def __init__(self, mover: Creature, foes: list[Creature], budget: int, bounds: int = -1, free: int = 0) -> None:
        board, span, at = mover.board, mover.span, mover.position
        self.mover, self.cliffs = mover, scales_cliffs(mover)
        self.slow = board.anchors_touching(slow_squares(mover, foes), span)
        barred = board.everywhere & ~(known_ground(mover) & bounds)
        if mover.world.zones:
            barred |= board.anchors_touching(known_hazards(mover) & ~mover.mask, span)
        budget = budget // 2 if mover.turn.squeezing else budget
        self.rings = board.flood(at.x, at.y, budget, span, self.slow, barred, self.cliffs)
        self.free = self.rings[-1] & ~self.rings[0] & (free or ~board.anchors_touching(_taken(mover, foes), span))

    def nearest(self, anchors: int) -> Square | None:
        """The cheapest to reach of some squares, if any is free."""
        if anchors := anchors & self.free:
            for ring in self.rings:
                if found := ring & anchors:
                    return _pick(self.mover, found)
        return None

    def move_to(self, goal: Square, then: Strike | None = None) -> Move | None:
        path = self.mover.board.path(self.rings, goal, self.mover.span, self.slow, self.cliffs)
        if self.mover.span > 1 or not self.mover.board.level_ground or self.mover.turn.squeezing:
            path = _affordable(self.mover, path, movement_left(self.mover))  # the flood knows nothing of climbs
        return Move(tuple(path), then, at=path[-1]) if path else None


def _taken(mover: Creature, foes: list[Creature]) -> int:
    return taken_squares(mover, crowd(mover, foes))


def _pick(mover: Creature, anchors: int) -> Square:
    """One of some squares: in the mover's own row if there is one, so that no side of the map is favoured."""
    stride, y = mover.board.stride, mover.position.y
    above, below = anchors & ((1 << y * stride) - 1), anchors >> y * stride
    index = (below & -below).bit_length() - 1 + y * stride if below else above.bit_length() - 1
    return index % stride, index // stride


class Footwork:
    """Where a creature can get to with its action in hand and nobody provoked: by walking, or else by a Shift."""

    __slots__ = ("_bounds", "_guarded", "_near", "_shift", "_walk", "budget", "foes", "mover")

    def __init__(self, mover: Creature, foes: list[Creature], budget: int) -> None:
        self.mover, self.foes, self.budget = mover, foes, budget
        self._walk: Range | None = None
        self._shift: int | None = None
        self._near = self._bounds = 0
        self._guarded: list[int] = []

    def _survey(self) -> None:
        """A walk must stay within the reach of each foe that has it in reach now."""
        mover, board, span = self.mover, self.mover.board, self.mover.span
        self._near = mover.around(self.budget) & ~board.anchors_touching(_taken(mover, self.foes), span) & board.floor
        self._bounds = -1
        for _, guarded in threats_to(mover, self.foes):
            if guarded & mover.mask:
                self._bounds &= board.anchors_touching(guarded, span)
            else:
                self._guarded.append(guarded)

    def nearest(self, anchors: int) -> Square | None:
        if not self._bounds:
            self._survey()
        mover, anchors = self.mover, anchors & self._near
        if anchors & self._bounds:
            if self._walk is None:
                self._walk = Range(mover, self.foes, self.budget, self._bounds, self._near)
            if square := self._walk.nearest(anchors):
                return square
        if not anchors or self._bounds == -1 or not mover.turn.maneuvers:
            return None
        if self._shift is None:
            squares = shift_distance(mover)
            if squares <= 0 or not anchors & mover.around(squares):
                return None
            self._shift = careful_steps(mover, squares, self.foes)[1] & ~mover.mask & ~known_hazards(mover)
        return _pick(mover, self._shift & anchors) if self._shift & anchors else None

    def step_to(self, square: Square, then: Strike | None = None) -> Move | Shift | None:
        """To a square that `nearest` gave. None if every way there passes in and out of a foe's reach."""
        mover, board, walk = self.mover, self.mover.board, self._walk
        goal = board.mask(*square)
        if walk is None or not walk.free & goal:
            return Shift(at=square, then=then)
        move = walk.move_to(square, then)
        if move is None or len(move.path) == 1 or not self._guarded:
            return move
        trodden, there, crossed = board.mask_of(move.path), board.mask(*square, mover.span), 0
        for guarded in self._guarded:
            if not guarded & there:
                crossed |= board.anchors_touching(guarded, mover.span)
        if not trodden & crossed:
            return move
        detour = Range(mover, self.foes, self.budget, self._bounds & ~crossed, self._near)
        return detour.move_to(square, then) if detour.free & goal else None


def striking_anchors(attacker: Creature, target: Creature, reach: int) -> int:
    """Where the attacker would have the target within that reach, and in line."""
    board, at = attacker.board, target.position
    anchors = board.anchors_touching(target.around(reach) & target.view(), attacker.span)
    if board.level_ground and at.z == attacker.position.z:
        return anchors
    heights = range(at.z - reach - attacker.span + 1, at.z + reach + target.span)
    near = board.squares(anchors & attacker.around(2 * attacker.body.speed + 2))
    return board.mask_of([square for square in near if board.elevation(*square, attacker.span) in heights])


def flanking_anchors(attacker: Creature, target: Creature) -> int:
    """Where the attacker would flank the target with an ally who is beside it now."""
    board, centre, beside, anchors = attacker.board, target.position, target.beside, 0
    for ally in attacker.allies:
        if ally.mask & beside and ally is not attacker and can_flank(ally, target):
            at = ally.position
            if target.span == ally.span == attacker.span == 1:
                anchors |= board.mask(2 * centre.x - at.x, 2 * centre.y - at.y)
                continue
            for x, y in board.squares(board.anchors_touching(beside, attacker.span)):
                if opposite(x, y, attacker.span, at.x, at.y, ally.span, centre.x, centre.y, target.span):
                    anchors |= board.mask(x, y)
    return anchors and anchors & board.anchors_touching(target.view(), attacker.span)


def advance_on(mover: Creature, foes: list[Creature], goals: tuple[Square, ...], budget: int) -> Move | None:
    """As far toward the nearest goal as the budget goes, by the shortest way. None if that gains no ground."""
    contours, here = mover.board.contours(goals, mover.span, scales_cliffs(mover)), mover.board.mask(*mover.square)
    if contours[-1] & here:
        within_range = Range(mover, foes, budget)
        for contour in contours:
            if contour & here:
                break
            if (square := within_range.nearest(contour)) and (move := within_range.move_to(square)):
                return move
    return _by_any_way(mover, foes, min(goals, key=lambda goal: distance_to(mover, goal)), budget)


def _by_any_way(mover: Creature, foes: list[Creature], goal: Square, budget: int) -> Move | None:
    """Through doors, up cliffs, squeezing, or over a hazard."""
    board, span = mover.board, mover.span
    path = find_path(mover, goal)
    if path is None and span > 1:
        beside = board.squares(board.around(*goal, 1, span) & board.fits(span - 1))
        path = find_path(mover, min(beside, key=lambda square: distance_to(mover, square))) if beside else None
    path = _affordable(mover, path or [], budget)
    return Move(tuple(path), at=path[-1]) if path else None


def _affordable(mover: Creature, path: list[Square], budget: int) -> list[Square]:
    """As much of a path as the budget buys, ending on a free square."""
    taken, path = taken_squares(mover, known_others(mover)), path[:budget]
    while path and (mover.board.mask(*path[-1], mover.span) & taken or assess(mover, path).cost > budget):
        path.pop()
    return path


def search(mover: Creature, budget: int) -> Move | None:
    """Toward the nearest place where a foe was last known to be."""
    foes, memory = {foe.id for foe in mover.foes}, mover.world.memories.get(mover.allegiance.group)
    places = [at for foe, at in (memory.last_seen.items() if memory else ()) if foe in foes]
    return advance_on(mover, [], (min(places, key=lambda at: distance_to(mover, at)),), budget) if places else None


def origins_toward(actor: Creature, reach: int, foe: Creature) -> list[Square]:
    """Where to point an area so as to catch a foe: on or about it, or else on the near squares that face it."""
    board = actor.board
    within_range = actor.around(reach) & actor.view() & ~actor.mask
    if reach > 1 and within_range & foe.beside:
        return board.squares(within_range & foe.beside)[:9]
    return board.squares(within_range & foe.around(max(distance(actor, foe) - reach, 0) + 1))[:5]
