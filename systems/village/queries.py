"""What a screen wants to know of a village. Nothing here changes anything."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from components.base import Command, Entity
from components.village import Village
from components.village_commands import Buy, Inquire, Invest, PlaceOrder, Sell
from systems.commands import refusal
from systems.crafting import designs
from systems.crafting.working import all_designs
from systems.creature import Creature
from systems.inventory.items import card_of, name_of
from systems.village import standing
from systems.village.buying import asking_price, lot_for
from systems.village.commissions import commission_price
from systems.village.cycle import DAYS_A_CYCLE, days_left_in_cycle
from systems.village.errands import own_goods
from systems.village.investing import price_to_raise
from systems.village.selling import offer_for
from systems.village.tables import fee, here, home_village, institutions, provider
from systems.village.wares import catalogue, name_of_gear, wares_of
from systems.world import World


class Listing(Struct, frozen=True):
    """A line of a price list. `level` is the one that it needs; a `price` of None is yet to be rolled."""

    name: str
    price: int | None
    command: Command
    refusal: str | None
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
    wares = dict.fromkeys(catalogue(library), 1) if pedlar else wares_of(library, merchant)
    listings = [
        Listing(name_of_gear(library, gear), asking_price(crow, merchant, gear), order, refusal(crow, order), level)
        for gear, level in wares.items()
        for order in (Buy(merchant, gear),)
    ]
    return sorted(listings, key=lambda each: (each.level, each.price, each.name))


def _auction_stock(crow: Creature, house: str) -> list[Listing]:
    """What has been asked for, and then all that might be, the cheapest first."""
    world, library = crow.world, crow.world.library
    lots = [
        Listing(name_of_gear(library, lot.gear), asking_price(crow, house, lot.gear), order, refusal(crow, order))
        for lot in here(world).lots
        for order in (Buy(house, lot.gear),)
    ]
    wares = catalogue(library)
    unasked = [gear for gear in sorted(wares, key=wares.__getitem__) if not lot_for(world, gear)]
    return lots + [Listing(name_of_gear(library, g), None, Inquire(g), refusal(crow, Inquire(g))) for g in unasked]


def sales(crow: Creature, merchant: str) -> list[Listing]:
    """What the party has that this merchant deals in: the dearest first, and last what it will not take."""
    world, at_auction = crow.world, merchant == provider(crow.world.library, "auction")
    return gathered(
        Listing(name_of(world, item), None if at_auction else offer_for(world, merchant, item), sale, reason)
        for item in sorted(own_goods(crow), key=lambda item: -offer_for(world, merchant, item))
        if (reason := refusal(crow, sale := Sell(merchant, item))) != "not_bought_here"
    )


def gathered(listings: Iterable[Listing]) -> list[Listing]:
    """One line for those that are alike, and the open ones first."""
    lines: dict[tuple[str, int | None, str | None], Listing] = {}
    for each in listings:
        first = lines.get(key := (each.name, each.price, each.refusal))
        lines[key] = replace(first, count=first.count + 1) if first else each
    return sorted(lines.values(), key=lambda each: each.refusal is not None)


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
    """All that an artisan makes at any level."""
    library, crafts = crow.world.library, institutions(crow.world.library)[artisan].crafts
    listings = [
        Listing(
            designs.name_of_design(library, design),
            commission_price(crow, order),
            order,
            refusal(crow, order),
            recipe.uses,
        )
        for design in all_designs(crow)
        if (recipe := designs.recipe_of(library, design)) and recipe.by in crafts
        for order in (PlaceOrder(artisan, design, rush),)
    ]
    return sorted(listings, key=lambda each: (each.refusal is not None, each.level, each.price, each.name))


def standings(world: World, village: Village) -> list[Standing]:
    found = []
    for id, row in institutions(world.library).items():
        built = village.institutions.get(id)
        level, top = built.level if built else 0, standing.top_level(world, id)
        found.append(
            Standing(
                id,
                row.name,
                built.steward if built else "",
                level,
                standing.level_of(world, village, id),
                top,
                bool(built and built.rising),
                price_to_raise(world, village, id),
                _gain(world, id, level + 1) if level < top else "",
                standing.perk_of(world, village, id) is not None,
            )
        )
    return found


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
