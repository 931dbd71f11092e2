"""Coins, which take up room: in purses first, and then loose."""

from components.base import Entity
from components.items import Origin
from content.schema.basics import Gear
from systems.creature import Creature
from systems.inventory.carrying import destroy, give
from systems.inventory.items import adjust_for_item, bonus_of, card_of, make_item
from systems.inventory.slots import carried
from systems.world import World


def coin_capacity(world: World, item: Entity) -> int:
    card = card_of(world, item)
    if card.purse:
        return adjust_for_item("purse", world, item, bonus_of(world, item))
    return card.stack if card.id == "coins" else 0


def coins_of(creature: Creature) -> int:
    return sum(creature.world.items[item].coins for item in carried(creature))


def _top_up(creature: Creature, coins: int) -> int:
    world = creature.world
    for entity in sorted(carried(creature), key=lambda entity: not card_of(world, entity).purse):
        item = world.items[entity]
        added = min(coins, max(coin_capacity(world, entity) - item.coins, 0))
        item.coins += added
        coins -= added
    return coins


def add_coins(creature: Creature, coins: int, origin: Origin = "claimed") -> int:
    """Returns how many there was no room for."""
    world, coins = creature.world, _top_up(creature, coins)
    while coins:
        heap = min(coins, world.library.item("coins").stack)
        entity = make_item(world, Gear("coins", value=heap), origin)
        if not give(creature, entity, ("pack", "belt")):
            world.delete(entity)
            break
        coins -= heap
    return coins


def share_coins(bearers: list[Creature], coins: int) -> int:
    """No slot is given to loose ones while anybody's purse has room. Returns how many there was no room for."""
    for pour in (_top_up, add_coins):
        for bearer in bearers:
            coins = pour(bearer, coins)
    return coins


def take_coins(creature: Creature, coins: int) -> int:
    """Loose ones first, to free their slots. Returns how many there were to take."""
    world, taken = creature.world, 0
    for entity in sorted(carried(creature), key=lambda entity: card_of(world, entity).purse):
        item = world.items[entity]
        part = min(item.coins, coins - taken)
        item.coins -= part
        taken += part
        if item.card == "coins" and not item.coins:
            destroy(world, entity)
    return taken
