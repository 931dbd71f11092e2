import pytest

from components import events
from components.travel_commands import PressOn
from systems.calendar import MINUTES_A_DAY
from systems.travel.party import region_of
from systems.travel.region import HOME
from systems.travel.roles import role_trial
from systems.travel.weather import begin_weather, roll_weather, weather_now
from tests.cards import proves
from tests.roads import FAR_NORTH, QUIET, foretell, road
from tests.staging import T1, T2, T3, crow


@pytest.mark.parametrize(
    ("habitat", "day", "die", "weather"),
    [
        ("forest", 1, 1, "rain"),
        ("forest", 91, 1, "heat_wave"),
        ("forest", 271, 2, "cold_snap"),
        ("desert", 1, 2, "sandstorm"),
    ],
)
def test_weather_follows_the_climate_or_else_the_season(habitat, day, die, weather):
    trip = road()
    x, y = trip.journey.at
    region_of(trip.world).habitats[y][x] = habitat
    trip.world.clock.minute += (day - 1) * MINUTES_A_DAY
    assert trip.run(roll_weather(trip.world), [die]) == weather


def test_a_storm_at_night_slows_and_hinders_the_next_day_alone():
    trip = road()
    trip.world.clock.minute += MINUTES_A_DAY - 1
    trip.run(begin_weather(trip.world, "sandstorm", in_camp=True))
    trip.world.clock.minute += 1
    assert sum(each.banes for each in role_trial(trip["A"], "forage", "normal").modifiers) == 2
    assert trip.set_out("fast", dice=[QUIET]).hexes_left == 1
    trip.world.clock.minute += MINUTES_A_DAY
    assert weather_now(trip.world) is None


@proves("items", "tent", "cold_weather_gear")
def test_a_tent_or_warm_clothes_keep_out_the_cold():
    for gear, dice, lost in (([], [T1, (1, 2, 3)], 6), (["tent"], [], 0), (["cold_weather_gear"], [], 0)):
        trip = road(A=crow(pack=gear))
        trip.run(begin_weather(trip.world, "cold_snap", in_camp=True), dice)
        assert trip.lost("A") == lost


def test_rain_spoils_rations():
    trip = road()
    trip.run(begin_weather(trip.world, "rain", in_camp=True), [T1, 3])
    assert len(trip.all("ration")) == 6 - 4


@pytest.mark.parametrize(("pace", "dice", "lost"), [("normal", [], 0), ("fast", [T2, 4], 4)])
def test_heat_hurts_past_two_hexes(pace, dice, lost):
    trip = road()
    trip.run(begin_weather(trip.world, "heat_wave", in_camp=True))
    trip.set_out(pace, dice=[QUIET])
    trip.go_on(dice=dice)
    assert trip.lost("A") == lost


def test_a_strong_miasma_is_a_fog_to_fight_in():
    trip = road(A=crow(hands=["shortbow"], belt=["quiver_of_arrows"]))
    trip.run(begin_weather(trip.world, "strong_miasma", in_camp=False))
    trip.meet("monsters", "hunting", ["undead_a"])
    trip.do("A", trip.responses()["Stand and fight"])
    trip.cast["u"] = foe = trip["A"].foes[0]
    assert trip.banes("A", "u", ranged=True).count("Fog") == 2
    foe.put(trip["A"].position.x + 2, trip["A"].position.y)
    assert trip.banes("A", "u", ranged=True).count("Fog") == 1


def test_sleepers_wake_to_resist_the_cold(monkeypatch):
    trip = road(B=crow())
    trip.march()
    foretell(monkeypatch, "cold_snap")
    trip.sleep_until_disturbed([10, 2, 1, T3, 1, T3, 1])
    assert [event.roll.tier for event in trip.events(events.Tested)[:2]] == [3, 3]


def exposures(trip):
    """The penalty on each roll against the cold."""
    rolls = [event.roll for event in trip.events(events.Tested) if event.purpose == "Cold snap"]
    return [sum(each.add for each in roll.modifiers if each.source == "exposure") for roll in rolls]


def caught_a_hex_out(weather, choice, **kit):
    """At the end of its route, with two hexes left in the day."""
    trip = road(A=crow(stamina=200, **kit))
    trip.march("fast", at=(HOME[0], HOME[1] - 1))
    trip.run(begin_weather(trip.world, weather, in_camp=False), answers={"PickOption": choice})
    return trip


@pytest.mark.parametrize(("weather", "pack", "rolls"), [("cold_snap", [], [0]), ("rain", ["tent"], [])])
def test_a_halt_ends_the_days_march(weather, pack, rolls):
    trip = caught_a_hex_out(weather, "halt", pack=pack)
    assert (exposures(trip), trip.refusal("A", PressOn(at=FAR_NORTH))) == (rolls, "day_is_spent")


@pytest.mark.parametrize(("pack", "rolls"), [([], [0, -2, -4, -6, -8]), (["tent"], [0, -2, -4, -6])])
def test_pressing_on_through_the_cold_is_two_rolls_a_hex_and_then_a_halt(pack, rolls):
    trip = caught_a_hex_out("cold_snap", "press_on", pack=pack)
    trip.do("A", PressOn(at=FAR_NORTH))
    trip.go_on()
    trip.camp()
    assert (trip.gone, exposures(trip)) == (3, rolls)


@pytest.mark.parametrize(("choice", "gone", "rolls"), [("halt", 0, []), ("press_on", 2, [0, -2, -4, -6])])
def test_cold_that_came_in_the_night_is_there_for_the_next_march(monkeypatch, choice, gone, rolls):
    trip = road(A=crow(stamina=200, pack=["tent"]))
    trip.march(at=None)
    foretell(monkeypatch, "cold_snap")
    trip.sleep_until_disturbed([8, 6, T2])
    trip.set_out(dice=[QUIET])
    trip.go_on(answers={"PickOption": choice})
    assert (trip.gone, exposures(trip)) == (gone, rolls)


def test_weather_on_a_day_in_place_hinders_the_next_days_roles(monkeypatch):
    trip = road()
    foretell(monkeypatch, "sandstorm")
    trip.march(at=None, dice=[9])
    trip.camp()
    assert sum(each.banes for each in role_trial(trip["A"], "forage", "normal").modifiers) == 2


@pytest.mark.parametrize("onset", [2, 3, 4])
def test_a_heat_wave_tests_a_long_march_once_wherever_it_begins(monkeypatch, onset):
    trip = road(A=crow(speed=10))
    foretell(monkeypatch, "heat_wave")
    trip.set_out(dice=[QUIET]).meeting_in = onset
    trip.go_on()
    assert len(trip.events(events.Tested)) == 1
    trip.camp([T2])
    trip.march(at=HOME)
    assert [event.purpose for event in trip.events(events.Tested)].count("Heat wave") == 1


def test_a_tent_keeps_the_rations_of_four_dry():
    trip = road(rations=0, A=crow(pack=["ration", "tent"]), **{letter: crow(pack=["ration"]) for letter in "BCDEF"})
    trip.run(begin_weather(trip.world, "rain", in_camp=True), [T2, T2])
    assert len(trip.all("ration")) == 4


def test_halting_for_cold_that_came_in_the_night_is_one_roll_with_no_tent(monkeypatch):
    trip = road(A=crow(stamina=200))
    trip.march(at=None)
    foretell(monkeypatch, "cold_snap")
    trip.sleep_until_disturbed([8, 6, T2])
    before = len(exposures(trip))
    trip.set_out(dice=[QUIET])
    trip.go_on(answers={"PickOption": "halt"})
    assert len(exposures(trip)) == before + 1
