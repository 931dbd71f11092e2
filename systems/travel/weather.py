"""Bad weather, which lasts a day from its onset."""

from components.base import NOBODY, Resolution
from components.decisions import PickOption
from components.rolls import Modifier
from components.travel import Journey
from components.travel_events import Bargained, WeatherCame
from content.schema.travel import Weather
from systems.calendar import MINUTES_A_DAY, today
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
    """On the march it cuts today short; in camp, tomorrow."""
    journey, weather = journey_of(world), travel_table(world).weather[id]
    journey.weather, journey.weather_until = id, world.clock.minute + MINUTES_A_DAY
    journey.spirited = False
    world.emit(WeatherCame(NOBODY, weather.name, weather.text))
    if in_camp:
        journey.hexes_owed -= weather.hexes
    else:
        journey.day.hexes_left = max(journey.day.hexes_left + weather.hexes, 0)
    if weather.trial in ("cold", "wet"):
        yield from _halt_or_press_on(world, weather, in_camp or not journey.day.hexes_left or not journey.route)


def _halt_or_press_on(world: World, weather: Weather, halted: bool) -> Resolution[None]:
    gear, journey = travel_table(world).gear, journey_of(world)
    beds = gear.sleeps * len(party_items(world, gear.shelter))
    exposed = [each for each in humans_of(world) if not carried_with(each, gear.warm)]
    if not halted and (exposed if weather.trial == "cold" else beds):
        halted = (yield from ask(PickOption(spokesman(world).id, ("halt", "press_on"), 0, weather.name))) == "halt"
        journey.day.hexes_left *= not halted
    if weather.trial == "wet":
        for member in [] if halted and beds else company(world):
            yield from _keep_rations_dry(member, weather)
        return
    hours = 0 if halted else HOURS_A_HEX * min(journey.day.hexes_left, len(journey.route))
    for place, human in enumerate(exposed):
        for hour in range(hours + (place >= beds)):
            yield from _endure(human, weather, hour)


def _endure(creature: Creature, weather: Weather, earlier: int = 0) -> Resolution[None]:
    if creature.health.dead:
        return
    test = resistance(creature, "strength", weather.name, tags=["weather"])
    test.modifiers += [Modifier("exposure", -2 * earlier)] if earlier else []
    damage = weather.tiers[(yield from attempt(test)).tier - 1]
    amount = yield from rolled(damage, Context(creature, source=Source(weather.name)))
    yield from deal_damage(creature, amount, None, weather.name, _TAGS)


def _keep_rations_dry(carrier: Creature, weather: Weather) -> Resolution[None]:
    """An owner rolls for a pet's load."""
    world = carrier.world
    if rations := carried_with(carrier, travel_table(world).gear.ration):
        roller = world.handles.get(carrier.allegiance.owner, carrier)
        tier = (yield from attempt(trial(roller, weather.name, "mind", ["endurance"], tags=["weather"]))).tier
        lost = rations[: (yield from rolled(weather.tiers[tier - 1], Context(roller, source=Source(weather.name))))]
        for item in lost:
            consume(world, item)
        if lost:
            world.emit(Bargained(carrier.id, "spoiled", "rations", len(lost)))


def suffer_the_heat(world: World) -> Resolution[None]:
    """On entering a hex too many."""
    weather = weather_now(world)
    if weather and weather.trial == "heat" and journey_of(world).day.hexes_gone == BEARABLE_HEAT + 1:
        for member in company(world) if crows_of(world) else ():
            yield from _endure(member, weather)
