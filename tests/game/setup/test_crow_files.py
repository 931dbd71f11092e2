import json

import pytest

from components.items import Armor
from content.errors import InputError
from content.loading import load_library
from content.reading import json_document
from game.setup.crowfile import load_crow, sheet_of
from game.setup.mustering import crow_from, muster
from game.setup.nest import import_crow
from game.setup.schema import Entry
from systems.engine import new_world
from systems.inventory.money import coins_of
from tests.command_line import crows, crows_json, refusal

ODDA = {
    "v": 1,
    "bg": 11,
    "name": "Odda",
    "twoChar": "Strength",
    "pattern": "10",
    "highChar": "Agility",
    "esAlloc": [],
    "coins": 9,
    "inv": [
        {"key": "Sword", "qty": 1, "area": "hand", "idx": 0},
        {"key": "Shield", "qty": 1, "area": "belt", "idx": 0},
        {"key": "Ration", "qty": 5, "area": "pack", "idx": 0},
        {"key": "Coin Purse", "qty": 1, "area": "pack", "idx": 1},
        {"key": "Light Armor", "qty": 1, "area": "pack", "idx": 5, "dmg": 2},
        {"key": "Rope", "qty": 1, "area": "none", "idx": 0},
    ],
    "play": {"stamina": 6, "wounds": {"9": "w"}, "conds": [], "spent": {"Slashing": 1}},
}


def imported(**changes):
    sheet, remarks = import_crow(json_document(json.dumps(ODDA | changes), "odda.json"), load_library())
    return crow_from(new_world(load_library(), 0), sheet), sheet, " ".join(remarks)


def cards_in(crow, slots):
    return [[crow.world.items[item].card for item in stack] for stack in slots]


def test_every_background_comes_back_from_its_file_as_it_was():
    for background in load_library().backgrounds:
        crow, *_ = muster(new_world(load_library(), 1), [Entry(crow=background, wounds=2, stamina=3)])
        again, *_ = muster(new_world(load_library(), 2), [Entry(crow=sheet_of(crow))])
        assert sheet_of(again) == sheet_of(crow)
        assert cards_in(again, again.inventory.pack) == cards_in(crow, crow.inventory.pack)


def test_a_new_crow_is_written_fights_and_is_not_overwritten(tmp_path):
    path = tmp_path / "zoe.yaml"
    assert crows(f"crow new --background 'Village Watch' --name Zoé -o {path}").code == 0
    assert crows_json(f"sim --party {path} --foes rat -n 1")["creatures"][0]["name"] == "Zoé"
    assert "already exists" in refusal(f"crow new -o {path}")
    assert load_crow(path, load_library()).name == "Zoé"


def test_txp_buys_a_legal_build_once():
    library = load_library()
    (crow,) = muster(new_world(library, 1), [Entry(crow="soldier", txp=5_000)])
    body, sheet = crow.body, sheet_of(crow)
    assert body.agility + body.mind + body.strength == 3 + 1
    assert body.stamina > 9
    assert 0 < sum(library.traits[trait].cost for trait in sheet.traits) <= 5_000
    assert sheet_of(crow_from(new_world(library, 2), sheet)) == sheet


def test_a_seed_rolls_the_same_crow():
    assert crows_json("crow new --seed 5") == crows_json("crow new --seed 5") != crows_json("crow new --seed 6")


def test_a_nest_crow_arrives_as_it_was_left():
    crow, _, remarks = imported()
    body, pack = crow.body, cards_in(crow, crow.inventory.pack)
    assert (body.background, body.agility, body.mind, body.strength) == ("bodyguard", 1, 0, 2)
    assert (crow.health.stamina, body.stamina, body.traits, list(crow.health.wounds)) == (
        6,
        9,
        ["interposing_arm"],
        [9],
    )
    assert (crow.training.expertises, crow.training.spent) == (
        {"endurance": 1, "search": 1, "slashing": 1},
        {"slashing": 1},
    )
    assert pack == [["ration"] * 5, ["coin_purse"], [], [], [], ["light_armor"], ["light_armor"], [], [], []]
    assert crow.world.get(crow.inventory.suit, Armor).ad == 3
    assert sum(armor.ad for _, armor in crow.armor) == 3 + 4  # the sword parries; the stowed shield does nothing
    assert coins_of(crow) == 9
    assert "'Rope' is not carried" in remarks


def test_totals_are_worked_out_from_a_nest_crows_choices():
    crow, sheet, _ = imported(
        twoChar="Mind",  # which a bodyguard may not have
        pattern="m12",
        txp=5000,
        esBonus=["stamina", "mix", "uses"],
        esAlloc={"Slashing": 1, "Pick Lock": 2},
        charBonus=["Strength", ""],
        traits=["Illusion|Telepathic Connection", "Thievery|Sieze the Advantage"],
        pets=["Riding Horse"],
        play={"stamina": None},
    )
    assert (crow.body.agility, crow.body.mind, crow.body.strength, crow.health.stamina) == (2, -1, 3, 12)
    assert (crow.training.expertises["slashing"], crow.training.expertises["pick_lock"]) == (2, 2)
    assert crow.body.traits[1:] == ["telepathic_connection_illusion", "seize_the_advantage"]
    assert sheet.pets == ("riding_horse",)


def test_odd_names_and_illegal_places_are_mended_and_reported():
    names = ["Spark Book", "Lore Book (Monster Lore)", "Case of 20 Crossbow Bolts", "Lucky Anvil"]
    inventory = [{"key": name, "idx": slot} for slot, name in enumerate(names)] + [{"key": "Maul", "idx": 9}]
    _, sheet, remarks = imported(inv=inventory, hb={"Lucky Anvil": {"sl": 3}}, traits=["Armor|Nonsense"])
    assert [(gear.item, gear.variant, gear.slots) for gear in sheet.gear] == [
        ("spark_book", "", 0),
        ("lore_book", "monster_lore", 0),
        ("case_of_crossbow_bolts", "", 0),
        ("blank", "", 3),
        ("maul", "", 0),
    ]
    assert all(words in remarks for words in ("'Lucky Anvil' has no card", "moved: the Maul", "trait 'Nonsense'"))


@pytest.mark.parametrize(("changes", "message"), [({"v": 2}, "only version 1"), ({"bg": 36}, "at most 35")])
def test_a_nest_file_that_cannot_be_read_says_why(changes, message):
    with pytest.raises(InputError, match=message):
        imported(**changes)


def test_a_name_is_never_cut_in_silence():
    assert "at most 80 characters" in refusal(f"crow new --name {'x' * 81}")
    _, sheet, remarks = imported(name="x" * 81)
    assert (len(sheet.name), "the name past its first 80 characters" in remarks) == (80, True)


def test_a_bonus_past_the_cap_is_reported():
    assert "a bonus to strength, which is 4 already" in imported(charBonus=["Strength"] * 3)[2]
