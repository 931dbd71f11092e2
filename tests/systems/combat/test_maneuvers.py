import pytest

from components.commands import (
    Assist,
    BreakOff,
    EscapeGrab,
    GoProne,
    Grab,
    Knockback,
    Move,
    Ready,
    Reposition,
    Taunt,
    UseDoor,
)
from components.skirmish import Hurl
from systems.clock import wear_off
from systems.combat.fight import end_fight, start_fight
from systems.combat.turns import leave
from systems.commands import carry_out, trial_of
from systems.conditions import inflict, seize
from systems.death import die
from systems.doors import doors_beside
from systems.inventory.carrying import lying_in
from systems.inventory.slots import held
from systems.movement.speed import movement_left, speed_of
from tests.staging import T1, T2, T3, crow, dummy, stage


@pytest.mark.parametrize(
    ("dice", "square", "conditions", "countered"),
    [(T1, (1, 0), [], 2), (T2, (2, 0), [], 0), (T3, (1, 0), ["grabbed"], 0)],
)
def test_grab(dice, square, conditions, countered):
    fight = stage("Au..", A=crow(), u="undead_a")
    fight.do("A", Grab(targets=fight.ids("u")), dice=[dice])
    assert (fight["u"].square, fight["u"].health.conditions, fight.lost("A")) == (square, conditions, countered)


@pytest.mark.parametrize(
    ("drawing", "dice", "x"), [("Ad...", T2, 2), ("Ad...", T3, 3), ("Ad.#.", T3, 2), ("Ad.B.", T3, 2)]
)
def test_knockback_stops_short_of_whatever_is_in_the_way(drawing, dice, x):
    fight = stage(drawing + "\n....B" * ("B" not in drawing), A=crow(), B=crow(), d=dummy())
    fight.do("A", Knockback(targets=fight.ids("d")), dice=[dice])
    assert (fight["d"].square, fight.lost("d")) == ((x, 0), 0)


def test_nothing_bigger_can_be_grabbed_or_knocked_back():
    fight = stage("Ab.\n...", A=crow(), b="bear")
    assert {fight.refusal("A", maneuver(targets=fight.ids("b"))) for maneuver in (Grab, Knockback)} == {"too_big"}


def held_fast():
    fight = stage("...uA..", A=crow(), u="undead_a")
    fight.run(seize(fight["A"], fight["u"].id, 1))
    return fight


@pytest.mark.parametrize(("dice", "free", "countered"), [(T1, False, 2), (T2, True, 2), (T3, True, 0)])
def test_escaping_a_grab(dice, free, countered):
    fight = held_fast()
    fight.do("A", EscapeGrab(), dice=[dice])
    assert (fight["A"].health.conditions == [], fight.lost("A")) == (free, countered)


def test_a_grabber_drags_its_victim_at_half_speed():
    fight = held_fast()
    assert (speed_of(fight["u"]), speed_of(fight["A"])) == (2, 0)
    fight.do("u", Move(at=(1, 0)))
    assert fight["A"].square == (2, 0)
    fight.do("u", Reposition(fight["A"].id, at=(0, 0)))
    assert fight["A"].square == (0, 0)


def test_a_grab_ends_when_the_grabber_is_knocked_down():
    fight = held_fast()
    fight.run(inflict(fight["u"], "prone"))
    assert (fight["A"].health.conditions, fight["u"].ties.held) == ([], [])


def test_a_readied_attack_meets_whoever_comes_in_reach():
    fight = stage("A...d", A=crow(hands=["sword"]), d=dummy())
    fight.do("A", Ready("enemy_in_range", fight.weapon("A").key))
    fight.do("d", Move(at=(1, 0)), dice=[T2])
    assert (fight.lost("d"), fight["A"].turn.reactions) == (3, 0)


def test_a_split_move_shrinks_with_the_speed():
    fight = stage("A.d.....", A=crow(), d=dummy())
    fight.do("A", Move(at=(1, 0)))
    fight.do("A", Grab(targets=fight.ids("d")), dice=[T3])
    assert movement_left(fight["A"]) == 5 // 2 - 1
    fight = stage("A......d", A=crow(), d=dummy())
    fight.do("A", Move(at=(3, 0)))
    fight.do("A", GoProne())
    assert fight["A"].turn.movement == 0


def test_an_escape_uses_the_expertise_that_is_held():
    fight = stage("uA", A=crow(expertises={"lift": 1}), u="undead_a")
    fight.run(seize(fight["A"], fight["u"].id, 1))
    assert trial_of(fight["A"], EscapeGrab()).expertises == ("lift",)


@pytest.mark.parametrize(("drawing", "penalty", "banes"), [("A..d", -6, 0), ("Ad", -2, 1)])
def test_a_weapon_with_no_range_can_be_hurled(drawing, penalty, banes):
    fight = stage(drawing, A=crow(hands=["mace"]), d=dummy())
    hurl = Hurl(fight.weapon("A").key, targets=fight.ids("d"))
    modifiers = trial_of(fight["A"], hurl).modifiers
    assert (sum(each.add for each in modifiers), sum(each.banes for each in modifiers)) == (penalty, banes)
    fight.do("A", hurl, dice=[(9, 9)])
    assert fight.lost("d") == fight.world.library.item("mace").attacks[0].t2
    assert (held(fight["A"]), len(lying_in(fight.world, 0, fight["d"].mask))) == ([], 1)


def test_an_assist_does_not_outlast_its_moment():
    scene = stage("AB.d", fight=False, A=crow(), B=crow(), d=dummy())
    for lapse in (lambda: scene.run(wear_off(scene.world)), lambda: start_fight(scene.world, scene.world.creatures)):
        scene.run(carry_out(scene["A"], Assist(targets=scene.ids("B"))), [T3])
        lapse()
        assert scene["B"].ties.assist == 0


def test_a_fight_leaves_nothing_on_the_fled_and_the_fallen():
    fight = stage("A.B.d", A=crow(), B=crow(), d=dummy())
    fight.do("d", Taunt(targets=fight.ids("B")))
    fight.do("A", BreakOff())
    leave(fight["A"], "fled")
    fight.run(die(fight["d"], None, "test"))
    fight.run(end_fight(fight.world, "win"))
    assert (fight["A"].awareness.fleeing, fight["B"].ties.taunters) == (False, [])


def test_a_door_shut_between_them_ends_a_grab():
    fight = stage("Ad", A=crow(), d=dummy(), map={"doors": [{"at": [1, 0], "side": "w", "open": True}]})
    fight.run(seize(fight["d"], fight["A"].id, 1))
    fight.do("A", UseDoor(*doors_beside(fight["A"])))
    assert fight["d"].health.conditions == []
