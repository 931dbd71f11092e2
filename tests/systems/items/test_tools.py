"""Gear with no rules on its card, which dungeons, crafting and slots know what to do with."""

import msgspec
import pytest

from components.crafting import Craft, Design
from components.delve import Fixture
from components.delve_commands import Interact, Recall, SearchArea
from components.delve_events import Disclosed
from components.items import Item
from content.loading import load_library
from content.vocabulary.words import decode_word
from maps.mapfile import MapFile
from systems.commands import trial_of
from systems.creation.bodies import place
from systems.delve.contact import look_out
from systems.delve.fixtures import set_state, states_of
from systems.delve.journal import meet, subjects
from systems.delve.pressure import note_room
from systems.delve.sites import raise_site
from systems.delve.visit import begin_delve
from systems.engine import new_world
from systems.inventory.carrying import give
from systems.inventory.money import add_coins
from systems.inventory.slots import items_in
from tests.cards import proof, proves
from tests.staging import Stage, _make, crow, stage
from tests.villages import camp, village

GRID = "#" * 24 + "\n#" + "." * 22 + "#\n" + "#" * 24


def dungeon(*pack, **keyed):
    """A stands at the west end of a lit passage."""
    world = new_world(load_library(), 1)
    map = {"grid": GRID, "light": "bright", "starts": {"party": [[1, 1]]}} | keyed
    raise_site(world, msgspec.convert(map, MapFile, dec_hook=decode_word))
    begin_delve(world, [delver := _make(world, crow(pack=pack), "party")])
    place(delver, (1, 1))
    return Stage(world, {"A": delver})


def facing(kind, approach, *pack):
    delve = dungeon(*pack, features=[{"kind": [kind], "at": [2, 1], "key": "iron"}])
    ((feature, _),) = delve.world.all(Fixture)
    for state, on in (("hidden", False), ("spotted", True), ("stuck", kind == "door")):
        set_state(delve.world, feature, state, on)
    add_coins(delve["A"], 20)
    delve.run(look_out(delve.world))
    return delve, Interact(feature, approach)


@pytest.mark.parametrize(
    ("id", "kind", "approach", "changed"),
    [
        proof("items", "eleven_foot_pole", "dart_plate", "Spring it with the pole", "armed"),
        proof("items", "bucket", "well", "Dredge it", "open"),
        proof("items", "pot", "gas_pocket", "Draw off the gas", "armed"),
        proof("items", "card_deck", "parley", "Play cards (20 gc)", "played"),
        proof("items", "chain", "door", "Fasten it", "barred"),
        proof("items", "padlock", "door", "Fasten it", "barred"),
        proof("items", "pitons", "door", "Spike it shut", "barred"),
        proof("items", "cooks_utensils", "door", "Rig an alarm", "alarmed"),
        proof("items", "soap", "door", "Soap the hinges", "stuck"),
        proof("items", "crowbar", "door", "Lever it", "stuck"),
        proof("items", "chalk", "blast_rune", "Spoil the rune", "armed"),
        proof("items", "grappling_hook", "ledge", "Hook it down", "open"),
        proof("items", "ladder", "ledge", "Set up the ladder", "open"),
        proof("items", "rope", "climb", "Fix a line", "roped"),
        proof("items", "holy_symbol", "shrine", "Pray", "fed"),
        proof("items", "block_and_tackle", "portcullis", "Hoist it", "open"),
        proof("items", "merchants_scales", "balanced_prize", "Swap it for its weight", "open"),
        proof("items", "miners_pick", "rubble", "Dig it out", "open"),
        proof("items", "shovel", "buried", "Dig", "open"),
        proof("items", "key", "keyhole", "Use the key", "locked"),
    ],
)
def test_a_tool_opens_a_way_to_deal_with_a_feature(id, kind, approach, changed):
    rope = ["rope"] * (id == "block_and_tackle")
    delve, command = facing(kind, approach, *rope)
    assert id in delve.refusal("A", command)
    delve, command = facing(kind, approach, {"item": id, "variant": "iron" if id == "key" else ""}, *rope)
    before = set(states_of(delve.world, command.feature))
    delve.do("A", command)
    assert changed in before ^ set(states_of(delve.world, command.feature))


