import pytest

from content.loading import load_library
from game.delving import start_delve
from game.saves import SaveFile, load_save
from game.session import Session
from game.setup.entries import parse_side
from tests.command_line import crows_json, refusal

SMALL = "--rooms 4 --seed 1 --jobs 1"


def test_automatic_delves_give_every_promised_figure_and_the_same_again():
    result = crows_json(f"delve --auto -n 4 {SMALL}")
    assert (result["delves"], result["seed"]) == (4, 1)
    assert sum(result["outcomes"][name]["count"] for name in ("returned", "wiped")) == 4
    assert min(result[name]["mean"] for name in ("loot_gc", "dungeon_turns", "rooms")) > 0
    assert result == crows_json(f"delve --auto -n 4 {SMALL}")


def test_a_map_with_nothing_keyed_is_stocked():
    assert crows_json("delve doorway --auto -n 4 --seed 1 --jobs 1")["loot_gc"]["mean"] > 0


@pytest.fixture
def dungeon(tmp_path):
    assert crows_json(f"map generate -o {tmp_path / 'd.yaml'} --rooms 4 --theme Undead --seed 2")["seed"] == 2
    return tmp_path / "d.yaml"


def test_a_sweep_restocks_a_dungeon(dungeon):
    line = f"sweep --delve --map {dungeon} --party thief --vary creature=chicken,undead_h -n 3 --seed 1 --jobs 1"
    easy, hard = crows_json(line)["points"]
    assert easy["loot_gc"]["mean"] > hard["loot_gc"]["mean"]


def test_hire_counts_the_loot_that_a_hireling_brings_out(dungeon):
    line = f"hire --delve --map {dungeon} --party thief --budget 12 -n 6 --seed 1 --jobs 1"
    row = next(each for each in crows_json(line)["hirelings"] if each["id"] == "commoner")
    assert row["extra_loot_gc"]["mean"] != 0
    assert row["net_gc"]["mean"] == pytest.approx(row["extra_loot_gc"]["mean"] - 12 - row["death_payments_gc"]["mean"])


def test_saving_and_loading_through_a_delve_changes_nothing(tmp_path):
    party, file = parse_side("soldier, thief, hunter", load_library()), SaveFile(tmp_path / "delve.json")
    whole, broken = (Session(start_delve(load_library(), 3, party)) for _ in range(2))
    for number in range(80):
        if whole.decision is None:
            break
        if number % 8 == 0:
            file.write(broken, "delve", "")
            broken = load_save(file.path).session
        whole.answer(whole.suggestion())
        broken.answer(broken.suggestion())
    assert broken.moment == whole.moment


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("delve --auto --theme undaed", "did you mean 'undead'"),
        ("delve --auto --party theif", "did you mean 'thief'"),
        ("sweep --delve --vary count=1,2", "with --delve, vary"),
    ],
)
def test_a_bad_command_line_gets_one_short_message(line, message):
    assert message in refusal(line)
