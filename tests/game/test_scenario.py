import pytest

from components.site import Light
from content.loading import load_library
from game.browsing import shipped_scenarios
from game.scenario import load_scenario, scenario_from, write_scenario
from game.setup.entries import parse_side
from game.setup.schema import Entry
from game.setup.staging import build_fight, stage
from systems.inventory.items import name_of
from systems.inventory.slots import carried, held
from systems.space import distance
from tests.command_line import crows_json, refusal

ROOM = "map:\n  grid: |\n    #######\n    #.....#\n    #.....#\n    #######\n"


@pytest.fixture
def written(tmp_path):
    def write(text, name="fight.yaml"):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


@pytest.mark.parametrize("id", shipped_scenarios())
def test_a_shipped_scenario_is_the_same_once_saved_and_reopened(id, tmp_path):
    scenario = load_scenario(id)
    write_scenario(tmp_path / "copy.yaml", scenario)
    assert load_scenario(tmp_path / "copy.yaml") == scenario


def test_a_side_is_typed_in_many_ways():
    expected = (Entry(crow="soldier"), Entry(creature="sword_warrior_4", count=2))
    for text in ("soldier, 2 sword_warrior_4", " Soldier ;2x Sword Warrior 4,", "crow:soldier,sword-warrior-4 x 2"):
        assert parse_side(text, load_library()) == expected


def test_an_alchemist_is_a_crow_in_the_party_and_a_creature_among_the_foes():
    scenario = scenario_from(None, "alchemist, creature:alchemist", "alchemist, crow:alchemist")
    assert [each.is_crow for each in stage(scenario, 1).creatures] == [True, False, False, True]


def test_the_arena_starts_the_party_at_2_and_the_foes_at_9():
    world = stage(scenario_from(None, "4 sword_warrior_4", "4 undead_b"), 1)
    assert [each.position.x for each in world.creatures] == [2] * 4 + [9] * 4
    assert len({each.body.name for each in world.creatures}) == 8


@pytest.mark.parametrize(("side", "count"), [(8, 2), (14, 20), (60, 3)])
def test_sides_with_no_place_stand_apart_but_within_a_march(written, side, count):
    grid = "".join(f"    {'.' * side}\n" for _ in range(side))
    world = stage(load_scenario(written(f"map:\n  grid: |\n{grid}party: {count} thief\nfoes: {count} wolf")), 1)
    gaps = [distance(each, foe) for each in world.creatures for foe in each.foes]
    assert 2 <= min(gaps) <= 7
    assert len({each.square for each in world.creatures}) == 2 * count


def test_a_start_too_small_for_the_fight_gives_way_to_the_largest_room(written):
    closet = 'map: {grid: "..+.........\\n###.........", starts: {party: [[0, 0]]}}\nparty: 2 thief\nfoes: 2 rat'
    assert min(each.position.x for each in stage(load_scenario(written(closet)), 0).creatures) > 2


def test_an_entry_sets_traits_gear_wounds_and_conditions(written):
    entry = "{crow: thief, name: Odda, traits: [stalwart], wounds: [1, 10], stamina: 2, conditions: prone, gear: %s}"
    gear = "[{item: knife, material: steel, enchantments: [vicious], in: hands}, healing potion]"
    (crow,) = stage(load_scenario(written(f"{ROOM}party: [{entry % gear}]")), 1).creatures
    assert (crow.body.name, crow.body.traits) == ("Odda", ["stealthy", "stalwart"])
    assert (crow.health.stamina, sorted(crow.health.wounds), crow.health.conditions) == (2, [0, 9], ["prone"])
    assert [name_of(crow.world, item) for item in held(crow)] == ["Vicious Steel Knife"]
    assert "healing_potion" in {crow.world.items[item].card for item in carried(crow)}


def test_a_party_in_the_dark_lights_a_torch_unless_told_not_to(written):
    def flames(extra):
        return len(stage(load_scenario(written(f"{ROOM}light: dark\nparty: [thief]\n{extra}")), 1).all(Light))

    assert (flames(""), flames("torches: false")) == (1, 0)


