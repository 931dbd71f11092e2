import pytest

from components.travel import Duty, Place
from components.travel_commands import EnterPlace, PitchCamp, PressOn, SetOut
from maps.hexes import hexes_between, neighbours
from systems.phases import phase_of
from systems.power_roll import odds
from systems.travel.forecast import chart, forecast, supplies
from systems.travel.party import in_the_role, region_of
from systems.travel.region import HOME, dungeons_waiting
from systems.travel.roles import role_trial
from tests.roads import FAR_NORTH, QUIET, road
from tests.staging import T1, T2, T3, crow


def north(hexes):
    return HOME[0], HOME[1] - hexes


def test_a_hex_has_six_neighbours_one_step_off():
    for at in ((4, 4), (5, 4)):
        assert len(set(neighbours(at))) == 6
        assert all(hexes_between(at, each) == 1 and at in neighbours(each) for each in neighbours(at))


@pytest.mark.parametrize(("pace", "hexes", "number"), [("slow", 1, 8), ("normal", 2, 7), ("fast", 3, 6)])
def test_pace_sets_the_distance_and_the_encounter_number(pace, hexes, number):
    trip = road()
    trip.march(pace)
    assert (hexes_between(HOME, trip.journey.at), trip.journey.day.by_day) == (hexes, number)


@pytest.mark.parametrize(("speed", "hexes"), [(3, 1), (6, 2), (7, 3), (10, 4)])
def test_the_slowest_walker_changes_the_distance(speed, hexes):
    assert road(A=crow(speed=speed), B=crow(speed=12)).set_out(dice=[QUIET]).hexes_left == hexes


def test_a_road_is_a_hex_faster_and_one_riskier():
    trip = road()
    region_of(trip.world).roads = [[north(hexes) for hexes in range(6)]]
    day = trip.set_out(dice=[QUIET])
    assert (day.hexes_left, day.by_day) == (3, 6)


def test_fording_a_river_costs_a_hex():
    trip = road()
    region_of(trip.world).rivers = [list(neighbours(HOME))]
    trip.march("fast")
    assert hexes_between(HOME, trip.journey.at) == 2


@pytest.mark.parametrize(("die", "meets", "warned"), [(6, False, False), (7, True, True), (10, True, False)])
def test_the_check_meets_at_the_number_and_a_ten_gives_no_warning(die, meets, warned):
    day = road().set_out(dice=[die])
    assert (bool(day.meeting_in), day.warned) == (meets, warned)


@pytest.mark.parametrize(
    ("task", "dice", "figure", "value"),
    [
        ("scout_for_danger", T2, "by_day", 8),
        ("scout_for_danger", T3, "by_day", 9),
        ("scout_for_shelter", T3, "by_night", 9),
        ("make_camp", T2, "by_night", 8),
        ("fight_the_miasma", T3, "miasma_edges", 2),
        ("safe_route", T2, "hexes_left", 1),
        ("safe_route", T3, "by_day", 9),
        ("shortcut", T2, "by_day", 6),
        ("shortcut", T3, "hexes_left", 4),
        ("normal_route", T1, "by_day", 6),
        ("hunt", T1, "by_day", 6),
        ("track", T3, "quarry", True),
    ],
)
def test_a_task_changes_the_day(task, dice, figure, value):
    assert getattr(road().set_out(A=task, dice=[dice, QUIET]), figure) == value


def test_support_and_an_assist_add_to_a_later_task():
    trip = road(B=crow(), C=crow())
    assist = Duty(trip["C"].id, helps=trip["B"].id)
    day = trip.set_out(A="support_everyone", B="scout_for_danger", duties=[assist], dice=[T3, T2, (4, 5), QUIET])
    assert day.by_day == 8  # 9 + 2 + 1 is tier 2


def test_foraging_and_hunting_bring_rations():
    trip = road(rations=0, B=crow())
    trip.set_out(A="forage", B="hunt", dice=[T3, 2, T3, (1, 2, 3), QUIET])
    assert len(trip.all("ration")) == 3 + 6


def test_a_hex_pays_for_one_treasure_hunt():
    trip = road()
    trip.march(at=None, A="treasure_hunt", dice=[T3, QUIET])
    assert trip.meeting.spoils
    trip.meeting.stage = "over"
    trip.go_on()
    trip.camp()
    assert trip.refusal("A", SetOut(duties=(Duty(trip["A"].id, "treasure_hunt"),))) == "picked_over"


@pytest.mark.parametrize(
    ("tasks", "reason"),
    [
        (("shortcut", "safe_route"), "task_taken"),
        (("forage", "forage"), "task_taken"),
        (("back_on_track", "forage"), "no_such_option"),
    ],
)
def test_duties_that_clash_are_refused(tasks, reason):
    trip = road(B=crow())
    duties = tuple(map(Duty, trip.ids("AB"), tasks))
    assert trip.refusal("A", SetOut(duties=duties, at=FAR_NORTH)) == reason


def test_there_is_one_march_a_day_but_what_is_left_can_be_used():
    trip = road()
    trip.march(at=north(1))
    assert trip.refusal("A", SetOut(at=FAR_NORTH)) == "day_is_spent"
    trip.do("A", PressOn(at=HOME))
    trip.go_on()
    trip.do("A", EnterPlace(trip.world.all(Place)[0][0]))
    assert phase_of(trip.world) == "village"


