"""The village's tables, and its state, by name."""

from components.village import Home, Village, Visit
from content.library import Library
from content.schema.village import EventRow, Favor, InstitutionRow, LegacyRow, NameLists, Prices, Service
from systems.world import TABLE, World


def institutions(library: Library) -> dict[str, InstitutionRow]:
    return library.table("institutions", dict[str, InstitutionRow])


def village_events(library: Library) -> dict[str, EventRow]:
    return library.table("village_events", dict[str, EventRow])


def boons(library: Library) -> dict[str, Favor]:
    return library.table("boons", dict[str, Favor])


def connections(library: Library) -> dict[str, Favor]:
    return library.table("connections", dict[str, Favor])


def legacies(library: Library) -> dict[str, LegacyRow]:
    return library.table("legacies", dict[str, LegacyRow])


def prices(library: Library) -> Prices:
    return library.table("village_prices", Prices)


def name_lists(library: Library) -> NameLists:
    return library.table("village_names", NameLists)


def fee(world: World, service: str) -> int:
    return prices(world.library).services[service]


def provider(library: Library, service: Service) -> str:
    """The institution that gives a service."""
    return next(id for id, row in institutions(library).items() if service in row.services)


def home_of(world: World) -> Home:
    return world.get(TABLE, Home)


def home_village(world: World) -> Village:
    return world.get(home_of(world).village, Village)


def here(world: World) -> Village:
    """The village that the party is in."""
    return world.get(world.get(TABLE, Visit).village, Village)


def is_at_home(world: World) -> bool:
    visit = world.single(Visit)
    return visit is not None and visit.village == home_of(world).village
