"""The ground under a creature: what a step costs, and how high it leaves it."""

from maps.grid import SPAN_OF_SIZE, Square
from systems.creature import Creature
from systems.effects.hooks import has_flag
from systems.space import on_map, taken_squares


def ground_under(creature: Creature) -> int:
    return creature.board.elevation(creature.position.x, creature.position.y, creature.span)


def is_aloft(creature: Creature) -> bool:
    return creature.position.z > ground_under(creature)


def can_fly(creature: Creature) -> bool:
    return bool(creature.body.fly) or has_flag(creature, "flies")


def can_take_wing(creature: Creature) -> bool:
    return can_fly(creature) and "prone" not in creature.health.conditions


def can_climb(creature: Creature) -> bool:
    return bool(creature.body.climb) or has_flag(creature, "climbs")


def can_swim(creature: Creature) -> bool:
    return bool(creature.body.swim) or has_flag(creature, "swims") or has_flag(creature, "walks_on_water")


def headroom(creature: Creature) -> int:
    """The squares between it and the ceiling."""
    return max(ground_under(creature) + creature.board.terrain.ceiling - creature.span - creature.position.z, 0)


def has_a_wall(creature: Creature) -> bool:
    """Whether there is a wall or a cliff beside it to climb."""
    board, (x, y), span = creature.board, creature.square, creature.span
    return any(
        on_map(creature, (x + dx, y + dy))
        and on_map(creature, (x + dx + span - 1, y + dy + span - 1))
        and (not board.can_step(x, y, dx, dy, span) or board.elevation(x + dx, y + dy, span) > creature.position.z)
        for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0))
    )


def is_held_up(creature: Creature) -> bool:
    """By the ground, wings, a wall, or a ceiling that it can cling to."""
    if not is_aloft(creature) or can_fly(creature) or has_a_wall(creature):
        return True
    return not headroom(creature) and has_flag(creature, "clings")


def slow_ground(creature: Creature, difficult: int) -> int:
    """The squares that cost it one more to enter, of which `difficult` are difficult terrain."""
    board = creature.board
    if not (difficult or board.deep) or can_take_wing(creature):
        return 0
    if has_flag(creature, "walks_on_water"):
        return difficult & ~board.liquid
    return difficult if can_swim(creature) else difficult | board.deep


def climb_cost(creature: Creature, start: Square, to: Square) -> int:
    """A slope of one square is free. More is climbed, at double the cost without a speed for it."""
    board, span = creature.board, creature.span
    height = abs(board.elevation(*to, span) - board.elevation(*start, span))
    return 0 if height <= 1 or can_take_wing(creature) else height if can_climb(creature) else 2 * height


def height_at(creature: Creature, to: Square) -> int:
    """How high it is after a step of its own. One that is aloft stays so."""
    ground = creature.board.elevation(*to, creature.span)
    return max(ground, creature.position.z) if is_aloft(creature) else ground


def squeeze_as_needed(creature: Creature) -> None:
    """A big creature squeezes only where its whole body does not fit; a small one, in a narrow square."""
    board, full = creature.board, SPAN_OF_SIZE[creature.loadout.size]
    if full == 1:
        creature.turn.squeezing = bool(creature.mask & board.narrow)
    elif creature.turn.squeezing and (creature.world.fight or not creature.allegiance.owner):  # pets march in file
        has_room = board.fits(full) & board.mask(*creature.square)
        if has_room and not board.mask(*creature.square, full) & taken_squares(creature):
            creature.turn.squeezing = False
            creature.settle()


def squeezes_freely(creature: Creature) -> bool:
    owner = creature.world.handles.get(creature.allegiance.owner)
    return has_flag(creature, "never_squeezed") or (owner is not None and has_flag(owner, "nimble_pets"))


def is_squeezed(creature: Creature) -> bool:
    return creature.turn.squeezing and not squeezes_freely(creature)
