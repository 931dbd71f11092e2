import html
import re
import shlex
from pathlib import Path

import pytest

from game.recording import read_recording
from tests.command_line import crows, crows_json

FEW = "--seed 1 --jobs 1"


@pytest.fixture
def titles(monkeypatch):
    """Of the charts drawn, which are left blank to save time."""
    drawn = []
    monkeypatch.setattr("game.lab.report.svg_of", lambda chart: drawn.append(chart.title) or b"")
    return drawn


def replays_in(page):
    found = re.findall("<div>([^<]+)<code>([^<]+)</code>", page.read_text("utf-8"))
    return [(text, read_recording(Path(shlex.split(html.unescape(line))[-1]))[1]) for text, line in found]


@pytest.mark.parametrize(
    ("line", "cases"),
    [
        ("sweep toe_to_toe --vary foes.stamina=1..9 -n 2", 8),
        ("power rat -n 8", 4),
        ("hire toe_to_toe --budget 12 -n 2", 2),
    ],
)
def test_each_question_maps_its_deaths_and_replays_the_fights_that_it_counted(line, cases, titles, tmp_path):
    crows_json(f"{line} {FEW} --report '{tmp_path / 'a page.html'}'")
    replays = replays_in(tmp_path / "a page.html")
    assert (titles.count("Where the party dies"), len(replays)) == (cases, 3 * cases)
    for text, beats in replays:
        assert f", {sum(beat.cue.motion == 'round' for beat in beats)} round" in text


@pytest.mark.parametrize(("map", "maps"), [("doorway", 1), ("--rooms 3", 0)])
def test_delves_are_replayed_and_mapped_if_they_share_a_map(map, maps, titles, tmp_path):
    crows_json(f"delve {map} --auto -n 2 {FEW} --report {tmp_path / 'a.html'}")
    assert (titles.count("Where the party dies"), len(replays_in(tmp_path / "a.html"))) == (maps, 3)


def test_hire_says_why_a_fight_has_no_figure_for_loot():
    said = crows(f"hire toe_to_toe --budget 12 -n 2 {FEW}").out
    assert ("Free slots" in said, "A fight has no loot" in said, "Extra loot" in said) == (True, True, False)


@pytest.mark.parametrize("line", ["hire toe_to_toe --budget 12", "power rat", "sweep toe_to_toe --vary count=1..2"])
def test_with_no_report_no_deaths_are_mapped(line, monkeypatch):
    mapped = []
    monkeypatch.setattr("game.lab.simulation.graveyards", lambda *given: mapped.append(given))
    crows_json(f"{line} -n 2 {FEW}")
    assert not mapped
