"""The fights behind a batch's figures, played again from their seeds and recorded."""

from pathlib import Path

from game.lab.batch import trial_seed
from game.lab.tally import Tally
from game.recording import write_recording
from game.scene.beats import Beat
from game.scene.projection import Projector
from game.scene.witness import Witness
from game.setup.schema import Scenario
from game.setup.staging import build_fight
from systems.ai.player import decide
from systems.engine import advance, resolve

FIRST_RECORDED = 20


def beats_of(scenario: Scenario, seed: int) -> list[Beat]:
    world = build_fight(scenario, seed)
    witness = Witness(Projector(world, "ref"))
    world.emit = witness.hear
    while action := advance(world):
        resolve(world, action, decide)
        witness.look()
    return witness.beats


def record_fights(folder: Path, scenario: Scenario, tally: Tally, seed: int) -> None:
    """The typical, best and worst fights, and the first few."""
    seeds = {name: example.seed for name, example in tally.summary().examples.items()}
    seeds |= {f"fight-{n + 1:02}": trial_seed(seed, n) for n in range(min(tally.fights, FIRST_RECORDED))}
    for own_seed in dict.fromkeys(seeds.values()):
        beats = beats_of(scenario, own_seed)
        for name in (name for name, each in seeds.items() if each == own_seed):
            write_recording(folder / f"{name}.json", f"{scenario.name} ({name})", beats)
