"""Keeping track of what the party has lost, for the Prayer of Returning."""

from collections.abc import Iterable
from copy import deepcopy

from components.base import Entity
from components.items import Item
from components.site import Position
from components.village import Home, LostItem, Village
from systems.calendar import day_began, today
from systems.company import consume
from systems.crafting.materials import outlay_on
from systems.inventory.items import card_of, name_of, price_of
from systems.village.tables import home_of
from systems.village.treasury import belongings
from systems.world import World

CHEAPEST_WORTH_A_PRAYER = 10
LONGEST_MEMORY = 30  # days: the reach of the highest temple


@day_began.connect
def note_held(world: World, day: int) -> None:
    """Whatever the party has at dawn, it has had for a day."""
    if home := world.single(Home):
        home.last_held = {item: last for item, last in home.last_held.items() if day - last <= LONGEST_MEMORY}
        home.last_held |= {item: day for item in belongings(world) if _is_worth_a_prayer(world, item)}
        home.lost = [each for each in home.lost if day - each.day <= LONGEST_MEMORY]


def _is_worth_a_prayer(world: World, item: Entity) -> bool:
    return card_of(world, item).xp > 0 or price_of(world.library, world.items[item]) >= CHEAPEST_WORTH_A_PRAYER


def _left_with_tradesmen(world: World) -> set[Entity]:
    """Sold at auction, or on an artisan's bench."""
    villages = [village for _, village in world.all(Village)]
    return {item for each in villages for item in (*each.auctioned, *(work.design.onto for work in each.commissions))}


def note_lost(world: World, entities: Iterable[Entity]) -> None:
    """Of these, the party's former things that no living creature has are lost."""
    home, in_town = home_of(world), _left_with_tradesmen(world)
    for entity in entities:
        if entity in home.last_held and entity not in in_town and (item := world.find(entity, Item)):
            holder = world.handles.get(item.holder)
            if holder is None or holder.health.dead:
                day, outlay = home.last_held[entity], outlay_on(world, entity)
                lost = LostItem(entity, deepcopy(item), name_of(world, entity), day, outlay)
                home.lost = [*(each for each in home.lost if each.entity != entity), lost]


def reconcile(world: World, entities: Iterable[Entity]) -> None:
    """These are back in the world: what a prayer has fetched is gone, and the rest is there to be found."""
    home, back = home_of(world), set(entities)
    for entity in [each for each in home.recalled if each in back]:
        home.recalled.remove(entity)
        if (item := world.items[entity]).coins:  # a purse is fetched without them
            world.add(entity, Item("coins", item.holder, coins=item.coins, origin="claimed"))
        else:
            consume(world, entity)
    home.lost = [each for each in home.lost if each.entity not in back]


def review_losses(world: World) -> None:
    """On arrival, for what is still in the world."""
    home, owned = home_of(world), set(belongings(world))
    accounted_for = owned | _left_with_tradesmen(world)
    home.lost = [each for each in home.lost if each.entity not in accounted_for]
    astray = [entity for entity in home.last_held if entity not in owned and world.exists(entity)]
    note_lost(world, [each for each in astray if world.items[each].holder or world.find(each, Position)])
    note_held(world, today(world))
