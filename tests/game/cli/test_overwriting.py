"""No command loses a person's file."""

import json
from pathlib import Path

import pytest
from PIL import Image

from tests.command_line import crows, refusal
from tests.maps.test_importers import DONJON

ONCE = "-n 1 --jobs 1 --seed 1"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.lab.report.svg_of", lambda chart: b"")


@pytest.mark.parametrize(
    ("line", "file"),
    [
        ("sim toe_to_toe --report notes.html", "notes.html"),
        ("sim toe_to_toe --record .", "best.json"),
        ("power rat --report rat.html", "rat-replays/1-best.json"),
        ("power rat --report rat.html", "rat-replays"),
    ],
)
def test_the_lab_refuses_at_once_to_replace_what_it_did_not_make(line, file):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).write_text('{"background": "thief"}')
    assert file in refusal(f"{line} {ONCE}")
    assert Path(file).read_text() == '{"background": "thief"}'


def test_the_lab_replaces_its_own_files_and_names_those_of_an_earlier_run():
    line = "sim toe_to_toe --report a.html --record fights --jobs 1"
    assert "Not of this run" not in crows(f"{line} -n 3").out
    assert "Not of this run: 2 other files there, from fight-02.json" in crows(f"{line} -n 1").out


@pytest.mark.parametrize("line", ["generate --rooms 2 --seed 1", "import donjon.json"])
def test_a_map_that_is_written_over_is_kept(line):
    Path("donjon.json").write_text(json.dumps(DONJON))
    for work, copy in (("first", "mine.yaml.bak"), ("second", "mine.yaml.2.bak")):
        Path("mine.yaml").write_text(work)
        assert copy in crows(f"map {line} -o mine.yaml").err
    assert [Path(copy).read_text() for copy in ("mine.yaml.bak", "mine.yaml.2.bak")] == ["first", "second"]
    assert crows("check mine.yaml").code == 0


@pytest.mark.parametrize("file", ["inn.yaml", "inn.yaml --level 1", "fights/best.json"])
def test_a_picture_never_replaces_the_art_of_its_map(file):
    Image.new("RGB", (40, 10), "red").save("inn.png")
    art = Path("inn.png").read_bytes()
    Path("inn.yaml").write_text("{grid: '....', art: {file: inn.png, square: 10}, levels: [{grid: '..'}]}")
    crows(f"sim --party thief --foes rat --map inn.yaml --record fights {ONCE}")
    assert "the map's own art" in refusal(f"render {file} -o inn.png")
    assert Path("inn.png").read_bytes() == art
