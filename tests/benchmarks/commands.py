"""Whole commands, start-up included, and how a batch scales with a second job."""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.yardstick import yardstick

FIXTURES = Path(__file__).parents[1] / "game" / "fixtures"
COMMANDS = [
    "--help",
    "odds --bonus 2",
    "list traits",
    "show creature undead_c",
    "schema pack",
    "crow new --txp 5000",
    "check save.json",
    "check 100-cards.yaml",
    "check 1000-cards.yaml",
    "sim first_blood -n 1",
    "sim first_blood -n 100 --report report.html",
    "compare first_blood wolves -n 100",
    "sweep first_blood --vary count=1..5 -n 100",
    "power undead_c -n 200",
    "hire first_blood --budget 35 -n 30",
]
CARD = "husk_{}: {{stamina: 9, attacks: [{{melee: 1, t2: 2, t3: 4, effects: [{{when: hit, do: [{{push: 1}}]}}]}}]}}\n"


def run(command, folder):
    """Its CPU seconds, and its seconds by the clock."""
    began = time.perf_counter()
    child = subprocess.Popen(
        [sys.executable, "-m", "game", *shlex.split(command)], stdout=subprocess.DEVNULL, cwd=folder
    )
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, command
    return usage.ru_utime + usage.ru_stime, time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "save.json").write_bytes((FIXTURES / "fight-save.json").read_bytes())
        for count in (100, 1_000):
            cards = "".join("  " + CARD.format(number) for number in range(count))
            (folder / f"{count}-cards.yaml").write_text("creatures:\n" + cards)
        print("| Command | Yardsticks |\n|---|---|")
        for command in COMMANDS:
            seconds, _ = run(command + " --seed 1 --jobs 1" * (" -n " in command), folder)
            print(f"| `crows {command}` | {seconds / yardstick():.2f} |", flush=True)
        one, two = (run(f"sim shield_wall -n 10000 --seed 1 --jobs {jobs}", folder)[1] for jobs in (1, 2))
        print(f"\n10,000 fights take {one:.1f} s with one job and {two:.1f} s with two: {one / two:.2f} times as fast.")


if __name__ == "__main__":
    main()
