"""Flying, climbing, toppling and suffocation."""

import pytest

from components.commands import Move
from components.height import LetGo, Rise, Topple, Toppleable
from systems.ai.player import fight_plans
from systems.combat.fight import round_ended
from systems.commands import offers, trial_of
from systems.conditions import seize
from systems.creation.bodies import make_object
from systems.effects.context import Context
from systems.holds import release
from systems.movement.forced import slide
from systems.movement.speed import movement_left
from systems.zones import difficult_squares
from tests.staging import T1, T2, beast, crow, dummy, stage

HALL = "##########\n#A......d#\n#........#\n#........#\n#........#\n#........#\n##########"
MEDIUM, LARGE = 2, 3


@pytest.mark.parametrize(("climber", "cost"), [(crow(), 4), (beast("ape"), 2)])
def test_a_wall_costs_double_without_a_climb_speed_and_ends_at_the_ceiling(climber, cost):
    fight = stage(HALL, A=climber, d=dummy())
    fight.do("A", Rise(2))
    assert (fight["A"].position.z, 10 - movement_left(fight["A"])) == (2, cost)
    assert fight.refusal("A", Rise(1)) == "no_headroom"


@pytest.mark.parametrize(("climber", "height"), [("ape", 0), ("spider", 2), ("hawk", 2)])
def test_only_a_flier_or_a_clinger_stays_up_away_from_the_wall(climber, height):
    fight = stage(HALL, A=beast(climber), d=dummy())
    fight.do("A", Rise(2))
    fight.do("A", Move(at=(3, 3)))
    assert fight["A"].position.z == height
    assert fight.refusal("A", Rise(-1)) == (None if climber == "hawk" else "nothing_to_climb")


def test_flying_out_of_reach_provokes_once_and_letting_go_hurts():
    fight = stage("Ad", A=beast("hawk", stamina=30), d=dummy(reactions=2), map={"ceiling": 6})
    fight.do("A", Rise(4), dice=[T2])
    assert (fight.lost("A"), fight["d"].turn.reactions) == (1, 1)
    fight.do("A", LetGo(), dice=[3, 4], answers={"UseCard": False, "Land well": False})
    assert (fight.lost("A"), fight["A"].position.z) == (8, 0)


def test_a_slide_drags_a_flier_down():
    fight = stage("Ad", A=crow(), d="hawk")
    fight["d"].position.z = 2
    fight.run(slide(fight["d"], 2, Context(fight["A"])))
    assert (fight["d"].position.z, fight.lost("d")) == (0, 0)


@pytest.mark.parametrize(
    ("id", "own", "other", "wanted"), [("ape", 0, 2, Rise(1)), ("blood_creature_a", 2, 0, LetGo())]
)
def test_a_climber_goes_to_its_foe(id, own, other, wanted):
    fight = stage("####\n#Am#\n####", A=crow(), m=id)
    fight["m"].position.z, fight["A"].position.z = own, other
    fight.begin_turn("m")
    assert fight_plans(fight["m"])[0].command == wanted


def by_a_statue(size, drawing="A..d...\n.......\n.......\n.......\n......."):
    fight = stage(drawing, A=crow(), d=dummy())
    fight.cast["s"] = make_object(fight.world, "Statue", 30, 0, (1, 0), size)
    fight.world.add(fight["s"].id, Toppleable())
    return fight, Topple(targets=fight.ids("s"))


@pytest.mark.parametrize(
    ("dice", "crushed", "strained"), [([T1], 0, 0), ([(7, 7), 2, 3, 4, 5], 9, 5), ([(10, 9), 2, 3, 4], 9, 0)]
)
def test_a_large_statue_falls_for_3d10_at_a_bane(dice, crushed, strained):
    fight, topple = by_a_statue(LARGE)
    assert sum(each.banes for each in trial_of(fight["A"], topple).modifiers) == 1
    fight.do("A", topple, dice=dice)
    assert (fight.lost("d"), fight.lost("A")) == (crushed, strained)
    assert bool(difficult_squares(fight["d"]) & fight["d"].mask) == bool(crushed) != bool(fight.world.objects)


def test_what_is_smaller_goes_over_for_a_maneuver_and_hurts_nobody():
    fight, topple = by_a_statue(MEDIUM - 1, "A.d")
    fight.do("A", topple)
    assert (fight.lost("d"), fight["A"].turn.actions, fight.world.objects) == (0, 1, [])


def test_toppling_needs_room_and_a_thing_that_topples():
    fight, topple = by_a_statue(MEDIUM, "A.#d")
    assert fight.refusal("A", topple) == "no_room_to_topple"
    fight.world.remove(fight["s"].id, Toppleable)
    assert fight.refusal("A", topple) == "wrong_target"
    assert not any(isinstance(offer.command, Topple) for offer in offers(fight["A"]))


def test_the_ai_topples_onto_a_foe():
    fight, topple = by_a_statue(LARGE)
    fight.begin_turn("A")
    assert fight_plans(fight["A"])[0].command == topple


def test_one_held_under_water_lasts_3_rounds_and_its_strength():
    fight = stage("A=d", A=crow(strength=1), d=dummy())
    fight.do("A", Move(at=(1, 0)))

    def lost_after(rounds, *dice):
        for _ in range(rounds):
            fight.run(round_ended.send(fight.world), dice=dice)
        return fight.lost("A")

    assert lost_after(6) == 0
    fight.run(seize(fight["A"], fight["d"].id, 1, Context(fight["d"])))
    assert (lost_after(4), lost_after(2, 3)) == (0, 6)
    release(fight["A"])
    lost_after(1)
    fight.run(seize(fight["A"], fight["d"].id, 1, Context(fight["d"])))
    assert lost_after(4) == 6


def test_a_big_ooze_squeezes_and_never_enters_a_wall():
    fight = stage("m..###\n.....A\n..####", A=crow(), m="blood_creature_c")
    fight.do("m", Move(path=((1, 0), (2, 0), (3, 0))))
    assert fight["m"].mask & ~fight["m"].board.floor == 0


def test_a_flier_that_is_dragged_down_does_not_land_on_anyone():
    fight = stage("Ad..", A=crow(), d=dummy(fly=5))
    fight["d"].put(0, 0)
    fight["d"].position.z = 1
    fight.run(slide(fight["d"], 1, Context(fight["A"])), answers={"slide": (0, 0)})
    assert fight["d"].square != fight["A"].square
