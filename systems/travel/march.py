"""A day's march: how far the party gets, and each hex of it."""

from itertools import pairwise

from components.base import NOBODY, Resolution
from components.travel import Day, Journey, Region
from components.travel_commands import SetOut
from components.travel_events import HexEntered
from content.schema.travel import Pace
from maps.grid import Square
from maps.hexes import hex_line, neighbours
from systems.calendar import MINUTES_AN_HOUR, keep_calendar, today
from systems.clock import AT_ONCE, end_dungeon_turn
from systems.delve.treasure import roll_find
from systems.dice import roll
from systems.travel.meetings import encounter, spirit_away, track_down
from systems.travel.miasma import is_in_miasma, leave_the_miasma
from systems.travel.pace import delay, is_slowed_by_water, slowest_speed, speeding_way
from systems.travel.party import is_along, is_in_region, journey_of, places_at, region_of, travel_table
from systems.travel.region import survey
from systems.travel.roles import do_duties, set_lost
from systems.travel.spoils import offer_spoils
from systems.travel.weather import HOURS_A_HEX, halts_for_the_cold, suffer_the_cold, suffer_the_heat, weather_now
from systems.village.vehicles import hitch_teams
from systems.world import World


def route_to(region: Region, start: Square, goal: Square) -> list[Square]:
    """A shortest way, by road where there is one."""

    def appeal(here: Square, step: Square) -> float:
        return 2 * is_in_region(region, step) + is_along(region.roads, here, step, both_ways=True)

    return list(hex_line(start, goal, appeal))


def plain_day(world: World, pace: Pace, route: list[Square]) -> Day:
    """Before any role is rolled. With no route it is a day in place, at the slow pace's odds."""
    journey = journey_of(world)
    row, speed = travel_table(world).paces[pace if route else "slow"], slowest_speed(world)
    hexes = row.hexes + (-1 if speed <= 3 else 0 if speed <= 6 else 1 if speed <= 9 else 2)
    hexes -= journey.hexes_owed + journey.escorting.count("sluggish")
    steps = list(pairwise([journey.believed, *route[: max(hexes, 0) + 1]]))
    sped_by = speeding_way(world, steps) if steps and not journey.lost else None
    hexes += bool(sped_by)
    number = row.encounter_number - (sped_by == "road")
    return Day(today(world), hexes if route and speed else 0, by_day=number, by_night=number, sped_by=sped_by)


def set_out(world: World, command: SetOut) -> Resolution[None]:
    """Roles, and then the day's one check."""
    journey = journey_of(world)
    route = route_to(region_of(world), journey.believed, command.at) if command.at else []
    day = journey.day = Day(today(world), by_day=0, by_night=0)
    hitch_teams(world)
    journey.pace, journey.duties = command.pace, list(command.duties)
    guiding = [
        duty
        for duty in command.duties
        if route or not duty.task or travel_table(world).tasks[duty.task].role != "guide"
    ]
    yield from do_duties(world, guiding, command.pace if route else "slow", day)
    if weather_now(world):
        yield from spirit_away(world)
    journey.route = route_to(region_of(world), journey.believed, command.at) if command.at else []
    plain = plain_day(world, command.pace, journey.route or route)  # only now is it known whether a road is kept to
    journey.hexes_owed, day.sped_by = 0, plain.sped_by
    day.hexes_left = max(plain.hexes_left + day.hexes_left, 0) if route and slowest_speed(world) else 0
    day.by_day = min(max(plain.by_day + day.by_day, 1), 10)
    day.by_night = min(max(plain.by_night + day.by_night, 1), 10)
    if (die := (yield from roll(world, 1, 10, "encounter_check"))) >= day.by_day:
        day.meeting_in, day.warned = (
            world.generation.die(max(min(day.hexes_left, len(journey.route)), 1)),
            die != AT_ONCE,
        )
    journey.marching = True


def march_on(world: World, journey: Journey) -> Resolution[None]:
    """One hex, or one of the things that the day has in store."""
    day = journey.day
    if day.finds:
        offer_spoils(world, [roll_find(world, day.finds.pop())])
    elif day.meeting_in and (day.hexes_gone >= day.meeting_in or not (day.hexes_left and journey.route)):
        day.meeting_in = 0
        yield from encounter(world, day.warned)
    elif day.hexes_left and journey.route:
        _forfeit_a_way_left(world, journey)
        if day.hexes_left and not (yield from halts_for_the_cold(world)):
            yield from _enter_hex(world, journey)
    elif day.quarry:
        day.quarry = False
        yield from track_down(world)
    else:
        journey.marching = False


def _forfeit_a_way_left(world: World, journey: Journey) -> None:
    """A step off the road or the river gives back its extra hex. A night away from the road is the safer for it."""
    day = journey.day
    if day.sped_by and not speeding_way(world, [(journey.believed, journey.route[0])]):
        day.hexes_left -= 1
        if day.sped_by == "road" and day.hexes_left:
            day.by_night = min(day.by_night + 1, 10)
        day.sped_by = None


def _enter_hex(world: World, journey: Journey) -> Resolution[None]:
    """The lost go a way of the die's choosing, until they come on somewhere that they know."""
    region, day, here = region_of(world), journey.day, journey.at
    journey.believed = journey.route.pop(0)
    ways = [each for each in neighbours(here) if is_in_region(region, each)]
    journey.at = world.generation.pick(ways) if journey.lost else journey.believed
    day.hexes_gone += 1
    day.hexes_left -= 1
    if not day.crossed_water and is_slowed_by_water(world, here, journey.at):
        day.crossed_water = True
        delay(journey, 1)
    if journey.lost and any(place.village or place.visits for _, place in places_at(world, journey.at)):
        set_lost(world, False)
    world.emit(HexEntered(NOBODY, journey.believed))
    if not journey.lost:
        survey(world, journey.at)
    if not is_in_miasma(world):
        yield from leave_the_miasma(world)
    yield from suffer_the_cold(world)
    world.clock.minute += HOURS_A_HEX * MINUTES_AN_HOUR
    yield from end_dungeon_turn(world)
    yield from suffer_the_heat(world)
    yield from keep_calendar(world)
