"""Each command, start-up included, at a usual size and at ten times that."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.yardstick import yardstick

# Each `{}` is filled with the usual size, and then with the large one. A window closes after its first frame.
COMMANDS = [
    ("--help", "", None),
    ("odds --bonus 2 --edges {}", 1, 10),
    ("list creatures --content {}-cards.yaml", 100, 1_000),
    ("show creature husk_1 --content {}-cards.yaml", 100, 1_000),
    ("schema pack --content {}-cards.yaml", 100, 1_000),
    ("check {}-cards.yaml", 100, 1_000),
    ("crow new --txp {} --seed 1 --json", 5_000, 50_000),
    ("crow import {}-items.json --json", 10, 100),
    ("map generate --rooms {0} --seed 1 -o {0}-rooms.yaml", 6, 60),
    ("map info {}-rooms.yaml", 6, 60),
    ("map sight {}-squares.yaml 0,0", 900, 9_000),
    ("map import {}-walls.dd2vtt -o imported.yaml", 300, 3_000),
    ("check {}-rooms.yaml", 6, 60),
    ("sim first_blood -n 1", "", None),
    ("sim first_blood -n {}", 100, 1_000),
    ("sim first_blood -n {} --report report.html", 100, 1_000),
    ("sim {0}-a-side.yaml -n 1 --record {0}-a-side", 4, 40),
    ("compare first_blood wolves -n {}", 50, 500),
    ("sweep first_blood --vary count=1..5 -n {}", 20, 200),
    ("power undead_c -n {}", 80, 800),
    ("hire first_blood --budget 35 -n {}", 10, 100),
    ("delve --auto -n {}", 5, 50),
    ("play {0}-days.json --auto --days {0} --seed 1", 10, 100),
    ("check {}-days.json", 10, 100),
    ("render {}-rooms.yaml -o picture.png --scale 20", 6, 60),
    ("render {}-a-side/typical.json -o picture.png", 4, 40),
    ("play {}-days.json", 10, 100),
    ("delve {}-rooms.yaml --seed 1", 6, 60),
    ("fight {}-a-side.yaml --seed 1", 4, 40),
    ("ref {}-a-side.yaml", 4, 40),
    ("replay {}-a-side/typical.json", 4, 40),
]
CARD = "husk_{}: {{stamina: 9, attacks: [{{melee: 1, t2: 2, t3: 4, effects: [{{when: hit, do: [{{push: 1}}]}}]}}]}}\n"
WINDOWED = "import game.cli, tests.command_line\nwith tests.command_line.one_frame(): game.cli.main()"


class Seconds(NamedTuple):
    cpu: float
    clock: float


def run(command, folder):
    """As an installed copy would run, with its bytecode compiled."""
    words = shlex.split(command)
    opens_a_window = words[0] in ("play", "delve", "fight", "ref", "replay") and "--auto" not in words
    settings = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    settings |= {"CROWS_HOME": str(folder), "SDL_VIDEODRIVER": "dummy", "PYTHONPATH": str(Path(__file__).parents[2])}
    program = [sys.executable, *(("-c", WINDOWED) if opens_a_window else ("-m", "game"))]
    began = time.perf_counter()
    child = subprocess.Popen([*program, *words], stdout=subprocess.DEVNULL, cwd=folder, env=os.environ | settings)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, command
    return Seconds(usage.ru_utime + usage.ru_stime, time.perf_counter() - began)


@contextmanager
def scratch_folder():
    with tempfile.TemporaryDirectory() as scratch:
        run("sim first_blood -n 1", Path(scratch))
        yield Path(scratch)


def lay_out_files(folder, times):
    from tests.game.setup.test_crow_files import ODDA
    from tests.maps.test_importers import HUT, points

    side = round(30 * times**0.5)
    spots = [(2 + 3 * n % (side - 4), 2 + n * 3 // (side - 4) % (side - 4)) for n in range(300 * times)]
    walls = {"line_of_sight": [points((x, y), (x + 1, y + 0.5)) for x, y in spots]}
    files = {
        f"{100 * times}-cards.yaml": "creatures:\n" + "".join("  " + CARD.format(n) for n in range(100 * times)),
        f"{10 * times}-items.json": json.dumps(ODDA | {"inv": [ODDA["inv"][0]] * 10 * times}),
        f"{900 * times}-squares.yaml": "grid: |\n" + "".join(f"  {row(y, side)}\n" for y in range(side)),
        f"{300 * times}-walls.dd2vtt": json.dumps(HUT | walls | {"resolution": {"map_size": {"x": side, "y": side}}}),
        f"{4 * times}-a-side.yaml": f"map: field\nparty: {4 * times} sword_warrior_4\nfoes: {4 * times} undead_b",
    }
    for name, text in files.items():
        (folder / name).write_text(text)


def row(y, side):
    """Of a hall with pillars."""
    return "".join("#" if x % 7 == 5 and y % 7 == 3 else "." for x in range(side))


def main():
    with scratch_folder() as folder:
        lay_out_files(folder, 1)
        lay_out_files(folder, 10)
        for compiling in ("sim first_blood -n 1 --report report.html", "fight first_blood", "ref first_blood"):
            run(compiling, folder)
        print("| Command | N | Yardsticks | N | Yardsticks |\n|---|---|---|---|---|")
        for command, *sizes in COMMANDS:
            line, cells = command + " --seed 1 --jobs 1" * (" -n " in command), []
            for size in sizes:
                cells += ["", ""] if size is None else [size, f"{run(line.format(size), folder).cpu / yardstick():.2f}"]
            print(f"| `crows {command.format('N')}` | {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
