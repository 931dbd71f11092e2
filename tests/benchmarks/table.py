"""The Ref's table under a very large picture: `python -m tests.benchmarks.table [MAP]`."""

import base64
import io
import json
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image

from components.ref import RefAdd, RefAmbient, RefLamp
from game.ref.danger import Meter
from game.ref.opening import new_sitting
from game.setup.schema import Scenario
from game.ui.ref.screen import TableScreen
from maps.loading import load_map
from tests.benchmarks.yardstick import yardstick
from tests.game.ui.driver import Driver

WIDTH, HEIGHT, SQUARE = 48, 27, 128
FRAMES = 240


class IdleMeter(Meter):
    """The meter's work is another process's."""

    def update(self, world, position, seconds):
        pass


def big_map(folder):
    noise = np.random.default_rng(1).integers(60, 200, (HEIGHT * 16, WIDTH * 16, 3), np.uint8)
    Image.fromarray(noise).resize((WIDTH * SQUARE, HEIGHT * SQUARE)).save(picture := io.BytesIO(), "WEBP", method=0)
    image = base64.b64encode(picture.getvalue()).decode()
    path = folder / "big.dd2vtt"
    path.write_text(json.dumps({"resolution": {"map_size": {"x": WIDTH, "y": HEIGHT}}, "image": image}))
    return path


def crowd(screen):
    screen.rule(RefAmbient("dark"), *(RefLamp(5, 5, at=(4 + 10 * (n % 5), 3 + 7 * (n // 5))) for n in range(20)))
    cast = [("sword_warrior_4", "party")] * 10 + [("undead_a", "foes")] * 40
    screen.rule(*(RefAdd(*who, at=(10 + 3 * (n % 10), 7 + 3 * (n // 10))) for n, who in enumerate(cast)))
    screen.choose_tab("See")
    screen.selected, screen.lens = screen.table.world.creatures[25].id, "Sight"


def frame_times(window, move):
    """Milliseconds to draw each frame, after `move(frame)`."""
    times = []
    for frame in range(FRAMES):
        move(frame)
        began = time.process_time()
        window.frames()
        times.append((time.process_time() - began) * 1000)
    return statistics.mean(times), statistics.quantiles(times, n=20)[-1]


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CROWS_HOME"] = folder
        path = Path(sys.argv[1]) if sys.argv[1:] else big_map(Path(folder))
        began = time.process_time()
        screen = TableScreen(new_sitting(Scenario(map=load_map(path)), 1), IdleMeter())
        with Driver(screen, size=(1920, 1080), flicker=True) as window:
            opening = time.process_time() - began
            crowd(screen)
            camera = screen.stage.board.camera
            camera.resize(56)
            window.frames(30)
            panning = frame_times(
                window, lambda frame: camera.pan(14 if frame // 60 % 2 else -14, 5 - frame // 120 * 10)
            )
            zooming = frame_times(window, lambda frame: frame % 6 or camera.zoom(1 if frame // 30 % 2 else -1))
    print("| A 6144 by 3456 picture, at 1920 by 1080 | CPU time |\n|---|---|")
    print(f"| Opening it, to the first frame | {opening:.2f} s, {opening / yardstick():.1f} yardsticks |")
    for name, (mean, slow) in (("Panning", panning), ("Zooming", zooming)):
        print(f"| {name}, with 50 tokens, 20 lights and an overlay | {mean:.1f} ms a frame; 95% under {slow:.1f} ms |")


if __name__ == "__main__":
    main()