def test_the_lost_wander_and_the_chart_does_not_give_them_away():
    strayed = 0
    for seed in range(8):
        trip = road(seed=seed)
        trip.journey.at = trip.journey.believed = north(4)
        seen = len(chart(trip.world).habitats)
        trip.march(A="shortcut", dice=[T1, QUIET])
        assert hexes_between(chart(trip.world).party, FAR_NORTH) == hexes_between(north(4), FAR_NORTH) - 2
        assert len(chart(trip.world).habitats) == seen
        strayed += trip.journey.at != trip.journey.believed
    assert strayed > 4
    trip.camp()
    trip.set_out(A="back_on_track", dice=[T2, QUIET])
    assert chart(trip.world).party == trip.journey.at


def test_the_chart_shows_a_place_once_it_is_in_sight():
    trip = road()
    trip.world.create(Place("The Pit", "dungeon", north(2)))
    assert len(chart(trip.world).places) == 1
    trip.march(at=north(1))
    assert chart(trip.world).places[1][1].name == "The Pit"


def test_the_forecast_weighs_each_tier_of_a_task():
    trip = road()
    scout = odds(role_trial(trip["A"], "scout_for_danger", "normal"))
    assert (scout.t1, scout.t2, scout.t3) == pytest.approx((0.55, 0.35, 0.10))
    day = forecast(trip.world, SetOut(duties=(Duty(trip["A"].id, "scout_for_danger"),), at=north(5)))
    assert day.meeting_by_day == pytest.approx(0.55 * 0.4 + 0.35 * 0.3 + 0.10 * 0.2)
    assert (day.meeting_by_night, day.hexes, day.days) == (pytest.approx(0.4), 2, 3)


def test_supplies_count_days_of_food_and_the_chance_that_light_lasts():
    stock = supplies(road(rations=5, A=crow(belt=["torch"]), B=crow()).world)
    assert stock.days_of_food == 2
    assert stock.light_lasts[:3] == pytest.approx([1, 2 / 3, 4 / 9])


def test_a_day_in_camp_has_its_own_check():
    for die, phase, meeting_in in ((7, "rest", 0), (8, "travel", 1)):
        trip = road()
        trip.do("A", PitchCamp(), dice=[die])
        assert (phase_of(trip.world), trip.journey.day.meeting_in) == (phase, meeting_in)


def test_losing_the_way_loses_the_road():
    trip = road()
    x, y = trip.journey.at
    region_of(trip.world).roads = [[(x, row) for row in range(y + 1)]]
    day = trip.set_out(A="shortcut", dice=[T1, QUIET])
    assert (day.hexes_left, day.by_day, day.by_night) == (2, 7, 7)


def test_support_comes_before_the_other_supporters_roll():
    day = road(B=crow()).set_out(A="make_camp", B="support_everyone", dice=[T3, (5, 5), QUIET])
    assert day.by_night == 7 + 1


def test_a_dungeon_with_only_a_lair_left_is_not_suggested():
    trip = road()
    trip.world.create(Place("The Pit", "dungeon", north(2), known=True, only_a_lair_left=True))
    assert dungeons_waiting(trip.world) == []


def test_where_two_crows_lie_is_no_longer_the_dungeon_that_a_new_crow_could_try():
    trip = road()
    trip.world.create(pit := Place("The Pit", "dungeon", north(2), known=True, bodies=["Odda"]))
    trip.pass_days(1)
    assert dungeons_waiting(trip.world) == [pit]
    pit.bodies.append("Bram")
    trip.pass_days(1)
    (fresh,) = dungeons_waiting(trip.world)
    assert fresh is not pit and fresh.danger == 1


@pytest.mark.parametrize(("road_length", "gone", "by_night"), [(1, 2, 7), (2, 2, 6), (3, 3, 6)])
def test_pressing_on_off_the_road_gives_back_its_hex(road_length, gone, by_night):
    trip = road()
    region_of(trip.world).roads = [[north(hexes) for hexes in range(road_length + 1)]]
    trip.march(at=north(1))
    trip.do("A", PressOn(at=FAR_NORTH))
    trip.go_on()
    assert (trip.gone, trip.journey.day.by_night) == (gone, by_night)


def test_a_ford_in_the_days_last_hex_costs_one_of_tomorrows():
    trip = road()
    region_of(trip.world).rivers = [[north(2)]]
    trip.march()
    trip.camp([T2])
    assert (trip.gone, trip.set_out(dice=[QUIET]).hexes_left) == (2, 1)


def test_the_lost_are_not_told_that_a_hex_is_picked_over_but_find_nothing_there():
    trip = road()
    region_of(trip.world).picked_over = [HOME]
    trip.journey.lost, trip.journey.believed = True, north(3)
    assert trip.set_out(at=None, A="treasure_hunt", dice=[T3, QUIET]).finds == []


def test_nobody_has_a_role_on_a_day_spent_in_camp():
    trip = road()
    trip.march(A="scout_for_danger", dice=[T1, QUIET])
    trip.camp([T2])
    trip.do("A", PitchCamp(), dice=[QUIET])
    assert in_the_role(trip.world, "scout") == []


def test_an_escort_goes_at_the_travelers_pace_as_far_as_a_village():
    trip = road(A=crow(speed=10))
    trip.meet("travelers", "escort", ["commoner"])
    trip.say("Escort them")
    trip.go_on()
    assert forecast(trip.world, SetOut(at=FAR_NORTH)).hexes == 2
    trip.do("A", EnterPlace(trip.world.all(Place)[0][0]))
    assert forecast(trip.world, SetOut(at=FAR_NORTH)).hexes == 4
