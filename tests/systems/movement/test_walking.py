import pytest

from components.commands import GoProne, Jump, Move, Shift, StandUp
from components.events import Attacked
from components.site import Door
from systems.movement.routes import plan_move
from systems.movement.speed import speed_of
from tests.staging import T1, T2, T3, beast, crow, dummy, stage


@pytest.mark.parametrize(
    ("drawing", "goal", "cost"),
    [
        ("A...\n....\n....", (3, 2), 3),
        ("A,,.", (3, 0), 5),
        ("A#\n..", (1, 1), 2),
        ("AB..", (3, 0), 3),
        ("Ad..", (3, 0), 4),
        ("A:..", (3, 0), 4),
    ],
)
def test_what_a_move_costs(drawing, goal, cost):
    cast = {letter: part for letter, part in {"A": crow(), "B": crow(), "d": dummy()}.items() if letter in drawing}
    fight = stage(drawing, **cast)
    assert plan_move(fight["A"], goal).cost == cost
    fight.do("A", Move(at=goal))
    assert (fight["A"].square, fight["A"].turn.movement) == (goal, 5 - cost)


def test_two_maneuvers_buy_twice_the_speed():
    fight = stage("A" + "." * 12, A=crow())
    assert fight.refusal("A", Move(at=(11, 0))) == "too_far"
    fight.do("A", Move(at=(10, 0)))
    assert (fight["A"].turn.actions, fight["A"].turn.maneuvers) == (0, 0)


def test_a_move_can_be_split_round_an_attack():
    fight = stage("A..d", A=crow(), d=dummy())
    fight.do("A", Move(at=(2, 0)))
    fight.attack("A", "d", dice=[T2])
    fight.do("A", Move(at=(0, 0)))
    assert (fight.lost("d") > 0, fight["A"].square) == (True, (0, 0))


def test_nobody_stops_in_anothers_space_unless_two_sizes_apart():
    fight = stage("BAr", A=crow(), B=crow(), r="rat")
    assert (fight.refusal("A", Move(at=(0, 0))), fight.refusal("A", Move(at=(2, 0)))) == ("square_taken", None)


def test_leaving_reach_provokes_and_the_miss_cannot_be_countered():
    fight = stage("uA..", A=crow(hands=["sword"]), u="undead_a")
    assert plan_move(fight["A"], (3, 0)).provokes == [fight["u"]]
    fight.do("A", Move(at=(3, 0)), dice=[T1])
    assert ([event.opportunity for event in fight.events(Attacked)], fight.lost("u")) == ([True], 0)


@pytest.mark.parametrize("command", [Shift(at=(2, 0)), Move(at=(0, 1))])
def test_a_shift_or_a_move_within_reach_does_not_provoke(command):
    fight = stage("uA..\n....", A=crow(), u="undead_a")
    fight.do("A", command)
    assert (fight["A"].square, fight.events(Attacked)) == (command.at, [])


def test_a_pike_guards_only_its_bearers_own_reach():
    fight = stage("A.d.", A=crow(hands=["pike"]), d=dummy())
    fight.do("d", Move(at=(3, 0)))
    assert fight.events(Attacked) == []


def test_there_is_no_shifting_into_difficult_ground():
    assert stage("A,", A=crow()).refusal("A", Shift(at=(1, 0))) == "no_way_there"


def test_lying_down_is_free_and_halves_speed_and_standing_is_a_maneuver():
    fight = stage("A", A=crow())
    fight.do("A", GoProne())
    assert speed_of(fight["A"]) == 2
    fight.do("A", StandUp())
    assert (speed_of(fight["A"]), fight["A"].turn.maneuvers, fight["A"].turn.actions) == (5, 0, 1)


@pytest.mark.parametrize(("locked", "refusal"), [(False, None), (True, "no_way_there")])
def test_a_door_on_the_way_is_opened_if_it_is_not_locked(locked, refusal):
    fight = stage("A.+.", A=crow(), map={"doors": [{"at": [2, 0], "locked": locked}]})
    assert fight.refusal("A", Move(at=(3, 0))) == refusal
    if not locked:
        fight.do("A", Move(at=(3, 0)))
        assert (fight["A"].square, fight.world.all(Door)[0][1].open) == ((3, 0), True)


def test_a_large_creature_squeezes_through_a_gap_at_half_speed():
    fight = stage("b......\n..###..\nA.###..", A=crow(), b=beast("bear"))
    fight.do("b", Move(at=(3, 0)), answers={"OpportunityAttack": None})
    assert (fight["b"].turn.squeezing, fight["b"].turn.movement) == (True, 0)
    assert sum(each.add for each in fight.preview("A", "b").modifiers) == 1


def test_a_hidden_foe_interrupts_a_move_and_is_not_planned_round():
    fight = stage("A.d..", light="dim", A=crow(), d=dummy())
    fight["d"].awareness.hidden = True
    assert plan_move(fight["A"], (4, 0)).cost == 4
    fight.do("A", Move(at=(4, 0)))
    assert (fight["A"].square, fight["d"].awareness.hidden) == ((1, 0), False)


@pytest.mark.parametrize(("dice", "x"), [(T1, 0), (T2, 2), (T3, 4)])
def test_a_jump_goes_as_far_as_its_tier(dice, x):
    fight = stage("A,,,.", A=crow(strength=2))
    fight.do("A", Jump(at=(4, 0)), dice=[dice])
    assert fight["A"].square == (x, 0)


def test_an_onlooker_sees_each_step_as_it_is_taken():
    fight, seen = stage("A......d", A=crow(), d=dummy()), []
    fight.world.emit = lambda event: seen.append(fight["A"].square)
    fight.do("A", Move(at=(3, 0)))
    assert seen[-3:] == [(1, 0), (2, 0), (3, 0)]
