"""`crows render`."""

import os
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from content.errors import InputError
from game.cli.options import Content
from game.cli.refusing import refuse

if TYPE_CHECKING:
    from game.scene.data import Viewer

app = typer.Typer()


class View(StrEnum):
    ref = "ref"
    player = "player"


@app.command()
def render(
    context: typer.Context,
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
    viewer: Viewer = "ref" if view == View.ref else "party"
    if is_recording(path):
        beats = read_recording(path)[1]
        refuse(context, "--level --content", "does not go with a recording, which holds only what was seen")
        if beats[0].scene.viewer != viewer:
            refuse(context, "--view", f"{view} is not the view that was recorded, and a recording holds no other")
        if kind == ".gif":
            write_gif(output, beats, scale)
        else:
            write_png(output, beats[-1].scene, scale)
    elif kind == ".gif":
        raise InputError("only a recording makes a .gif; `crows sim --record DIR` makes recordings", file)
    else:
        from game.scene.staged import staged_scene

        write_png(output, staged_scene(file, viewer, level, content or []), scale)
    print(f"Wrote {output}")
