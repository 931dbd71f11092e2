import pytest

from components.commands import GiveOrder, Kindle
from systems.inventory.slots import held
from systems.light import carries_light
from systems.space import distance
from tests.staging import beast, crow, dummy, stage
from tests.systems.ai.test_tactics import take_turn


def test_one_told_to_carry_the_light_lights_a_torch_and_keeps_by_its_ward():
    fight = stage("A....H......d", light="dark", A=crow(), H=beast("commoner", belt=["torch"]), d=dummy())
    fight["H"].allegiance.tactics = "skilled"
    fight.do("A", GiveOrder("carry_light", targets=fight.ids("H")))
    for _ in range(2):
        take_turn(fight, "H")
    assert carries_light(fight["H"]) and distance(fight["A"], fight["H"]) <= 2


def keeps_its_weapon(fight):
    weapon = held(fight["A"])
    take_turn(fight, "A")
    return held(fight["A"]) == weapon


def in_the_dark(weapon, friend, drawing="B.........dA"):
    """A torch of the friend's reaches 10 squares: to the foe, but not to the fighter."""
    fighter = crow(hands=[weapon], belt=["torch", "quiver_of_arrows"])
    return stage(drawing, light="dark", A=fighter, B=friend, d=dummy())


@pytest.mark.parametrize("weapon", ["greatsword", "shortbow"])
def test_a_two_handed_weapon_is_not_given_up_for_a_light_while_a_friend_has_one(weapon):
    fight = in_the_dark(weapon, crow(hands=["torch"]))
    fight.do("B", Kindle(fight.item("B", "torch")))
    assert keeps_its_weapon(fight)


@pytest.mark.parametrize("friend", [{"hands": ["torch"]}, {"hands": ["sword"], "belt": ["torch"]}])
def test_making_light_is_left_to_a_friend_with_a_hand_to_spare(friend):
    assert keeps_its_weapon(in_the_dark("greatsword", crow(**friend)))


@pytest.mark.parametrize("friend", [{}, {"hands": ["greatsword"], "belt": ["torch"]}])
def test_a_weapon_is_given_up_for_a_light_when_nobody_is_better_placed(friend):
    assert not keeps_its_weapon(in_the_dark("greatsword", crow(**friend)))


@pytest.mark.parametrize("burning", [False, True])
def test_a_friends_light_that_falls_short_of_the_foe_is_no_help(burning):
    fight = in_the_dark("greatsword", crow(hands=["torch"]), "B..............Ad")
    if burning:
        fight.do("B", Kindle(fight.item("B", "torch")))
    assert not keeps_its_weapon(fight)
