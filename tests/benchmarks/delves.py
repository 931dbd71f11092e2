"""Automatic delves of generated 12-room dungeons by four new crows: how they end, and what each costs."""

from game.cli.delve import expedition_from
from game.lab.batch import Workers
from game.lab.delves import MEANS, delve_figures
from tests.benchmarks.yardstick import timed

DELVES = 1_000


def main():
    expedition = expedition_from(None, "4 random", None)
    figures, yardsticks = timed(lambda: delve_figures(expedition, Workers(1), 1, DELVES))
    print(f"| Of {DELVES:,} delves | Figure |\n|---|---|")
    for name, rate in (figures["outcomes"] | {"a death": figures["any_death"]}).items():
        print(f"| {name.capitalize()} | {rate} |")
    for name, title in MEANS.items():
        print(f"| {title} | {figures[name]} |")
    print(f"| Yardsticks a delve | {yardsticks / DELVES:.2f} |")


if __name__ == "__main__":
    main()