def test_a_maps_traps_are_sprung_in_a_fight_and_its_own_creatures_stay_out(written):
    keyed = "features: [{kind: dart_plate, at: [2, 0]}], groups: [{at: [0, 0], creatures: [{creature: wolf}]}]"
    sides = "party: {crow: knight, pets: [], at: [0, 0]}\nfoes: {creature: flesh_chunk, at: [5, 0]}"
    path = written(f"map: {{grid: '......', {keyed}}}\n{sides}\ntactics: {{party: reckless, foes: stand}}")
    creatures = crows_json(f"sim {path} -n 8 --seed 1")["creatures"]
    assert [each["name"] for each in creatures] == ["Knight", "Flesh Chunk"]
    assert creatures[0]["damage_taken"]["mean"] > 0


def test_sleepers_are_surprised(written):
    world = build_fight(load_scenario(written(f"{ROOM}party: thief\nfoes: {{creature: wolf, awareness: asleep}}")), 1)
    assert [each.turn.surprised for each in world.creatures] == [False, True]


def test_a_scenario_may_carry_its_own_tactics_and_cards(written):
    text = f"{ROOM}party: soldier\nfoes: husk\ncreatures: {{husk: {{base: undead_a, stamina: 1}}}}\n"
    path = written(text + "tactics: {party: rooted, rooted: {moves: false}}")
    assert crows_json(f"sim {path} -n 1")["tactics"] == {"party": "rooted", "foes": "instinct"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("party:\n- {crow: soldeir}", "line 8, party[0]: unknown background 'soldeir'; did you mean 'soldier'?"),
        ("foes:\n- {creature: wlof}", "line 8, foes[0].creature: unknown creature 'wlof'; did you mean 'wolf'?"),
        ("party:\n- thief, archer\n- {crow: soldier, at: [0, 0]}", "line 9, party[1].at: [0, 0] is in a wall"),
        ("party: [{crow: soldier, at: [9, 1]}]", "[9, 1] is off the map"),
        ("party: [{crow: soldier, at: [1, 1]}]\nfoes: [{creature: wolf, at: [1, 1]}]", "[1, 1] is taken by Soldier"),
        ("foes: [{creature: bear, at: [1, 2]}]", "it is 2 squares across"),
        ("foes: [11 wolf]", "the map has no room"),
        ("foes: [{creature: wolf, count: 1000000000}]", "at most 200"),
        ("foes: [1000000000 wolf]", "must be from 1 to 200"),
        ("foes: [{count: 2}]", "either 'crow' or 'creature'"),
        ("party: [{crow: odda.yaml}]", "odda.yaml: no such file"),
        ("party: [{crow: soldier, wounds: 10}]", "is dead with a wound in each"),
        ("party: [{crow: soldier, gear: [{item: ladder, count: 20}]}]", "there is no room for the"),
        ("party: [{crow: soldier, gear: [{item: rope, material: steel}]}]", "cannot be made of steel"),
        ("fos: []", "line 7, fos: unknown key 'fos'; did you mean 'foes'?"),
        ("party: [soldier\nfoes: [wolf]", "line 8: broken YAML"),
        ("party: [soldier]", "there is nobody under 'foes'"),
    ],
)
def test_a_bad_scenario_gets_one_short_message(written, text, message):
    said = refusal(f"sim {written(ROOM + text)}")
    assert "fight.yaml" in said
    assert message in said


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("sim nowhere.yaml", "nowhere.yaml: no such file"),
        ("sim frist_blood", "did you mean 'first_blood'"),
        ("sim --party soldier --foes undaed_a", "did you mean 'undead_a'"),
        ("sim --party soldier --foes wolf --map arenna", "did you mean 'arena'"),
        ("sim first_blood --tactics skiled", "did you mean 'skilled'"),
        ("sim first_blood --content no_such_pack", "no such file"),
        ("sim first_blood --report notes.txt", "ends in .html"),
        ("sim first_blood --precision 5", "such as 5% or 0.05"),
        ("sim --party soldier", "give a scenario, or flags"),
    ],
)
def test_a_bad_command_line_gets_one_short_message(line, message):
    assert message in refusal(line)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (ROOM + "party: thief", "scenario"),
        ("grid: ..", "map"),
        ("background: cook", "crow"),
        ("items: {a: {}}", "pack"),
    ],
)
def test_check_tells_what_a_file_is(written, text, kind):
    assert crows_json(f"check {written(text)}")["kind"] == kind
