"""Trading with a caravan: list prices, and a pittance for what it buys."""

from collections.abc import Iterable
from functools import lru_cache

from components.base import Entity
from components.crafting import Outlay
from components.travel import Meeting
from components.travel_commands import BuyOnTheRoad, SellOnTheRoad
from components.travel_events import Bargained
from content.library import Library
from content.schema.basics import Gear
from systems.commands import Rule, governs
from systems.company import consume, stores, stow
from systems.creature import Creature
from systems.inventory.items import card_of, make_item, name_of, price_of
from systems.village.treasury import belongings, earn, funds, pay
from systems.village.wares import buys, catalogue, wares_of
from systems.world import TABLE, World


def _trades(world: World) -> dict[str, int]:
    meeting = world.get(TABLE, Meeting)
    return meeting.trades if meeting.stage == "parley" else {}


def caravan_wares(world: World) -> dict[Gear, int]:
    """With their prices."""
    return _wares(world.library, tuple(_trades(world).items()))


@lru_cache(maxsize=8)
def _wares(library: Library, trades: tuple[tuple[str, int], ...]) -> dict[Gear, int]:
    prices = catalogue(library)
    return {
        gear: prices[gear] for id, level in trades for gear, needs in wares_of(library, id).items() if needs <= level
    }


def caravan_offer(world: World, entity: Entity) -> int:
    item = world.items[entity]
    known = card_of(world, entity).listed and item.identified
    wanted = known and any(buys(world.library, id, item) for id in _trades(world))
    issued = (outlay := world.find(entity, Outlay)) is not None and not outlay.gc
    return (
        price_of(world.library, item) * world.get(TABLE, Meeting).pays // 100
        if wanted and not issued and not item.coins
        else 0
    )


def _wanted(world: World, items: Iterable[Entity]) -> list[Entity]:
    """Those that the party owns, and that the caravan would pay for."""
    owned = set(belongings(world)) if _trades(world) else set()
    return [item for item in items if item in owned and caravan_offer(world, item)]


@governs(BuyOnTheRoad)
class BuyOnTheRoadRule(Rule[BuyOnTheRoad]):
    """The wares are too many to offer one by one; a screen lists `caravan_wares`."""

    phases = ("meeting",)

    def refusal(self, actor: Creature, command: BuyOnTheRoad) -> str | None:
        price = caravan_wares(actor.world).get(command.gear)
        return "not_sold_here" if price is None else "too_little_coin" if price > funds(actor.world) else None

    def perform(self, actor: Creature, command: BuyOnTheRoad) -> None:
        world, price = actor.world, caravan_wares(actor.world)[command.gear]
        pay(world, price, "goods")
        world.add(item := make_item(world, command.gear, "bought"), Outlay(price))
        world.emit(Bargained(actor.id, "bought", name_of(world, item), price))
        stow(actor, item)


@governs(SellOnTheRoad)
class SellOnTheRoadRule(Rule[SellOnTheRoad]):
    phases = ("meeting",)

    def offers(self, actor: Creature) -> Iterable[SellOnTheRoad]:
        return map(SellOnTheRoad, _wanted(actor.world, stores(actor)))

    def refusal(self, actor: Creature, command: SellOnTheRoad) -> str | None:
        return None if command.item in stores(actor) and _wanted(actor.world, [command.item]) else "not_bought_here"

    def perform(self, actor: Creature, command: SellOnTheRoad) -> None:
        world, gc = actor.world, caravan_offer(actor.world, command.item)
        world.emit(Bargained(actor.id, "sold", name_of(world, command.item), gc))
        consume(world, command.item)
        earn(world, gc, "sales")
