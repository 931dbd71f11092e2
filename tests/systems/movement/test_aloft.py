"""What brings a flier down, what it passes over, and dead air."""

import pytest

from components.commands import Grab, Jump, UseDoor
from components.events import Fell
from components.height import HeldBreath, LetGo, Rise
from components.site import Door
from content.schema.basics import Names
from content.schema.effects import Effect
from content.vocabulary.core_steps import Lasting
from systems.ai.player import decide
from systems.combat.fight import end_fight, start_fight
from systems.commands import RULES
from systems.conditions import seize
from systems.effects.context import Context
from systems.engine import resolve
from systems.lasting import begin
from systems.movement.forced import shove
from tests.staging import T3, Stage, crow, dummy, stage
from tests.systems.delve.outing import HALL, Outing
from tests.systems.pets.kennel import play_turn

ROOTED = Lasting("Stuck", effects=(Effect(grant=Names(["rooted"])),))


def aloft(drawing="h..A.", **cast):
    fight = stage(drawing, A=crow(), h="undead_g", map={"ceiling": 6}, **cast)
    fight.do("h", Rise(3))
    return fight


@pytest.mark.parametrize("stop", [lambda h: begin(h, ROOTED, Context(h)), lambda h: seize(h, 0, 1)])
def test_a_flier_whose_speed_is_brought_to_nothing_falls(stop):
    fight = aloft()
    fight.run(stop(fight["h"]))
    fight.begin_turn("A")
    assert fight["h"].position.z == 0


def test_a_flier_that_is_pushed_passes_over_heads():
    fight = aloft()
    fight.run(shove(fight["h"], (1, 0), 4, Context(fight["A"])))
    assert (fight["h"].square, fight["h"].position.z) == ((4, 0), 3)


def test_the_ai_takes_a_flier_up_for_the_high_ground():
    fight = stage("h....A", A=crow(reactions=0), h="hawk")
    play_turn(fight, "h")
    assert "high_ground" in fight.edges("h", "A")


def test_a_leap_away_ends_the_leapers_grab():
    fight = stage("Du.....", D=dummy(), u="undead_a")
    fight.do("u", Grab(targets=fight.ids("D")), dice=[T3])
    fight.do("u", Jump(at=(3, 0)))
    assert not fight["D"].ties.holder


DEAD_AIR = "grid: <" + "." * 39 + "\nfeatures: [{kind: dead_air, at: [2, 0], size: [36, 1]}]"


def test_breath_lasts_three_rounds_and_one_for_each_point_of_strength_in_dead_air():
    outing = Outing(DEAD_AIR).go(2)
    rounds = 3 + outing.crow.loadout.strength
    assert not outing.wait(rounds).harm
    assert outing.wait(1).harm == 3


def test_walking_its_speed_through_dead_air_costs_a_round_and_fresh_air_restores_them():
    outing = Outing(DEAD_AIR).go(11)
    first = outing.heard(HeldBreath)[0].rounds_left
    assert [each.rounds_left for each in outing.heard(HeldBreath)] == [first, first - 1]
    outing.go(0).go(2).wait(1)
    assert outing.heard(HeldBreath)[-1].rounds_left == first


def test_a_climber_falls_when_the_door_that_it_clings_to_is_opened():
    keyed = {"ceiling": 4, "doors": [{"at": [2, 2]}]}
    fight = stage(".....\n.....\n.A.B.\n.....\n....d", A=crow(reactions=0), B=crow(), d=dummy(), map=keyed)
    fight.do("A", Rise(2))
    fight.do("B", UseDoor(fight.world.all(Door)[0][0]), dice=[4])
    assert (fight["A"].position.z, fight.lost("A")) == (0, 4)


@pytest.mark.parametrize("way_down", [LetGo(), Rise(-1)])
def test_one_who_comes_down_on_a_trap_springs_it(way_down):
    outing = Outing(HALL + "features: [{kind: dart_plate, at: [1, 0]}]", tier=1)
    outing.crow.put(1, 0)
    outing.crow.position.z, outing.crow.turn.movement = 1, 2
    resolve(outing.world, RULES[type(way_down)].perform(outing.crow, way_down), decide)
    assert "sprung" in outing.states()


def test_a_feature_that_drops_whoever_enters_does_so_once():
    hole = "features: [{at: [1, 0], name: Hole, triggers: [{when: enter, do: [{plunge: 2}]}]}]"
    assert len(Outing(HALL + hole).go(1).heard(Fell)) == 1


def test_a_climber_comes_down_unhurt_when_the_fight_is_over():
    outing = Outing("grid: |\n  ####\n  <...\n  ....\nceiling: 6")
    scene = Stage(outing.world, {"A": outing.crow})
    start_fight(outing.world, [outing.crow])
    scene.do("A", Rise(4))
    scene.run(end_fight(outing.world, "win"))
    assert (outing.crow.position.z, outing.harm) == (0, 0)
