"""The stash at home."""

from collections.abc import Iterable

from components.crafting import Stash
from components.village_commands import DrawCoins, Fetch, Store
from systems.commands import governs
from systems.company import open_stash, withdraw
from systems.creature import Creature
from systems.inventory.carrying import give
from systems.inventory.money import add_coins, coins_of, take_coins
from systems.inventory.slots import carried, room_for
from systems.village.errands import Errand, own_goods
from systems.world import TABLE


@governs(Store)
class StoreRule(Errand[Store]):
    def offers(self, actor: Creature) -> Iterable[Store]:
        return map(Store, carried(actor)) if open_stash(actor.world) else ()

    def refusal(self, actor: Creature, command: Store) -> str | None:
        if (stash := open_stash(actor.world)) is None:
            return "only_at_home"
        return None if command.item not in stash.items and command.item in own_goods(actor) else "no_such_option"

    def perform(self, actor: Creature, command: Store) -> None:
        world, stash, item = actor.world, actor.world.get(TABLE, Stash), actor.world.items[command.item]
        withdraw(world, command.item)
        stash.coins, item.coins = stash.coins + item.coins, 0
        if item.card == "coins":
            world.delete(command.item)
        else:
            stash.items.append(command.item)


@governs(Fetch)
class FetchRule(Errand[Fetch]):
    def offers(self, actor: Creature) -> Iterable[Fetch]:
        stash = open_stash(actor.world)
        return map(Fetch, stash.items) if stash else ()

    def refusal(self, actor: Creature, command: Fetch) -> str | None:
        if (stash := open_stash(actor.world)) is None or command.item not in stash.items:
            return "no_such_option"
        return None if room_for(actor, command.item) else "no_room"

    def perform(self, actor: Creature, command: Fetch) -> None:
        withdraw(actor.world, command.item)
        give(actor, command.item)


@governs(DrawCoins)
class DrawCoinsRule(Errand[DrawCoins]):
    """What does not fit stays in the stash."""

    def refusal(self, actor: Creature, command: DrawCoins) -> str | None:
        if (stash := open_stash(actor.world)) is None:
            return "only_at_home"
        return None if command.coins and -coins_of(actor) <= command.coins <= stash.coins else "too_little_coin"

    def perform(self, actor: Creature, command: DrawCoins) -> None:
        stash, coins = actor.world.get(TABLE, Stash), command.coins
        stash.coins -= coins - add_coins(actor, coins) if coins > 0 else -take_coins(actor, -coins)
