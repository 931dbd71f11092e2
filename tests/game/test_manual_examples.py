"""The files and commands in four pages of the manual, run as they stand but for smaller counts."""

import re
from pathlib import Path

import pytest

from content.library import CARD_TYPES
from game.lab.power import leave_one_out, shipped_scores
from game.setup.schema import Entry
from tests.command_line import crows

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


@pytest.mark.parametrize("name", ["content", "formats", "lab", "dungeons", "campaign"])
def test_the_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for language, text in re.findall(r"^```(yaml|sh)\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE):
        if language == "yaml":
            path = Path(text.partition("\n")[0].removeprefix("# "))
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, "utf-8")
            continue
        for line in text.splitlines():
            ran = crows(re.sub(r"-n \d+", "-n 1 --jobs 1", line.partition(" #")[0].removeprefix("crows ")))
            assert (ran.code, ran.err, bool(ran.out)) == (0, "", True), line


def test_the_keys_that_the_pages_list_are_the_schemas():
    for kind, card in CARD_TYPES.items():
        (listed,) = re.findall(rf"^\| `{kind}` \| (.*) \|$", page("content"), re.MULTILINE)
        assert set(re.findall(r"`(\w+)`", listed)) <= set(card.__struct_encode_fields__)
    assert set(Entry.__struct_encode_fields__) <= set(re.findall(r"`(\w+)`", page("formats")))


def test_the_published_error_of_the_power_scale_is_the_present_one():
    error = leave_one_out(shipped_scores())
    assert f"| {error['creatures']} | {error['mean']} | {error['median']} | {error['within_2']:.0%} |" in page("lab")