def net_edges(delve, command):
    return sum(each.edges - each.banes for each in trial_of(delve["A"], command).modifiers)


@pytest.mark.parametrize(
    ("id", "kind", "approach", "edges"),
    [
        proof("items", "lockpick_set", "lock", "Pick the lock", [-1, 0]),
        proof("items", "musical_instrument", "parley", "Ask the way", [0, 1]),
    ],
)
def test_a_tool_betters_a_test(id, kind, approach, edges):
    assert [net_edges(*facing(kind, approach, *pack)) for pack in ([], [id])] == edges


@pytest.mark.parametrize("id", [proof("items", "magnifying_glass"), proof("items", "mirror")])
def test_an_aid_gives_an_edge_to_searching(id):
    assert [net_edges(dungeon(*pack), SearchArea()) for pack in ([], [id])] == [0, 1]


FAR_OFF = [{"at": [21, 1], "creatures": [{"creature": "undead_a"}]}]


@pytest.mark.parametrize("id", [proof("items", "journal"), proof("items", "quill_and_inkpot")])
def test_notes_give_an_edge_to_recalling(id):
    for pack, edges in (([], 0), ([id], 1)):
        delve = dungeon(*pack, groups=FAR_OFF)
        meet(delve["A"].foes[0])
        assert net_edges(delve, Recall(subjects(delve.world)[0])) == edges


@proves("items", "spyglass")
def test_a_spyglass_learns_of_what_is_sighted_far_off():
    for pack, entries in (([], 0), (["spyglass"], 1)):
        delve = dungeon(*pack, groups=FAR_OFF)
        delve.run(look_out(delve.world))
        assert len(delve.events(Disclosed)) == entries


@proves("items", "string")
def test_string_makes_the_way_back_take_no_time():
    for pack, takes_time in (([], True), (["string"], False)):
        delve = dungeon(*pack, rooms=[{"at": [1, 1]}, {"at": [2, 1]}])
        for x in (1, 2, 1):
            before = delve.world.clock.minute
            place(delve["A"], (x, 1))
            delve.run(note_room(delve["A"]))
        assert (delve.world.clock.minute > before) == takes_time


POTION, KNIFE, TORCH, MASK = (Design(id) for id in ("healing_potion", "knife", "torch", "plague_mask"))
PART, BAR, LOG = "monster_part", "crafting_material_bar", "crafting_material_log"


@pytest.mark.parametrize(
    ("tools", "material", "design"),
    [
        pytest.param(tools, material, design, marks=proves("items", tools, material["gear"]))
        for tools, material, design in (
            ("alchemists_tools", {"gear": PART, "variant": "undead_part"}, POTION),
            ("alchemists_tools", {"gear": LOG, "variant": "hickory_log"}, TORCH),
            ("blacksmiths_tools", {"gear": BAR, "variant": "iron_bar"}, KNIFE),
            ("enchanters_tools", {"gear": "gem", "value": 100}, MASK),
        )
    ],
)
def test_a_craft_needs_its_own_tools_and_materials(tools, material, design):
    def refusal(*gear):
        town = village(A=crow(expertises=dict.fromkeys(("alchemy", "blacksmithing", "enchanting"), 2)))
        for each in gear:
            town.add(**each)
        return town.refusal("A", Craft(design))

    kit = {"gear": tools}
    assert [refusal(material), refusal(kit), refusal(kit, material)] == ["no_tools", "no_materials", None]


@pytest.mark.parametrize(("id", "most"), [proof("items", "coin_purse", 500), proof("items", "fine_coin_purse", 750)])
def test_a_purse_holds_its_coins_in_one_slot(id, most):
    bearer = stage("A", A=crow(pack=[id]))["A"]
    for coins, things in ((most, 1), (1, 2)):
        add_coins(bearer, coins)
        assert len(items_in(bearer, "pack")) == things


@proves("items", "corpse")
@pytest.mark.parametrize(("slots", "filled"), [(1, 1), (2, 6)])
def test_three_tiny_corpses_share_a_slot(slots, filled):
    party = camp("A", rations=0)
    for _ in range(3):
        assert give(party["A"], party.world.create(Item("corpse", slots=slots)), ["pack"])
    assert sum(map(bool, party["A"].inventory.pack)) == filled
