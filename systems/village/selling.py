"""Selling, to a merchant or at auction; and asking what the auction house has."""

from collections.abc import Iterable

from components.base import Entity, Resolution
from components.crafting import Outlay
from components.decisions import UseCard
from components.items import Item
from components.village import Lot
from components.village_commands import BuyBack, Inquire, Sell
from components.village_events import Dealt
from content.schema.basics import Gear
from content.schema.cards import ItemCard
from systems.commands import governs
from systems.company import consume, withdraw
from systems.crafting.materials import outlay_on
from systems.creature import Creature
from systems.dice import ask, roll, roll_among
from systems.inventory.items import card_of, dice_left, most_dice, name_of, price_of
from systems.rest.food import rest_table
from systems.village import standing
from systems.village.buying import lot_for, pay_for_goods
from systems.village.errands import Errand, is_own_good, receive
from systems.village.tables import fee, here, home_of, institutions, provider
from systems.village.treasury import earn, shortfall_at
from systems.village.wares import buys, catalogue, name_of_gear
from systems.world import World

HIGH_ROLLER_PERCENT = 80
UNIQUES_ARE_RARER_BY = 10
_HIGH_ROLLER, _UNIQUE = "high roller", "unique lot"


def is_unique(card: ItemCard) -> bool:
    return card.xp > 0 and card.price is None


def _capped(world: World, item: Entity, gc: int) -> int:
    outlay = outlay_on(world, item)
    return gc if outlay is None else min(gc, outlay)


def offer_for(world: World, merchant: str, item: Entity) -> int:
    """What an ordinary merchant pays."""
    price = price_of(world.library, world.items[item])
    return _capped(world, item, price * standing.sale_percent(world, here(world), merchant) // 100)


def sale_refusal(world: World, merchant: str, entity: Entity) -> str | None:
    item, card = world.items[entity], card_of(world, entity)
    if reason := standing.closure(world, merchant):
        return reason
    if not card.listed or not buys(world.library, merchant, item):
        return "not_bought_here"
    if item.coins:
        return "holds_coins"
    if not item.identified:
        return "unidentified"
    if outlay_on(world, entity) == 0:
        return "not_for_sale"
    used_up = (
        card.usage is not None and card.usage.refill == "never" and dice_left(world, entity) < most_dice(world, entity)
    )
    if used_up or item.broken or "opened" in item.marks:
        return "part_used"
    if merchant == provider(world.library, "auction"):
        return None if is_unique(card) or _value_at_auction(world, entity) else "worthless"
    return None if offer_for(world, merchant, entity) else "worthless"


def _value_at_auction(world: World, entity: Entity) -> int:
    item = world.items[entity]
    return fee(world, "monster_part") if item.card == rest_table(world.library).part else price_of(world.library, item)


def _roll_unique_value(world: World, card: ItemCard) -> Resolution[int]:
    perishable = card.family == "potion" or (card.usage is not None and card.usage.refill == "never")
    count, times = (1, 100) if perishable else (2, 1000)
    return times * (yield from roll(world, count, 10, "unique_value"))


def _auction(seller: Creature, house: str, item: Entity) -> Resolution[int]:
    world, village, card = seller.world, here(seller.world), card_of(seller.world, item)
    value = (yield from _roll_unique_value(world, card)) if is_unique(card) else _value_at_auction(world, item)
    percent = (yield from roll(world, 1, 10, "auction", seller.id)) * (10 + standing.prosperity_at(village, house))
    perk = standing.perk_of(world, village, house)
    if perk and percent < HIGH_ROLLER_PERCENT and _HIGH_ROLLER not in village.done:
        if (yield from ask(UseCard(seller.id, (False, True), 1, perk.name, item, perk.text))):
            village.done[_HIGH_ROLLER], percent = True, HIGH_ROLLER_PERCENT
    gc = _capped(world, item, value * percent // 100)
    village.auctioned[item] = gc + max(value // 10, 1)
    return gc


@governs(Sell)
class SellRule(Errand[Sell]):
    def refusal(self, actor: Creature, command: Sell) -> str | None:
        if not is_own_good(actor, command.item) or command.merchant not in institutions(actor.world.library):
            return "no_such_option"
        return sale_refusal(actor.world, command.merchant, command.item)

    def perform(self, actor: Creature, command: Sell) -> Resolution[None]:
        world, item, name = actor.world, command.item, name_of(actor.world, command.item)
        if command.merchant == provider(world.library, "auction"):
            gc = yield from _auction(actor, command.merchant, item)
            withdraw(world, item)
        else:
            gc = offer_for(world, command.merchant, item)
            consume(world, item)
        earn(world, gc, "sales")
        world.emit(Dealt(actor.id, "sold", name, gc))


@governs(BuyBack)
class BuyBackRule(Errand[BuyBack]):
    def offers(self, actor: Creature) -> Iterable[BuyBack]:
        return map(BuyBack, here(actor.world).auctioned)

    def obstacle(self, actor: Creature, command: BuyBack) -> str | None:
        house, price = provider(actor.world.library, "auction"), here(actor.world).auctioned[command.item]
        return standing.closure(actor.world, house) or shortfall_at(actor, house, price)

    def perform(self, actor: Creature, command: BuyBack) -> None:
        world, price = actor.world, here(actor.world).auctioned.pop(command.item)
        world.add(command.item, Outlay(pay_for_goods(actor, provider(world.library, "auction"), price)))
        receive(actor, [command.item], "bought", price)


@governs(Inquire)
class InquireRule(Errand[Inquire]):
    def offers(self, actor: Creature) -> Iterable[Inquire]:
        return [Inquire()] if provider(actor.world.library, "auction") in here(actor.world).institutions else []

    def refusal(self, actor: Creature, command: Inquire) -> str | None:
        world = actor.world
        if command.gear and command.gear not in catalogue(world.library):
            return "not_sold_here"
        asked = lot_for(world, command.gear) if command.gear else _UNIQUE in here(world).done
        return standing.closure_of(world, "auction") or ("once_a_cycle" if asked else None)

    def perform(self, actor: Creature, command: Inquire) -> Resolution[None]:
        world, village, gear, price = actor.world, here(actor.world), command.gear, 0
        chance = standing.limit_at(actor, "auction") - (0 if gear else UNIQUES_ARE_RARER_BY)
        available = (yield from roll(world, 1, 100, "availability", actor.id)) <= chance
        if gear is None:
            village.done[_UNIQUE] = True
            if available and (cards := _unclaimed_uniques(world)):
                card = yield from roll_among(world, cards, "unique_lot")
                gear, price = Gear(card.id), (yield from _roll_unique_value(world, card))
        elif available:
            dearer = (yield from roll(world, 1, 6, "dearer_if_odd")) % 2
            swing = (yield from roll(world, 1, 6, "auction_price")) * (10 if dearer else -10)
            price = max(catalogue(world.library)[gear] * (100 + swing) // 100, 1)
        if gear:
            village.lots.append(Lot(gear, price))
        name = name_of_gear(world.library, gear) if gear else ""
        world.emit(Dealt(actor.id, "on_offer" if price else "not_on_offer", name, price))


def _unclaimed_uniques(world: World) -> list[ItemCard]:
    abroad = {item.card for _, item in world.all(Item)} | {*home_of(world).placed}
    return [card for card in world.library.items.values() if is_unique(card) and card.id not in abroad]
