"""What a screen may show of the region, and the day's odds before the party commits to it. Nothing here rolls."""

from functools import lru_cache
from itertools import accumulate

from msgspec import Struct

from components.base import Entity
from components.rolls import Odds
from components.travel import Duty, Miasma, Place
from components.travel_commands import SetOut
from content.schema.travel import Habitat
from maps.grid import Square
from systems.company import company, vehicles_of
from systems.delve.necessities import pools_of_light
from systems.power_roll import odds
from systems.rest.food import appetite, larder
from systems.travel.march import plain_day, route_to
from systems.travel.miasma import miasma_trial
from systems.travel.pace import is_slowed_by_water
from systems.travel.party import habitat_at, humans_of, journey_of, region_of, spokesman, travel_table
from systems.travel.roles import in_order, role_trial
from systems.world import TABLE, World

KEPT = 2 / 3  # the chance that a usage die survives a roll
DUNGEON_TURNS_AHEAD = 8


class Chart(Struct, frozen=True):
    """The region as the party knows it."""

    columns: int
    rows: int
    habitats: dict[Square, Habitat]  # of the hexes that have been seen
    roads: list[list[Square]]
    rivers: list[list[Square]]
    clear: list[Square]  # of the Miasma
    places: list[tuple[Entity, Place]]
    party: Square
    lost: bool


class Forecast(Struct, frozen=True):
    """Chances are before any expertise, support or assist."""

    route: list[Square]
    hexes: int  # that today would cover, before the guide's test
    days: int  # to the end of the route, at that rate
    meeting_by_day: float
    meeting_by_night: float
    getting_lost: float
    duties: list[tuple[Duty, Odds]]
    miasma: list[tuple[Entity, Odds]]  # each human's roll tonight; none where there is no Miasma


class Supplies(Struct, frozen=True):
    days_of_food: int
    light_lasts: list[float]  # the chance of light through 1, 2, 3... dungeon turns, burning one thing at a time


def chart(world: World) -> Chart:
    region, journey = region_of(world), journey_of(world)
    return Chart(
        len(region.habitats[0]),
        len(region.habitats),
        {at: habitat_at(world, at) for at in region.seen},
        region.roads,
        region.rivers,
        world.get(TABLE, Miasma).clear,
        [(entity, place) for entity, place in world.all(Place) if place.known],
        journey.believed,
        journey.lost,
    )


def forecast(world: World, plan: SetOut) -> Forecast:
    region, journey, tasks = region_of(world), journey_of(world), travel_table(world).tasks
    route = route_to(region, journey.believed, plan.at) if plan.at else []
    day, pace = plain_day(world, plan.pace, route), plan.pace if route else "slow"
    steps = list(zip([journey.believed, *route], route, strict=False))[: max(day.hexes_left - 1, 0)]
    hexes = max(day.hexes_left - any(is_slowed_by_water(world, *step) for step in steps), 0)
    duties = [(d, odds(role_trial(world.handles[d.who], d.task, pace))) for d in in_order(world, plan.duties)]
    by_day, by_night, lost = {day.by_day: 1.0}, {day.by_night: 1.0}, 0.0
    for duty, chances in duties:
        results = [
            (p, tier[0]) for p, tier in zip((chances.t1, chances.t2, chances.t3), tasks[duty.task].tiers, strict=True)
        ]
        by_day = _summed(by_day, [(p, result.by_day) for p, result in results])
        by_night = _summed(by_night, [(p, result.by_night) for p, result in results])
        lost += sum(p for p, result in results if result.way == "lost")
    camp = route[min(hexes, len(route)) - 1] if route and hexes else journey.believed
    exposed = [] if camp in world.get(TABLE, Miasma).clear else humans_of(world)
    miasma = [(human.id, odds(miasma_trial(human))) for human in exposed]
    days = -(-len(route) // hexes) if hexes else 0
    return Forecast(route, hexes, days, chance_of_meeting(by_day), chance_of_meeting(by_night), lost, duties, miasma)


def _summed(first: dict[int, float], second: list[tuple[float, int]]) -> dict[int, float]:
    total: dict[int, float] = {}
    for value, chance in first.items():
        for other_chance, other in second:
            total[value + other] = total.get(value + other, 0) + chance * other_chance
    return total


def chance_of_meeting(numbers: dict[int, float]) -> float:
    """Given the chance of each encounter number."""
    return sum(chance * (11 - min(max(number, 1), 10)) / 10 for number, chance in numbers.items())


def days_of_food(world: World) -> int:
    """For the humans, from what the party carries."""
    bearers = {each.id for each in company(world) + vehicles_of(world)}
    carried = [item for item in larder(spokesman(world)) if world.items[item].holder in bearers]
    return len(carried) // max(sum(map(appetite, humans_of(world))), 1)


def supplies(world: World) -> Supplies:
    return Supplies(days_of_food(world), _light_lasts(tuple(sorted(pools_of_light(spokesman(world))))))


@lru_cache(maxsize=64)
def _light_lasts(pools: tuple[int, ...]) -> list[float]:
    turns = {0: 1.0}
    for dice in pools:
        out_by = [(1 - KEPT**turn) ** dice for turn in range(DUNGEON_TURNS_AHEAD)] + [1.0]
        turns = _summed(turns, [(out_by[turn] - out_by[turn - 1], turn) for turn in range(1, len(out_by))])
    darkness = accumulate(turns.get(turn, 0) for turn in range(DUNGEON_TURNS_AHEAD))
    return [1 - chance for chance in darkness]
