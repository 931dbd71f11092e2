"""Saving a picture of the table, as the Ref or the players see it."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from content.errors import InputError
from game.scene.data import Scene
from game.ui.pictures import PNG_SQUARE, known_part, largest_square, write_png
from game.ui.ref.forms import Field, Form
from game.ui.ref.saving import ask_where

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen

VIEWS = {"ref": "Your view", "players": "The players' view"}
SMALLEST_SQUARE, LARGEST_SQUARE = 4, 280
ADVICE = "Yours is lit throughout while the work light is on. The players' is cut down to what they know."


def save_picture(screen: TableScreen) -> None:
    table, terrain = screen.table, screen.scene.terrain

    def accept(values: dict[str, Any]) -> None:
        scene = table.view.scene() if values["view"] == "ref" else table.players_scene(screen.scene.level)
        if not known_part(scene):
            raise InputError("The players have seen nothing of this level.")
        write = partial(_write, screen, scene, values["size"])
        ask_where(screen, "Save a picture", "", f"{screen.sitting.title}_{values['view']}.png", write)

    most = min(largest_square(terrain.width, terrain.height), LARGEST_SQUARE)
    fields = [
        Field("size", "Pixels a square", min(PNG_SQUARE, most), SMALLEST_SQUARE, most),
        Field("view", "Showing", "ref", options=VIEWS),
    ]
    screen.app.push(Form("Save a picture", fields, accept, ADVICE))


def _write(screen: TableScreen, scene: Scene, square: int, path: Path) -> None:
    """Black margins would tell the players how large the level is, and where in it they are."""
    arts = (Path(level.art.file) for level in screen.table.world.levels.values() if level.art)
    if path.resolve() in map(Path.resolve, arts):
        raise InputError("is the picture that this map is drawn on; choose another name", path)
    write_png(path, scene, square, known_part(scene))
