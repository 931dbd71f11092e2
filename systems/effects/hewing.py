"""Cutting a hole in a door, a wall or the floor."""

from components.base import Entity, Resolution
from components.decisions import PickSquare
from components.events import ItemMoved
from components.site import Door, Position
from content.vocabulary.core_steps import Call
from maps.grid import Square, edge_between
from maps.mapfile import MAX_HEIGHT
from maps.terrain import FLOOR, NARROW, WALL
from systems.creature import Creature
from systems.dice import ask, roll
from systems.doors import doors_beside, squares_of, swing
from systems.effects.arms_checks import FEET_A_SQUARE
from systems.effects.call_worth import appraises_call
from systems.effects.context import Context
from systems.effects.registry import call, state
from systems.movement.dangling import drop_the_unsupported
from systems.movement.falling import fall_unless_flying
from systems.perception import known_foes, memory_of
from systems.space import distance_to, standing_in

A_SQUEEZE, A_DOORWAY = 5, 7  # feet round a hole
A_LONG_WAY_ROUND = 20  # squares
OPENS_A_DOOR, OPENS_A_WALL = 0.6, 0.36  # the chances of a hole wide enough, and of one deep enough too


def _doors(hewer: Creature) -> dict[Square, Entity]:
    """The shut ones, by the square that each fills or leads to."""
    world = hewer.world
    shut = [entity for entity in doors_beside(hewer) if not world.get(entity, Door).open]
    return {max(squares_of(world, each), key=lambda square: distance_to(hewer, square)): each for each in shut}


def _is_rock(hewer: Creature, square: Square) -> bool:
    """Wall that can be cut: the map's rim holds."""
    terrain, (x, y) = hewer.board.terrain, square
    return terrain.at(x, y) == WALL and 0 < x < terrain.width - 1 and 0 < y < terrain.height - 1


def _is_partitioned(hewer: Creature, square: Square) -> bool:
    terrain = hewer.board.terrain
    return terrain.at(*square) != WALL and edge_between(hewer.square, square) in terrain.edges


def _walls(hewer: Creature) -> list[Square]:
    """The squares that are wall, or lie behind a thin one."""
    x, y = hewer.square
    sides = (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)
    return [square for square in sides if _is_rock(hewer, square) or _is_partitioned(hewer, square)]


@state("by_a_wall")
def _by_a_wall(creature: Creature, _: Context) -> bool:
    return creature.position.level >= 0 and bool(_walls(creature) or _doors(creature))


def _beyond(hewer: Creature, square: Square) -> Square:
    return 2 * square[0] - hewer.square[0], 2 * square[1] - hewer.square[1]


def _best_breach(hewer: Creature) -> tuple[float, Square] | None:
    """The door or wall that parts it from every foe that it knows of or remembers, with the chance of opening it."""
    world, level, foes = hewer.world, hewer.position.level, {foe.id for foe in hewer.foes}
    board, seen = world.board(level, doors_opened=True), memory_of(world, hewer.allegiance.group).last_seen
    sought = board.mask_of([foe.square for foe in known_foes(hewer)] or [at for id, at in seen.items() if id in foes])
    barriers = [(OPENS_A_DOOR, each) for each in _doors(hewer)] + [(OPENS_A_WALL, each) for each in _walls(hewer)]
    if not (sought and barriers) or board.flood(*hewer.square, A_LONG_WAY_ROUND)[-1] & sought:
        return None
    for chance, square in barriers:
        for start in (square, _beyond(hewer, square)):
            if board.terrain.at(*start) != WALL and board.flood(*start, A_LONG_WAY_ROUND)[-1] & sought:
                return chance, square
    return None


@appraises_call("hew")
def _hew_worth(word: Call, context: Context, _: list[Creature]) -> float:
    """It is worth the blows of two turns, to one who can get at no foe."""
    breach = _best_breach(context.actor)
    return 2 * breach[0] * context.actor.loadout.menace if breach else 0


@call("hew")
def _hew(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    hewer, world, board = context.actor, context.actor.world, context.actor.board
    doors, walls, breach = _doors(hewer), _walls(hewer), _best_breach(hewer)
    floor = board.squares(hewer.around(1) & hewer.view() & board.floor & ~board.liquid)
    if not (options := tuple(dict.fromkeys([*doors, *walls, *floor]))):
        return
    square = yield from ask(PickSquare(hewer.id, options, options.index(breach[1]) if breach else 0, "hew", hewer.id))
    girth = yield from roll(world, 1, 10, "circumference", hewer.id)
    depth = (yield from roll(world, 1, 10, "depth", hewer.id)) // FEET_A_SQUARE
    if square in doors:
        made = yield from _cut_door(hewer, doors[square], girth)
    elif square in walls:
        made = _cut_wall(hewer, square, girth, depth)
    else:
        made = _cut_floor(hewer, square, girth, depth)
    world.reshape()
    world.emit(ItemMoved(hewer.id, made, "hews"))
    for each in standing_in(world, hewer.position.level, board.mask(*square)):
        yield from fall_unless_flying(each)
    yield from drop_the_unsupported(world)


def _cut_door(hewer: Creature, entity: Entity, girth: int) -> Resolution[str]:
    if girth < A_SQUEEZE:
        return "a hole that lets nobody through"
    door = hewer.world.get(entity, Door)
    door.broken, door.locked, door.stuck, door.barred = True, False, False, False
    yield from swing(hewer, entity, open=True)
    return "a way through"


def _cut_wall(hewer: Creature, square: Square, girth: int, depth: int) -> str:
    """`depth` is in squares. A hole too small for a body is a slit, which lets sight and shots through."""
    world, level, edge = hewer.world, hewer.world.levels[hewer.position.level], edge_between(hewer.square, square)
    if not depth and _is_rock(hewer, square):
        return "a dent"
    if _is_rock(hewer, square):
        for each in [each for each in (square, _beyond(hewer, square))[:depth] if _is_rock(hewer, each)]:
            level.terrain = level.terrain.with_square(*each, NARROW if girth < A_DOORWAY else FLOOR)
            if girth < A_SQUEEZE:
                world.create(Door(kind="window"), Position(*each, level=level.index))
    elif girth < A_SQUEEZE:
        world.create(Door(edge[2], "window"), Position(*edge[:2], level=level.index))
    level.terrain = level.terrain.with_edges(each for each in level.terrain.edges if each != edge)
    return "a slit" if girth < A_SQUEEZE else "a passage"


def _cut_floor(hewer: Creature, square: Square, girth: int, depth: int) -> str:
    if girth < A_DOORWAY or not depth:
        return "a dent"
    level = hewer.world.levels[hewer.position.level]
    level.terrain = level.terrain.with_height([square], max(hewer.board.elevation(*square, 1) - depth, -MAX_HEIGHT))
    return "a pit"
