"""What monsters do besides fighting, and the gear whose grade tells against them."""

import pytest

from components import events
from components.commands import BreakOff, Drop, UseDoor
from components.conduct import Hesitated, Quarrelled
from components.delve import Bait, Pack, Site
from components.delve_commands import Ambush, Interact, StayPut, Toss
from components.delve_events import Lured
from components.items import Corpse
from components.site import Position
from game.setup.schema import Carried
from systems.ai.player import fight_plans
from systems.clock import pass_time
from systems.combat.fight import end_fight, start_fight
from systems.conditions import inflict
from systems.death import die
from systems.delve.packs import living, send_on
from systems.delve.storing import bring_site_back, put_site_away
from systems.effects.context import Context
from systems.inventory.carrying import lay
from systems.inventory.slots import carried_with
from systems.magic.backlash import suffer_backlash
from tests.staging import Stage, crow, stage
from tests.systems.delve.outing import HALL, Outing
from tests.systems.delve.test_catalogue import BEYOND, fight
from tests.systems.items.test_tools import facing

LONG_HALL = "grid: |\n  <" + "." * 39 + "\n  " + "." * 40 + "\nlight: dark\n"


def group(creature, count=1, x=12, state="busy"):
    return f"groups: [{{at: [{x}, 0], state: {state}, creatures: {{creature: {creature}, count: {count}}}}}]\n"


def monsters(outing):
    return living(outing.world, outing.world.all(Pack)[0][1])


@pytest.mark.parametrize(("count", "die", "quarrels"), [(3, 5, 1), (3, 4, 0), (1, 6, 0)])
def test_monsters_may_come_to_blows_over_a_morsel_once(count, die, quarrels):
    outing = Outing(LONG_HALL + group("undead_a", count, 20), ("journal",), dice={"suspect_bait": 1, "quarrel": die})
    outing.do(Toss(carried_with(outing.crow, "journal")[0], at=(10, 0))).wait(8)
    assert len(outing.heard(Quarrelled)) == quarrels and not outing.world.fight
    assert sum(each.health.stamina < each.loadout.stamina for each in monsters(outing)) == 2 * quarrels
    assert {each.awareness.state for each in monsters(outing)} == {"unaware"}


@pytest.mark.parametrize(
    ("creature", "symbols", "die", "errand"),
    [
        ("undead_a", 10, 4, "dread"),
        ("undead_a", 10, 3, "hate"),
        ("undead_a", 9, 6, "hate"),
        ("undead_d", 10, 6, "hate"),
    ],
)
def test_the_weak_may_flee_from_a_heap_of_what_they_hate(creature, symbols, die, errand):
    hall = LONG_HALL.replace("\nlight", "\n  " + "." * 40 + "\nlight") + group(creature, x=13)
    outing = Outing(hall, (Carried("holy_symbol", count=symbols),), dice={"suspect_bait": 1, "dread": die})
    outing.do(Drop(tuple(carried_with(outing.crow, "holy_symbol"))))
    assert [event.errand for event in outing.heard(Lured)] == [errand]
    if errand == "dread":
        assert monsters(outing.wait(10))[0].square[0] == 28 and len(outing.heard(Lured)) == 1


@pytest.mark.parametrize(("thing", "die", "pauses"), [("journal", 5, True), ("journal", 4, False), ("pot", 6, False)])
def test_a_keepsake_may_cost_the_undead_a_turn(thing, die, pauses):
    outing = Outing(HALL + group("undead_a", x=9), (thing,), dice={"memory": die})
    (keepsake,), (undead,) = carried_with(outing.crow, thing), monsters(outing)
    outing.crow.inventory.hands[0], outing.crow.inventory.pack = [keepsake], [[] for _ in outing.crow.inventory.pack]
    scene = Stage(outing.world, {"A": outing.crow, "u": undead})
    start_fight(outing.world, [outing.crow, undead])
    scene.do("A", Toss(keepsake, at=(8, 0)), dice=[die] * (thing == "journal"))
    undead.turn.surprised = False
    scene.begin_turn("u")
    assert (len(outing.heard(Hesitated)) + len(scene.events(Hesitated)), undead.turn.actions) == (pauses, not pauses)


def flayed(knocked_out=False):
    """A fight in which the second crow has been killed, at the west end of a hall."""
    hall = "grid: |\n" + ("  <" + "." * 39 + "\n") * 3 + "light: dark\n"
    outing = Outing(hall + group("undead_h", x=30), crows=2)
    world, (flayer,), scene = outing.world, monsters(outing), Stage(outing.world, {})
    start_fight(world, [*outing.party, flayer])
    scene.run(die(outing.party[1], flayer, "Bites"))
    if knocked_out:
        scene.run(inflict(flayer, "unconscious"))
    scene.run(end_fight(world, "fled"))
    return outing, world, scene


def test_a_flayer_that_is_knocked_out_drags_nobody():
    _, world, _ = flayed(knocked_out=True)
    assert world.get(world.all(Corpse)[0][0], Position).x < 5


def test_a_body_that_was_fetched_back_stays_put_after_another_fight():
    outing, world, scene = flayed()
    lay(world, remains := world.all(Corpse)[0][0], 0, (2, 0))
    start_fight(world, [outing.crow])
    scene.run(end_fight(world, "win"))
    assert world.get(remains, Position).x == 2


