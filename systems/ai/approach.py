"""Where a creature can get to this turn, and from where it could strike."""

from collections.abc import Sequence

from msgspec import Struct

from components.base import often_changed
from components.commands import Move, Shift, Strike
from maps.grid import Square
from maps.spots import pick
from systems.combat.threat import Threat, provokes, threats_to
from systems.creature import Creature
from systems.map_memory import known_ground
from systems.movement.footing import height_at
from systems.movement.routes import assess, scales_cliffs, slow_squares
from systems.movement.speed import movement_left
from systems.movement.striding import careful_flood, room_to_stop, shift_distance
from systems.perception import known_others
from systems.space import distance, height_gap, taken_squares
from systems.zones import known_hazards


class Range:
    """Where a creature can walk on a budget of squares, keeping off known hazards and within some bounds."""

    __slots__ = ("_terms", "flood", "free", "mover")

    def __init__(self, mover: Creature, foes: list[Creature], budget: int, bounds: int = -1, free: int = 0) -> None:
        board, span, near = mover.board, mover.span, mover.spot.around[budget]
        slow, barred = board.anchors_touching(slow_squares(mover, foes), span), ~(known_ground(mover) & bounds)
        if mover.world.zones:
            barred |= board.anchors_touching(known_hazards(mover) & ~mover.mask, span)
        self.mover, self._terms = mover, (foes, budget, bounds)
        budget = budget // 2 if mover.turn.squeezing else budget
        self.flood = board.flood_from(mover.spot, budget, slow & near, barred & near, scales_cliffs(mover))
        self.free = self.flood.reached & (free or room_to_stop(mover, foes))

    def nearest(self, anchors: int) -> Square | None:
        """The cheapest to reach of some squares, if any is free."""
        anchors &= self.free
        return self.flood.nearest(anchors) if anchors else None

    def skirting(self, threats: Sequence[Threat], goal: Square) -> "Range | None":
        """A range whose way to the goal does not pass in and out of anyone's reach, if there is one."""
        mover, path = self.mover, self.flood.path(goal)
        if not (threats and len(path) > 1 and (trail := mover.board.trail(mover.spot, path))):
            return self
        _, left = trail
        for _, guarded in threats:
            if guarded & left and not guarded & mover.mask and provokes(mover.spot, path, guarded):
                foes, budget, bounds = self._terms
                reach, there = mover.board.anchors_touching(guarded, mover.span), mover.board.mask(*goal)
                round_it = Range(mover, foes, budget, bounds & (there | ~reach), self.free)
                return round_it.skirting(threats, goal) if round_it.free & there else None
        return self

    def move_to(self, goal: Square, then: Strike | None = None, halts: bool = False) -> Move | None:
        mover, path = self.mover, self.flood.path(goal)
        if mover.span > 1 or not mover.board.level_ground or mover.turn.squeezing:
            path = affordable(mover, path, movement_left(mover))  # the flood knows nothing of climbs
        return Move(path, then, halts, at=path[-1]) if path else None


@often_changed
class Footwork(Struct, gc=False):
    """Where a creature can get to with its action in hand and nobody provoked: by walking, or else by a Shift."""

    mover: Creature
    foes: list[Creature]
    budget: int
    halts: bool = False
    # Each is found when it is first needed.
    _near: int = 0
    _bounds: int = 0
    _threats: Sequence[Threat] = ()
    _walk: Range | None = None
    _ways: dict[Square, Range] = {}  # to each square that it has offered, but for those that take a Shift
    _stride: int | None = None
    _shift: int | None = None

    def _survey(self) -> None:
        """A walk must stay within the reach of each foe that has it in reach now."""
        mover, bounds = self.mover, -1
        self._threats = threats_to(mover, self.foes)
        for _, guarded in self._threats:
            if guarded & mover.mask:
                bounds &= mover.board.anchors_touching(guarded, mover.span)
        self._bounds = bounds

    def nearest(self, anchors: int) -> Square | None:
        mover = self.mover
        if not self._near:
            self._near = mover.spot.around[self.budget] & mover.board.floor & room_to_stop(mover, self.foes)
        if not (anchors := anchors & self._near):
            return None
        if not self._bounds:
            self._survey()
        if anchors & self._bounds:
            if self._walk is None:
                self._walk = Range(mover, self.foes, self.budget, self._bounds, self._near)
            untried = anchors
            while square := self._walk.nearest(untried):
                if way := self._walk.skirting(self._threats, square):
                    self._ways[square] = way
                    return square
                untried &= ~mover.board.mask(*square)
        if self._bounds == -1 or not mover.turn.maneuvers:
            return None
        if self._shift is None:
            if self._stride is None:
                self._stride = shift_distance(mover)
            if self._stride <= 0 or not anchors & mover.spot.around[self._stride]:
                return None
            hazards = known_hazards(mover) & ~mover.mask if mover.world.zones else 0
            self._shift = careful_flood(mover, self._stride, self.foes, hazards).reached & ~mover.mask
        return pick(mover.spot, self._shift & anchors) if self._shift & anchors else None

    def step_to(self, square: Square, then: Strike | None = None) -> Move | Shift | None:
        """To a square that `nearest` gave."""
        way = self._ways.get(square)
        return way.move_to(square, then, self.halts) if way else Shift(at=square, then=then)


def striking_anchors(attacker: Creature, target: Creature, reach: int) -> int:
    """Where the attacker would have the target within that reach, and in line."""
    anchors = attacker.board.anchors_touching(target.spot.in_line[reach], attacker.span)
    return at_a_height_to_strike(anchors, attacker, target, reach)


def at_a_height_to_strike(anchors: int, attacker: Creature, target: Creature, reach: int) -> int:
    """Those of some anchors that are not too far above or below the target."""
    board = attacker.board
    if board.level_ground and target.position.z == attacker.position.z:
        return anchors
    anchors &= attacker.around(2 * attacker.body.speed + 2)
    for square in board.squares(anchors):
        if height_gap(target, height_at(attacker, square), attacker.span) > reach:
            anchors &= ~board.mask(*square)
    return anchors


def affordable(mover: Creature, path: tuple[Square, ...], budget: int) -> tuple[Square, ...]:
    """As much of a path as the budget buys, ending on a free square."""
    taken, path = taken_squares(mover, known_others(mover)), path[:budget]
    while path and (mover.board.mask(*path[-1], mover.span) & taken or assess(mover, [*path]).cost > budget):
        path = path[:-1]
    return path


def origins_toward(actor: Creature, reach: int, foe: Creature) -> list[Square]:
    """Where to point an area so as to catch a foe: on or about it, or else on the near squares that face it."""
    board = actor.board
    within_range = actor.around(reach) & actor.view() & ~actor.mask
    if reach > 1 and within_range & foe.beside:
        return board.squares(within_range & foe.beside)[:9]
    return board.squares(within_range & foe.around(max(distance(actor, foe) - reach, 0) + 1))[:5]
