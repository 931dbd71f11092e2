"""The clock, greed, light and wanderers."""

import pytest

from components.commands import Hide
from components.delve import LastDelve, Site
from components.delve_commands import CallTime, LeaveSite, March, RestHere, Sneak, TakeBest, WalkOut
from components.delve_events import EncounterChecked, SignGiven, WanderersCame
from components.rest import Examine, Idle, Rest, RestDisturbed, RestEnded
from content.loading import load_library
from content.reading import yaml_document
from game.delving import start_delve
from game.setup.schema import Carried, Entry
from maps.loading import map_from
from systems.ai.player import decide
from systems.death import die
from systems.delve.encounters import roll_wanderers
from systems.delve.looting import take_the_best
from systems.delve.party import members
from systems.delve.pressure import is_lit
from systems.delve.visit import end_delve
from systems.engine import resolve
from systems.inventory.money import coins_of
from systems.inventory.slots import carried_with
from tests.systems.delve.outing import HALL, Outing

ROOMS = HALL + "rooms: [" + ", ".join(f"{{at: [{x}, 0], size: [2, 1]}}" for x in range(2, 20, 2)) + "]\n"
HAUNTED = "grid: <...................\ndungeon: {encounters: undead, encounter_number: 8}\n"


@pytest.mark.parametrize(
    ("sneaking", "stops", "minutes"), [(False, [2], 4), (True, [2], 5), (False, [4], 8), (False, [4, 3], 9)]
)
def test_a_new_room_takes_four_minutes_and_a_known_one_takes_one(sneaking, stops, minutes):
    outing = Outing(ROOMS).do(*[Sneak()] * sneaking)
    for x in stops:
        outing.go(x)
    assert outing.world.clock.points == minutes


@pytest.mark.parametrize(
    ("clock", "rooms", "turn"), [("points", 7, 1), ("points", 8, 2), ("rooms", 2, 1), ("rooms", 3, 2), ("timer", 9, 1)]
)
def test_each_clock_ends_a_dungeon_turn_in_its_own_way(clock, rooms, turn):
    assert Outing(ROOMS, dice={"rooms_this_turn": 3}, clock=clock).go(2 * rooms).world.clock.dungeon_turn == turn


def test_five_known_rooms_count_as_one_on_the_clock_of_rooms():
    outing = Outing(ROOMS, dice={"rooms_this_turn": 3}, clock="rooms").go(4).go(3).go(4).go(3).go(4)
    assert outing.world.clock.dungeon_turn == 1
    assert outing.go(3).world.clock.dungeon_turn == 2


def test_only_the_timer_lets_time_be_called():
    assert Outing(clock="timer").do(CallTime()).world.clock.dungeon_turn == 2
    assert Outing().session.objection(CallTime())


@pytest.mark.parametrize(("turn", "visit", "worth"), [(1, 1, 136), (2, 1, 126), (3, 1, 115), (4, 1, 105), (1, 2, 105)])
@pytest.mark.parametrize("loot", ["coins: 105", "items: {item: gem, value: 105}"])
def test_greed_pays_on_the_first_three_turns_of_a_first_visit(loot, turn, visit, worth):
    outing = Outing(HALL + f"loot: [{{at: [1, 0], {loot}}}]", clock="timer")
    outing.world.single(Site).visits = visit
    outing.do(*[CallTime()] * (turn - 1), TakeBest(), CallTime(), LeaveSite())
    assert outing.world.single(LastDelve).loot_gc == worth


@pytest.mark.parametrize(("die", "signs", "arrivals"), [(7, 0, 0), (8, 1, 0), (9, 1, 0), (10, 0, 1)])
def test_a_hit_gives_a_sign_and_a_ten_brings_them_at_once(die, signs, arrivals):
    outing = Outing(HAUNTED, dice={"encounter_check": die}, clock="timer").do(CallTime())
    assert (len(outing.heard(SignGiven)), len(outing.heard(WanderersCame))) == (signs, arrivals)


def test_those_who_gave_a_sign_come_3d10_minutes_into_the_next_turn():
    outing = Outing(HAUNTED, dice={"encounter_check": 8, "encounter_delay": 2}).wait(35)
    assert not outing.heard(WanderersCame)
    assert outing.wait(1).heard(WanderersCame)


@pytest.mark.parametrize(("clock", "until"), [("timer", CallTime()), ("rooms", March(at=(8, 0)))])
def test_they_come_in_the_next_turn_however_little_time_its_deeds_take(clock, until):
    keyed = ROOMS + "dungeon: {encounters: undead, encounter_number: 8}"
    dice = {"encounter_check": [8, 1, 1, 1], "encounter_delay": 10, "rooms_this_turn": 2}
    outing = Outing(keyed, dice=dice, clock=clock).do(CallTime() if clock == "timer" else March(at=(4, 0)))
    assert not outing.heard(WanderersCame)
    assert outing.do(until).heard(WanderersCame)


