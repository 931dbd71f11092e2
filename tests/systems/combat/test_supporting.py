"""Which test an assist helps, what springs a readied attack, and how long a taunt lasts."""

import pytest

from components.commands import Assist, Grab, Jump, Move, Ready, Taunt
from components.events import Attacked
from components.height import Rise, Topple, Toppleable
from systems.commands import trial_of
from systems.conditions import inflict, seize
from systems.creation.bodies import make_object
from systems.death import die
from systems.movement.forced import teleport
from systems.movement.speed import movement_left, speed_of
from systems.wounds import take_wounds
from tests.staging import T2, T3, beast, crow, dummy, stage

ARCHER = crow(hands=["shortbow"], belt=["quiver_of_arrows"])


def help_with(fight, command):
    return sum(each.add for each in trial_of(fight["A"], command).modifiers if each.source == "assisted")


def test_a_helper_who_stands_by_a_foe_helps_only_against_that_foe():
    fight = stage("A.....e\n...Bd..", A=ARCHER, B=crow(), d=dummy(), e=dummy())
    fight.do("B", Assist(targets=fight.ids("A")), dice=[T3])
    assert [sum(each.add for each in fight.preview("A", foe).modifiers) for foe in "de"] == [2, 0]


@pytest.mark.parametrize(("maneuver", "helped"), [(True, [2, 2, 0]), (False, [0, 0, 2])])
def test_an_assist_helps_a_test_that_costs_what_it_did(maneuver, helped):
    fight = stage("B...\nA...\nd...", A=crow(), B=crow(), d=dummy())
    statue = make_object(fight.world, "Statue", 20, 0, (1, 1))
    fight.world.add(statue.id, Toppleable())
    fight.do("B", Assist(maneuver, targets=fight.ids("A")), dice=[T3])
    deeds = Grab(targets=fight.ids("d")), Jump(at=(1, 0)), Topple(targets=(statue.id,))
    assert [help_with(fight, deed) for deed in deeds] == helped


def test_a_helper_may_spend_an_expertise_of_the_test_that_it_helps():
    fight = stage("BAd", A=crow(), B=crow(expertises={"lift": 1}), d=dummy())
    fight.do("B", Assist(True, targets=fight.ids("A")), dice=[T2], answers={"SpendExpertise": "lift"})
    assert [help_with(fight, deed) for deed in (Grab(targets=fight.ids("d")), Jump())] == [2, 0]


def on_guard(drawing="A.d.B", foe=None):
    fight = stage(drawing, A=crow(hands=["sword"]), B=crow(), d=foe or dummy(), map={"ceiling": 6})
    fight.do("A", Ready("enemy_in_range", fight.weapon("A").key))
    return fight


def test_a_teleport_springs_no_readied_attack():
    fight = on_guard()
    fight.run(teleport(fight["d"], (1, 0)))
    assert not fight.events(Attacked)


def test_one_who_is_dragged_springs_no_readied_attack():
    fight = on_guard("A.dB")
    fight.run(seize(fight["d"], fight["B"].id, 1))
    fight.do("B", Move(at=(2, 0), path=((2, 0),)))
    assert (fight["d"].square, fight.events(Attacked)) == ((1, 0), [])


def test_a_flier_that_comes_down_into_reach_springs_a_readied_attack():
    fight = on_guard("Ad..B", beast("hawk", stamina=50))
    fight["d"].position.z = 3
    fight.do("d", Rise(-2), dice=[T2])
    assert fight.lost("d") == 3


def test_a_readied_hit_that_slows_shortens_the_move():
    fight = stage("d.......\n.......A", A=ARCHER, d=crow(stamina=1, pack=["rope", "ladder", "pot", "chain", "bucket"]))
    fight["d"].health.stamina, fight["d"].turn.reactions = 0, 0
    fight.run(take_wounds(fight["d"], sum(not stack for stack in fight["d"].inventory.pack), "test"))
    fight.do("A", Ready("enemy_in_range", fight.weapon("A", "Shortbow").key))
    fight.do("d", Move(at=(1, 0)), dice=[T2])
    assert 0 < speed_of(fight["d"]) < 5
    assert movement_left(fight["d"]) == 2 * speed_of(fight["d"]) - 1


def test_a_taunt_outlasts_the_taunters_senses_but_not_its_life():
    fight = stage("A..dB", A=crow(), B=crow(), d=dummy())
    fight.do("A", Taunt(targets=fight.ids("d")))
    fight.run(inflict(fight["A"], "unconscious"))
    assert fight.banes("d", "B") == ["taunted"]
    fight.run(die(fight["A"], None, "test"))
    assert fight.banes("d", "B") == []
