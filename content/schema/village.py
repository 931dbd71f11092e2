"""The tables of the village."""

from typing import Literal

from content.schema.basics import Coins, Count, Craft, Gear, ItemId, Points, Size, Spec
from content.schema.effects import Rules

Line = Literal["alchemy", "blacksmithing", "enchanting", "materials", "spellbooks", "gear", "anything"]
Service = Literal[
    "identify",
    "workshop",
    "auction",
    "hirelings",
    "beacon",
    "repair",
    "hone",
    "extra_die",
    "graves",
    "ward",
    "lodging",
    "pets",
    "prayers",
]


class Perk(Spec):
    """What an institution does at its highest level, when Prosperity is 10."""

    name: str
    text: str
    gift: Gear | None = None  # with a crow's first purchase of a cycle
    fourth_free: tuple[ItemId, ...] = ()
    levels: Count = 0  # for its services
    markup: Count = 0  # once a cycle it sells anything, at so many percent more


class InstitutionRow(Spec):
    name: str
    text: str
    icon: str
    founding: Coins
    upgrades: tuple[Coins, ...]  # the price of each level after the first
    perk: Perk
    starting: bool = False
    merchant: bool = True
    crafts: tuple[Craft, ...] = ()
    lines: tuple[Line, ...] = ()
    goods: tuple[ItemId, ...] = ()  # in every grade, at every level
    services: tuple[Service, ...] = ()
    limits: tuple[int, ...] = ()  # by level: a chance, a power or a bet
    gains: tuple[str, ...] = ()  # by level: what it brings, for the screen


class EventRow(Spec):
    """The first three effects are for good; the rest last a cycle."""

    name: str
    text: str
    up_to: int  # of d10 + Prosperity
    strikes: Literal["nobody", "institution", "steward", "merchant", "artisan", "merchants", "growing"] = "nobody"
    count: Count = 1
    prosperity: int = 0
    grows: int = 0
    once: Literal["", "raze", "boycott", "break_in", "venture"] = ""
    gift: Gear | None = None
    levels: int = 0
    closes: bool = False
    sale: int = 0  # percentage points
    sale_at_the_top: int = 0  # in place of Prosperity that cannot rise
    shortage: Count = 0  # percent
    sabotage: bool = False
    rolls: Count = 0
    credit: Coins = 0


class Favor(Rules, kw_only=True):
    """A boon or a connection: rules that a crow bears."""

    name: str
    text: str
    icon: str = ""


class LegacyRow(Spec):
    name: str
    text: str


class VehicleRow(Spec):
    name: str
    price: Coins
    stamina: Points
    size: Size
    team: Count  # in Large animals; with none, the party carries it
    slots: Points
    floats: bool = False


class Barding(Spec):
    times: Count
    slots: Count


class Prices(Spec):
    sale_percent: dict[int, Count]  # by the highest Prosperity of each band
    services: dict[str, Coins]
    pets: tuple[Coins, ...]  # by power
    barding: dict[Size, Barding]
    pull: dict[Size, Count]
    vehicles: dict[str, VehicleRow]
    usual_kit: tuple[Gear, ...]
    remedy: ItemId


class NameLists(Spec):
    people: tuple[str, ...]
    villages: tuple[str, ...]
    relations: tuple[str, ...]
    features: tuple[str, ...]


TABLES = {
    "institutions": dict[str, InstitutionRow],
    "village_events": dict[str, EventRow],
    "boons": dict[str, Favor],
    "connections": dict[str, Favor],
    "legacies": dict[str, LegacyRow],
    "village_prices": Prices,
    "village_names": NameLists,
}
