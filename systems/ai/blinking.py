"""Where a teleport, or a step that provokes nothing, does its maker good."""

from maps.grid import Square
from systems.ai.approach import Footwork, striking_anchors
from systems.ai.ranks import prefers_range
from systems.creature import Creature
from systems.effects.worth import vitality
from systems.map_memory import known_ground
from systems.movement.speed import speed_of
from systems.movement.striding import safest
from systems.perception import known_foes, known_others
from systems.space import distance, distance_to, taken_squares, within
from systems.zones import known_hazards

BLOWS_FROM_DEATH = 3


def is_cornered(creature: Creature) -> bool:
    """Held, or near death with a foe at hand."""
    return bool(creature.ties.holder) or any(
        distance(creature, foe) <= 1 and vitality(creature) < BLOWS_FROM_DEATH * foe.loadout.menace
        for foe in known_foes(creature)
    )


def short_cut(mover: Creature, squares: int, bounds: int = -1) -> Square | None:
    """A square so near from which to strike, for one that can neither strike now nor walk to a foe."""
    foes, attack = known_foes(mover), next(iter(mover.loadout.worthwhile), None)
    if attack is None or not mover.turn.actions or any(within(mover, foe, attack.aim.range) for foe in foes):
        return None
    board, posts = mover.board, 0
    for foe in foes:
        posts |= striking_anchors(mover, foe, attack.aim.range)
    posts &= board.fits(mover.span) & known_ground(mover) & ~known_hazards(mover)
    posts &= ~board.anchors_touching(taken_squares(mover, known_others(mover)), mover.span)
    near = posts & mover.around(squares) & bounds
    if not near or Footwork(mover, foes, speed_of(mover)).nearest(posts):
        return None
    return min(board.squares(near), key=lambda square: distance_to(mover, square))


def best_landing(traveller: Creature, options: list[Square]) -> int:
    """One who fights hand to hand and is in no danger goes to a foe, or stays by one. Any other gets away."""
    if not (is_cornered(traveller) or prefers_range(traveller) or traveller.awareness.fleeing):
        reach = max(distance_to(traveller, square) for square in options)
        return options.index(short_cut(traveller, reach, traveller.board.mask_of(options)) or traveller.square)
    return safest(traveller, options)
