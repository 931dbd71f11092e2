"""Walking through walls."""

from components.base import Resolution
from components.decisions import PickSquare
from content.vocabulary.core_steps import Call
from maps.board import board_for
from maps.grid import Square
from maps.terrain import FLOOR, Terrain
from systems.ai.blinking import short_cut
from systems.combat.threat import threats_to
from systems.creature import Creature
from systems.damage import deal_damage
from systems.dice import ask, roll
from systems.effects.call_worth import appraises_call
from systems.effects.context import Context
from systems.effects.registry import call
from systems.holds import release_victims
from systems.movement.speed import speed_of
from systems.movement.stepping import step_to
from systems.movement.walking import finish_move, run_the_gauntlet
from systems.space import distance_to, free_anchors, on_map
from systems.zones import known_hazards


def _line(start: Square, goal: Square) -> list[Square]:
    dx, dy = goal[0] - start[0], goal[1] - start[1]
    steps = max(abs(dx), abs(dy))
    return [(start[0] + round(dx * n / steps), start[1] + round(dy * n / steps)) for n in range(1, steps + 1)]


def _route(mover: Creature, goal: Square) -> list[Square]:
    """Straight, unless its speed allows a way round the hazards that it knows of."""
    terrain, line, hazards = mover.board.terrain, _line(mover.square, goal), known_hazards(mover)
    if hazards & mover.board.mask_of(line[:-1]):
        unwalled = board_for(Terrain((FLOOR * terrain.width,) * terrain.height))
        rings = unwalled.flood(*mover.square, speed_of(mover), barred=hazards & ~unwalled.mask(*goal))
        return unwalled.path(rings, goal) if rings[-1] & unwalled.mask(*goal) else line
    return line


@call("pass_through")
def _pass_through(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    """Any square is offered, seen or not. From inside a wall it is shunted back, at a die for each square."""
    mover, board, world = context.actor, context.actor.board, context.actor.world
    options = [square for square in board.squares(mover.around(speed_of(mover))) if on_map(mover, square)]
    advice = options.index(short_cut(mover, speed_of(mover)) or mover.square)
    goal = yield from ask(PickSquare(mover.id, tuple(options), advice, "pass_through", mover.id))
    path, solid, free = _route(mover, goal), 0, free_anchors(mover)
    while path and not free & board.mask(*path[-1]):
        solid += not board.floor & board.mask(*path.pop())
    if (yield from _glide(mover, [square for square in path if free & board.mask(*square)])) and solid:
        damage = yield from roll(world, solid, 6, context.source.name, mover.id)
        yield from deal_damage(mover, damage, None, context.source.name, frozenset({"piercing"}))


def _glide(mover: Creature, squares: list[Square]) -> Resolution[bool]:
    """Over the open squares of its way, where foes and hazards still act. False if they stop it."""
    board, steps = mover.board, 0
    for square in squares:
        if not (yield from run_the_gauntlet(mover, threats_to(mover, mover.foes), board.mask(*square, mover.span))):
            break
        release_victims(mover)
        mover.position.z = board.elevation(*square, mover.span)
        mover.turn.moved, steps = mover.turn.moved + 1, steps + 1
        yield from step_to(mover, square, "walk" if distance_to(mover, square) == 1 else "teleport")
        if mover.health.dead or mover.square != square or not speed_of(mover):
            break
    yield from finish_move(mover, steps)
    return steps == len(squares)


@appraises_call("pass_through")
def _pass_through_worth(word: Call, context: Context, _: list[Creature]) -> float:
    """It is worth the blow that it makes possible this turn."""
    mover = context.actor
    return mover.loadout.menace if mover.turn.maneuvers and short_cut(mover, speed_of(mover)) else 0
