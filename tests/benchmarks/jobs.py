"""How much faster two jobs are than one, by the clock. It needs two idle cores: `python -m tests.benchmarks jobs`."""

import subprocess
import sys
import time

from tests.benchmarks.commands import run, scratch_folder

ARENA = "sim --party '4 sword_warrior_4' --foes '4 undead_b' --seed 1 --json"
BARE_LOOP = "s = 0\nfor i in range(3 * 10**7):\n    s += i * i % 7"


def bare_loops(count):
    """Seconds by the clock for that many yardstick loops, side by side."""
    began = time.perf_counter()
    for child in [subprocess.Popen([sys.executable, "-c", BARE_LOOP]) for _ in range(count)]:
        child.wait()
    return time.perf_counter() - began


def main(fights=7_000):
    with scratch_folder() as folder:
        start_up = min(run(f"{ARENA} -n 1 --jobs 1", folder).clock for _ in range(3))
        one, two = (run(f"{ARENA} -n {fights} --jobs {jobs}", folder) for jobs in (1, 2))
    print("| Work | One, s | Two, s | Speed-up |\n|---|---|---|---|")
    for work, alone, shared in (
        (f"{fights:,} arena fights, with start-up", one.clock, two.clock),
        ("The same, without", one.clock - start_up, two.clock - start_up),
        ("Two bare yardstick loops: all that these cores can give", bare_loops(1) + bare_loops(1), bare_loops(2)),
    ):
        print(f"| {work} | {alone:.1f} | {shared:.1f} | {alone / shared:.2f} |")
    busy = (two.cpu - start_up) / (two.clock - start_up)
    print(
        f"\nOnce started, two jobs keep {busy:.2f} cores busy, and take {two.cpu / one.cpu:.2f} times the CPU of one."
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
