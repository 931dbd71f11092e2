"""The commands that open the window."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Content, Foes, Light, Map, Party, Seed, Setup, Tactics, chosen_seed

app = typer.Typer()


def title() -> None:
    from game.ui.launch import launch
    from game.ui.title import Title

    launch(Title())


@app.command()
def fight(
    setup: Setup = None,
    party: Party = None,
    foes: Foes = None,
    map: Map = None,
    light: Light = None,
    tactics: Tactics = None,
    watch: Annotated[bool, typer.Option("--watch", help="Let the AI play both sides.")] = False,
    seed: Seed = None,
    content: Content = None,
) -> None:
    """Play one fight in the window."""
    from game.scenario import scenario_from
    from game.ui.launch import launch
    from game.ui.play.starting import fight_screen

    scenario, seed = scenario_from(setup, party, foes, map, light, tactics, content), chosen_seed(seed)
    print(f"Seed {seed}")
    launch(fight_screen(scenario, seed, watch))


@app.command()
def replay(file: Annotated[Path, typer.Argument(metavar="FILE", help="A recording.")]) -> None:
    """Watch a recording."""
    from game.recording import read_recording
    from game.ui.launch import launch
    from game.ui.replay import Replay

    launch(Replay(*read_recording(file)))
