"""`crows ref`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from content.reading import YAML_SUFFIXES
from game.cli.options import Content, Foes, Light, Map, Party, Seed, Tactics, chosen_seed

app = typer.Typer()


@app.command()
def ref(
    setup: Annotated[
        str | None,
        typer.Argument(metavar="SETUP", help="A scenario, a map or a saved table. [default: the last table]"),
    ] = None,
    party: Party = None,
    foes: Foes = None,
    map: Map = None,
    light: Light = None,
    tactics: Tactics = None,
    seed: Seed = None,
    content: Content = None,
) -> None:
    """Open the Ref's table: build, see, run, keep and show."""
    from game.ref.opening import kind_of, last_sitting, new_sitting, resumed_sitting
    from game.scenario import scenario_from
    from game.ui.launch import launch
    from game.ui.ref.files import change_map
    from game.ui.ref.importing import ImportPreview
    from game.ui.ref.screen import TableScreen

    kind = kind_of(setup, content or []) if setup else ""
    if kind == "save":
        sitting = resumed_sitting(Path(str(setup)))
    elif any((setup, party, foes, map, light, tactics, content)) or seed is not None:
        setup, map = (None, setup) if kind == "map" else (setup, map)
        seed = chosen_seed(seed)
        sitting = new_sitting(scenario_from(setup, party, foes, map, light, tactics, content, needs=()), seed)
        print(f"Seed {seed}")
    else:
        sitting = last_sitting()
    screen = TableScreen(sitting)
    importing = (
        map and Path(map).suffix.lower() not in ("", *YAML_SUFFIXES) and not (foes or light or kind == "scenario")
    )
    previews = [ImportPreview(Path(str(map)), partial(change_map, screen))] if importing else []
    try:
        launch(screen, *previews)
    finally:
        screen.meter.close()
