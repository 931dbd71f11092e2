"""Who stands where: distance, lines between creatures, and room to stand."""

from collections.abc import Iterable

from components.base import Entity
from components.items import Item
from components.lasting import LastingEffect
from components.site import Position
from content.schema.basics import SIZES
from content.schema.cards import CreatureCard
from maps.board import FAR, SIGHT_RADIUS, Board
from maps.grid import SPAN_OF_SIZE, Square
from systems.creature import NO_BULK, Creature
from systems.world import World

WIDEST = max(SPAN_OF_SIZE)


def span_of(card: CreatureCard) -> int:
    return SPAN_OF_SIZE[SIZES.index(card.size)]


def distance(a: Creature, b: Creature) -> int:
    """Squares between the nearest parts of two bodies, which are cubes."""
    if a.position.z == b.position.z:
        return a.spot.gaps[b.spot]
    rise = a.position.z - b.position.z
    return max(a.spot.gaps[b.spot], rise - b.span + 1, -rise - a.span + 1)


def gaps_to(creature: Creature, others: Iterable[Creature]) -> list[int]:
    """The `distance` to each."""
    gaps, z, found = creature.spot.gaps, creature.position.z, []
    for other in others:
        found.append(gaps[other.spot] if other.position.z == z else distance(creature, other))
    return found


def least_gap(creature: Creature, others: Iterable[Creature]) -> int:
    """The `distance` to the nearest, or `FAR` if there is none."""
    gaps, z, least = creature.spot.gaps, creature.position.z, FAR
    for other in others:
        if (gap := gaps[other.spot] if other.position.z == z else distance(creature, other)) < least:
            least = gap
    return least


def height_gap(creature: Creature, z: int, span: int = 1) -> int:
    """Squares straight up or down to a body of that span, whose foot is at that height."""
    rise = creature.position.z - z
    return max(rise - span + 1, -rise - creature.span + 1, 0)


def is_in_the_way(other: Creature, mover: Creature) -> bool:
    """Whether the mover, on coming to the other's square, would pass neither over it nor under it."""
    board, z = mover.board, mover.position.z
    if not board.level_ground:
        ground = board.elevation(*other.square, other.span)
        z = max(z, ground) if z > board.elevation(*mover.square, mover.span) else ground
    return -other.span < other.position.z - z < mover.span


def distance_to(creature: Creature, square: Square) -> int:
    at, last = creature.position, creature.span - 1
    return max(at.x - square[0], square[0] - at.x - last, at.y - square[1], square[1] - at.y - last, 0)


def squares_near(creatures: Iterable[Creature], radius: int) -> int:
    squares = 0
    for creature in creatures:
        squares |= creature.spot.around[radius]
    return squares


def in_line(a: Creature, b: Creature) -> bool:
    """Whether there is line of effect between them."""
    p, q = a.position, b.position
    if p.level != q.level:
        return False
    if a.spot.in_line[SIGHT_RADIUS] & b.mask:
        return True
    return distance(a, b) > SIGHT_RADIUS and a.board.has_line(p.x, p.y, a.span, q.x, q.y, b.span)


def within(a: Creature, b: Creature, squares: int) -> bool:
    p, q = a.position, b.position
    if p.z == q.z and squares <= SIGHT_RADIUS:
        return a.spot.in_line[squares] & b.mask != 0 and p.level == q.level
    return distance(a, b) <= squares and in_line(a, b)


def reaches(creature: Creature, square: Square, squares: int) -> bool:
    at = creature.position
    return distance_to(creature, square) <= squares and creature.board.has_line(at.x, at.y, creature.span, *square, 1)


def on_map(creature: Creature, square: Square) -> bool:
    return 0 <= square[0] < creature.board.width and 0 <= square[1] < creature.board.height


def standing_on(squares: int, creatures: Iterable[Creature]) -> list[Creature]:
    found = []
    for each in creatures:
        if each.mask & squares:
            found.append(each)
    return found


def standing_in(world: World, level: int, mask: int) -> list[Creature]:
    """The creatures and objects with a square in the mask."""
    return [each for each in world.creatures + world.objects if each.mask & mask and each.position.level == level]


def level_with(creature: Creature, rows: int) -> list[Creature]:
    """Those on its level that may come within so many rows of it. On a large map this is cheaper than masks."""
    world, y = creature.world, creature.position.y
    top, bottom = y - rows - WIDEST, y + rows + WIDEST
    about = [each for each in world.creatures + world.objects if top < each.position.y < bottom]
    return [each for each in about if each.position.level == creature.position.level]


def taken_squares(creature: Creature, others: Iterable[Creature] | None = None, sharing: bool = True) -> int:
    """Where others on its level leave it no room to stop."""
    if creature.ties.seat:  # a rider needs no room but its mount's
        return 0
    taken, size, z = 0, creature.loadout.size, creature.position.z
    for other in standing_in(creature.world, creature.position.level, -1) if others is None else others:
        if other is not creature:
            if (other.bulk == size and other.position.z == z) or _leaves_no_room(other, creature, sharing):
                taken |= other.mask
    return taken


def _leaves_no_room(other: Creature, creature: Creature, sharing: bool) -> bool:
    """A creature may share with one that is two sizes apart, or far above or below."""
    if other.bulk == NO_BULK or (sharing and not -2 < other.bulk - creature.loadout.size < 2):
        return False
    return is_in_the_way(other, creature)


def is_crowded(creature: Creature) -> bool:
    """Whether it stands where it may not stop."""
    world, mask = creature.world, creature.mask
    for other in world.creatures + world.objects if world.objects else world.creatures:
        if other.mask & mask and other is not creature:
            return bool(mask & taken_squares(creature))
    return False


def free_anchors(creature: Creature, sharing: bool = False) -> int:
    """Everywhere on its level that the creature could be set down."""
    board = creature.board
    return board.fits(creature.span) & ~board.anchors_touching(taken_squares(creature, sharing=sharing), creature.span)


def nearest_free(creature: Creature, square: Square, through_walls: bool = False) -> Square | None:
    """The free square nearest to one, by a way that can be walked if there is any."""
    return nearest_among(creature.board, free_anchors(creature), square, through_walls)


def nearest_among(board: Board, free: int, square: Square, through_walls: bool = False) -> Square | None:
    if not free:
        return None
    x, y = min(max(square[0], 0), board.width - 1), min(max(square[1], 0), board.height - 1)
    if free & board.mask(x, y):
        return x, y
    walked = [] if through_walls or not board.floor & board.mask(x, y) else board.flood(x, y, 12, cliffs=True)
    straight = (board.around(x, y, 1, radius) for radius in range(max(board.width, board.height)))
    for rings in (walked, straight):
        for ring in rings:
            if ring & free:
                return board.squares(ring & free)[0]
    return None


def whereabouts(world: World, entity: Entity) -> Creature | Position | None:
    """The creature that an entity is or is on, or else where it lies."""
    if entity in world.handles:
        return world.handles[entity]
    if (item := world.find(entity, Item)) and item.holder:
        return world.handles.get(item.holder)
    if lasting := world.find(entity, LastingEffect):
        return world.handles.get(lasting.bearer)
    return world.find(entity, Position)
