"""Watching a recording: play, pause, step, rewind and scrub."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.recording import write_recording
from game.scene.beats import Beat
from game.ui import theme
from game.ui.board.art import tell_of_lost_art
from game.ui.hud.playback import Playback
from game.ui.hud.speed import PAUSE, draw_speed
from game.ui.hud.stage import Stage
from game.ui.kit import Action, Box, Key, PickFile, Screen, Ui, key

FASTEST = 8
STEP_BACK = key("step_back", "A step back", ",", "backspace")
STEP_ON = key("step_on", "A step on", ".", ";")
REWIND = key("rewind", "Back to the start", "home")
TO_THE_END = key("to_the_end", "On to the end", "end")


class Replay(Screen):
    def __init__(self, title: str, beats: Sequence[Beat]) -> None:
        self.title = title
        self.playback = Playback(beats)
        self.stage = Stage(self.playback)
        self.paused = False
        self._opened = False

    def shown(self) -> None:
        if not self._opened:
            self._opened = True
            self.app.dissolve()
            tell_of_lost_art(self.app, self.playback.scene.art)

    def update(self, seconds: float) -> None:
        preferences = self.app.preferences
        self.stage.update(seconds, preferences, preferences.animation_speed / 100 or FASTEST, self.paused)
        self.paused |= self.playback.idle

    def toggle(self) -> None:
        if self.playback.idle:
            self.playback.seek(0)
        self.paused = not self.paused

    def seek(self, index: int) -> None:
        self.paused = True
        self.playback.seek(index)

    def scrub(self, index: int) -> None:
        self.seek(index)
        self.stage.hold_still()

    def step(self, direction: int) -> None:
        """To the next beat that shows or says something."""
        beats, index = self.playback.beats, self.playback.index + direction
        while 0 < index < len(beats) - 1 and not (beats[index].cue.text or beats[index].cue.motion == "step"):
            index += direction
        self.seek(index - 1 if direction > 0 and index < len(beats) else index)
        if direction > 0:
            self.playback.step(self.playback.time)

    def keys(self) -> dict[Key, Action]:
        own: dict[Key, Action] = {
            PAUSE: self.toggle,
            STEP_BACK: partial(self.step, -1),
            STEP_ON: partial(self.step, 1),
            REWIND: partial(self.seek, 0),
            TO_THE_END: partial(self.seek, len(self.playback.beats)),
        }
        return own | self.stage.board.keys() | self.stage.keys(self.app)

    def draw(self, ui: Ui) -> None:
        frame = self.stage.draw(ui, self.app, self.title)
        self.stage.draw_square_tip(ui, frame.board)
        save, leave = frame.corner.inset(0, 2).columns(2, 4)
        ui.button(save, "Save a copy", self._save_as, icon="save")
        ui.button(leave, "Close", self.close, icon="x-mark")
        self._draw_transport(ui, frame.bar)

    def _draw_transport(self, ui: Ui, box: Box) -> None:
        playback, last = self.playback, len(self.playback.beats) - 1
        ui.slider(box.top(20, 8), "Position", playback.index, last, self.scrub)
        ui.button(box.left(90), "Rewind", partial(self.seek, 0))
        ui.button(box.left(90), "Step back", partial(self.step, -1))
        ui.button(box.left(110), "Play" if self.paused else "Pause", self.toggle, primary=True)
        ui.button(box.left(90), "Step on", partial(self.step, 1))
        draw_speed(ui, box.right(260), self.app.preferences)
        ui.label(box, f"{playback.index} of {last}", theme.SMALL, align="centre")

    def _save_as(self) -> None:
        def save(path: Path) -> None:
            write_recording(path, self.title, self.playback.beats)
            self.app.notify(f"Saved as {path}")

        self.app.push(PickFile("Save the recording", save, [".json"], save_as="recording.json"))