@pytest.mark.parametrize("before", [0, 5])
def test_a_long_noise_draws_one_check_a_turn_and_its_wanderers_come_in_the_next(before):
    gong = "features: [{at: [1, 0], name: Gong, approaches: {name: Beat, do: {noise: 10, long: true}}}]"
    outing = Outing(HAUNTED + gong, dice={"encounter_check": [8, 1], "encounter_delay": 1}).wait(before)
    assert len(outing.use("Beat").use("Beat").heard(EncounterChecked)) == 1
    assert outing.delve.due == [outing.world.clock.minute - (before + 2) + 30 + 3]


def powers(theme, crows, printed):
    outing = Outing(HALL + f"dungeon: {{encounters: {theme}}}", crows=crows)
    world = outing.world
    rolls = [roll_wanderers(world, world.single(Site), outing.party, printed) for _ in range(1500)]
    return [sum(world.library.creatures[id].power for id in each) for each in rolls]


@pytest.mark.parametrize(("theme", "mean"), [("blood", 7.25), ("undead", 12.2)])
def test_wanderers_are_as_printed_or_else_scaled_to_the_party(theme, mean):
    printed, lone, four = powers(theme, 1, True), powers(theme, 1, False), powers(theme, 4, False)
    assert sum(printed) / len(printed) == pytest.approx(mean, rel=0.06)
    assert 1 <= min(lone) <= max(lone) <= 2
    assert 2 * sum(lone) < sum(four) < sum(printed)


@pytest.mark.parametrize(("torches", "lit"), [(1, False), (2, True)])
def test_the_spare_is_lit_when_a_torch_dies(torches, lit):
    outing = Outing(HALL + "light: dark", (Carried("torch"),) * torches, clock="timer", dice={"Torch": 1})
    assert is_lit(outing.party)
    assert is_lit(outing.do(CallTime()).party) is lit


def test_a_crow_walks_out_in_the_dark_by_the_squares_it_remembers():
    outing = Outing(HALL + "light: dark", (Carried("torch"),), clock="timer", dice={"Torch": 1}).go(4).go(8).go(12)
    assert not is_lit(outing.do(CallTime()).party)
    assert outing.do(WalkOut()).world.single(LastDelve).ending == "returned"


def test_a_rest_heals_and_has_one_check():
    outing = Outing(HAUNTED, (Carried("ration"),))
    outing.crow.health.stamina = 1
    outing.do(RestHere(), Idle())
    assert [each.finished for each in outing.heard(RestEnded)] == [True]
    assert (outing.harm, outing.rolled.count("encounter_check")) == (0, 1)


@pytest.mark.parametrize(("die", "warned"), [(8, True), (10, False)])
def test_wanderers_break_a_rest(die, warned):
    outing = Outing(HAUNTED, (Carried("ration"),), dice={"encounter_check": die}).do(RestHere(), Idle())
    assert [each.warned for each in outing.heard(RestDisturbed)] == [warned]
    assert outing.world.fight


def test_take_best_drops_the_cheapest_things_but_not_the_light():
    gear = (Carried("torch"), *[Carried("pot")] * 13)
    outing = Outing(HALL + "loot: [{at: [1, 0], coins: 100, items: {item: gem, value: 500}}]", gear)
    outing.do(TakeBest())
    assert coins_of(outing.crow) == 130
    assert outing.session.objection(TakeBest())
    assert outing.do(LeaveSite()).world.single(LastDelve).loot_gc == 780


def test_a_broken_rest_is_begun_again_with_no_new_check():
    outing = Outing(HAUNTED, (Carried("ration"),), crows=6, dice={"encounter_check": 8}).do(RestHere(), *[Idle()] * 6)
    assert outing.world.fight  # though the wanderers came right beside the last in the file
    while outing.world.fight:
        outing.do(outing.session.suggestion())
    outing.rolled.clear()
    outing.do(RestHere())
    while outing.world.single(Rest):
        outing.do(Idle())
    assert "encounter_check" not in outing.rolled and outing.heard(RestEnded)[-1].finished


def test_hiding_takes_a_minute():
    outing = Outing(HALL + "light: dark")
    before = outing.world.clock.minute
    assert outing.do(Hide()).world.clock.minute == before + 1


def test_examining_a_find_takes_a_minute():
    outing = Outing(HALL + "loot: [{at: [0, 0], items: [{item: boom_wand}]}]").do(TakeBest())
    began = outing.world.clock.minute
    assert outing.do(Examine(carried_with(outing.crow, "boom_wand")[0])).world.clock.minute == began + 1


def test_the_purse_of_one_who_dies_is_not_taken_out_of_the_coins_found():
    party = [Entry(crow="soldier"), Entry(crow="noble")]
    map_ = map_from(yaml_document(HALL + "loot: [{at: [0, 0], coins: 100}]"))
    world = start_delve(load_library(), 1, party, map_)
    finder, noble = members(world)
    resolve(world, take_the_best(finder), decide)
    noble.put(9, 0)
    resolve(world, die(noble, None, "test"), decide)
    resolve(world, end_delve(world), decide)
    assert world.single(LastDelve).coins == 130  # with the first turn's greed
