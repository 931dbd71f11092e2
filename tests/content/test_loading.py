import json
from itertools import product

import pytest

from content.errors import InputError
from content.library import SHIPPED, table_types
from content.loading import load_library, restore_library


def pack(folder, **files):
    for name, text in files.items():
        path = folder / f"{name.replace('__', '/')}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return folder


def test_every_printed_card_is_shipped():
    library = load_library()
    assert sorted(card.roll for card in library.backgrounds.values()) == list(product(range(1, 7), repeat=2))
    assert (len(library.traits), len(library.spells), len(library.enchantments)) == (276, 27, 40)
    assert sum(item.listed for item in library.items.values()) == 109


def test_trait_links_run_both_ways():
    traits = load_library().traits
    assert all(trait.id in traits[link].links for trait in traits.values() for link in trait.links)


def test_every_shipped_table_has_a_type_and_fits_it():
    assert {path.stem for path in (SHIPPED / "tables").glob("*.yaml")} == set(table_types())
    for name, expected in table_types().items():
        assert load_library().table(name, expected)


def test_each_spell_has_a_book_that_carries_its_rules():
    book, spell = load_library().item("fire_lance_book"), load_library().spells["fire_lance"]
    assert (book.name, book.spell, book.price, book.usage.refill) == ("Fire Lance Book", "fire_lance", 250, "rest")
    assert book.attacks == spell.attacks


@pytest.mark.parametrize(
    "files",
    [
        {"creatures": "Bog Husk: {stamina: 12}"},
        {"creatures__swamp": "bog-husk: {stamina: 12}"},
        {"cards__creatures__swamp": "bog_husk: {stamina: 12}"},
        {"creatures": "creatures: {bog_husk: {stamina: 12}}"},
        {"anything": "creatures: {bog_husk: {stamina: 12}}", "fight": "foes: [bog_husk]", "blank": ""},
    ],
)
def test_a_pack_may_be_laid_out_by_file_folder_or_key(tmp_path, files):
    husk = load_library([pack(tmp_path, **files)]).creatures["bog_husk"]
    assert (husk.id, husk.name, husk.stamina) == ("bog_husk", "Bog Husk", 12)
    assert "bog_husk" not in load_library().creatures


def test_one_file_or_folder_of_a_pack_is_known_by_the_folders_name(tmp_path):
    folder = pack(tmp_path, creatures__swamp="husk: {stamina: 12}") / "creatures"
    assert all("husk" in load_library([part]).creatures for part in (folder, folder / "swamp.yaml"))


def test_a_replaced_background_keeps_its_place_on_the_table(tmp_path):
    text = "soldier: {stamina: 20, trait: stalwart, characteristic_at_2: mind}"
    soldier = load_library([pack(tmp_path, backgrounds=text)]).backgrounds["soldier"]
    assert (soldier.stamina, soldier.roll) == (20, (6, 2))


def test_a_base_gives_whatever_is_left_out_even_over_a_default(tmp_path):
    text = "pup: {base: runt, speed: 5}\nrunt: {base: wolf, stamina: 3}\nwolf: {base: wolf, power: 9}"
    creatures, wolf = load_library([pack(tmp_path, creatures=text)]).creatures, load_library().creatures["wolf"]
    pup = creatures["pup"]
    assert wolf.speed != 5
    assert (pup.name, pup.speed, pup.stamina, pup.power, pup.attacks) == ("Pup", 5, 3, 9, wolf.attacks)
    assert creatures["wolf"].name == "Wolf"


def test_homebrew_survives_a_trip_through_json(tmp_path):
    first = pack(tmp_path / "a", creatures="husk: {base: undead_a, stamina: 40}")
    second = pack(tmp_path / "b", creatures="husk: {base: husk, speed: 1}")
    library = load_library([first, second])
    restored = restore_library(json.loads(json.dumps(library.homebrew)))
    assert restored.creatures["husk"] == library.creatures["husk"]
    assert (restored.creatures["husk"].stamina, restored.creatures["husk"].speed) == (40, 1)


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ("base: wolff", "unknown creature 'wolff'; did you mean 'wolf'"),
        ("equipment: [{item: swrod}]", "unknown item 'swrod'; did you mean 'sword'"),
        ("effects: [{when: was_hitt}]", "unknown hook 'was_hitt'; did you mean 'was_hit'"),
        ("effects: [{grant: fliess}]", "unknown flag 'fliess'; did you mean 'flies'"),
        ("effects: [{if: {wiht: melee}}]", "unknown check 'wiht'; did you mean 'with'"),
        ("effects: [{if: {either: [{with: mele}]}}]", "unknown tag 'mele'; did you mean 'melee'"),
        ("effects: [{if: {self_is: pron}}]", "unknown state 'pron'; did you mean 'prone'"),
        ("effects: [{add: 2*strenght}]", "did you mean 'strength'"),
        ("effects: [{when: hit, do: [{condition: prone}]}]", "unknown step 'condition' .see 'crows list steps'"),
        ("attacks: [{name: Lash, reach: 2, t2: 1, t3: 2}]", "unknown key 'reach' .use .*melee"),
        ("effects: [{when: hit, do: [{pussh: 1}]}]", "unknown step 'pussh'; did you mean 'push'"),
        ("effects: [{when: hit, do: [{call: exit}]}]", "unknown call 'exit'"),
    ],
)
def test_a_wrong_name_gives_file_line_and_nearest(tmp_path, card, message):
    with pytest.raises(InputError, match=message) as caught:
        load_library([pack(tmp_path, creatures=f"husk:\n  name: Husk\n  {card}\n")])
    assert (caught.value.file, caught.value.line) == (str(tmp_path / "creatures.yaml"), 3)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"creatures": "a: {base: b}\nb: {base: a}"}, "in a circle"),
        ({"creatures": "c0: {base: wolf}\n" + "".join(f"c{n + 1}: {{base: c{n}}}\n" for n in range(20))}, "c20.base"),
        ({"creatures__one": "husk: {}", "creatures__two": "Husk: {}"}, "'husk' is already in .*one.yaml"),
        ({"spells": "a: {discipline: illusion, abilities: {do: {test: mind}}}"}, "rolls with 'cast'"),
        ({"mine": "creaturs: {}"}, "did you mean 'creatures'"),
        ({"tables__zzz": "[1]"}, "unknown table"),
        ({}, "must hold from 1"),
    ],
)
def test_a_muddled_pack_is_refused(tmp_path, files, message):
    with pytest.raises(InputError, match=message):
        load_library([pack(tmp_path, **files)])
