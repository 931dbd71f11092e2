import pytest

from components.commands import BreakOff, Surrender
from components.events import Attacked
from systems.ai.morale import is_broken
from systems.ai.plans import tactics_of
from systems.ai.player import fight_plans
from systems.conditions import put_to_sleep
from tests.roads import road
from tests.staging import T3, beast, crow, stage
from tests.systems.ai.test_tactics import take_turn


@pytest.mark.parametrize("knocking_out", [False, True])
def test_a_band_of_humans_runs_when_half_are_dead_or_knocked_out(knocking_out):
    fight = stage("aA..b", A=crow(hands=["sword"]), a=beast("commoner", stamina=2, slots=0), b="commoner")
    fight.attack("A", "a", dice=[T3], answers={"KnockOut": knocking_out})
    fight.begin_turn("b")
    assert fight_plans(fight["b"])[0].command == BreakOff()


def facing(crows, foe, tactics="instinct"):
    """A new crow has a power of 3."""
    party = dict.fromkeys("ABCDEF"[:crows], crow(stamina=5))
    fight = stage("".join(party) + "...u.", u=foe, **party)
    fight["u"].allegiance.tactics = tactics
    return fight


def runs(fight):
    fight.begin_turn("u")
    return fight_plans(fight["u"])[0].command == BreakOff()


@pytest.mark.parametrize(
    ("foe", "crows", "outmatched"),
    [("sword_warrior_4", 4, True), ("sword_warrior_4", 3, False), ("sword_warrior_7", 6, False), ("commoner", 1, True)],
)
def test_a_human_runs_from_three_times_its_power(foe, crows, outmatched):
    assert runs(facing(crows, foe)) == outmatched


@pytest.mark.parametrize(("foe", "tactics"), [("wolf", "instinct"), ("undead_a", "instinct"), ("cultist", "reckless")])
def test_beasts_monsters_and_the_reckless_do_not_weigh_the_odds(foe, tactics):
    assert not runs(facing(6, foe, tactics))


def test_sleepers_do_not_count_toward_the_odds():
    fight = facing(4, "sword_warrior_4")
    put_to_sleep(fight["A"])
    assert not runs(fight)


def test_an_outmatched_human_with_no_way_out_surrenders():
    fight = stage("#######\n#A...u#\n#######", A=crow(), u="commoner")
    fight.begin_turn("u")
    assert fight_plans(fight["u"])[0].command == Surrender()


def test_the_bold_run_from_the_odds_only_once_hurt():
    fight = facing(6, "cultist", "bold")
    assert not runs(fight)
    fight["u"].health.stamina -= 1
    assert runs(fight)


@pytest.mark.parametrize(
    ("scene", "answer", "stands"), [("violent", "Stand and fight", True), ("bandits", "Attack them", False)]
)
def test_on_the_road_an_outmatched_human_fights_only_if_it_chose_to(scene, answer, stands):
    trip = road(B=crow(), C=crow())
    trip.meet("touched", scene, ["cultist"])
    trip.say(answer)
    (stranger,) = trip["A"].foes
    assert is_broken(stranger, stranger.foes, tactics_of(stranger), trip.world.fight) != stands


@pytest.mark.parametrize(
    ("drawing", "blows"),
    [
        ("########\n#......#\n#......#\n...A..u#\n########", 0),
        ("############\n...A.u......\n############", 0),
        ("########################\n...A.u..................\n########################", 1),
        ("########\n...A..u#\n########", 1),
    ],
    ids=["round it", "by the other end", "the other end is too far", "no other way"],
)
def test_a_runner_gives_no_opportunity_attack_that_a_short_detour_would_save(drawing, blows):
    """Leaving a foe's reach provokes it."""
    fight = stage(drawing, A=crow(hands=["sword"]), u=beast("undead_b", stamina=40))
    fight["u"].health.stamina = 10
    take_turn(fight, "u")
    assert fight["u"].awareness.fleeing
    assert sum(event.opportunity for event in fight.events(Attacked)) == blows


@pytest.mark.parametrize(("squares_out", "blows"), [(5, 0), (6, 1)])
def test_a_crow_shifts_clear_before_it_runs_if_that_still_gets_it_away(squares_out, blows):
    """A Shift of 1 provokes nothing, and leaves one move of 5, of which the step off the map takes 1."""
    wall = "#" * (squares_out + 3)
    fight = stage(f"{wall}\n{'.' * squares_out}Au#\n{wall}", A=crow(), u="undead_b")
    fight["A"].awareness.fleeing = True
    take_turn(fight, "A")
    assert (fight["A"].allegiance.gone, sum(event.opportunity for event in fight.events(Attacked))) == ("fled", blows)
