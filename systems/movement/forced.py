"""Being moved by another: pushes, slides and teleports. None of it provokes."""

from functools import lru_cache

from components.base import Resolution
from components.decisions import PickOption, PickSquare
from maps.grid import DIRECTIONS, Square
from systems.creature import Creature
from systems.dice import ask
from systems.effects.context import Context
from systems.effects.hooks import adjust, fire, granted
from systems.holds import break_stretched_holds, release, release_victims
from systems.movement.falling import fall_unless_flying
from systems.movement.footing import can_fly, ground_under, headroom, is_aloft
from systems.movement.stepping import find_room, step_to
from systems.perception import known_others
from systems.space import distance_to, nearest_free, standing_in, taken_squares
from systems.zones import known_hazards


def is_small_enough(target: Creature, cause: Context) -> bool:
    """Mundane force moves nothing bigger than its source."""
    return target.loadout.size <= adjust("size_limit", cause, cause.actor.loadout.size)


def _squares_forced(target: Creature, squares: int, cause: Context) -> Resolution[int]:
    suffered = Context(target, cause.culprit, cause.tags, roll=cause.roll)
    mundane = "magic" not in cause.tags and not cause.impersonal
    if target.health.dead or (mundane and not is_small_enough(target, cause)) or granted("immovable", suffered):
        return 0
    forcing = Context(cause.actor, target, cause.tags, cause.attack, cause.item, roll=cause.roll)
    forcing.amount = adjust("force", forcing, squares)
    yield from fire("forcing", forcing)
    return 0 if forcing.cancelled or forcing.amount <= 0 else adjust("forced", suffered, forcing.amount)


def push(target: Creature, squares: int, cause: Context, vertical: bool = False) -> Resolution[None]:
    """Straight away from the pusher, who picks among the directions that lead away."""
    squares = yield from _squares_forced(target, squares, cause)
    if squares <= 0:
        return
    pusher, (x, y) = cause.actor, target.square
    away_x, away_y = (
        2 * (x - pusher.position.x) + target.span - pusher.span,
        2 * (y - pusher.position.y) + target.span - pusher.span,
    )
    options = tuple([(x + dx, y + dy) for dx, dy in _leading_away(away_x, away_y)])
    first = options[0] if cause.impersonal else (yield from ask(PickSquare(pusher.id, options, 0, "push", target.id)))
    sloping = not cause.impersonal and (vertical or (target.position.z and can_fly(target) and is_aloft(target)))
    slope = (yield from _pick_slope(target, pusher)) if sloping else 0
    yield from shove(target, (first[0] - x, first[1] - y), squares, cause, slope)


@lru_cache(maxsize=256)
def _leading_away(x: int, y: int) -> list[Square]:
    """The directions that take one farther off, the straightest first, from so many half squares away."""
    farther = max(abs(x), abs(y)) + 2
    directions = [(dx, dy) for dx, dy in DIRECTIONS if max(abs(x + 2 * dx), abs(y + 2 * dy)) == farther]
    return sorted(directions, key=lambda d: -(d[0] * x + d[1] * y) / (d[0] ** 2 + d[1] ** 2) ** 0.5)


def _pick_slope(target: Creature, pusher: Creature) -> Resolution[int]:
    """Down is advised for a flier, and up for one who will fall."""
    slopes = {"level": 0} | ({"up": 1} if headroom(target) else {}) | ({"down": -1} if is_aloft(target) else {})
    options, best = tuple(slopes), "down" if can_fly(target) else "up"
    return slopes[
        (
            yield from ask(
                PickOption(pusher.id, options, options.index(best) if best in slopes else 0, "push_up_or_down")
            )
        )
    ]


def shove(target: Creature, direction: Square, squares: int, cause: Context, slope: int = 0) -> Resolution[None]:
    """In a straight line, for as far as there is room. Between two who share a square there is no direction."""
    (x, y), (dx, dy) = target.square, direction
    if dx or dy:
        yield from _force_along(target, [(x + dx * n, y + dy * n) for n in range(1, squares + 1)], cause, slope)


def slide(target: Creature, squares: int, cause: Context, vertical: bool = False) -> Resolution[None]:
    """By any path that the slider likes. What is left over drags a flier down, or if vertical goes straight up."""
    squares = yield from _squares_forced(target, squares, cause)
    if squares <= 0:
        return
    board, span, slider = target.board, target.span, cause.actor
    blocked = board.anchors_touching(taken_squares(target, [slider, *known_others(slider)], sharing=False), span)
    rings = board.flood(*target.square, squares, span, 0, blocked, True)
    options, hazards = board.squares(rings[-1]), known_hazards(slider)

    def harm(square: Square) -> tuple[int, bool, int]:
        return -board.elevation(*square, span), bool(hazards & board.mask(*square, span)), -distance_to(target, square)

    advice = options.index(max(options, key=harm))
    goal = yield from ask(PickSquare(slider.id, tuple(options), advice, "slide", target.id))
    path = board.path(rings, goal, span, 0, True)
    if is_aloft(target) and can_fly(target):
        target.position.z = max(target.position.z - squares + len(path), ground_under(target))
    elif vertical:
        target.position.z += min(squares - len(path), headroom(target))
    yield from _force_along(target, path, cause)
    yield from find_room(target)  # if it was dragged down onto another


def _stops(other: Creature, target: Creature, slope: int) -> bool:
    """One that is forced through the air passes over heads, and under feet."""
    if other.id in target.world.zones or other.id == target.ties.saddle:
        return False
    level_with_it = -other.span < other.position.z - target.position.z - slope < target.span
    return level_with_it or not target.board.level_ground


def _force_along(target: Creature, path: list[Square], cause: Context, slope: int = 0) -> Resolution[None]:
    board, at, start = target.board, target.position, target.square
    moved, obstacle = 0, None
    for to in path:
        in_the_way = [c for c in standing_in(target.world, at.level, board.mask(*to, target.span)) if c is not target]
        obstacle = next((other for other in in_the_way if _stops(other, target, slope)), None)
        ground = (
            board.elevation(*to, target.span)
            if board.can_step(at.x, at.y, to[0] - at.x, to[1] - at.y, target.span)
            else None
        )
        if ground is None or obstacle or ground > at.z + 1:
            break
        if slope and (not headroom(target) if slope > 0 else at.z <= ground):
            break
        at.z += slope
        at.z = ground if not slope and abs(ground - at.z) <= 1 and at.z == ground_under(target) else max(at.z, ground)
        moved += 1
        yield from step_to(target, to, "forced")
        if target.health.dead or target.square != to:
            return
    break_stretched_holds(target)
    after = Context(cause.actor, target, cause.tags, cause.attack, cause.item, len(path) - moved, cause.roll, obstacle)
    if after.amount and not cause.impersonal:
        yield from fire("collided", after)
    if moved and not cause.impersonal:
        after.amount, after.at = moved, start
        yield from fire("has_forced", after)
    yield from fall_unless_flying(target)


def teleport(creature: Creature, to: Square) -> Resolution[None]:
    """To the free square nearest the one named. It ends every grab, on the creature or by it."""
    release(creature)
    release_victims(creature)
    aloft, creature.position.z = creature.position.z, ground_under(creature)  # it needs room on the ground
    free = nearest_free(creature, to, through_walls=True)
    creature.position.z = creature.board.elevation(*free, creature.span) if free else aloft
    if free:
        yield from step_to(creature, free, "teleport")
