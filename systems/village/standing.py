"""How an institution stands today: its level, its perk and what it pays."""

from components.base import NOBODY
from components.village import Patronage, Resident, Village
from components.village_events import ProsperityChanged
from content.schema.village import EventRow, Perk, Service
from systems.creature import Creature
from systems.effects.hooks import adjusted
from systems.village.tables import here, institutions, is_at_home, prices, provider, village_events
from systems.world import World

HIGHEST_PROSPERITY = 10
NO_EVENT = EventRow("", "", 0)


def top_level(world: World, id: str) -> int:
    return len(institutions(world.library)[id].upgrades) + 1


def event_at(world: World, village: Village, id: str) -> EventRow:
    """The cycle's event, if it touches that institution."""
    event = village_events(world.library).get(village.event, NO_EVENT)
    return event if event.strikes == "nobody" or id in village.struck else NO_EVENT


def level_of(world: World, village: Village, id: str) -> int:
    """With the cycle's event counted; 0 if it is shut or missing."""
    institution, event = village.institutions.get(id), event_at(world, village, id)
    if institution is None or not institution.level or event.closes:
        return 0
    return max(min(institution.level + event.levels, top_level(world, id)), 0)


def prosperity_at(village: Village, id: str) -> int:
    return HIGHEST_PROSPERITY if village.institutions[id].run_by_a_crow else village.prosperity


def perk_of(world: World, village: Village, id: str) -> Perk | None:
    """It needs the highest level in truth as well as today, and Prosperity 10."""
    at_the_top = (
        level_of(world, village, id) == top_level(world, id) == village.institutions[id].level
        if id in village.institutions
        else False
    )
    return (
        institutions(world.library)[id].perk
        if at_the_top and prosperity_at(village, id) == HIGHEST_PROSPERITY
        else None
    )


def service_level(world: World, village: Village, id: str) -> int:
    perk = perk_of(world, village, id)
    return level_of(world, village, id) + (perk.levels if perk else 0)


def beacon_radius(world: World, village: Village) -> int:
    """In hexes; 0 with no beacon."""
    return service_level(world, village, provider(world.library, "beacon"))


def closure(world: World, id: str) -> str | None:
    """Why an institution of the village that the party is in will not serve it."""
    village = here(world)
    if id not in village.institutions:
        return "no_such_institution"
    if not village.institutions[id].level:
        return "being_built"
    if village.boycott and institutions(world.library)[id].merchant:
        return "boycotted"
    return None if level_of(world, village, id) else "closed_this_cycle"


def closure_of(world: World, service: Service) -> str | None:
    return closure(world, provider(world.library, service))


def is_patron(crow: Creature, favor: Patronage, id: str) -> bool:
    resident = crow.world.find(crow.id, Resident)
    return resident is not None and id in resident.patronage.get(favor, ()) and is_at_home(crow.world)


def favor_at(crow: Creature, favor: Patronage, id: str, hook: str) -> int:
    """What a crow's reputation is worth at a merchant that it has chosen."""
    return adjusted(hook, crow, 0) if is_patron(crow, favor, id) else 0


def stock_level(crow: Creature, id: str) -> int:
    """The level whose goods that merchant shows this crow."""
    world = crow.world
    better = favor_at(crow, "stock", id, "stock_levels") + favor_at(crow, "crafting", id, "artisan_levels")
    level = level_of(world, here(world), id)
    return level and min(level + better, top_level(world, id))


def limit_at(crow: Creature, service: Service) -> int:
    """The figure in the provider's table, for this crow."""
    id = provider(crow.world.library, service)
    return institutions(crow.world.library)[id].limits[max(stock_level(crow, id), 1) - 1]


def crafting_bonus(world: World, village: Village, id: str) -> int:
    return service_level(world, village, id) + village.institutions[id].craft_bonus


def sale_percent(world: World, village: Village, id: str) -> int:
    bands = prices(world.library).sale_percent
    percent = bands[min(top for top in bands if prosperity_at(village, id) <= top)]
    return percent + event_at(world, village, id).sale + village.sale_bonus


def change_prosperity(world: World, village: Village, by: int) -> None:
    """Whatever could raise it keeps it from falling this cycle, even at 10."""
    before = village.prosperity
    village.prosperity = max(min(before + by, HIGHEST_PROSPERITY), -HIGHEST_PROSPERITY)
    village.thriving |= by > 0
    if village.prosperity != before:
        world.emit(ProsperityChanged(NOBODY, village.prosperity - before, village.prosperity))
