"""The enchantments that throw their bearer about, or let it through walls."""

from components.base import Entity, Resolution
from components.decisions import PickSquare
from components.events import ItemMoved
from components.site import Door, Position
from content.vocabulary.core_steps import Call
from maps.grid import DIRECTIONS, Square, beside, edge_between
from maps.terrain import FLOOR, NARROW, WALL
from systems.combat.threat import threats_to
from systems.creature import Creature
from systems.damage import deal_damage
from systems.dice import ask, roll, roll_among
from systems.doors import doors_beside, swing
from systems.effects.amounts import rolled
from systems.effects.context import Context
from systems.effects.registry import call, state
from systems.holds import break_stretched_holds, release_victims
from systems.movement.falling import fall, fall_unless_flying
from systems.movement.footing import ground_under
from systems.movement.forced import shove, slide
from systems.movement.speed import speed_of
from systems.movement.stepping import step_to
from systems.movement.walking import finish_move, run_the_gauntlet
from systems.space import distance_to, free_anchors, on_map

WALL_FEET, A_SQUEEZE, A_DOORWAY = 5, 5, 7  # a wall's thickness, and a hole's circumference


@call("hurl_upward")
def _hurl_upward(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    flier, squares = context.actor, (yield from rolled(word.amount, context))
    at, under_the_sky = flier.position, flier.world.levels[flier.position.level].wild
    headroom = squares if under_the_sky else ground_under(flier) + flier.board.terrain.ceiling - flier.span - at.z
    at.z += max(min(squares, headroom), 0)
    break_stretched_holds(flier)
    yield from fall(flier)


@call("fling")
def _fling(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    actor, squares = context.actor, (yield from rolled(word.amount, context))
    direction = yield from roll_among(actor.world, DIRECTIONS, context.source.name, actor.id)
    yield from shove(actor, direction, squares, Context(actor, impersonal=True))


@call("be_lured")
def _be_lured(word: Call, context: Context, lurers: list[Creature]) -> Resolution[None]:
    squares = yield from rolled(word.amount, context)
    for lurer in lurers:
        yield from slide(context.actor, squares, Context(lurer, context.actor, frozenset({"magic"})))


@call("come_down")
def _come_down(word: Call, context: Context, _: list[Creature]) -> Resolution[None] | None:
    return fall_unless_flying(context.actor) if context.actor.position.level >= 0 else None


def _line(start: Square, goal: Square) -> list[Square]:
    dx, dy = goal[0] - start[0], goal[1] - start[1]
    steps = max(abs(dx), abs(dy))
    return [(start[0] + round(dx * n / steps), start[1] + round(dy * n / steps)) for n in range(1, steps + 1)]


@call("pass_through")
def _pass_through(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    """Any square is offered, seen or not. From inside a wall it is shunted back, at a die for each square."""
    mover, board, world = context.actor, context.actor.board, context.actor.world
    options = [square for square in board.squares(mover.around(speed_of(mover))) if on_map(mover, square)]
    goal = yield from ask(PickSquare(mover.id, tuple(options), options.index(mover.square), "pass_through", mover.id))
    path, solid = _line(mover.square, goal), 0
    free = free_anchors(mover)
    while path and not free & board.mask(*path[-1]):
        solid += not board.floor & board.mask(*path.pop())
    if path and (yield from run_the_gauntlet(mover, threats_to(mover, mover.foes), board.mask(*path[-1], mover.span))):
        release_victims(mover)
        mover.position.z = board.elevation(*path[-1], mover.span)
        yield from step_to(mover, path[-1], "teleport")
        yield from finish_move(mover, len(path))
    if solid:
        damage = yield from roll(world, solid, 6, context.source.name, mover.id)
        yield from deal_damage(mover, damage, None, context.source.name, frozenset({"piercing"}))


def _doors_to_hew(hewer: Creature) -> dict[Square, Entity]:
    """By the square that each fills, or leads to."""
    world, doors = hewer.world, {}
    for entity in doors_beside(hewer):
        door, at = world.get(entity, Door), world.get(entity, Position)
        squares = beside((at.x, at.y, door.side)) if door.side else [(at.x, at.y)]
        if not door.open:
            doors[max(squares, key=lambda square: distance_to(hewer, square))] = entity
    return doors


def _walls_to_hew(hewer: Creature) -> list[Square]:
    """The squares that are wall, or lie behind a thin one. The map's rim holds."""
    terrain, (x, y) = hewer.board.terrain, hewer.square
    return [
        (a, b)
        for a, b in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
        if (terrain.at(a, b) == WALL and 0 < a < terrain.width - 1 and 0 < b < terrain.height - 1)
        or (terrain.at(a, b) != WALL and edge_between((x, y), (a, b)) in terrain.edges)
    ]


@state("by_a_wall")
def _by_a_wall(creature: Creature, _: Context) -> bool:
    return creature.position.level >= 0 and bool(_walls_to_hew(creature) or _doors_to_hew(creature))


@call("hew")
def _hew(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    hewer, world, doors = context.actor, context.actor.world, _doors_to_hew(context.actor)
    if not (options := tuple(dict.fromkeys([*doors, *_walls_to_hew(hewer)]))):
        return
    square = yield from ask(PickSquare(hewer.id, options, 0, "hew", hewer.id))
    girth = yield from roll(world, 1, 10, "circumference", hewer.id)
    depth = yield from roll(world, 1, 10, "depth", hewer.id)
    through = girth >= A_SQUEEZE and (square in doors or depth >= WALL_FEET)
    world.emit(ItemMoved(hewer.id, "a way through" if through else "a hole that lets nobody through", "hews"))
    if through and square in doors:
        door = world.get(doors[square], Door)
        door.broken, door.locked, door.stuck, door.barred = True, False, False, False
        yield from swing(hewer, doors[square], open=True)
    elif through:
        level, edge = world.levels[hewer.position.level], edge_between(hewer.square, square)
        if level.terrain.at(*square) == WALL:
            level.terrain = level.terrain.with_square(*square, FLOOR if girth >= A_DOORWAY else NARROW)
        level.terrain = level.terrain.with_edges(each for each in level.terrain.edges if each != edge)
        world.reshape()
