"""How often `skilled` beats `reckless` with the same creatures, sides swapped. Stalls and flight count as losses.

python -m tests.benchmarks.mirrors [FIGHTS_A_MATCH]
"""

import sys
from pathlib import Path

import yaml
from msgspec.structs import replace

from game.lab.batch import trial_seed
from game.lab.fights import ring_for, start_of
from game.lab.intervals import rate
from game.scenario import scenario_from
from game.setup.schema import Tactics

MATCHES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))


def rings(match, tactics="skilled"):
    """With the tactics under test playing the party, and then the foes."""
    scenario = scenario_from(None, match["side"], match["side"], match["map"], match.get("light"))
    pairs = Tactics(tactics, "reckless"), Tactics("reckless", tactics)
    return [ring_for(start_of(replace(scenario, tactics=pair))) for pair in pairs]


def wins(match, fights, seed=1, tactics="skilled"):
    as_party, as_foes = rings(match, tactics)
    seeds = [trial_seed(seed, number) for number in range(fights // 2)]
    return sum((as_party.fight(each).outcome == "win") + (as_foes.fight(each).outcome == "loss") for each in seeds)


def main(fights=1_000):
    print("| Each side | Map | `skilled` wins |\n|---|---|---|")
    total = 0
    for match in MATCHES["held_out"]:
        total += (won := wins(match, fights))
        print(f"| {match['side']} | {match['map']} {match.get('light', '')} | {rate(won, fights)} |", flush=True)
    print(f"| All | | {rate(total, fights * len(MATCHES['held_out']))} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
