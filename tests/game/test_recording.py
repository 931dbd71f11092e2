import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from content.errors import InputError
from game.cli import main
from game.lab.replays import beats_of
from game.recording import Recorder, read_recording, write_recording
from game.scenario import scenario_from
from game.scene.beats import Beat, Cue
from game.setup.staging import build_fight
from game.ui.replay import Replay
from tests.game.ui.driver import Driver

KEPT = Path(__file__).with_name("fixtures") / "recording.json"


def crows(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main([str(each) for each in arguments])
    return stopped.value.code


def test_a_recording_gives_back_every_beat(tmp_path):
    beats = beats_of(build_fight(scenario_from(None, "soldier, pyromancer", "2 undead_a", "crypt"), 1))
    write_recording(tmp_path / "fight.json", "Zoé's fight", beats)
    assert read_recording(tmp_path / "fight.json") == ("Zoé's fight", list(beats))


def test_a_recording_kept_up_as_the_game_goes_has_the_last_wording(tmp_path):
    whole = list(beats_of(build_fight(scenario_from(None, "soldier", "undead_a", "crypt"), 1)))
    recorder = Recorder(beats := whole[:5])
    recorder.catch_up()
    beats[2] = Beat(beats[2].scene, Cue(text="Said again."))
    beats += whole[5:]
    recorder.write(tmp_path / "fight.json", "")
    assert read_recording(tmp_path / "fight.json") == ("", beats)


def test_a_kept_recording_can_be_paused_stepped_scrubbed_and_rewound():
    with Driver(Replay(*read_recording(KEPT))) as window:
        playback = window.top.playback
        window.click("Pause")
        window.press("end")
        assert "The fight is won." in window.text
        window.click("Step back")
        assert "The fight is won." not in window.text
        window.click("Step on")
        assert "The fight is won." in window.text
        window.click("Position")
        assert playback.index == pytest.approx(len(playback.beats) / 2, abs=1)
        window.click("Rewind")
        assert (playback.index, playback.log) == (0, [])


def test_replaying_loads_no_rules():
    code = "import sys, game.recording, game.ui.replay; sys.exit('systems' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-40], "not a whole recording"),
        (lambda text: text.replace('"recording":1', '"recording":2'), "newer version"),
        (lambda text: json.dumps(json.loads(text) | {"beats": [[{}, [[["light", 0], "b"]]]]}), "ragged"),
    ],
)
def test_a_spoilt_recording_is_refused(tmp_path, spoil, message):
    (tmp_path / "spoilt.json").write_text(spoil(KEPT.read_text("utf-8")), "utf-8")
    with pytest.raises(InputError, match=message):
        read_recording(tmp_path / "spoilt.json")


def test_a_map_renders_at_the_scale_asked_for(tmp_path):
    assert crows("render", "arena", "-o", tmp_path / "arena.png", "--scale", 20) == 0
    assert Image.open(tmp_path / "arena.png").size == (240, 240)


def test_only_the_refs_picture_shows_a_secret_door(tmp_path):
    def picture(doors, view):
        (tmp_path / "map.yaml").write_text(f"grid: |\n  #####\n  #.#.#\n  #####\ndoors: {doors}")
        assert crows("render", tmp_path / "map.yaml", "-o", tmp_path / "out.png", "--view", view, "--scale", 24) == 0
        return (tmp_path / "out.png").read_bytes()

    secret = "[{at: [2, 1], kind: secret}]"
    assert picture(secret, "player") == picture("[]", "player")
    assert picture(secret, "ref") != picture("[]", "ref")


def test_a_recording_renders_as_a_gif_and_a_map_does_not(tmp_path, capsys):
    assert crows("render", KEPT, "-o", tmp_path / "fight.gif", "--scale", 12) == 0
    assert Image.open(tmp_path / "fight.gif").n_frames > 10
    assert crows("render", "arena", "-o", tmp_path / "map.gif") == 2
    assert "only a recording" in capsys.readouterr().err
