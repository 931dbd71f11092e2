"""Setting two sides down on a map: where they are told, or else sensibly and apart."""

from collections.abc import Sequence

from content.parsing import Keys
from game.setup.outfitting import fault
from game.setup.schema import Entry
from maps.board import Board
from maps.checking import misplaced
from maps.grid import Square, apart
from maps.mapfile import Starts
from systems.creation.bodies import place
from systems.creation.deploying import deploy
from systems.creature import Creature
from systems.space import free_anchors
from systems.world import World

APART = 7  # squares between the sides, as in the arena
SPREAD = 20  # how far from its start a side may spill

Band = tuple[Entry, list[Creature], Keys]


def set_down(world: World, starts: Starts, party: Sequence[Band], foes: Sequence[Band]) -> None:
    for entry, creatures, keys in (*party, *foes):
        if entry.at is not None:
            _put_at(world, creatures[0], entry.at, entry.level, (*keys, "at"))
        elif entry.level:
            raise fault("a 'level' needs an 'at'", *keys, "level")
    told = [[e.at for e, _, _ in side if e.at is not None and not e.level] for side in (party, foes)]
    board = world.board(0)
    ours = list(starts.party) if not told[0] else told[0]
    theirs = list(starts.foes) if not told[1] else told[1]
    if not (told[0] or told[1]) and bool(ours) != bool(theirs) and _is_cramped(board, (ours or theirs)[0], party, foes):
        ours = theirs = []
    ours = ours or [_facing(board, theirs[0] if theirs else _middle(board), APART if theirs else APART // 2)]
    theirs = theirs or [_facing(board, ours[0], APART)]
    for side, own, other in ((party, ours, theirs), (foes, theirs, ours)):
        ranks = _ranks(board, own, other)
        for entry, creatures, keys in side:
            if entry.at is None:
                waiting, squares = creatures, ranks
            else:
                waiting, squares = creatures[1:], [entry.at]
            if not deploy(waiting, squares, entry.level):
                raise fault(f"the map has no room for {creatures[-1].body.name}", *keys)


def _is_cramped(board: Board, start: Square, *sides: Sequence[Band]) -> bool:
    """A dungeon's way in may be a closet, and those who did not fit would be left on the far side of its walls."""
    needed = sum(creature.span**2 for side in sides for _, creatures, _ in side for creature in creatures)
    return board.region(board.mask(*start)).bit_count() < needed


def _put_at(world: World, creature: Creature, at: Square, level: int, keys: Keys) -> None:
    if level not in world.levels:
        raise fault(f"the map has no level {level}", *keys)
    if problem := misplaced(at, world.levels[level].terrain):
        raise fault(problem, *keys)
    place(creature, at, level)
    if not creature.board.fits(creature.span) & creature.board.mask(*at):
        what = "a shut door" if creature.span == 1 else f"a wall; it is {creature.span} squares across from there"
        raise fault(f"{creature.body.name} at {list(at)} would be in {what}", *keys)
    if not free_anchors(creature, sharing=True) & creature.board.mask(*at):
        other = next(
            each for each in world.creatures + world.objects if each is not creature and each.mask & creature.mask
        )
        raise fault(f"{list(at)} is taken by {other.body.name}", *keys)


def _gap(a: Square, b: Square) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def _middle(board: Board) -> Square:
    """The square nearest the centre of the largest room, or rooms with no door between them."""
    unvisited, largest = board.fits(1), 0
    while unvisited.bit_count() > largest.bit_count():
        room = board.region(unvisited & -unvisited)
        largest, unvisited = max(largest, room, key=int.bit_count), unvisited & ~room
    squares = board.squares(largest or board.floor)
    centre = (sum(x for x, _ in squares) // len(squares), sum(y for _, y in squares) // len(squares))
    return min(squares, key=lambda square: _gap(square, centre))


def _facing(board: Board, start: Square, steps: int) -> Square:
    """A square so many steps away, or as far as there is: in sight if it can be, and with room around it."""
    rings = list(dict.fromkeys(board.flood(*start, steps)))
    edge = rings[-1] & ~rings[-2] if len(rings) > 1 else board.fits(1) & ~rings[0] or rings[0]
    choices = board.squares(edge & board.sight(*start) or edge)[:200]
    return min(
        choices, key=lambda at: (-(board.around(at[0], at[1], 1, 1) & board.floor).bit_count(), _gap(at, start), at)
    )


def _ranks(board: Board, own: list[Square], other: list[Square]) -> list[Square]:
    """A side's own squares, then those around them, the ones farther from the enemy first."""
    near = board.flood(*own[0], SPREAD)[-1]
    front, theirs = own[:12], set(other)

    def rank(at: Square) -> tuple[int, int]:
        steps = min(apart(at, each) for each in front)
        return steps + SPREAD * (at in theirs), abs(_gap(at, other[0]) - _gap(own[0], other[0]) - 1)

    return list(dict.fromkeys([*own, *sorted(board.squares(near), key=rank)]))
