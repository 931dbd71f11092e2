import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from components.commands import Strike
from components.decisions import UseCard
from content.errors import InputError
from game.saves import SaveFile, delete_save, list_saves, load_save, new_save
from game.scenario import load_scenario, scenario_from
from game.session import Session
from game.setup.staging import build_fight
from tests.command_line import crows_json, refusal
from tests.staging import beast, crow, play_ai, stage

FIXTURE = Path(__file__).parent / "fixtures" / "fight-save.json"
PLAY_ON = """
import sys, pathlib, game.saves, tests.staging
session = game.saves.load_save(pathlib.Path(sys.argv[1])).session
tests.staging.play_ai(session)
sys.stdout.buffer.write(session.moment.world)
"""


def fight(seed=1, answers=0):
    session = Session(build_fight(load_scenario("toe_to_toe"), seed))
    for _ in range(answers):
        session.answer(session.suggestion())
    return session


@pytest.fixture
def file(tmp_path):
    file = SaveFile(tmp_path / "game.json")
    file.write(fight(answers=1), "fight", "Toe to toe", {"note": [1, 2]})
    return file


def test_saving_and_loading_at_every_decision_changes_nothing(tmp_path):
    scenario = scenario_from(None, "bodyguard, pyromancer", "3 undead_a")
    whole, broken = Session(build_fight(scenario, 3)), Session(build_fight(scenario, 3))
    file, prompts = SaveFile(tmp_path / "game.json"), 0
    while whole.decision:
        file.write(broken, "fight", "")
        broken = load_save(file.path).session
        prompts += bool(broken.moment.answers)
        assert broken.decision == whole.decision
        whole.answer(whole.suggestion())
        broken.answer(broken.suggestion())
    assert prompts
    assert broken.moment == whole.moment


def test_a_new_process_plays_on_with_the_same_dice_and_homebrew(file):
    uninterrupted = fight()
    play_ai(uninterrupted)
    resumed = subprocess.run([sys.executable, "-c", PLAY_ON, file.path], capture_output=True, check=True)
    assert resumed.stdout == uninterrupted.moment.world


def test_a_save_of_format_1_still_loads_and_plays():
    session = load_save(FIXTURE).session
    assert [each.body.name for each in session.world.creatures] == ["Soldier", "Husk"]
    play_ai(session)
    assert session.world.fight is None


def test_a_save_survives_an_editor_that_reformats_it(file):
    file.path.write_text(json.dumps(json.loads(file.path.read_bytes()), indent=2), "utf-8-sig", newline="\r\n")
    loaded = load_save(file.path)
    assert (loaded.notice, loaded.extras, crows_json(f"check {file.path}")["kind"]) == ("", {"note": [1, 2]}, "save")


@pytest.mark.parametrize("damage", [lambda data: data[:900], lambda data: b"", lambda data: data.replace(b"12", b"13")])
def test_a_damaged_save_falls_back_to_its_backup_and_is_kept(file, damage):
    file.path.write_bytes(damaged := damage(file.path.read_bytes()))
    assert "damaged" in refusal(f"check {file.path}")
    loaded = load_save(file.path)
    assert "damaged" in loaded.notice
    assert loaded.session.moment == fight(answers=1).moment
    loaded.file.write(loaded.session, "fight", "")
    assert [path.read_bytes() for path in file.path.parent.glob("*.damaged")] == [damaged]
    assert not load_save(file.path).notice


def test_a_newer_save_is_refused_and_never_overwritten(file):
    file.path.write_bytes(newer := file.path.read_bytes().replace(b'"save":1', b'"save":2'))
    with pytest.raises(InputError, match="newer version"):
        load_save(file.path)
    SaveFile(file.path).write(fight(), "fight", "")
    assert file.path.read_bytes() == newer


def test_two_games_from_one_save_each_keep_their_own_file(file):
    first, second = load_save(file.path), load_save(file.path)
    first.file.write(fight(2), "fight", "first")
    second.file.write(fight(3), "fight", "second")
    assert [load_save(each.file.path).label.title for each in (first, second)] == ["first", "second"]


@pytest.mark.parametrize("failing", range(6))
@pytest.mark.parametrize("error", [OSError(28, "No space left on device"), KeyboardInterrupt()], ids=["full", "kill"])
def test_a_write_cut_short_at_any_step_leaves_a_game_that_loads(file, monkeypatch, failing, error):
    calls = iter(range(99))

    def unless_it_is_time(real):
        def step(*arguments):
            if next(calls) == failing:
                raise error
            return real(*arguments)

        return step

    with monkeypatch.context() as patch:
        for name in ("fsync", "replace"):
            patch.setattr(os, name, unless_it_is_time(getattr(os, name)))
        with suppress(InputError, KeyboardInterrupt):
            file.write(fight(answers=2), "fight", "later")
    loaded = load_save(file.path)
    assert (loaded.label.title, loaded.notice) == ("Toe to toe" if failing < 2 else "later", "")


def test_new_games_of_one_title_are_listed_apart_and_deleted_whole(crows_home):
    files = [new_save("../Same: name"), new_save("../Same: name")]
    for each in files * 5:
        each.write(fight(), "fight", "Same")
    assert {path for path, _ in list_saves("fight")} == {each.path for each in files}
    delete_save(files[0].path)
    assert len(list((crows_home / "saves").iterdir())) == 1 + 3


def test_a_save_keeps_an_answer_that_was_a_cards_advice(tmp_path):
    guard = crow(["interposing_arm", "sacrifice_armor"], hands=["shield"])
    fight = stage("ABd", A=guard, B=crow(stamina=1), d=beast("commoner", hands=["maul"], strength=3))
    fight.begin_turn("d")
    fight.world.dice.typed = True
    session, file = Session(fight.world), SaveFile(tmp_path / "game.json")
    session.answer(Strike(fight.weapon("d", "Maul").key, targets=(fight["B"].id,)))
    session.answer(3)
    session.answer(session.suggestion())
    file.write(session, "fight", "")
    assert isinstance(session.decision, UseCard) and load_save(file.path).session.decision == session.decision
