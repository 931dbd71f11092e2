"""A monster that takes its kills home, and builds more monsters from those that nobody fetches."""

from components.base import Entity
from components.conduct import Collection
from components.delve import Site
from components.game import Outcome
from components.items import Corpse
from components.site import Position
from content.vocabulary.bestiary import Collect
from systems.clock import time_passed
from systems.combat.fight import fight_ended
from systems.creature import Creature
from systems.delve.packs import pack_of
from systems.delve.party import site_of
from systems.effects.context import Context
from systems.effects.monstrous import bring_forth
from systems.effects.registry import step
from systems.inventory.carrying import destroy, lay
from systems.world import World


@step(Collect)
def _collect(word: Collect, context: Context, slain: list[Creature]) -> None:
    collector, world = context.actor, context.actor.world
    if site := world.single(Site):
        kept = world.find(collector.id, Collection) or Collection(word.collect)
        kept.slain |= {each.id: site.visits for each in slain}
        kept.fresh += [each.id for each in slain]
        world.add(collector.id, kept)


def _kills(world: World) -> list[tuple[Creature, Collection, Entity, Entity]]:
    """Each collector in play, with every body of its killing that lies on the floor, and whose it was."""
    return [
        (collector, kept, remains, corpse.of)
        for entity, kept in world.all(Collection)
        if (collector := world.handles[entity]) in world.creatures
        for remains, corpse in world.all(Corpse)
        if corpse.of in kept.slain and world.find(remains, Position)
    ]


@fight_ended.connect_with(Collection)
def _drag_them_home(world: World, outcome: Outcome) -> None:
    """Only that fight's dead, so that a body which the party has fetched back stays where it is put."""
    for collector, kept, remains, dead in _kills(world):
        if dead in kept.fresh and collector.conscious and (pack := pack_of(collector)):
            lay(world, remains, pack.level, pack.home)
    for _, kept in world.all(Collection):
        kept.fresh.clear()


@time_passed.connect_with(Collection)
def _raise_them(world: World) -> None:
    for collector, kept, remains, dead in _kills(world):
        if kept.slain[dead] < site_of(world).visits:
            destroy(world, remains)
            bring_forth(kept.rises_as, collector, collector.square).awareness.state = collector.awareness.state
