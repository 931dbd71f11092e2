"""The files and commands in the manual, run as they stand but for smaller counts."""

import json
import re
from pathlib import Path

import pytest

from content.library import CARD_TYPES
from game.lab.power import leave_one_out, shipped_scores
from game.setup.schema import Entry
from tests.command_line import crows, one_frame
from tests.maps.test_importers import HUT

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


def made_small(line):
    return re.sub(r"--days \d+", "--days 2", re.sub(r"-n \d+", "-n 1 --jobs 1", line))


@pytest.mark.parametrize("path", [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda path: path.stem)
def test_the_examples_run(path, tmp_path, monkeypatch):
    """YAML is saved under the name in its first line, or else is a map or some traits; and it is checked."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pygame.display.quit", lambda: None)  # other tests go on using the display
    monkeypatch.setattr("game.lab.batch.Workers._start_processes", lambda workers: None)
    monkeypatch.setattr("game.cli.lab.DEFAULT_FIGHTS", 1)
    Path("tower.dd2vtt").write_text(json.dumps(HUT))
    for language, text in re.findall(r"^```(yaml|sh)\n(.*?)^```", path.read_text("utf-8"), re.DOTALL | re.MULTILINE):
        if language == "yaml":
            named = re.match(r"# (\S+)\n", text)
            file = Path(named[1] if named else "map.yaml" if "grid:" in text else "traits.yaml")
            file.parent.mkdir(exist_ok=True)
            file.write_text(text, "utf-8")
            lines = [] if named else [f"crows check {file}"]
        else:
            lines = text.splitlines()
        for line in lines:
            with one_frame():
                ran = crows(made_small(line.partition(" #")[0].removeprefix("crows ")))
            assert (ran.code, ran.err) == (0, ""), line


def test_the_commands_that_the_pages_mention_exist():
    text = "".join(path.read_text("utf-8") for path in (DOCS.parent / "README.md", *DOCS.glob("*.md")))
    for command, rest in set(re.findall(r"(?:`|\$ )crows ((?:map |crow )?[a-z]+)([^`\n]*)", text)):
        ran = crows(f"{command} --help")
        assert ran.code == 0, command
        assert [option for option in re.findall(r" (--[a-z-]+)", rest) if option not in ran.out] == [], command


def test_the_keys_that_the_pages_list_are_the_schemas():
    for kind, card in CARD_TYPES.items():
        (listed,) = re.findall(rf"^\| `{kind}` \| (.*) \|$", page("content"), re.MULTILINE)
        assert set(re.findall(r"`(\w+)`", listed)) <= set(card.__struct_encode_fields__)
    assert set(Entry.__struct_encode_fields__) <= set(re.findall(r"`(\w+)`", page("formats")))


def test_the_published_error_of_the_power_scale_is_the_present_one():
    error = leave_one_out(shipped_scores())
    assert f"| {error['creatures']} | {error['mean']} | {error['median']} | {error['within_2']:.0%} |" in page("lab")
