"""Buying goods."""

from typing import NamedTuple

from msgspec.structs import replace

from components.base import Resolution
from components.crafting import Outlay
from components.village import Lot, Resident
from components.village_commands import Buy
from components.village_events import Dealt
from content.schema.basics import Gear
from systems.commands import governs
from systems.creature import Creature
from systems.dice import roll
from systems.effects.hooks import has_flag
from systems.inventory.items import make_items
from systems.rest.food import rest_table
from systems.village import standing
from systems.village.errands import Errand, receive
from systems.village.tables import fee, here, institutions, is_at_home
from systems.village.treasury import charge, shortfall_at
from systems.village.wares import catalogue, name_of_gear, wares_of
from systems.world import World

MOST_AT_ONCE = 100
_PEDLAR = "pedlar"


def one_of(gear: Gear) -> Gear:
    return gear if gear.count == 1 else replace(gear, count=1)


def lot_for(world: World, gear: Gear) -> Lot | None:
    return next((lot for lot in here(world).lots if lot.gear == one_of(gear)), None)


def _markup(world: World, merchant: str) -> int:
    return institutions(world.library)[merchant].perk.markup


def _holds_auctions(world: World, merchant: str) -> bool:
    return "auction" in institutions(world.library)[merchant].services


class Pricing(NamedTuple):
    """A merchant's terms for one customer, in percent."""

    markup: int
    discount: int

    def of(self, list_price: int) -> int:
        total = list_price * (100 + self.markup) // 100
        return max(total - total * self.discount // 100, 1)


def pricing(crow: Creature, merchant: str) -> Pricing:
    return Pricing(_markup(crow.world, merchant), standing.favor_at(crow, "discount", merchant, "discount"))


def asking_price(crow: Creature, merchant: str, gear: Gear) -> int:
    """For the whole order."""
    world = crow.world
    lot = lot_for(world, gear) if _holds_auctions(world, merchant) else None
    each = lot.price if lot and lot.price else catalogue(world.library).get(one_of(gear), 0)
    return pricing(crow, merchant).of(each * gear.count)


def unavailability(crow: Creature, merchant: str, gear: Gear) -> str | None:
    """Why an open merchant cannot sell that, money aside."""
    world, village, ware = crow.world, here(crow.world), one_of(gear)
    if _holds_auctions(world, merchant):
        lot = lot_for(world, gear)
        return (
            "ask_first" if lot is None else "out_of_stock" if not lot.price else "only_one" if gear.count > 1 else None
        )
    if _markup(world, merchant):
        if ware not in catalogue(world.library) or not standing.perk_of(world, village, merchant):
            return "not_sold_here"
        return "once_a_cycle" if _PEDLAR in village.done else "only_one" if gear.count > 1 else None
    if (level := wares_of(world.library, merchant).get(ware)) is None:
        return "not_sold_here"
    if level > standing.stock_level(crow, merchant):
        return "level_too_low"
    for_crafting = (
        world.library.item(gear.item).kind == "material" or gear.item in rest_table(world.library).tools.values()
    )
    sabotaged = for_crafting and standing.event_at(world, village, merchant).sabotage
    return "out_of_stock" if sabotaged else known_shortage(world, merchant, gear.item)


def _stock_key(merchant: str, kind: str) -> str:
    return f"{merchant} has {kind}"


def known_shortage(world: World, merchant: str, kind: str) -> str | None:
    return "out_of_stock" if here(world).done.get(_stock_key(merchant, kind)) is False else None


def _allowance(crow: Creature) -> int:
    resident = crow.world.find(crow.id, Resident)
    return resident.allowance if resident else 0


def shortfall_for_gear(crow: Creature, merchant: str, price: int) -> str | None:
    return shortfall_at(crow, merchant, price - _allowance(crow))


def pay_for_gear(crow: Creature, merchant: str, price: int) -> int:
    """`pay_for_goods`, for equipment, on which a recruit's allowance is spent first."""
    if granted := min(price, _allowance(crow)):
        crow.world.get(crow.id, Resident).allowance -= granted
    return pay_for_goods(crow, merchant, price - granted)


def pay_for_goods(crow: Creature, merchant: str, price: int) -> int:
    """Returns what was paid in coin. Enough of it within a cycle raises Prosperity."""
    world, village = crow.world, here(crow.world)
    paid, boom = charge(crow, merchant, price, "goods"), fee(world, "boom_spending")
    if village.spent < boom <= village.spent + paid and is_at_home(world):
        standing.change_prosperity(world, village, 1)
    village.spent += paid
    return paid


def _free_extras(crow: Creature, merchant: str, gear: Gear) -> int:
    world = crow.world
    card, perk = world.library.item(gear.item), standing.perk_of(world, here(world), merchant)
    used_up = card.kind == "consumable" or (card.usage is not None and card.usage.refill == "never")
    sixth = used_up and has_flag(crow, "sixth_free") and standing.is_patron(crow, "discount", merchant)
    return (gear.count // 3 if perk and gear.item in perk.fourth_free else 0) + gear.count // 5 * sixth


def finds_in_stock(customer: Creature, merchant: str, kind: str, name: str) -> Resolution[bool]:
    """In a shortage, each kind of ware is rolled for once."""
    world, village, key = customer.world, here(customer.world), _stock_key(merchant, kind)
    if (shortage := standing.event_at(world, village, merchant).shortage) and key not in village.done:
        village.done[key] = (yield from roll(world, 1, 100, "shortage")) > shortage
    if sold_out := known_shortage(world, merchant, kind):
        world.emit(Dealt(customer.id, "out_of_stock", name))
    return not sold_out


@governs(Buy)
class BuyRule(Errand[Buy]):
    def refusal(self, actor: Creature, command: Buy) -> str | None:
        merchant, gear = command.merchant, command.gear
        if not 1 <= gear.count <= MOST_AT_ONCE:
            return "no_such_option"
        return (
            standing.closure(actor.world, merchant)
            or unavailability(actor, merchant, gear)
            or shortfall_for_gear(actor, merchant, asking_price(actor, merchant, gear))
        )

    def perform(self, actor: Creature, command: Buy) -> Resolution[None]:
        world, merchant, gear = actor.world, command.merchant, command.gear
        village = here(world)
        if not (yield from finds_in_stock(actor, merchant, gear.item, name_of_gear(world.library, gear))):
            return
        price = asking_price(actor, merchant, gear)
        paid = pay_for_gear(actor, merchant, price)
        items = make_items(world, replace(gear, count=gear.count + _free_extras(actor, merchant, gear)), "bought")
        for item in items:
            world.add(item, Outlay(paid // len(items)))
        receive(actor, items, "bought", price)
        if _holds_auctions(world, merchant) and (lot := lot_for(world, gear)):
            lot.price = 0
        if _markup(world, merchant):
            village.done[_PEDLAR] = True
        perk, key = standing.perk_of(world, village, merchant), f"{merchant} thanked {actor.id}"
        if perk and perk.gift and key not in village.done:
            village.done[key] = True
            receive(actor, make_items(world, perk.gift, "gift"), "given")