def test_the_flayer_drags_its_kills_home_and_raises_them_by_the_next_visit():
    outing, world, scene = flayed()
    scene.run(pass_time(world, 1))
    ((remains, _),) = world.all(Corpse)
    assert world.get(remains, Position).x == 30
    bring_site_back(world, put_site_away(world))
    world.single(Site).visits += 1
    scene.run(pass_time(world, 1))
    assert [each.body.card for each in monsters(outing)] == ["undead_h", "undead_a"] and not world.all(Corpse)


@pytest.mark.parametrize(
    ("tactics", "drawing", "runs"), [("timid", "ABu", 1), ("timid", "A.u", 0), ("instinct", "ABu", 0)]
)
def test_the_timid_run_once_they_are_outnumbered(tactics, drawing, runs):
    scene = stage(f"..{drawing}..", u="undead_a", **{each: crow() for each in "AB" if each in drawing})
    scene["u"].allegiance.tactics = tactics
    scene.begin_turn("u")
    assert (fight_plans(scene["u"])[0].command == BreakOff()) == runs


@pytest.mark.parametrize(("grade", "penalty"), [("standard", 0), ("fine", -1), ("masterwork", -2)])
def test_a_better_padlock_is_harder_to_batter_down(grade, penalty):
    outing = Outing(HALL + BEYOND, gear=(Carried("padlock", grade=grade),), dice={"batter_door": 1}).go(2).do(Ambush())
    fight(outing, UseDoor(outing.feature()), Interact(outing.feature(), "Fasten it")).wait(3)
    blow = next(event.roll for event in outing.heard(events.Tested) if event.purpose == "batter_door")
    assert sum(each.add for each in blow.modifiers if "Padlock" in each.source) == penalty


@pytest.mark.parametrize(
    ("item", "approach", "kinds"),
    [
        ("ladder", "Set up the ladder", ("ledge", "shelf_of_rock", "roost")),
        ("rope", "Go down on a rope", ("well", "shaft", "deep_shaft")),
        ("block_and_tackle", "Hoist it", ("portcullis", "tomb", "great_tomb")),
    ],
)
def test_each_grade_reaches_one_feature_more(item, approach, kinds):
    for best, grade in enumerate(("standard", "fine", "masterwork")):
        tries = (facing(kind, approach, {"item": item, "grade": grade}, "rope") for kind in kinds)
        refusals = [delve.refusal("A", command) for delve, command in tries]
        assert refusals == [None] * (best + 1) + ["gear_falls_short"] * (2 - best)


def test_a_block_and_tackle_needs_a_rope_and_feet_cannot_work_it():
    delve, hoist = facing("portcullis", "Hoist it", "block_and_tackle")
    assert delve.refusal("A", hoist) == "needs_not_met"
    delve, hoist = facing("portcullis", "Hoist it", "block_and_tackle", "rope")
    delve.run(suffer_backlash(Context(delve["A"])), dice=[61])
    assert delve.refusal("A", hoist) == "no_hands"


@pytest.mark.parametrize(("hours", "drawn"), [(23, True), (25, False)])
def test_only_a_corpse_less_than_a_day_old_is_bait(hours, drawn):
    outing = Outing(LONG_HALL + group("undead_a", x=12), crows=2, dice={"suspect_bait": 1})
    Stage(outing.world, {}).run(die(outing.party[1], None, "test"))
    ((remains, corpse),) = outing.world.all(Corpse)
    corpse.minute -= 60 * hours
    outing.world.add(remains, Bait())
    assert bool(outing.wait(1).heard(Lured)) == drawn


@pytest.mark.parametrize(("creature", "comes"), [("blood_creature_c", True), ("undead_c", False)])
def test_a_blood_brute_on_the_hunt_pours_under_a_locked_door(creature, comes):
    hall = "grid: |\n  <....#......\n  ............\ndoors: [{at: [5, 1], locked: true}]\n"
    outing = Outing(hall + group(creature, x=9, state="alert"))
    send_on(outing.world, outing.world.all(Pack)[0][1], "hunt", (0, 0))
    assert bool(outing.wait(1).world.fight) == comes


BEHIND_A_DOOR = 'grid: "<.....+......"\ngroups: [{at: [12, 0], creatures: {creature: KIND}}]\n'


@pytest.mark.parametrize(("kind", "comes"), [("undead_a", True), ("blood_creature_a", True), ("thief_3", False)])
def test_a_crow_caught_in_a_trap_draws_monsters(kind, comes):
    snare = "features: [{at: [1, 0], id: hole, approaches: {name: Reach in, do: {grab: 1}}}]"
    outing = Outing(BEHIND_A_DOOR.replace("KIND", kind) + snare, dice={"suspect_bait": 1}).use("Reach in", "hole")
    assert [each.errand for each in outing.heard(Lured)] == ["like"] * comes


def test_a_pet_that_is_told_to_wait_is_bait():
    goat = "  - {at: [2, 0], id: goat, side: neutral, creatures: {creature: goat}}\n"
    keyed = 'grid: "<.....+......"\ngroups:\n  - {at: [12, 0], creatures: {creature: undead_a}}\n' + goat
    tame = "features: [{at: [1, 0], id: trough, approaches: {name: Tame, do: {stir: goat, how: recruit}}}]"
    outing = Outing(keyed + tame, dice={"suspect_bait": 1}).use("Tame", "trough").wait(1)
    assert outing.heard(Lured) == []
    assert outing.do(StayPut(outing.delve.party[1])).wait(1).world.fight
