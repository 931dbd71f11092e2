"""A strange find is known at once if the company has a copy that it knows, or ever had."""

from components.base import Entity
from components.items import Item
from systems.company import companions, stores
from systems.creature import Creature
from systems.effects.uses import tally
from systems.inventory.handling import item_taken
from systems.inventory.items import kind_known


@item_taken.connect
def recognise(taker: Creature, entity: Entity) -> None:
    world = taker.world
    if (find := world.find(entity, Item)) and not find.identified:
        kind, owned = kind_known(find), (world.items[each] for each in stores(taker))
        remembered = any(tally(each, kind) for each in companions(taker))
        find.identified = remembered or any(each.identified and kind_known(each) == kind for each in owned)
