"""What creatures do by their nature, and what the AI does with pets and gear."""

import pytest

from components.commands import Jump
from components.events import Attacked, Fell
from content.schema.basics import Gear
from systems.ai.player import decide, fight_plans
from systems.combat.fight import advance_fight, start_fight
from systems.engine import resolve
from systems.holds import bind_to, release
from systems.inventory.carrying import give
from systems.inventory.items import make_item
from systems.lasting import lasting_named
from tests.staging import beast, crow, dummy, stage
from tests.systems.ai.test_tactics import SWORD, struck, take_turn
from tests.systems.pets.kennel import with_pets


def play(fight, rounds=50):
    while fight.world.fight and fight.world.fight.round <= rounds:
        resolve(fight.world, advance_fight(fight.world), decide)


def test_one_who_flees_takes_its_pet_along():
    fight = with_pets("..........AP........d", map={"exits": [[0, 0]]}, A=SWORD, P="dog", d=dummy(speed=0))
    fight["A"].awareness.fleeing = True
    play(fight)
    assert fight["A"].allegiance.gone == fight["P"].allegiance.gone == "fled"


def test_a_pet_too_far_off_to_strike_is_brought_up():
    fight = with_pets("P........Ad", A=SWORD, P=beast("dog", speed=4), d=dummy())
    play(fight, rounds=1)
    assert fight["P"].square == (8, 0)


def test_a_fight_goes_on_while_someone_is_drowning():
    fight = stage("AB.d", map={"grid": ".=.."}, A=SWORD, B=crow(speed=0, stamina=1), d=dummy(stamina=1))
    play(fight)
    assert fight["d"].health.dead and fight["B"].health.dead


def test_an_unaware_dropper_waits_up_the_wall_and_opens_with_its_drop():
    fight = stage("######\n#A..b#\n######", fight=False, A=crow(), b="blood_creature_a")
    fight["b"].awareness.state = "unaware"
    start_fight(fight.world, fight.cast.values())
    assert fight["b"].position.z == 2
    take_turn(fight, "b", "instinct")
    assert [type(event) for event in fight.events((Fell, Attacked))][:2] == [Fell, Attacked]
    assert "Dropping In" in fight.edges("b", "A")


def test_a_grabber_carries_its_catch_up_a_wall_and_the_catch_falls_when_freed():
    rows = "########\n#......#\n#......#\n#.Ac...#\n#......#\n#......#\n#......#\n########"
    fight = stage(rows, map={"ceiling": 6}, A=crow(stamina=99), c="undead_c")
    bind_to(fight["A"], fight["c"].id, 2)
    fight["A"].health.conditions.append("grabbed")
    for _ in range(3):
        take_turn(fight, "c", "instinct")
    assert (fight["c"].position.z, fight["A"].position.z) == (4, 2)
    release(fight["A"])
    fight.begin_turn("A")
    assert [fall.squares for fall in fight.events(Fell)] == [2]


def test_a_leaper_clears_ground_that_it_could_not_cross_in_time():
    fight = stage("u====.A", A=crow(), u="undead_a")
    assert take_turn(fight, "u", "instinct")[0] == Jump(at=(5, 0))
    assert fight.events(Attacked)[0].ranged is False


def test_a_flier_that_shoots_keeps_out_of_reach():
    fight = stage("A...g", A=crow(hands=["sword"], stamina=200), g="undead_g")
    for _ in range(2):
        take_turn(fight, "g", "instinct")
    assert fight["g"].position.z == 2 and {attack.ranged for attack in fight.events(Attacked)} == {True}


@pytest.mark.parametrize("bearer", "AB")
def test_a_hate_draws_the_attack(bearer):
    cast = {letter: crow(belt=["holy_symbol"] * (letter == bearer)) for letter in "AB"}
    fight = stage("AuB", u="undead_a", **cast)
    take_turn(fight, "u", "instinct")
    assert struck(fight, "u") == bearer


@pytest.mark.parametrize(("squares", "drunk"), [(20, False), (40, True)])
def test_one_who_flees_drinks_for_speed_if_it_repays_the_maneuver(squares, drunk):
    """At speed 5, a sixth square a move repays one move over 30 squares."""
    fight = stage("." * squares + "A...d", map={"exits": [[0, 0]]}, A=crow(hands=["speed_potion"]), d=dummy())
    fight["A"].awareness.fleeing = True
    take_turn(fight, "A", "skilled")
    assert bool(lasting_named(fight["A"], "Quickened")) == drunk


@pytest.mark.parametrize(
    ("item", "foe", "rows", "zones"),
    [
        ("smoke_bomb", "archer_4", 5, ["Thick Smoke"]),
        ("smoke_bomb", "wolf", 5, []),
        ("gluepot", "wolf", 1, ["Glue"]),
        ("gluepot", "wolf", 7, []),
    ],
)
def test_a_shooter_smokes_out_archers_and_glues_a_passage(item, foe, rows, zones):
    field = [".............."] * rows
    field[rows // 2] = ".A..........de"
    shooter = crow(hands=[item], belt=["shortbow", "quiver_of_arrows"])
    fight = stage("\n".join(field), A=shooter, d=foe, e=foe)
    take_turn(fight, "A", "skilled")
    assert [zone.spec.zone for zone in fight.world.zones.values()] == zones


def test_a_fallen_knight_goes_for_the_strongest():
    fight = stage("......A\n.g.....\n.......\n......B", A="beggar", B="gladiator", g="undead_g")
    take_turn(fight, "g")
    assert fight.events(Attacked)[0].targets == fight.ids("B")


def test_a_hate_draws_the_attack_to_whoever_last_packed_it():
    fight = stage("AuB", A=crow(), B=crow(), u="blood_creature_a")
    fight.begin_turn("u")
    soap = make_item(fight.world, Gear("soap"))
    for bearer in "BAB":
        fight_plans(fight["u"])
        give(fight[bearer], soap, ["pack"])
        assert fight_plans(fight["u"])[0].command.targets == fight.ids(bearer)


def test_a_flesh_chunk_with_none_to_join_leaves_the_crows_alone():
    fight = stage("A.....c.........u", A=crow(), c="flesh_chunk", u="undead_a")
    take_turn(fight, "c")
    assert fight["c"].square == (6, 0)


def test_a_flesh_chunk_crawls_to_a_far_one_with_both_its_moves():
    fight = stage("A.....c...........d", A=crow(), c="flesh_chunk", d="flesh_chunk")
    take_turn(fight, "c")
    assert fight["c"].square == (6 + 2 * 4, 0)
