import pytest

from components.commands import Move, Ready, Strike, Wield
from components.events import Attacked
from components.pets import CommandPet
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


@pytest.mark.parametrize(("foe", "squares"), [("undead_a", 5), ("archer_4", 9)])
def test_a_screen_goes_one_move_toward_blades_and_all_the_way_to_bows(foe, squares):
    fight = stage("A.........u\nB.........v", A=STURDY, B=FRAIL_MAGE, u=foe, v=foe)
    take_turn(fight, "A", "skilled")
    assert fight["A"].square[0] == squares
    assert (fight["A"].id in fight.world.fight.readied) == (squares == 5)


@pytest.mark.parametrize(("pet", "owner", "first"), [("war_horse", FRAIL_MAGE, Move), ("cat", STURDY, Ready)])
def test_a_pet_has_no_place_in_the_ranks(pet, owner, first):
    """A frail mage does not hang back behind a horse, nor does a fighter charge to screen a cat."""
    gap = "..." if first is Move else "......."
    fight = stage(f"A{gap}u\nB{gap}v", A=owner, B=pet, u="undead_a", v="undead_a")
    fight["B"].allegiance.owner = fight["A"].id
    fight.world.regroup()
    own_commands = [each for each in take_turn(fight, "A", "skilled") if type(each) is not CommandPet]
    assert type(own_commands[0]) is first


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
