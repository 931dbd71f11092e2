"""The ten-day cycle: Prosperity's decay, building work, and the event."""

from components.base import NOBODY, Entity, Resolution
from components.crafting import Stash
from components.village import Departed, Home, Lapses, Village
from components.village_events import CycleBegan, Dealt, InstitutionChanged, VillageStirred
from content.schema.village import EventRow
from systems.calendar import day_began, today
from systems.company import consume, crows_of
from systems.dice import roll, roll_among
from systems.inventory.items import make_items, name_of, tags_of
from systems.inventory.slots import carried
from systems.lasting import expire, expire_due
from systems.tables import id_for
from systems.village.investing import new_name
from systems.village.standing import HIGHEST_PROSPERITY, change_prosperity, top_level
from systems.village.tables import home_village, institutions, village_events
from systems.world import TABLE, World

DAYS_A_CYCLE = 10
CYCLES_OF_BOYCOTT = 3
HIGHEST_GROWTH = 5


def cycle_of(day: int) -> int:
    return (day - 1) // DAYS_A_CYCLE + 1


def days_left_in_cycle(world: World) -> int:
    """Today included."""
    return cycle_of(today(world)) * DAYS_A_CYCLE - today(world) + 1


@day_began.connect
def _dawn(world: World, day: int) -> Resolution[None]:
    for entity, lapses in world.all(Lapses):
        if lapses.day <= day:
            yield from expire(world, entity)
    for entity, _ in world.all(Departed):
        for lasting in list(world.handles[entity].ties.lasting):
            world.delete(lasting)
        world.delete(entity)
    if world.single(Home) and day % DAYS_A_CYCLE == 1:
        yield from turn_cycle(world, cycle_of(day))


def turn_cycle(world: World, cycle: int) -> Resolution[None]:
    """Only the party's own village decays and has events."""
    village = home_village(world)
    world.emit(CycleBegan(NOBODY, cycle))
    if not village.thriving:
        change_prosperity(world, village, -1)
    for _, each in world.all(Village):
        _begin_afresh(world, each)
    yield from expire_due(world, "cycle")
    total = (yield from roll(world, 1, 10, "village_event")) + village.prosperity
    yield from befall(world, village, id_for(total, village_events(world.library)))


def _begin_afresh(world: World, village: Village) -> None:
    for id, institution in village.institutions.items():
        if institution.rising:
            institution.rising = False
            _set_level(world, village, id, min(institution.level + 1, top_level(world, id)))
    for item in village.auctioned:
        world.delete(item)
    village.boycott = max(village.boycott - 1, 0)
    village.event, village.struck, village.sale_bonus, village.thriving, village.spent = "", [], 0, False, 0
    village.credit_used, village.done, village.lots, village.auctioned = {}, {}, [], {}


def _set_level(world: World, village: Village, id: str, level: int) -> None:
    """At 0 it is gone, with the work on its benches."""
    village.institutions[id].level = level
    world.emit(InstitutionChanged(NOBODY, institutions(world.library)[id].name, level))
    if not level:
        del village.institutions[id]
        for commission in [each for each in village.commissions if each.artisan == id]:
            village.commissions.remove(commission)
            if commission.design.onto:
                world.delete(commission.design.onto)


def _eligible(world: World, village: Village, event: EventRow) -> list[str]:
    rows = institutions(world.library)
    return [
        id
        for id, institution in village.institutions.items()
        if institution.level
        and {
            "nobody": False,
            "institution": True,
            "steward": not institution.run_by_a_crow,
            "merchant": rows[id].merchant,
            "merchants": rows[id].merchant,
            "artisan": bool(rows[id].crafts),
            "growing": institution.level < min(HIGHEST_GROWTH, top_level(world, id)),
        }[event.strikes]
    ]


def befall(world: World, village: Village, id: str) -> Resolution[None]:
    """An event with nothing to strike does nothing."""
    event = village_events(world.library)[id]
    eligible = _eligible(world, village, event)
    struck = eligible if event.strikes == "merchants" else []
    while len(struck) < event.count and (left := [each for each in eligible if each not in struck]):
        struck.append((yield from roll_among(world, left, "struck")))
    if event.strikes != "nobody" and not struck:
        return
    village.event, village.struck = id, struck
    names = tuple(institutions(world.library)[each].name for each in struck)
    world.emit(VillageStirred(NOBODY, event.name, event.text, names, event.up_to > 6))
    yield from _leave_its_mark(world, village, event)


def _leave_its_mark(world: World, village: Village, event: EventRow) -> Resolution[None]:
    if event.prosperity:
        yield from _swing_prosperity(world, village, event)
    if event.grows:
        _grow(world, village, event.grows)
    if event.closes:
        village.institutions[village.struck[0]].steward = new_name(world)
    if event.gift:
        world.get(TABLE, Stash).items += [i for _ in crows_of(world) for i in make_items(world, event.gift, "gift")]
    if event.once == "raze":
        _set_level(world, village, village.struck[0], 0)
    elif event.once == "boycott":
        village.boycott = CYCLES_OF_BOYCOTT
    elif event.once == "venture":
        village.ventures += len(village.institutions) + village.ventures < len(institutions(world.library))
    elif event.once == "break_in":
        yield from _break_in(world)


def _swing_prosperity(world: World, village: Village, event: EventRow) -> Resolution[None]:
    """Past the top it helps sales instead; past the bottom it costs an institution."""
    if village.prosperity + event.prosperity > HIGHEST_PROSPERITY:
        village.sale_bonus = event.sale_at_the_top
    elif village.prosperity + event.prosperity < -HIGHEST_PROSPERITY and village.institutions:
        _set_level(world, village, (yield from roll_among(world, list(village.institutions), "struck")), 0)
    change_prosperity(world, village, event.prosperity)


def _grow(world: World, village: Village, by: int) -> None:
    """Damage spares those at level 1, unless all are; then the first is destroyed."""
    levels = {id: village.institutions[id].level + by for id in village.struck}
    for id in [id for id, level in levels.items() if level] or village.struck[:1]:
        _set_level(world, village, id, levels[id])


def _break_in(world: World) -> Resolution[None]:
    if crows := crows_of(world):
        victim = yield from roll_among(world, crows, "break_in")
        owned = [*carried(victim), *world.get(TABLE, Stash).items]
        if fragile := [item for item in owned if _is_breakable(world, item)]:
            item = yield from roll_among(world, fragile, "break_in")
            world.emit(Dealt(victim.id, "smashed", name_of(world, item)))
            consume(world, item)


def _is_breakable(world: World, entity: Entity) -> bool:
    item = world.items[entity]
    return "mundane" in tags_of(world, entity) and not item.coins and world.library.item(item.card).listed
