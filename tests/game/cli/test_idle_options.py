"""An option either takes effect or is refused by name."""

import json
from pathlib import Path

import pytest

from game.ref.opening import empty_sitting
from tests.command_line import crows, crows_json, one_frame, refusal
from tests.maps.test_importers import DONJON, HUT

FIELD = "grid: |\n" + f"  {'.' * 30}\n" * 12
DEN = FIELD + "groups: [{at: [25, 5], creatures: [{creature: rat, %s}]}]"
FILES = {
    "field.yaml": FIELD,
    "fixed.yaml": DEN % "count: 1",
    "scaled.yaml": DEN % "per_crow: 2",
    "drill.yaml": "party: thief\nfoes: {creature: rat, tactics: stand}",
    "hut.dd2vtt": json.dumps(HUT),
    "donjon.json": json.dumps(DONJON),
    "pack.yaml": "creatures: {husk: {base: undead_a}}",
}
ONCE = "-n 1 --jobs 1 --seed 1"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pygame.display.quit", lambda: None)  # other tests go on using the display
    for name, text in FILES.items():
        Path(name).write_text(text)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sweep first_blood --vary count=1,2 --danger 3", "--danger goes with --delve"),
        ("hire first_blood --danger 1", "--danger goes with --delve"),
        ("hire --delve --foes wolf", "--foes does not go with --delve"),
        ("hire first_blood --delve", "a scenario does not go with --delve"),
        ("hire --delve --map fixed.yaml --danger 2", "--danger has nothing to raise"),
        ("sweep --delve --target 10%", "--target does not go with --delve"),
        ("sweep --delve --vary tactics.foes=stand,reckless", "with --delve, vary"),
        ("sweep --party wolf --foes rat --vary txp=0,500", "only a crow has XP"),
        ("sim drill.yaml --tactics ,reckless", "--tactics: there is nobody on that side"),
        ("sim first_blood --jobs 2 --scheduler unused", "--jobs does not go with --scheduler"),
        ("sim first_blood --tactics reckless --careless", "the party is reckless already"),
        ("compare soldier archer", "to compare two parties give only --foes"),
        ("delve -n 5", "-n goes with --auto"),
        ("delve --jobs 2", "--jobs goes with --auto"),
        ("delve --scheduler unused", "--scheduler goes with --auto"),
        ("delve --json", "--json goes with --auto"),
        ("delve field.yaml --rooms 12", "--rooms is for a generated dungeon"),
        ("delve scaled.yaml --theme undead", "--theme is for a dungeon that is generated or stocked"),
        ("delve fixed.yaml --danger 2", "--danger has nothing to raise"),
        ("play --auto --party ''", "starts with crows"),
        ("ref field.yaml --map arena", "--map would replace field.yaml"),
        ("ref --tactics reckless", "--tactics: there is nobody on that side"),
        ("crow new --force", "--force goes with -o"),
        ("map import hut.dd2vtt -o out.yaml --walls rock", "--walls is for the Tiled format"),
        ("map import hut.dd2vtt -o out.yaml --square 50", "--square is for the picture format"),
        ("map import hut.dd2vtt -o out.yaml --origin 5,5", "--origin is for the picture format"),
        ("map import donjon.json -o out.yaml --open-doors", "--open-doors is for the Universal VTT format"),
        ("map import field.yaml -o out.yaml --double", "--double is for another tool's map"),
    ],
)
def test_an_option_that_would_do_nothing_is_refused(line, cause):
    with one_frame():
        assert cause in refusal(line)
    assert not Path("out.yaml").exists()


def test_theme_and_danger_are_taken_where_they_count():
    assert "theme undead, danger 2" in crows(f"delve field.yaml --theme undead --danger 2 --auto {ONCE}").out
    assert "danger 3" in crows(f"delve scaled.yaml --danger 3 --auto {ONCE}").out


def test_a_campaign_goes_on_with_its_own_seed_alone():
    for day in (2, 3):
        assert crows_json("play a.json --auto --days 1 --seed 5")["day"] == day
    assert "goes on with its own, 5" in refusal("play a.json --auto --days 1 --seed 6")
    assert "--party is for a new campaign" in refusal("play a.json --auto --party thief")


def test_a_saved_table_takes_no_setup():
    sitting = empty_sitting()
    sitting.save()
    save = sitting.file.path
    with one_frame():
        assert "--foes is for a new table" in refusal(f"ref {save} --foes rat")
        assert crows(f"ref {save}").code == 0


def test_a_recording_is_drawn_only_as_it_was_seen():
    crows(f"sim drill.yaml --record fights {ONCE}")
    render = "render fights/best.json -o out.png --scale 8"
    assert "--view player is not the view that was recorded" in refusal(f"{render} --view player")
    assert "--level does not go with a recording" in refusal(f"{render} --level 0")
    assert crows(f"{render} --view ref").code == 0


def test_checking_with_no_file_counts_the_packs_cards():
    shipped, laid = (int(crows_json(line)["holds"].split()[0]) for line in ("check", "check --content pack.yaml"))
    assert laid == shipped + 1
