"""What can and cannot be done between those who are at different heights."""

import pytest

from components.commands import Jump, Knockback, Move, PickUp, Release, Reposition, Shift, Strike
from components.events import Attacked, Fell
from components.events import Tested as Rolled
from content.schema.effects import Aim, Area
from systems.aiming import caught, legal_targets
from systems.conditions import inflict, seize
from systems.inventory.carrying import drop
from systems.movement.routes import plan_move
from systems.movement.speed import movement_left
from tests.staging import T2, T3, crow, dummy, stage


def ground(height, *squares):
    return {"heights": [{"at": list(at), "size": [1, 1], "height": height} for at in squares], "ceiling": 10}


@pytest.mark.parametrize(("height", "struck"), [(1, True), (-1, True), (2, False), (-6, False)])
def test_a_blow_at_a_square_goes_no_higher_or_lower_than_its_reach(height, struck):
    fight = stage("Ad", A=crow(hands=["sword"]), d=dummy(), map=ground(height, (1, 0)))
    fight.do("A", Strike(fight.weapon("A").key, at=(1, 0)), dice=[T3])
    assert bool(fight.lost("d")) == struck


@pytest.mark.parametrize(("height", "inside"), [(2, True), (8, False)])
def test_an_area_spares_what_is_far_overhead(height, inside):
    fight = stage("Ad", A=crow(), d="hawk", map={"ceiling": 10})
    fight["d"].position.z = height
    assert bool(caught(fight["A"], Aim("square", 1, area=Area("cube", 2)), fight["d"].mask)) == inside


@pytest.mark.parametrize(("height", "in_reach"), [(-1, True), (1, True), (-2, False), (2, False)])
def test_a_thing_is_picked_up_or_aimed_at_only_within_reach(height, in_reach):
    fight = stage("Ad", A=crow(), d=crow(hands=["sword"]), map=ground(height, (1, 0)))
    drop(fight["d"], sword := fight.item("d", "sword"))
    assert fight.refusal("A", PickUp(sword)) == (None if in_reach else "out_of_reach")
    assert legal_targets(fight["A"], Aim("item", 1)) == [sword] * in_reach


@pytest.mark.parametrize("terrain", [{"ceiling": 10}, ground(3, (5, 0))])
def test_a_foe_overhead_neither_slows_nor_bars_the_floor(terrain):
    fight = stage("Ad....", A=crow(), d="hawk", map=terrain)
    fight["d"].position.z = 8
    assert fight.refusal("A", Shift(at=(1, 0))) is None
    fight.do("A", Move(at=(4, 0)))
    assert movement_left(fight["A"]) == 10 - 4


def test_a_foe_on_a_ledge_slows_one_who_climbs_through_its_space():
    fight = stage("Ad.", A=crow(), d=dummy(), map=ground(1, (1, 0)))
    assert plan_move(fight["A"], (2, 0)).cost == 3


def test_walking_under_a_lurker_does_not_find_it():
    fight = stage("A.d..", light="dim", A=crow(), d="blood_creature_b", map={"ceiling": 6})
    fight["d"].position.z, fight["d"].awareness.hidden = 5, True
    fight.do("A", Move(at=(4, 0)))
    assert (fight["A"].square, fight["d"].awareness.hidden) == ((4, 0), True)


@pytest.mark.parametrize(("height", "attacks"), [(1, 0), (3, 1), (-3, 1)])
def test_climbing_out_of_reach_provokes_as_the_plan_says(height, attacks):
    fight = stage("A.\nd.", A=crow(), d=dummy(reactions=1), map=ground(height, (1, 0)))
    assert len(plan_move(fight["A"], (1, 0)).provokes) == attacks
    fight.do("A", Move(at=(1, 0)))
    assert len(fight.events(Attacked)) == attacks


def test_a_jump_over_a_pit_stays_in_reach():
    fight = stage("A..\n.d.", A=crow(), d=dummy(reactions=1), map=ground(-6, (1, 0)))
    fight.do("A", Jump(at=(2, 0)), dice=[T2])
    assert not fight.events(Attacked)


def with_caltrops(depth):
    fight = stage("Ad...\n....B", A=crow(), B=crow(hands=["caltrops"]), d=dummy(), map=ground(-depth, (2, 0), (3, 0)))
    fight.use("B", "Caltrops", at=(3, 0))
    return fight


def treadings(fight):
    return sum(each.purpose == "Caltrops" for each in fight.events(Rolled))


def test_falling_onto_a_hazard_sets_it_off():
    fight = with_caltrops(3)
    fight.do("A", Knockback(targets=fight.ids("d")), dice=[T2])
    assert (fight["d"].square, treadings(fight)) == ((2, 0), 1)


@pytest.mark.parametrize("depth", [0, 3])
def test_jumping_onto_a_hazard_sets_it_off_once(depth):
    fight = with_caltrops(depth)
    fight.do("d", Jump(at=(3, 0)), dice=[T2])
    assert treadings(fight) == 1


def holding(terrain):
    fight = stage(".B.\nAd.\n...", A=crow(), B=crow(), d=dummy(), map=terrain)
    fight.run(seize(fight["d"], fight["A"].id, 1))
    return fight


def test_a_grab_ends_when_its_victim_falls_out_of_reach():
    fight = holding(ground(-6, (1, 2)))
    fight.do("B", Knockback(targets=fight.ids("d")), dice=[T2])
    assert (fight["d"].position.z, fight["A"].ties.held) == (-6, [])


@pytest.mark.parametrize(("height", "reason"), [(1, None), (2, "out_of_range")])
def test_a_victim_is_set_no_higher_than_the_grab_reaches(height, reason):
    fight = holding(ground(height, (0, 0)))
    assert fight.refusal("A", Reposition(fight["d"].id, at=(0, 0))) == reason


def test_a_victim_held_over_a_pit_falls_when_it_is_let_go():
    fight = holding(ground(-6, (0, 0)))
    fight.do("A", Reposition(fight["d"].id, at=(0, 0)))
    assert (fight["d"].position.z, fight["d"].health.conditions) == (-1, ["grabbed"])
    fight.do("A", Release())
    assert [each.squares for each in fight.events(Fell)] == [5]


def test_a_prone_flier_crawls_over_difficult_ground():
    fight = stage("h,.A", A=crow(), h="hawk")
    assert plan_move(fight["h"], (1, 0)).cost == 1
    fight.run(inflict(fight["h"], "prone"))
    assert plan_move(fight["h"], (1, 0)).cost == 2
