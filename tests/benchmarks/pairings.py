"""Plays each background against each creature once, and counts how the fights end."""

from collections import Counter
from itertools import product

from components.game import LastFight
from content.loading import load_library
from game.scenario import scenario_from
from game.setup.staging import build_fight
from systems.ai.player import decide
from systems.engine import play_out


def main():
    library, outcomes = load_library(), Counter()
    for seed, (background, creature) in enumerate(product(library.backgrounds, library.creatures)):
        world = build_fight(scenario_from(None, background, f"creature:{creature}", "arena"), seed)
        play_out(world, decide)
        outcomes[outcome := world.single(LastFight).outcome] += 1
        if outcome == "stalled":
            print(f"stalled: {background} against {creature}, seed {seed}")
    print(dict(outcomes))


if __name__ == "__main__":
    main()
