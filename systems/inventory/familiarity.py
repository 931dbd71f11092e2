"""A strange find is known at once if the company has a copy that it knows."""

from components.base import Entity
from components.items import Item
from systems.company import stores
from systems.creature import Creature
from systems.inventory.handling import item_taken


@item_taken.connect
def recognise(taker: Creature, entity: Entity) -> None:
    world = taker.world
    if (find := world.find(entity, Item)) and not find.identified:
        owned = (world.get(each, Item) for each in stores(taker))
        find.identified = any(
            each.identified and (each.card, each.enchantments) == (find.card, find.enchantments) for each in owned
        )
