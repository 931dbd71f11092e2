"""Dead air: the features in which nobody can breathe."""

from collections.abc import Iterator

from components.delve import Fixture
from systems.ai.advancing import advance_on
from systems.ai.plans import Plan, habit
from systems.creature import Creature
from systems.delve.fixtures import mask_under
from systems.effects.context import Context
from systems.effects.registry import state
from systems.movement.speed import movement_left
from systems.movement.suffocation import breath_left, lacks_air

GASPING = 50  # in points of damage
FARTHEST_AIR = 30  # steps


def _dead_air(creature: Creature) -> int:
    world, squares = creature.world, 0
    for entity, fixture in world.all(Fixture):
        if fixture.level == creature.position.level and "airless" in fixture.state:
            squares |= mask_under(world, entity)
    return squares


@state("in_dead_air")
def _is_in_dead_air(creature: Creature, context: Context) -> bool:
    return not creature.mask & ~_dead_air(creature)


@habit("airless")
def _make_for_air(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """When its breath is spent, or there is nobody left to fight."""
    if not lacks_air(actor) or (foes and breath_left(actor) > 0) or not (budget := movement_left(actor)):
        return
    board = actor.board
    air = board.flood(*actor.square, FARTHEST_AIR, cliffs=True)[-1] & ~_dead_air(actor)
    if not air & actor.mask and air and (move := advance_on(actor, foes, tuple(board.squares(air)), budget)):
        yield Plan(GASPING, move, "keep_away")
