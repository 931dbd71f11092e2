"""Plans that look good, and would come to nothing."""

import pytest

from components.commands import Move, Wield
from components.events import Stepped
from components.magic import ShapeTaken
from systems.ai.player import fight_plans
from systems.inventory.slots import held
from systems.inventory.usage import kindle
from systems.perception import known_foes
from tests.staging import T3, crow, dummy, stage
from tests.systems.ai.test_tactics import SWORD, struck, take_turn


def test_a_flier_does_not_circle_for_a_flank_that_it_is_too_high_to_use():
    fight = stage("....v\n.Ad..\n.....", A=crow(), d=dummy(), v="hawk")
    fight["v"].position.z = 3
    fight.begin_turn("v")
    assert not any(type(plan.command) is Move and plan.command.then for plan in fight_plans(fight["v"]))


def test_one_whose_shot_would_endanger_a_friend_strikes_instead():
    mage = crow(hands=["spark_book"], mind=1)
    fight = stage("####\n#Ad#\n#B##", A=mage, B=crow(), d=dummy(stamina=40))
    take_turn(fight, "A")
    assert struck(fight, "A") == "d"


@pytest.mark.parametrize(("light", "draws"), [("dim", True), ("dark", False)])
def test_the_only_torch_is_not_put_away_for_a_bow(light, draws):
    archer = crow(hands=["torch"], belt=["shortbow", "quiver_of_arrows"], agility=3)
    fight = stage("A.......d", light=light, A=archer, d=dummy())
    kindle(fight.world, held(fight["A"])[0])
    fight.begin_turn("A")
    assert (type(fight_plans(fight["A"])[0].command) is Wield) == draws


def test_the_shape_advised_can_get_through_the_door():
    rows = [".....#...", ".....#...", "..A.....d", ".....#...", ".....#..."]
    fight = stage("\n".join(rows), A=crow(hands=["take_shape_book"], mind=2), d=dummy())
    fight.use("A", "Take Shape", dice=[T3])
    assert fight.events(ShapeTaken)
    assert fight["A"].span <= 2  # which squeezes to 1


def test_a_spider_bites_one_who_is_in_its_web_already():
    fight = stage("AB.s..\nC.....\n......", A=SWORD, B=SWORD, C=SWORD, s="giant_spider")
    fight["s"].put(2, 0)
    fight.use("s", "Web", at=(1, 1), dice=[T3, T3, T3])
    take_turn(fight, "s")
    assert (len(fight.world.zones), bool(struck(fight, "s"))) == (1, True)


def test_the_patient_let_the_foe_cross_the_ball_bearings():
    fight = stage("AB.d", A=SWORD, B=crow(hands=["ball_bearings"]), d=dummy())
    fight.use("B", "Ball Bearings", at=(2, 0))
    take_turn(fight, "A")
    assert fight["A"].square == (0, 0)


@pytest.mark.parametrize(("depth", "goes_round"), [(2, True), (12, False)])
def test_a_monster_goes_round_a_hazard_or_over_it_and_does_not_waver(depth, goes_round):
    rows = [".A..u.", *[".####."] * depth, "......"]
    fight = stage("\n".join(rows), A=crow(hands=["ball_bearings"]), u=dummy(speed=3))
    fight.use("A", "Ball Bearings", at=(2, 0))
    for _ in range(2):
        take_turn(fight, "u", "instinct")
    stops = [event.to for event in fight.events(Stepped)]
    assert len(stops) == len(set(stops))
    assert ((2, 0) not in stops) == goes_round


def test_a_sleeper_in_the_dark_is_felt_only_from_beside_it():
    fight = stage("Ad.e", light="dark", A=crow(), d=dummy(), e=dummy())
    fight["d"].awareness.state = fight["e"].awareness.state = "asleep"
    assert known_foes(fight["A"]) == [fight["d"]]


def test_a_flier_does_not_chase_the_victim_that_it_holds():
    fight = stage(".......\n...Av..\n.......", A=SWORD, v="hawk")
    fight["v"].position.z, fight["v"].ties.held = 2, [fight["A"].id]
    fight["A"].ties.holder, fight["A"].ties.hold_reach = fight["v"].id, 2
    take_turn(fight, "v")
    assert fight.events(Stepped) == []
