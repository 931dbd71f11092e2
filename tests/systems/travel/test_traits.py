import pytest

from components.travel import Duty
from components.travel_commands import FadeAway, Outrun, SetOut
from systems.effects.context import Context
from systems.effects.hooks import granted
from systems.magic.backlash import suffer_backlash
from systems.travel.miasma import cruelty_of
from systems.travel.pace import slowest_speed
from systems.travel.roles import role_trial
from tests.cards import proof, proves
from tests.roads import QUIET, road
from tests.staging import T1, T2, T3, crow
from tests.systems.pets.kennel import owned


@pytest.mark.parametrize(
    ("trait", "gear", "task", "figure", "value"),
    [
        proof("traits", "i_spy", ["spyglass"], "scout_for_danger", "by_day", 9),
        proof("traits", "orienteering", ["compass"], "shortcut", "hexes_left", 4),
    ],
)
def test_an_instrument_rolls_a_role_twice(trait, gear, task, figure, value):
    trip = road(A=crow([trait], pack=gear))
    assert getattr(trip.set_out(A=task, dice=[T1, T3, QUIET]), figure) == value
    assert road(A=crow([trait])).set_out(A=task, dice=[T1, QUIET]).by_day == 7


@proves("traits", "hunting_expert")
def test_hunting_expert_rolls_twice_with_a_bow():
    trip = road(rations=0, A=crow(["hunting_expert"], pack=["shortbow", "quiver_of_arrows"]))
    trip.set_out(A="hunt", dice=[T1, T3, (1, 1, 1), QUIET])
    assert len(trip.all("ration")) == 3


@pytest.mark.parametrize("trait", [proof("traits", "foraging_expert"), proof("traits", "food_finder")])
def test_trackers_who_find_food_find_one_more(trait):
    for dice, rations in ((T1, 0), (T2, 2)):
        trip = road(rations=0, A=crow([trait]))
        trip.set_out(A="forage", dice=[dice, QUIET])
        assert len(trip.all("ration")) == rations


@proves("traits", "troubadour")
def test_troubadour_supports_for_one_more():
    trip = road(A=crow(["troubadour"], pack=["musical_instrument"]), B=crow())
    assert trip.set_out(A="support_everyone", B="scout_for_danger", dice=[T2, (5, 5), QUIET]).by_day == 8


@proves("traits", "this_way")
def test_this_way_gains_a_hex():
    assert road(A=crow(["this_way"], pack=["compass"])).set_out(A="normal_route", dice=[T2, QUIET]).hexes_left == 3


@proves("traits", "specialized_hunter")
def test_specialized_hunter_takes_two_tracker_tasks():
    trip = road(A=crow(["specialized_hunter"], pack=["compass"]))
    for second, reason in (("hunt", None), ("make_camp", "one_task_each")):
        assert trip.refusal("A", SetOut(duties=(Duty(trip["A"].id, "forage"), Duty(trip["A"].id, second)))) == reason


@proves("traits", "camp_builder")
def test_camp_builder_keeps_the_miasma_out():
    trip = road(A=crow(["camp_builder"], pack=["blacksmiths_tools"], mind=-20))
    trip.march(A="make_camp", dice=[T3, QUIET])
    trip.camp()
    assert cruelty_of(trip["A"]) == 0


def scouting(trait, dice=T2):
    trip = road(A=crow([trait], pack=["spyglass"]))
    trip.set_out(A="scout_for_danger", dice=[dice, QUIET])
    trip.meet("monsters", "ambush", ["undead_a"], warned=True)
    return trip


@proves("traits", "must_go_faster")
def test_must_go_faster_outruns_a_meeting_for_3d6():
    trip = scouting("must_go_faster")
    trip.do("A", Outrun(), dice=[(1, 2, 3)])
    assert (trip.meeting.stage, trip.lost("A")) == ("over", 6)


@proves("traits", "fade_away")
def test_fade_away_has_one_try():
    trip = scouting("fade_away")
    trip.do("A", FadeAway(), dice=[T2])
    assert trip.meeting.stage == "over"
    trip = scouting("fade_away")
    trip.do("A", FadeAway(), dice=[T1])
    assert trip.refusal("A", FadeAway())


@proves("traits", "ambush")
def test_ambush_surprises_what_is_met():
    trip = scouting("ambush", T3)
    trip.do("A", next(iter(trip.responses().values())))
    assert all(foe.turn.surprised for foe in trip["A"].foes)
    assert trip["A"].foes


def test_no_ambush_is_sprung_to_the_sound_of_an_accordion():
    trip = scouting("ambush", T3)
    trip.run(suffer_backlash(Context(trip["A"])), dice=[5])
    trip.do("A", next(iter(trip.responses().values())))
    assert [foe.turn.surprised for foe in trip["A"].foes] == [False]


def test_hunting_expert_needs_the_bows_own_ammunition():
    trip = road(A=crow(["hunting_expert"], pack=["shortbow", "case_of_crossbow_bolts"]))
    assert not granted("rolls_twice", role_trial(trip["A"], "hunt", "normal").context)


def test_mounted_speed_counts_on_the_road():
    assert [slowest_speed(owned(road(A=crow(traits), P="bear")).world) for traits in ([], ["mounted_speed"])] == [6, 7]


def test_a_scout_who_fades_away_begins_the_battle_hidden():
    trip = road(A=crow(["fade_away"], pack=["spyglass"]), B=crow())
    trip.set_out(A="scout_for_danger", dice=[T2, QUIET])
    trip.meet("monsters", "hunting", ["undead_a"])
    trip.do("A", trip.responses()["Stand and fight"])
    assert trip["A"].awareness.hidden
