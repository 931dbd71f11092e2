"""Files that are too big, too deep or ill-made are turned away with one line that names the cause."""

import base64
import json
import re
import struct
import zlib

import pytest

from tests.command_line import crows_json, refusal
from tests.maps.test_importers import DONJON, HUT, TILED

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))
BILLION = 1_000_000_000


def blank_png(side):
    """Only its heading, which is all that may be read of a picture so large."""
    chunks = (b"IHDR" + struct.pack(">2I5B", side, side, 1, 0, 0, 0, 0), b"IDAT")
    framed = (struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def card(keys):
    return f"creatures: {{husk: {{{keys}}}}}"


FILES = {
    "ragged.yaml": ("grid: |\n  ....\n  ..\n", "has 2 squares, but the first has 4"),
    "ragged-scenario.yaml": ('map: {grid: "....\\n.."}\nparty: thief\nfoes: rat', "has 2 squares"),
    "twice.yaml": ("party: thief\nfoes: rat\nparty: archer", "already on line 1"),
    "twice-in-capitals.yaml": ("party: thief\nfoes: rat\nParty: archer", "twice|already"),
    "twice.json": ('{"resolution": 1, "resolution": 2}', "appears twice"),
    "bomb.yaml": (BOMB, "400,000 values"),
    "deep.yaml": ("[" * 100_000, "48 levels|nesting depth"),
    "deep.json": ('{"cells": ' + "[" * 100_000, "48 levels"),
    "foes.yaml": (f"party: thief\nfoes: {{creature: rat, count: {BILLION}}}", "200"),
    "foes-in-words.yaml": (f"party: thief\nfoes: {BILLION} rat", "200"),
    "gear.yaml": (f"background: thief\ngear: {{item: torch, count: {BILLION}}}", "count"),
    "equipment.yaml": (card(f"equipment: [{{item: torch, count: {BILLION}}}]"), "count"),
    "dice.yaml": (card(f"effects: [{{when: speed, add: {BILLION}d6}}]"), "100"),
    "keyed.yaml": (f"grid: ...\ngroups: [{{at: [0, 0], creatures: [{{creature: rat, count: {BILLION}}}]}}]", "count"),
    "horde.yaml": ("grid: ...\ngroups:" + "\n- {at: [0, 0], creatures: {creature: rat, per_crow: 10}}" * 25, "1,000"),
    "hoard.yaml": ("grid: ...\nloot:" + "\n- {at: [0, 0], items: {item: sword, count: 1000}}" * 11, "10,000 items"),
    "laden.yaml": (card("equipment: [{item: sword, count: 101}, {item: torch, count: 100}]"), "200 items"),
    "laden-crow.yaml": ("background: thief\ngear: [{item: sword, count: 101}, {item: torch, count: 100}]", "200 items"),
    "wide.yaml": ("grid: " + "." * 100_000, "limit is 500"),
    "wide.dd2vtt": (json.dumps(HUT | {"resolution": {"map_size": {"x": 100_000, "y": 100_000}}}), "500"),
    "wide-tiled.json": (json.dumps(TILED | {"width": 100_000, "height": 100_000}), "500"),
    "wide-donjon.json": (json.dumps(DONJON | {"cells": [[4] * 100_000]}), "500"),
    "wide.tsv": ("F\t" * 100_000, "500"),
    "vast.png": (blank_png(60_000), "150 million pixels"),
    "entities.tmx": ('<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>', "."),
    "sorted-save.json": ('{"checksum": 1, "game": {}, "kind": "' + "x" * 99 + '", "save": 1}', "save is damaged"),
    "untitled.json": ('{"recording": 1, "beats": []}', "not a whole recording"),
    "bare-card.yaml": ("troll: {stamina: 30}", "goes under its kind"),
    "odd-key.yaml": (card("hp: 30"), "use .*stamina"),
    "crow.json": ('{"background": "theif"}', "did you mean 'thief'"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_refusal_names_the_file_and_the_cause(name, tmp_path):
    content, cause = FILES[name]
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    _, file, problem = refusal(f"check {tmp_path / name}").partition(name)
    assert file
    assert re.search(cause, problem), problem


def test_a_recording_is_refused_at_the_stated_size(tmp_path):
    with (tmp_path / "long.json").open("wb") as file:
        file.truncate(65 << 20)
    assert "limit of 64 MB" in refusal(f"replay {tmp_path / 'long.json'}")


def test_a_map_whose_picture_is_too_large_comes_in_without_it(tmp_path):
    (tmp_path / "vast.dd2vtt").write_text(json.dumps(HUT | {"image": base64.b64encode(blank_png(60_000)).decode()}))
    assert "150 million pixels" in "".join(crows_json(f"check {tmp_path / 'vast.dd2vtt'}")["remarks"])


@pytest.mark.parametrize(
    ("effect", "problem"),
    [
        ("{when: turn_start, do: [{using_up: {item_is: fuel}, do: [{heal: 1}]}]}", "step 'using_up' has nothing"),
        ("{when: speed, add: days_out}", "variable 'days_out' has nothing"),
        ("{when: speed, if: {forewarned: true}, add: 1}", "check 'forewarned' has nothing"),
        ("{when: speed, if: {unless: {forewarned: true}}, add: 1}", "check 'forewarned' has nothing"),
        ("{when: speed, add: speed}", "variable 'speed' depends on itself"),
        ("{if: {granted: rooted}, grant: rooted}", "check 'granted' depends on itself"),
    ],
)
def test_a_homebrew_word_that_cannot_be_worked_out_is_named(effect, problem, tmp_path):
    (tmp_path / "pack.yaml").write_text(card(f"stamina: 50, effects: [{effect}]"))
    assert f"husk: the {problem}" in refusal(f"sim --party thief --foes husk --content {tmp_path} -n 1 --seed 1")
