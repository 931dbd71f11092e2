"""`crows render`."""

import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from content.errors import InputError
from game.cli.options import Content

app = typer.Typer()


class View(StrEnum):
    ref = "ref"
    player = "player"


@app.command()
def render(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A scenario, map or recording, or a shipped id.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="OUT", help="A .png, or for a recording a .gif.")],
    view: Annotated[View, typer.Option(help="Everything, or only what the party sees.")] = View.ref,
    scale: Annotated[
        int | None, typer.Option(min=4, max=280, metavar="PIXELS", help="To a square. [default: 70]")
    ] = None,
    level: Annotated[int | None, typer.Option(min=0, metavar="N", help="Of a map with several.")] = None,
    content: Content = None,
) -> None:
    """Draw a scenario, map or recording as a picture."""
    from game.recording import is_recording, read_recording
    from game.ui.pictures import write_gif, write_png

    kind, path = output.suffix.lower(), Path(os.path.expanduser(file))
    if kind not in (".png", ".gif"):
        raise InputError("a picture's name must end in .png or .gif", output)
    if output.resolve() == path.resolve():
        raise InputError("the picture would replace the file that it is drawn from", output)
    if is_recording(path) and kind == ".gif":
        write_gif(output, read_recording(path)[1], scale)
    elif is_recording(path):
        write_png(output, read_recording(path)[1][-1].scene, scale)
    elif kind == ".gif":
        raise InputError("only a recording makes a .gif; `crows sim --record DIR` makes recordings", file)
    else:
        from game.scene.staged import staged_scene

        write_png(output, staged_scene(file, "ref" if view == View.ref else "party", level, content or []), scale)
    print(f"Wrote {output}")
