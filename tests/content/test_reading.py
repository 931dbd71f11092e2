import os
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from content.errors import InputError, normal_id
from content.reading import json_document, read_document, yaml_document
from content.schema.basics import Count, ItemId, Spec
from content.writing import to_yaml, write_atomically


class Chest(Spec):
    name: str = ""
    coins: Count = 0
    locked: bool = False
    light: Literal["bright", "dim"] = "bright"
    at: tuple[int, int] | None = None
    holds: tuple[ItemId, ...] = ()


CLEAN = "name: Zoé\ncoins: 1000\nlocked: true\nlight: dim\nat: [1, 2]\nholds: [oil_flask]\n"
CHEST = Chest("Zoé", 1000, True, "dim", (1, 2), ("oil_flask",))
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20))
MERGE_BOMB = "a0: &a0 {x: 1}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [{f'*a{n}, ' * 9}]}}\n" for n in range(20))


@pytest.mark.parametrize(
    "source",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        "Name: Zoé\nCOINS: 1,000\nlocked: Yes\nlight: Dim\nat: 1, 2\nholds: Oil Flask",
        '<<: {name: Zoé, coins: 5}\ncoins: "1000"\nlocked: on\nlight: dim\nat: [1.0, 2]\nholds: [oil-flask]',
    ],
)
def test_a_file_reads_alike_however_it_was_typed_or_saved(source):
    assert yaml_document(source).convert(Chest) == CHEST


@pytest.mark.parametrize("name", ["No", "007", "12:30", "2024-01-02", "42"])
def test_a_name_stays_as_it_was_typed(name):
    assert yaml_document(f"name: {name}").convert(Chest).name == name


def test_a_blank_key_takes_its_default():
    assert yaml_document("coins:\nholds:").convert(Chest) == Chest()


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("name: x\nconis: 3", "line 2, conis: unknown key 'conis'; did you mean 'coins'?"),
        ("name: x\nlight: dimm", "line 2, light: unknown choice 'dimm'; did you mean 'dim'?"),
        ("coins: 1000000000", "line 1, coins: expected a whole number of at most 1000, got 1000000000"),
        ("at:\n - 1\n - two", "line 3, at[1]: expected a whole number, got 'two'"),
        ("coins: 1\ncoins: 2", "line 2: the key 'coins' is already on line 1"),
        ("coins: 1\nCoins: 2", "line 2, coins: the key 'coins' appears twice"),
        ("holds:\n\t- rope", "line 2: broken YAML: indent with spaces, not tabs"),
        ("holds: [rope\ncoins: 2", "line 2: broken YAML"),
        ("name: !!python/object/apply:os.getpid []", "is not allowed"),
        ("coins: !!int many", "does not fit its '!!' tag"),
        ("holds: &loop [*loop]", "nested more than 48 levels"),
        ("- " * 5_000, "nested more than 48 levels"),
        (BOMB, "more than 400,000 values"),
        (MERGE_BOMB, "more than 400,000 values"),
        ("name: Zoé".encode("cp1252"), "save it as UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_yaml_is_refused_with_its_place_and_cause(source, message):
    with pytest.raises(InputError) as caught:
        yaml_document(source, "chest.yaml").convert(Chest)
    assert str(caught.value).startswith("chest.yaml")
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('{\n"coins": "x"}', "line 2, coins"),
        ('{"coins": 1, "coins": 2}', "appears twice"),
        ('{"coins": 1,\n', "line 2: broken JSON"),
        ('{"coins": NaN}', "NaN"),
        ("[" * 100_000, "nested more than"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_json_is_refused_with_its_cause(source, message):
    with pytest.raises(InputError, match=message):
        json_document(source, "chest.json").convert(Chest)


def test_missing_empty_and_huge_files_are_refused(tmp_path):
    (tmp_path / "chest.yaml").write_text("# nothing yet\n")
    (tmp_path / "big.yaml").write_bytes(b"#" * (5 << 20))
    for name, message in [
        ("chets.yaml", "did you mean 'chest.yaml'"),
        ("chest.yaml", "is empty"),
        ("big.yaml", "4 MB"),
    ]:
        with pytest.raises(InputError, match=message):
            read_document(tmp_path / name)


def test_ids_ignore_case_spaces_hyphens_and_apostrophes():
    assert normal_id(" Sword-Warrior 4 ") == "sword_warrior_4"
    assert normal_id("Alchemist\u2019s Tools") == "alchemists_tools"


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text())
def test_any_name_that_is_written_reads_back(name):
    assert yaml_document(to_yaml(Chest(name, coins=1)).encode()).convert(Chest).name == name


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "kept.yaml"
    write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        write_atomically(path, b"new")
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("kept.yaml", b"old")]
