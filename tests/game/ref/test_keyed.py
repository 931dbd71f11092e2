"""A keyed dungeon at the table."""

from components import ref as r
from components.commands import EndTurn
from components.delve import Fixture
from content.schema.basics import Gear, Names
from content.schema.dungeon import Band, Feature
from game.ref.export import map_of, scenario_of
from maps.loading import write_map
from systems.advancement.experience import experience_of
from systems.combat.fight import fighters
from systems.map_memory import explored
from systems.ref.rolling import rollable_tables
from systems.ref.running import encounter
from tests.command_line import crows_json
from tests.game.ref.tables import named, rule, settle, table_for

CELLARS = """
map:
  grid: |
    ######################
    <...................+.
    ######################
  rooms: [{at: [8, 1], size: [3, 1], name: Buttery, text: Casks line the wall.}]
  features: [{at: [12, 1], kind: dart_plate}]
  groups: [{at: [21, 1], creatures: {creature: undead_a}, state: asleep, leash: 4}]
party: [{crow: soldier, at: [1, 1]}]
"""


def log(witness):
    return " ".join(beat.cue.text for beat in witness.beats)


def walk(table, x):
    table.preferences.orders = {"SpendExpertise": "never"}
    rule(table, r.RefRemember(True), r.RefPut(walking=True, targets=(named(table, "Soldier").id,), at=(x, 1)))


def test_a_walking_party_hears_of_a_room_once_and_is_stopped_by_a_trap():
    table = table_for(CELLARS)
    for x in (9, 10, 18):
        walk(table, x)
    assert log(table.witness).count("Casks line the wall.") == 1
    assert named(table, "Soldier").square == (12, 1)
    assert table.world.dice.rules > 0


def test_squares_can_be_put_on_the_partys_map_and_taken_off():
    table = table_for(CELLARS)
    beyond = table.world.board(0).mask(21, 1)
    for on in (True, False):
        rule(table, r.RefReveal(((21, 1),), on))
        assert bool(explored(table.world, "party", 0) & beyond) is on


def test_a_fight_takes_the_groups_at_hand_and_leaves_the_rest_of_the_dungeon():
    table = table_for(CELLARS)
    rule(table, r.RefAdd("wolf", "foes", at=(5, 1)))
    assert [each.body.name for each in encounter(table.world)] == ["Soldier", "Wolf"]


def test_what_the_ref_keys_is_saved_in_the_map_and_a_delve_runs_it(tmp_path):
    table = table_for(CELLARS)
    (keyed,) = map_of(table.world).groups
    rule(
        table,
        r.RefErase(((12, 1),)),
        r.RefFeature(Feature(at=(15, 1), kind=Names(["covered_pit"])), at=(15, 1)),
        r.RefLoot(Gear("gem", value=300), at=(3, 1)),
        *[r.RefAdd("rat", "foes", at=(17, 1))] * 2,
    )
    written = map_of(table.world)
    assert [(each.at, each.kind) for each in written.features] == [((15, 1), ("covered_pit",))]
    assert (12, 1) not in [fixture.spec.at for _, fixture in table.world.all(Fixture)]
    assert (written.groups[0], written.groups[1].creatures) == (keyed, (Band("rat", 2),))
    assert (len(scenario_of(table.world, "").foes), scenario_of(table.world, "").map.groups) == (3, ())
    write_map(tmp_path / "cellars.yaml", written)
    assert crows_json(f"delve {tmp_path / 'cellars.yaml'} --auto -n 2 --seed 1 --jobs 1")["loot_gc"]["mean"] >= 150


def test_every_table_gives_a_result_and_the_players_hear_none_of_them():
    table = table_for()
    players = table.show_players()
    for id, rollable in rollable_tables(table.world.library).items():
        entities = table.world.next_id
        rule(table, r.RefRollTable(id, at=(8, 2)))
        said = next(beat.cue.text for beat in reversed(table.witness.beats) if beat.cue.text)
        assert said.lower().startswith(id.split("/")[0])
        assert (table.world.next_id > entities) == rollable.staged or "room for" in said
        table.undo()
    rule(table, r.RefEndDungeonTurn())
    assert "Encounter check" in log(table.witness)
    assert not any(word in log(players) for word in ("Encounter", "Wanderers", "Treasure", "Weather"))


def test_xp_is_awarded_and_a_rest_restores_stamina():
    table = table_for(CELLARS)
    soldier = (named(table, "Soldier").id,)
    rule(table, r.RefSet("stamina", 2, targets=soldier), r.RefAwardXp(20, targets=soldier), r.RefRest())
    while table.actor or not table.between_actions:
        table.answer(table.session.suggestion())
    assert (experience_of(named(table, "Soldier")).txp, named(table, "Soldier").health.stamina) == (20, 9)


GALLERY = f"""
map:
  grid: |
    <{"." * 14}+{"." * 24}
party: [{{crow: soldier, at: [1, 0]}}]
"""


def test_those_placed_in_other_rooms_stay_out_of_a_fight_until_the_party_comes_to_them():
    table = table_for(GALLERY)
    rule(table, *(r.RefAdd(card, "foes", at=(x, 0)) for card, x in (("wolf", 3), ("dog", 30), ("rat", 32))))
    rule(table, r.RefStartFight())
    while table.world.fight.round < 3:
        table.command(EndTurn())
        settle(table)
    assert [each.body.name for each in fighters(table.world)] == ["Soldier", "Wolf"]
    rule(table, r.RefEndFight(), r.RefPut(targets=(named(table, "Soldier").id,), at=(26, 0)), r.RefStartFight())
    assert [each.body.name for each in fighters(table.world)] == ["Soldier", "Dog", "Rat"]
