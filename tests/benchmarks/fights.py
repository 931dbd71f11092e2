"""How fast AI fights run: `crows sim --jobs 1 --json` with the default tactics, less its start-up."""

import json
import os
import subprocess
import sys

from tests.benchmarks.yardstick import yardstick

RUNS, HEADLINE_RUNS = 5, 21
FIGHTS = [
    ("4 sword_warrior_4", "4 undead_b", "arena", 10_000),
    ("4 sword_warrior_4", "4 undead_b", "arena", 1_000),
    ("soldier, archer, pyromancer, bodyguard", "6 undead_a", "arena", 10_000),
    ("soldier, archer, pyromancer, bodyguard", "6 undead_a", "arena", 1_000),
    ("knight, thief, acolyte_of_the_healer, hunter", "undead_c, 3 undead_a", "crypt", 1_000),
    ("40 sword_warrior_4", "40 undead_b", "field", 100),
]


def sim(party, foes, map, fights, jobs=1):
    """The command's JSON, its CPU seconds and its peak memory in MB."""
    flags = [
        "--party",
        party,
        "--foes",
        foes,
        "--map",
        map,
        "-n",
        f"{fights}",
        "--jobs",
        f"{jobs}",
        "--seed",
        "1",
        "--json",
    ]
    child = subprocess.Popen([sys.executable, "-m", "game", "sim", *flags], stdout=subprocess.PIPE)
    result = json.load(child.stdout)
    usage = os.wait4(child.pid, 0)[2]
    return result, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def measure(party, foes, map, fights):
    """One run, with a yardstick of its own, since a machine's pace drifts."""
    yardstick.cache_clear()
    few, few_seconds, few_memory = sim(party, foes, map, fights // 10)
    seconds_a_stick = yardstick()
    many, seconds, memory = sim(party, foes, map, fights)
    sticks = (seconds - few_seconds) / seconds_a_stick
    rates = [(many[key] - few[key]) / sticks for key in ("turns", "fights", "attacks")]
    return *rates, few_memory, memory


def main():
    print(f"One yardstick is {yardstick():.2f} s.\n")
    print("| Party | Foes | Map | n | Turns a yardstick | Range | Fights | Attack rolls | MB at n / 10 | MB at n |")
    print("|---|---|---|---|---|---|---|---|---|---|")
    for row, (party, foes, map, fights) in enumerate(FIGHTS):
        runs = sorted(measure(party, foes, map, fights) for _ in range(RUNS if row else HEADLINE_RUNS))
        turns, *others = (f"{figure:,.0f}" for figure in runs[len(runs) // 2])
        spread = f"{runs[0][0]:,.0f} to {runs[-1][0]:,.0f}"
        print("|", " | ".join((party, foes, map, f"{fights:,}", turns, spread, *others)), "|", flush=True)


if __name__ == "__main__":
    main()
