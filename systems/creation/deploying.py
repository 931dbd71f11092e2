"""Setting creatures down on free squares, at the same cost for each however many there are."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from components.site import NOWHERE
from maps.grid import Square
from systems.creation.bodies import position
from systems.creature import Creature
from systems.space import nearest_among, taken_squares
from systems.world import World


class Posting(NamedTuple):
    creatures: Sequence[Creature]
    squares: Sequence[Square]
    level: int


class _Crowd:
    """Those who stand on the map. Each is looked at once for each build of newcomer, not once for each newcomer."""

    def __init__(self, standing: Iterable[Creature]) -> None:
        self.standing = list(standing)
        self._taken: dict[tuple[int, ...], tuple[int, int]] = {}  # the squares, and how many have been looked at

    def free_anchors(self, newcomer: Creature) -> int:
        at, board, span = newcomer.position, newcomer.board, newcomer.span
        build = at.level, at.z, newcomer.loadout.size, span, newcomer.ties.seat
        taken, seen = self._taken.get(build, (0, 0))
        others = [each for each in self.standing[seen:] if each.position.level == at.level]
        taken |= taken_squares(newcomer, others, sharing=False)
        self._taken[build] = taken, len(self.standing)
        return board.fits(span) & ~board.anchors_touching(taken, span)


def deploy_all(world: World, postings: Sequence[Posting]) -> bool:
    """Each takes the first of its squares that is free, or the nearest. One with no room is left off the map."""
    moving = {each for posting in postings for each in posting.creatures}
    crowd, placed_all = _Crowd(each for each in world.creatures + world.objects if each not in moving), True
    for creatures, squares, level in postings:
        for creature in creatures:
            position(creature, squares[0], level)
            board, free = creature.board, crowd.free_anchors(creature)
            listed = next((each for each in squares if free & board.mask(*each)), None)
            if square := listed or nearest_among(board, free, squares[0]):
                position(creature, square, level)
                crowd.standing.append(creature)
            else:
                position(creature, squares[0], NOWHERE)
                placed_all = False
    world.regroup()
    return placed_all


def deploy(creatures: Sequence[Creature], squares: Sequence[Square], level: int = 0) -> bool:
    return not creatures or deploy_all(creatures[0].world, [Posting(creatures, squares, level)])
