"""`crows render`."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from content.errors import InputError
from game.cli.options import Content
from game.cli.refusing import refuse

if TYPE_CHECKING:
    from game.scene.data import Scene, Viewer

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
        _spare_art(output, (beat.scene for beat in beats))
        if kind == ".gif":
            write_gif(output, beats, scale)
        else:
            write_png(output, beats[-1].scene, scale)
    elif kind == ".gif":
        raise InputError("only a recording makes a .gif; `crows sim --record DIR` makes recordings", file)
    else:
        from game.scene.staged import staged_scene

        scene = staged_scene(file, viewer, level, content or [])
        _spare_art(output, _every_level(file, content or []))
        write_png(output, scene, scale)
    print(f"Wrote {output}")


def _every_level(file: str, packs: list[Path]) -> Iterator["Scene"]:
    from game.scene.staged import staged_scene

    with suppress(InputError):  # of the level after the last
        for level in count():
            yield staged_scene(file, "ref", level, packs)


def _spare_art(output: Path, scenes: Iterable["Scene"]) -> None:
    """An import leaves `tower.png` beside `tower.yaml`, which is just the name that one would give its picture."""
    if output.exists() and any(scene.art and Path(scene.art.file).resolve() == output.resolve() for scene in scenes):
        raise InputError("is the map's own art, which the picture would replace; name another", output)
