"""`crows ref`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from content.reading import YAML_SUFFIXES
from game.cli.options import Content, Foes, Light, Map, Party, Seed, Tactics, chosen_seed
from game.cli.refusing import given, refuse

app = typer.Typer()


@app.command()
def ref(
    context: typer.Context,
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
    from maps.importers.formats import import_map

    kind = kind_of(setup, content or []) if setup else ""
    if kind == "save":
        refuse(context, " ".join(given(context)), f"is for a new table, and {setup} is a saved one")
        sitting = resumed_sitting(Path(str(setup)))
    elif setup or given(context):
        if kind == "map":
            refuse(context, "--map", f"would replace {setup}, which is a map too")
            setup, map = None, setup
        seed = chosen_seed(seed)
        sitting = new_sitting(scenario_from(setup, party, foes, map, light, tactics, content, needs=()), seed)
        print(f"Seed {seed}")
    else:
        sitting = last_sitting()
    screen = TableScreen(sitting)
    importing = (
        map and Path(map).suffix.lower() not in ("", *YAML_SUFFIXES) and not (foes or light or kind == "scenario")
    )
    path = Path(str(map))
    previews = [ImportPreview(path, import_map(path), partial(change_map, screen))] if importing else []
    try:
        launch(screen, *previews)
    finally:
        screen.meter.close(exiting=True)
