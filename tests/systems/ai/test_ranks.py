import pytest

from components.commands import Move, Ready, Strike, Wield
from components.events import Attacked
from systems.inventory.carrying import refresh
from systems.lasting import lasting_named
from systems.space import distance
from tests.staging import T3, crow, dummy, stage
from tests.systems.ai.test_tactics import take_turn

FRAIL_MAGE = crow(hands=["fire_hands_book", "fire_lance_book"], mind=2, stamina=5)
STURDY = crow(hands=["sword"], strength=2, stamina=30)


@pytest.mark.parametrize(("ally", "goes_to_blows"), [(STURDY, False), (FRAIL_MAGE, True)])
def test_the_frail_shoot_from_behind_a_sturdier_ally(ally, goes_to_blows):
    fight = stage("A...u\nB...v", A=FRAIL_MAGE, B=ally, u="undead_b", v="undead_b")
    take_turn(fight, "A", "skilled")
    assert fight.events(Attacked)[0].ranged != goes_to_blows
    assert goes_to_blows or min(distance(fight["A"], fight[foe]) for foe in "uv") >= 4


@pytest.mark.parametrize(("ally", "command"), [(STURDY, Ready), (FRAIL_MAGE, Move)])
def test_the_sturdy_wait_for_those_who_will_close_unless_a_frail_ally_would_be_shot_at(ally, command):
    fight = stage("A.......u\nB.......v", A=STURDY, B=ally, u="undead_a", v="undead_a")
    assert type(take_turn(fight, "A", "skilled")[0]) is command


def test_an_archer_with_no_arrows_left_draws_a_blade():
    fight = stage("A..........d", A=crow(hands=["shortbow"], belt=["sword"], strength=2), d=dummy())
    assert take_turn(fight, "A", "skilled")[0] == Wield((fight.item("A", "sword"),))


def test_a_knife_that_is_drawn_to_be_thrown_is_thrown():
    fight = stage("A...u", A=crow(hands=["shortbow"], belt=["spear", "knife"], strength=2), u="undead_a")
    fight["A"].body.speed = 0
    refresh(fight["A"])
    take_turn(fight, "A", "skilled")
    assert fight.events(Attacked)[0].attack == "Knife"


@pytest.mark.parametrize(("lacerations", "first"), [(0, Move), (2, Strike)])
def test_the_badly_lacerated_do_not_move_to_flank(lacerations, first):
    fight = stage(".A..\nBu..\n....", A=crow(hands=["sword"], strength=2, stamina=40), B=STURDY, u="undead_b")
    for _ in range(lacerations):
        fight["u"].turn.actions = 1
        fight.attack("u", "A", using="Claws", dice=[T3])
    assert bool(lasting_named(fight["A"], "Lacerated")) == bool(lacerations)
    assert type(take_turn(fight, "A", "skilled")[0]) is first
