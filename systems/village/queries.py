"""What a screen wants to know of a village. Nothing here changes anything."""

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from components.base import Command, Entity
from components.village import Village
from components.village_commands import Buy, Inquire, Invest, PlaceOrder, Sell
from content.library import Library
from content.schema.basics import Gear
from systems.commands import refusal
from systems.crafting import designs
from systems.crafting.working import all_designs
from systems.creature import Creature
from systems.inventory.items import card_of, name_of
from systems.village import standing
from systems.village.buying import Pricing, asking_price, pricing
from systems.village.commissions import Workshop
from systems.village.cycle import DAYS_A_CYCLE, days_left_in_cycle
from systems.village.errands import own_goods
from systems.village.investing import price_to_raise
from systems.village.selling import offer_for, sale_refusal
from systems.village.tables import fee, here, home_village, institutions, provider
from systems.village.wares import catalogue, name_of_gear, wares_of
from systems.world import World

_BY_LEVEL_AND_PRICE = attrgetter("level", "price", "name")


class Listing(Struct, frozen=True):
    """A line of a price list. `level` is the one that it needs; a `price` of None is yet to be rolled.

    Lists are long and vetting is slow, so whoever shows a line asks `refusal` about its command.
    """

    name: str
    price: int | None
    command: Command
    level: int = 1
    count: int = 1  # of those alike; the command deals in one


class Standing(Struct, frozen=True):
    """An institution, built or not. `level` is its own, and `level_today` has the cycle's event counted."""

    id: str
    name: str
    steward: str
    level: int
    level_today: int
    top_level: int
    rising: bool
    price_to_raise: int | None
    next_gain: str
    has_perk: bool


class Outlook(Struct, frozen=True):
    """Prosperity falls at the dawn that is `days` away, unless `cheapest` is done for `price`."""

    days: int
    safe_this_cycle: bool
    cheapest: Invest | None  # None: nothing is left but to spend on goods
    price: int


def stock(crow: Creature, merchant: str) -> list[Listing]:
    """All that a merchant sells at any level, the cheapest first within each."""
    world, library = crow.world, crow.world.library
    if merchant == provider(library, "auction"):
        return _auction_stock(crow, merchant)
    pedlar = institutions(library)[merchant].perk.markup and standing.perk_of(world, here(world), merchant)
    return _shelves(library, merchant, bool(pedlar), pricing(crow, merchant))


@lru_cache(maxsize=32)
def _shelves(library: Library, merchant: str, has_everything: bool, terms: Pricing) -> list[Listing]:
    prices = catalogue(library)
    wares = dict.fromkeys(prices, 1) if has_everything else wares_of(library, merchant)
    listings = [
        Listing(name_of_gear(library, gear), terms.of(prices[gear]), Buy(merchant, gear), level)
        for gear, level in wares.items()
    ]
    return sorted(listings, key=_BY_LEVEL_AND_PRICE)


def _auction_stock(crow: Creature, house: str) -> list[Listing]:
    """What has been asked for, and then all that might be."""
    library, asked = crow.world.library, dict.fromkeys(lot.gear for lot in here(crow.world).lots)
    lots = [Listing(name_of_gear(library, gear), asking_price(crow, house, gear), Buy(house, gear)) for gear in asked]
    return lots + [listing for gear, listing in inquiries(library).items() if gear not in asked]


@lru_cache(maxsize=4)
def inquiries(library: Library) -> dict[Gear, Listing]:
    """All that an auction house might be asked for, the cheapest first."""
    prices = catalogue(library)
    wares = sorted(prices, key=prices.__getitem__)
    return {gear: Listing(name_of_gear(library, gear), None, Inquire(gear)) for gear in wares}


