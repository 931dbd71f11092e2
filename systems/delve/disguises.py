"""Sleepers that pass for something else: those under a feature that is a `disguise`."""

from components.base import Entity
from components.delve import Fixture, Pack
from content.vocabulary.core_steps import Call
from systems.awareness import reveal
from systems.creature import Creature
from systems.delve.fixtures import named, set_state
from systems.delve.journal import learn_from
from systems.delve.packs import living, packs_under
from systems.effects.context import Context
from systems.effects.registry import call
from systems.world import World


def _disguises(world: World) -> list[tuple[Entity, Pack]]:
    worn = [e for e, fixture in world.all(Fixture) if "disguise" in fixture.state and "gone" not in fixture.state]
    return [(entity, pack) for entity in worn for pack in packs_under(world, entity)]


def disguise_the_sleepers(world: World) -> None:
    for _, pack in _disguises(world):
        for creature in living(world, pack):
            creature.awareness.hidden |= not creature.conscious


def _drop(world: World, disguise: Entity, pack: Pack) -> None:
    set_state(world, disguise, "gone", True)
    for creature in living(world, pack):
        reveal(creature)


def drop_the_disguises(world: World, packs: list[Pack]) -> None:
    for disguise, pack in _disguises(world):
        if pack in packs:
            _drop(world, disguise, pack)


@call("unmask")
def _unmask(word: Call, context: Context, _: list[Creature]) -> None:
    """With an `amount`, the party learns so many entries about their kind."""
    world = context.actor.world
    for entity in named(context, ""):
        for pack in packs_under(world, entity):
            _drop(world, entity, pack)
            for creature in living(world, pack)[:1] * word.amount.constant:
                learn_from(creature)
