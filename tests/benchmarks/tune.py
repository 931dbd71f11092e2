"""Tunes a tactics profile by self-play on the tuning matches, and prints the settings to put in its card.

    python -m tests.benchmarks.tune [TACTICS] [FIGHTS_A_MATCH]

Each setting in turn is moved up and down on paired seeds, and a move is kept if it wins clearly more.
"""

import sys

from msgspec.structs import replace

from content.loading import load_library
from tests.benchmarks.mirrors import MATCHES, wins

STEPS = {"focus": 0.5, "kill": 2, "counter": 1, "stray": 0.75, "thrift": 0.5, "rotation": 0.2, "patience": 2}
CLEARLY = 0.01


def score(card, fights):
    load_library().tactics[card.id] = card
    return sum(wins(match, fights, tactics=card.id) for match in MATCHES["tuning"]) / (fights * len(MATCHES["tuning"]))


def moved(card, setting, step):
    if setting == "patience":
        return replace(card, patience=max(card.patience + step, 0))
    value = round(max(getattr(card.weights, setting) + step, 0), 2)
    return replace(card, weights=replace(card.weights, **{setting: value}))


def main(tactics="skilled", fights="200"):
    card = load_library().tactics[tactics]
    best = score(card, int(fights))
    print(f"as shipped: {best:.3f}")
    for setting, size in STEPS.items():
        for step in (size, -size):
            while (tried := moved(card, setting, step)) != card:
                result = score(tried, int(fights))
                print(f"{setting} {step:+}: {result:.3f}", flush=True)
                if result < best + CLEARLY:
                    break
                card, best = tried, result
    print(f"{best:.3f} with patience: {card.patience}, {card.weights}")


if __name__ == "__main__":
    main(*sys.argv[1:])