def sales(crow: Creature, merchant: str) -> list[Listing]:
    """What the party has that this merchant deals in: the dearest first, and last what it will not take."""
    world, at_auction = crow.world, merchant == provider(crow.world.library, "auction")
    reasons = {item: sale_refusal(world, merchant, item) for item in own_goods(crow)}
    offers = {item: offer_for(world, merchant, item) for item, why in reasons.items() if why != "not_bought_here"}
    lines: dict[str | None, list[Listing]] = {None: []}  # by why they are refused
    for item in sorted(offers, key=lambda item: -offers[item]):
        listing = Listing(name_of(world, item), None if at_auction else offers[item], Sell(merchant, item))
        lines.setdefault(reasons[item], []).append(listing)
    return [listing for listings in lines.values() for listing in gathered(listings)]


def gathered(listings: Iterable[Listing]) -> list[Listing]:
    """One line for those that are alike."""
    lines: dict[tuple[str, int | None], Listing] = {}
    for each in listings:
        first = lines.get(key := (each.name, each.price))
        lines[key] = replace(first, count=first.count + 1) if first else each
    return list(lines.values())


def treasure_sales(crow: Creature, merchant: str) -> list[Sell]:
    """Of the gems and art, which have no other use than to be sold or ground up."""
    treasure = [item for item in own_goods(crow) if card_of(crow.world, item).kind == "treasure"]
    at_auction = merchant == provider(crow.world.library, "auction")
    return [sale for item in treasure if not at_auction and not refusal(crow, sale := Sell(merchant, item))]


def best_sale(crow: Creature, item: Entity) -> Sell | None:
    """To the ordinary merchant who pays most; at auction only if none will have it."""
    world, house = crow.world, provider(crow.world.library, "auction")
    open_ = [id for id in here(world).institutions if not refusal(crow, Sell(id, item))]
    best = max(open_, key=lambda id: (id != house, offer_for(world, id, item)), default=None)
    return Sell(best, item) if best else None


def commissions(crow: Creature, artisan: str, rush: bool = False) -> list[Listing]:
    """All that an artisan makes at any level, and first what it has the skill and the materials for."""
    library, crafts = crow.world.library, institutions(crow.world.library)[artisan].crafts
    workshop, ready, others = Workshop(crow, artisan), list[Listing](), list[Listing]()
    for design in all_designs(crow):
        if (recipe := designs.recipe_of(library, design)) and recipe.by in crafts:
            name, order = designs.name_for(crow, design), PlaceOrder(artisan, design, rush)
            listing = Listing(name, workshop.price(order, recipe), order, recipe.uses)
            (others if workshop.obstacle(design, recipe) else ready).append(listing)
    return sorted(ready, key=_BY_LEVEL_AND_PRICE) + sorted(others, key=_BY_LEVEL_AND_PRICE)


def standings(world: World, village: Village) -> list[Standing]:
    return [standing_of(world, village, id) for id in institutions(world.library)]


def standing_of(world: World, village: Village, id: str) -> Standing:
    built = village.institutions.get(id)
    level, top = built.level if built else 0, standing.top_level(world, id)
    return Standing(
        id,
        institutions(world.library)[id].name,
        built.steward if built else "",
        level,
        standing.level_of(world, village, id),
        top,
        bool(built and built.rising),
        price_to_raise(world, village, id),
        _gain(world, id, level + 1) if level < top else "",
        standing.perk_of(world, village, id) is not None,
    )


def _gain(world: World, id: str, level: int) -> str:
    """Nothing, if it is a shop's level that no card needs."""
    row = institutions(world.library)[id]
    adds_no_stock = (
        row.lines and not row.crafts and not row.limits and level not in wares_of(world.library, id).values()
    )
    return "" if adds_no_stock else row.gains[level - 1]


def outlook(world: World) -> Outlook:
    village = home_village(world)
    days = days_left_in_cycle(world) + DAYS_A_CYCLE * village.thriving
    costs = {s.id: s.price_to_raise for s in standings(world, village) if s.price_to_raise and not s.rising}
    cheapest, on_goods = min(costs, key=costs.__getitem__, default=None), fee(world, "boom_spending") - village.spent
    if cheapest is None or 0 < on_goods < costs[cheapest]:
        return Outlook(days, village.thriving, None, max(on_goods, 0))
    return Outlook(days, village.thriving, Invest(cheapest), costs[cheapest])
