"""The monkey: seeded random clicks, drags and keys through the whole window, in visits that start at the title screen.

python -m tests.monkey INPUTS [FIRST_VISIT]
"""

import json
import os
import random
import shutil
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path
from unittest.mock import patch

import pygame

from game.lab import batch
from game.ref import danger
from game.ui.kit import PickFile
from game.ui.play.screen import PlayScreen
from game.ui.title import Title
from maps.loading import shipped_maps
from tests.game.ui.driver import Driver
from tests.game.ui.sketching import flaws
from tests.maps.test_importers import HUT, ONE_PAGE, png

INPUTS_A_VISIT = 500
ENTRANCES = ["Fight", "Delve", "New campaign", "The Ref's table", "Recordings", "The lab"]
ENTRANCES += ["Delve", "New campaign", "The Ref's table"]
KEYS = [*"1234567890abcefhijklmnoprsuvwx?+-,./éÉ", "space", "space", "return", "return", "escape", "tab", "shift+tab"]
KEYS += ["up", "down", "left", "right", "shift+up", "shift+return", "page down", "home", "end", "backspace", "delete"]
KEYS += ["ctrl+z", "ctrl+y", "ctrl+s", "ctrl+o", "ctrl+a"]


@contextmanager
def confined(folder, luck):
    """Every file is in that folder, fresh seeds come from `luck`, and the lab plays a fight a frame, in process."""

    def inside(method):
        return lambda dialog, path: path.resolve().is_relative_to(folder) and method(dialog, path)

    random.seed(luck.random())
    with ExitStack() as stack:
        stack.enter_context(chdir(folder))
        stack.enter_context(patch.dict(os.environ, CROWS_HOME=str(folder / "home")))
        stack.enter_context(patch.multiple(PickFile, enter=inside(PickFile.enter), dropped=inside(PickFile.dropped)))
        stack.enter_context(patch.object(random, "SystemRandom", lambda: luck))
        stack.enter_context(patch.object(batch.Workers, "_start_processes", lambda workers: None))
        stack.enter_context(patch.object(batch, "CHUNK_SECONDS", 0))
        stack.enter_context(patch.object(danger, "FIGHTS", 2))
        yield


def lay_out_files(folder):
    shutil.copytree(Path(__file__).parent / "game/fixtures", folder, dirs_exist_ok=True)
    shutil.copy(shipped_maps()["last_toll"], folder)
    (folder / "hut.dd2vtt").write_text(json.dumps(HUT))
    (folder / "cellar.json").write_text(json.dumps(ONE_PAGE))
    (folder / "plan.png").write_bytes(png(700, 490))
    (folder / "ambush.yaml").write_text("map: crypt\nparty: [{crow: thief}]\nfoes: [{creature: wolf, count: 2}]")


class Monkey(Driver):
    def somewhere(self, luck):
        stage = getattr(self.top, "stage", None)
        if hasattr(stage, "board") and luck.random() < 0.4:
            squares = [(token.x, token.y) for token in self.top.playback.scene.tokens] or [(5, 5)]
            (x, y), spread = luck.choice(squares), luck.choice((0, 1, 4))
            return stage.board.camera.middle((x + luck.randint(-spread, spread), y + luck.randint(-spread, spread)))
        spots = [spot for spot in self.app.ui.spots if spot.label and spot.shown.w and spot.shown.h]
        rect = luck.choice(spots).shown if spots else pygame.Rect((0, 0), self.app.window.size)
        return luck.randrange(rect.left, rect.right), luck.randrange(rect.top, rect.bottom)

    def meddle(self, luck, folder):
        """One input."""
        kind = luck.random()
        if kind < 0.5:
            self.click(self.somewhere(luck), button=luck.choice((1, 1, 1, 1, 3)))
        elif kind < 0.58:
            self.drag(self.somewhere(luck), self.somewhere(luck))
        elif kind < 0.62:
            self.hover(self.somewhere(luck))
        elif kind < 0.64:
            self.wheel(self.somewhere(luck), luck.randint(-3, 3))
        elif kind < 0.646:
            self.drop_file(luck.choice(sorted(folder.glob("*.*"))))
        elif kind < 0.647:
            self.resize((luck.randint(640, 900), luck.randint(360, 600)))
        else:
            self.press(luck.choice(KEYS))

    def hurry(self, luck):
        """The AI plays on a little, since chance alone would seldom leave the village or the first room."""
        game = getattr(self.top, "game", None)
        for _ in range(luck.randint(1, 25)):
            if game and game.asked and not game.over:
                game.answer(game.session.suggestion())
        self.frames()

    def enter(self, entrance, luck, folder):
        if entrance == "Recordings" and luck.random() < 0.7:
            self.drop_file(folder / "recording.json")
        else:
            self.click(entrance)


def visit(number, inputs, tally):
    """Counts in `tally` the inputs that each kind of screen gets."""
    luck, entrance = random.Random(number), ENTRANCES[number % len(ENTRANCES)]
    with tempfile.TemporaryDirectory() as name, confined(folder := Path(name).resolve(), luck):
        lay_out_files(folder)
        with Monkey(Title(), size=(640, 360), animation_speed=luck.choice((0, 0, 400))) as window:
            for _ in range(inputs):
                if not window.app.screens:
                    window.app.push(Title())
                    window.frames()
                beneath = next(screen for screen in reversed(window.app.screens) if not screen.modal)
                fighting = isinstance(beneath, PlayScreen) and beneath.game.world.fight
                tally[type(beneath).__name__ + " in a fight" * bool(fighting)] += 1
                if isinstance(window.top, Title) and luck.random() < 0.7:
                    window.enter(entrance, luck, folder)
                else:
                    window.meddle(luck, folder)
                if window.app.screens and luck.random() < 0.01:
                    window.hurry(luck)
                if window.app.screens and luck.random() < 0.05 and not window.app.dissolving:
                    assert flaws(window.app.display.pane) == 0
            window.app.quit()


def main(inputs, number=0):
    tally, crashes = Counter(), 0
    while (sent := tally.total()) < inputs:
        try:
            visit(number, min(INPUTS_A_VISIT, inputs - sent), tally)
        except Exception:
            crashes += 1
            print(f"visit {number}, after {tally.total():,} inputs in all: {traceback.format_exc()}", flush=True)
        number += 1
    print(f"{tally.total():,} inputs and {crashes} crashes; the next visit is {number}.", dict(tally.most_common()))
    return crashes


if __name__ == "__main__":
    sys.exit(bool(main(*map(int, sys.argv[1:]))))
