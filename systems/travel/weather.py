"""Bad weather, which lasts a day from its onset."""

from components.base import NOBODY, Resolution
from components.decisions import PickOption
from components.rolls import Modifier
from components.travel import Journey
from components.travel_events import Bargained, WeatherCame
from content.schema.travel import Weather
from systems.calendar import MINUTES_A_DAY, MINUTES_AN_HOUR, next_dawn, today
from systems.company import company, consume, crows_of
from systems.creature import Creature
from systems.damage import deal_damage
from systems.dice import ask, roll
from systems.effects.amounts import rolled
from systems.effects.context import Context
from systems.inventory.slots import carried_with
from systems.loadout import Source
from systems.power_roll import attempt, resistance, trial
from systems.travel.party import habitat_at, humans_of, journey_of, party_items, spokesman, travel_table
from systems.world import World

SEASONS = ("spring", "summer", "fall", "winter")
DAYS_A_SEASON = 90
BEARABLE_HEAT = 2  # hexes
HOURS_A_HEX = 2
STRONG_MIASMA = "strong_miasma"
_TAGS = frozenset({"weather", "piercing"})


def season_of(world: World) -> str:
    return SEASONS[(today(world) - 1) // DAYS_A_SEASON % len(SEASONS)]


def weather_now(world: World) -> Weather | None:
    journey = world.single(Journey)
    return (
        travel_table(world).weather[journey.weather] if journey and world.clock.minute < journey.weather_until else None
    )


def roll_weather(world: World) -> Resolution[str]:
    climates = travel_table(world).climates
    odd, even = climates.get(habitat_at(world, journey_of(world).at)) or climates[season_of(world)]
    return odd if (yield from roll(world, 1, 6, "weather")) % 2 else even


def begin_weather(world: World, id: str, in_camp: bool) -> Resolution[None]:
    """On the march it cuts today short; in camp, tomorrow. Even if it comes at dawn, it hinders tomorrow's roles."""
    journey, weather = journey_of(world), travel_table(world).weather[id]
    journey.weather, journey.weather_until = id, max(world.clock.minute + MINUTES_A_DAY, next_dawn(world) + 1)
    journey.spirited = journey.sweltered = journey.day.braving_the_cold = False
    world.emit(WeatherCame(NOBODY, weather.name, weather.text))
    if in_camp:
        journey.hexes_owed -= weather.hexes
    else:
        journey.day.hexes_left = max(journey.day.hexes_left + weather.hexes, 0)
        yield from suffer_the_heat(world)
    stopped = in_camp or not journey.day.hexes_left
    if weather.trial == "wet":
        sheltering = _beds(world) and (stopped or (yield from _halts(world, weather)))
        yield from _suffer_the_wet(world, weather, _beds(world) if sheltering else 0)
    elif weather.trial == "cold":
        journey.day.hours_in_the_cold = 0
        yield from _shelter_from_the_cold(world, weather) if stopped else halts_for_the_cold(world)


def _beds(world: World) -> int:
    gear = travel_table(world).gear
    return gear.sleeps * len(party_items(world, gear.shelter))


def _halts(world: World, weather: Weather) -> Resolution[bool]:
    """A halt gives up the rest of the day's hexes."""
    choice = PickOption(spokesman(world).id, ("halt", "press_on"), 0, f"{weather.trial}_weather")
    halted = (yield from ask(choice)) == "halt"
    if halted:
        journey_of(world).day.hexes_left = 0
    return halted


def _cold_now(world: World) -> Weather | None:
    weather = weather_now(world)
    return weather if weather and weather.trial == "cold" else None


def _thinly_clad(world: World) -> list[Creature]:
    return [each for each in humans_of(world) if not carried_with(each, travel_table(world).gear.warm)]


def _cold_hours_in_a_hex(world: World) -> int:
    """Only an hour that ends before the cold does counts."""
    hours_left = (journey_of(world).weather_until - world.clock.minute) // MINUTES_AN_HOUR
    return min(hours_left, HOURS_A_HEX) if _cold_now(world) and _thinly_clad(world) else 0


def halts_for_the_cold(world: World) -> Resolution[bool]:
    """The party is asked once a day, if the next hex would chill anyone."""
    day, cold = journey_of(world).day, _cold_now(world)
    if not cold or day.braving_the_cold or not _cold_hours_in_a_hex(world):
        return False
    day.braving_the_cold = not (yield from _halts(world, cold))
    if not day.braving_the_cold:
        yield from _shelter_from_the_cold(world, cold)
    return not day.braving_the_cold


def suffer_the_cold(world: World) -> Resolution[None]:
    """For the hours of one hex."""
    day = journey_of(world).day
    if cold := _cold_now(world):
        for _ in range(_cold_hours_in_a_hex(world)):
            for human in _thinly_clad(world):
                yield from _endure(human, cold, day.hours_in_the_cold)
            day.hours_in_the_cold += 1


def come_in_from_the_cold(world: World) -> Resolution[None]:
    """Those who pressed on halt at last."""
    if (cold := _cold_now(world)) and journey_of(world).day.braving_the_cold:
        yield from _shelter_from_the_cold(world, cold)


def _shelter_from_the_cold(world: World, cold: Weather) -> Resolution[None]:
    """It takes an hour for those with no place in a tent."""
    day = journey_of(world).day
    for human in _thinly_clad(world)[_beds(world) :]:
        yield from _endure(human, cold, day.hours_in_the_cold)
    day.braving_the_cold, day.hours_in_the_cold = False, 0


def _endure(creature: Creature, weather: Weather, earlier: int = 0) -> Resolution[None]:
    if creature.health.dead:
        return
    test = resistance(creature, "strength", weather.name, tags=["weather"])
    test.modifiers += [Modifier("exposure", -2 * earlier)] if earlier else []
    damage = weather.tiers[(yield from attempt(test)).tier - 1]
    amount = yield from rolled(damage, Context(creature, source=Source(weather.name)))
    yield from deal_damage(creature, amount, None, weather.name, _TAGS)


def _suffer_the_wet(world: World, weather: Weather, beds: int) -> Resolution[None]:
    """An owner answers for a pet's load. Those with rations to keep dry are first into the tents."""
    ration = travel_table(world).gear.ration
    carriers = [each for each in company(world) if carried_with(each, ration)]
    keepers = {each: world.handles.get(each.allegiance.owner, each) for each in carriers}
    sheltered = list(dict.fromkeys(keepers.values()))[:beds]
    for carrier, keeper in keepers.items():
        if keeper not in sheltered:
            yield from _keep_rations_dry(carrier, keeper, weather)


def _keep_rations_dry(carrier: Creature, keeper: Creature, weather: Weather) -> Resolution[None]:
    world = carrier.world
    tier = (yield from attempt(trial(keeper, weather.name, "mind", ["endurance"], tags=["weather"]))).tier
    count = yield from rolled(weather.tiers[tier - 1], Context(keeper, source=Source(weather.name)))
    lost = carried_with(carrier, travel_table(world).gear.ration)[:count]
    for item in lost:
        consume(world, item)
    if lost:
        world.emit(Bargained(carrier.id, "spoiled", "rations", len(lost)))


def suffer_the_heat(world: World) -> Resolution[None]:
    """Once in a heat wave, when the day's march is a hex too long."""
    journey, weather = journey_of(world), weather_now(world)
    if weather and weather.trial == "heat" and journey.day.hexes_gone > BEARABLE_HEAT and not journey.sweltered:
        journey.sweltered = True
        for member in company(world) if crows_of(world) else ():
            yield from _endure(member, weather)
