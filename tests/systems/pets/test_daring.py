import pytest

from components import events
from components.commands import Jump, Move
from components.lasting import Expiry
from components.pets import Balked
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
