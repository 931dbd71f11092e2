"""The fights behind a batch's figures, played again from their seeds and recorded."""

from functools import partial
from itertools import islice
from pathlib import Path

from components.delve import Delve
from content.counting import counted
from game.lab.batch import trial_seed
from game.lab.delves import MOST_ACTIONS
from game.lab.findings import Showing
from game.lab.simulation import command_line
from game.lab.tally import Tally
from game.recording import write_recording
from game.scene.beats import Beat
from game.scene.projection import Projector
from game.scene.witness import Witness
from game.setup.schema import Scenario
from game.setup.staging import build_fight
from systems.ai.player import decide
from systems.engine import advance, resolve
from systems.world import World

FIRST_RECORDED = 20


def beats_of(world: World) -> list[Beat]:
    """A delve is seen as its party saw it, so that the view stays with them."""
    delving = world.single(Delve) is not None
    witness = Witness(Projector(world, "party" if delving else "ref"))
    world.emit = witness.hear
    for action in islice(iter(partial(advance, world), None), MOST_ACTIONS if delving else None):
        resolve(world, action, decide)
        witness.look()
    return witness.beats


def replays_folder(report: Path) -> Path:
    return report.absolute().with_name(f"{report.stem}-replays")


def record_case(folder: Path, number: int, label: str, showings: dict[str, Showing]) -> dict[str, str]:
    """Returns the commands that play the recordings, by what each shows."""
    commands = {}
    for name, (text, start) in showings.items():
        write_recording(path := folder / f"{number}-{name}.json", f"{label} ({name})", beats_of(start()))
        commands[f"{name.capitalize()}: {text}"] = command_line("replay", str(path))
    return commands


def record_fights(folder: Path, scenario: Scenario, tally: Tally, seed: int) -> str:
    """The typical, best and worst fights, and the first few. Returns a line that says which files are of this run."""
    seeds = {name: example.seed for name, example in tally.summary().examples.items()}
    first = min(tally.fights, FIRST_RECORDED)
    seeds |= {f"fight-{n + 1:02}": trial_seed(seed, n) for n in range(first)}
    for own_seed in dict.fromkeys(seeds.values()):
        beats = beats_of(build_fight(scenario, own_seed))
        for name in (name for name, each in seeds.items() if each == own_seed):
            write_recording(folder / f"{name}.json", f"{scenario.name} ({name})", beats)
    earlier = [path for path in folder.glob("fight-*.json") if path.stem not in seeds]
    others = (
        f" Not of this run: {counted(len(earlier), 'other file')} there, from {min(earlier).name}." if earlier else ""
    )
    return f"Recorded in {folder}: the typical, best and worst, and the first {counted(first, 'fight')}.{others}"
