"""What the Ref writes and saves is never lost unannounced."""

import pytest

from components import ref as r
from content.loading import load_library
from game.ref.danger import Meter
from game.ref.export import map_of
from game.ref.opening import kind_of, last_sitting
from game.ui.ref.cast import recruits
from game.ui.ref.files import change_map
from game.wording.rulings import STEPS
from maps.loading import load_map
from systems.ref.table import table_of
from tests.command_line import crows_json
from tests.game.ref.tables import named, sitting_for
from tests.game.ui.ref.test_table_window import open_table, square


@pytest.fixture(autouse=True)
def idle_meter(monkeypatch):
    monkeypatch.setattr(Meter, "update", lambda *_: None)


def write_creature(window, name):
    window.click("New creature")
    window.fill("Name", name)
    window.fill("Stamina", "22")
    window.click("OK")


def save(window, what, path):
    window.click("Menu")
    window.click(what)
    window.fill("File name", str(path))
    window.press("return")


def test_a_new_creature_stays_in_the_bestiary_with_none_on_the_map():
    with open_table() as window:
        write_creature(window, "Ghoul")
        window.top.keep()
    with open_table(last_sitting()) as window:
        assert recruits(window.top)[0].name == "Ghoul"


def test_saved_stat_blocks_are_a_pack_that_power_rates(tmp_path):
    pack = tmp_path / "mine.yaml"
    with open_table() as window:
        write_creature(window, "Zoé's Ghoul")
        save(window, "Save your stat blocks", pack)
        assert "Zoé's Ghoul" in str(crows_json(f"power {pack} -n 8 --jobs 1"))
        window.top.select(named(window.top.table, "Undead B").id)
        window.frames()
        window.click("More")
        window.click("Edit its stat block")
        window.fill("Speed", "9")
        window.click("OK")
        save(window, "Save your stat blocks", pack)
        window.click("Replace")
    cards = load_library([pack]).creatures
    assert (cards["zoés_ghoul"].stamina, cards["undead_b_2"].speed) == (22, 9)
    assert (cards["undead_b_2"].features, cards["undead_b"].speed) == (cards["undead_b"].features, 6)


@pytest.mark.parametrize("name", ["Ghoul", "Wolf", "Упырь"])
def test_a_saved_map_says_whom_it_leaves_out_and_puts_nobody_in_their_place(tmp_path, name):
    with open_table() as window:
        write_creature(window, name)
        window.click(square(window, 8, 2))
        save(window, "Save the map", tmp_path / "hall.yaml")
        assert f"without {name}" in window.app.notice
        keyed = {band.creature for group in map_of(window.top.table.world).groups for band in group.creatures}
        assert keyed == {"undead_a", "undead_b"}


def test_an_attack_that_could_never_be_made_is_refused():
    with open_table() as window:
        window.click("New creature")
        window.fill("Melee reach", "0")
        window.click("OK")
        assert (window.top.title, window.app.notice[:10]) == ("New creature", "Claw needs")


def test_a_quick_save_on_another_map_does_not_replace_the_last_scenario(tmp_path):
    with open_table() as window:
        window.top.rename("Zoé")
        save(window, "Save as a scenario", path := tmp_path / "hall.yaml")
        before = path.read_bytes()
        change_map(window.top, load_map("crypt"))
        window.press("ctrl+s")
        assert (path.read_bytes(), window.top.name) == (before, "zoé.yaml")


@pytest.mark.parametrize("kept", [0, 900])
def test_a_damaged_table_opens_from_its_backup(kept):
    (earlier := sitting_for()).save()
    path = earlier.file.path
    path.write_bytes(path.read_bytes()[:kept])
    assert kind_of(str(path), []) == "save"
    with open_table() as window:
        window.drop_file(path)
        assert "from its backup" in window.app.notice


def test_the_party_remembers_at_a_table_that_is_opened_before_the_players():
    with open_table() as window:
        window.click("Players")
        window.top.sit_at(sitting_for())
        assert table_of(window.top.table.world).remembering


def test_every_ruling_has_words_for_undoing_it():
    by_their_details = {r.RefPaint, r.RefAdd, r.RefSet, r.RefMark, r.RefAwardXp, r.RefRole, r.RefDeal, r.RefRevive}
    assert set(r.Ruling.__subclasses__()) == STEPS.keys() | by_their_details
