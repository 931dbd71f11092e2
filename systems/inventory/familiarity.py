"""A strange find is known at once if the company has a copy that it knows, or ever had, or gets one."""

from components.base import Entity
from components.items import Item
from systems.company import companions, stores
from systems.creature import Creature
from systems.effects.uses import tally
from systems.inventory.carrying import refresh_holder
from systems.inventory.handling import item_taken
from systems.inventory.items import card_of, kind_known, needs_identifying
from systems.world import World


def know_copies_of(knower: Creature, entity: Entity) -> None:
    """The company knows all that it has of a kind, once it knows one."""
    world = knower.world
    known = world.items[entity]
    for other in stores(knower) if known.identified and needs_identifying(card_of(world, entity), known) else ():
        if not (item := world.items[other]).identified and kind_known(item) == kind_known(known):
            make_known(world, other)


def make_known(world: World, entity: Entity) -> None:
    item = world.items[entity]
    item.identified = True
    refresh_holder(world, item)


@item_taken.connect
def recognise(taker: Creature, entity: Entity) -> None:
    world = taker.world
    if (find := world.find(entity, Item)) and not find.identified:
        kind, owned = kind_known(find), (world.items[each] for each in stores(taker))
        remembered = any(tally(each, kind) for each in companions(taker))
        find.identified = remembered or any(each.identified and kind_known(each) == kind for each in owned)
