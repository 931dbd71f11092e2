"""Liquid that has been let out, and runs on through whatever is open."""

from components.base import Entity, Resolution
from components.delve import Fixture
from content.vocabulary import delve as words
from maps.board import board_for
from maps.terrain import FLOOR, RUBBLE, SHALLOWS
from systems.creature import Creature
from systems.delve.fixtures import mask_under, named, room_of
from systems.delve.steps import lay_ground
from systems.effects.context import Context
from systems.effects.registry import run_steps, step
from systems.movement.footing import is_aloft
from systems.space import standing_in
from systems.world import World


def _advance(world: World, entity: Entity, source: int, squares: int) -> int:
    """Returns all that the sheet now covers. Neither a grating nor a curtain holds it back."""
    fixture = world.get(entity, Fixture)
    board, terrain = world.board(fixture.level), world.levels[fixture.level].terrain
    channels = board_for(terrain, frozenset(each for each in board.barriers if each.steps and each.lines))
    wet = source & channels.floor | board.mask_of(at for at, _ in fixture.sheet)
    reached = channels.spread(wet, squares)
    fresh = [(at, terrain.at(*at)) for at in board.squares(reached & ~wet)]
    fixture.sheet = fixture.sheet + fresh
    lay_ground(world, fixture.level, [(at, SHALLOWS) for at, ground in fresh if ground in (FLOOR, RUBBLE)])
    return reached


@step(words.Spill)
def _spill(word: words.Spill, context: Context, _: list[Creature]) -> Resolution[None]:
    world = context.actor.world
    for entity in named(context, ""):
        fixture = world.get(entity, Fixture)
        if not word.spill:
            lay_ground(world, fixture.level, [each for each in fixture.sheet if each[1] in (FLOOR, RUBBLE)])
            fixture.sheet = []
            continue
        source = room_of(world, entity) if word.room else mask_under(world, entity)
        sheet = _advance(world, entity, source, word.spill) & ~(source if word.room else 0)
        wading = [e for e in standing_in(world, fixture.level, sheet) if e.body.type != "object" and not is_aloft(e)]
        with context.aiming_at(wading):
            yield from run_steps(word.do if wading else (), context)
