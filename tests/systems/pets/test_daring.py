import pytest

from components import events
from components.commands import Jump, Move
from components.height import Rise
from components.lasting import Expiry
from components.pets import Balked, Urge
from tests.staging import T1, T2, T3, crow
from tests.systems.pets.kennel import command, with_pets

LEDGE = {"heights": [{"at": [3, 0], "size": [2, 1], "height": 3}]}


def commanded(**map):
    fight = with_pets("AP...", A=crow(), P="dog", map=map)
    command(fight)
    return fight


@pytest.mark.parametrize(("dice", "x", "conditions"), [(T1, 1, []), (T2, 3, ["weakened"]), (T3, 3, [])])
def test_a_pet_sent_up_a_cliff_refuses_or_is_weakened_or_just_goes(dice, x, conditions):
    fight = commanded(**LEDGE)
    fight.do("P", Move(at=(3, 0)), dice=[dice])
    assert not fight["P"].health.conditions
    fight.end_turn()
    assert (fight["P"].square, fight["P"].health.conditions) == ((x, 0), conditions)
    assert len(fight.events(Balked)) == (dice == T1)


def test_plain_ground_takes_no_test_but_a_jump_does():
    fight = commanded()
    fight.do("P", Move(at=(2, 0)))
    assert not fight.events(events.Tested)
    fight.do("P", Jump(at=(4, 0)), dice=[T1])
    assert [each.who for each in fight.events(events.Tested)] == [fight["A"].id] and fight["P"].square == (2, 0)


def test_a_summons_is_never_tested():
    fight = commanded(**LEDGE)
    fight.world.add(fight["P"].id, Expiry())
    fight.do("P", Move(at=(3, 0)))
    assert fight["P"].square == (3, 0) and not fight.events(events.Tested)


def test_a_pet_with_no_climb_speed_is_tested_on_a_wall():
    fight = with_pets("AP#", A=crow(), P="dog")
    command(fight)
    fight.do("P", Rise(1), dice=[T1])
    assert fight.events(Balked) and not fight["P"].position.z


def test_a_person_is_told_the_odds_and_may_take_the_order_back_for_nothing():
    fight = commanded(**LEDGE)
    fight["P"].allegiance.played = True
    fight.do("P", Move(at=(3, 0)), answers={"Urge": False})
    warning = next(each for each in fight.asked if isinstance(each, Urge))
    assert warning.refuses == pytest.approx(0.55)
    assert (fight["P"].square, fight["P"].turn.maneuvers, fight.events(events.Tested)) == ((1, 0), 1, [])
