"""The Build tab: brushes and stamps for the ground."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from msgspec.structs import replace

from components import ref as r
from components.site import Door
from content.errors import InputError
from content.schema.basics import Brightness
from game.ui import theme
from game.ui.board import Overlay, Ray
from game.ui.kit import Box, Ui
from game.ui.ref import dialogs
from game.ui.ref.forms import Field, Form, caption, chip, titled
from game.ui.ref.goods import pick_loot
from game.ui.ref.keyed import ask_stairs, lay_feature
from game.ui.ref.tools import HAND, Brush, DoorPen, Eraser, Stamp, Stroke, Tool, WallPen
from maps import terrain
from maps.grid import Side, Square
from maps.mapfile import MAX_HEIGHT, MAX_SIDE, Art, DoorKind
from maps.pictures import open_picture, picture_bytes, size_of

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen

GROUNDS = {
    terrain.FLOOR: ("Floor", "footprint"),
    terrain.WALL: ("Wall", "cubes"),
    terrain.RUBBLE: ("Rubble", "groundbreaker"),
    terrain.LOW_OBSTACLE: ("Low cover", "barrier"),
    terrain.SHALLOWS: ("Shallows", "droplets"),
    terrain.DEEP: ("Deep", "ocean-emblem"),
    terrain.NARROW: ("Narrow", "divert"),
}
DOORS: dict[DoorKind, tuple[str, str]] = {
    "door": ("Door", "key-basic"),
    "secret": ("Secret", "hood"),
    "portcullis": ("Portcullis", "metal-gate"),
    "curtain": ("Curtain", "cloak-and-dagger"),
    "window": ("Window", "mirror"),
}
ALIGNED_SQUARES = 3


@dataclass
class Aligner(Tool):
    def marks(self, screen: TableScreen, stroke: Stroke) -> list[Overlay]:
        (x1, y1), (x2, y2) = stroke[0], stroke[-1]
        shares = [n / ALIGNED_SQUARES for n in range(ALIGNED_SQUARES + 1)]
        upright = [Ray((x1 + (x2 - x1) * n, y1), (x1 + (x2 - x1) * n, y2), theme.GOLD) for n in shares]
        return [*upright, *(Ray((x1, y1 + (y2 - y1) * n), (x2, y1 + (y2 - y1) * n), theme.GOLD) for n in shares)]

    def finish(self, screen: TableScreen, stroke: Stroke) -> None:
        (x1, y1), (x2, y2), art = stroke[0], stroke[-1], screen.scene.art
        side = (abs(x2 - x1) + abs(y2 - y1)) / 2 / ALIGNED_SQUARES
        if art and side * art.square >= 2:
            square = round(side * art.square, 2)
            corner = art.origin[0] + min(x1, x2) * art.square, art.origin[1] + min(y1, y2) * art.square
            left, top = (round((pixel + square / 2) % square - square / 2, 1) for pixel in corner)
            _lay_picture(screen, replace(art, square=square, origin=(left, top)))
            screen.tool = HAND


def _lay_picture(screen: TableScreen, art: Art) -> None:
    """The level takes the picture's size."""
    size = size_of(open_picture(picture_bytes(Path(art.file)), art.file), art.turned)
    width, height = (round((pixels - start) / art.square) for pixels, start in zip(size, art.origin, strict=True))
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise InputError(f"That would make the map {width} by {height} squares; each side must be 1 to {MAX_SIDE}.")
    screen.rule(r.RefReframe(width, height, art))
    screen.fit()


def _tools(screen: TableScreen) -> dict[str, list[Tool]]:
    def hang(kind: DoorKind, square: Square, side: Side | None) -> None:
        screen.rule(r.RefDoor(Door(side, kind), at=square))

    ground: list[Tool] = [
        Brush(name, icon, f"Drag to paint {terrain.SQUARE_NAMES[char]}.", partial(r.RefPaint, char=char))
        for char, (name, icon) in GROUNDS.items()
    ]
    ground.append(
        Brush("Height", "mountains", "Drag to set the floor's height.", lambda at: r.RefRaise(at, screen.height))
    )
    walls: list[Tool] = [WallPen("Thin wall", "guarded-tower", "Drag from corner to corner, or click an edge.")]
    walls += [
        DoorPen(name, icon, "Click a square, or an edge between two.", partial(hang, kind))
        for kind, (name, icon) in DOORS.items()
    ]
    walls.append(Eraser("Erase", "x-mark", "Drag over doors, thin walls, lights, notes, traps, stairs and loot."))
    things: list[Tool] = [
        Stamp("Light", "torch", "Click to set a torch.", lambda at: screen.rule(r.RefLamp(5, 5, at=at))),
        Stamp("Trap", "bear-trap", "Click to lay a trap, a chest, a lever or a statue.", partial(lay_feature, screen)),
        Stamp("Loot", "gem", "Click to leave something there.", lambda at: pick_loot(screen, at=at)),
        Stamp("Note", "quill-ink", "Click to write a note.", partial(dialogs.write_note, screen)),
        Stamp("Way out", "shoe-prints", "Click to add or remove one.", lambda at: screen.rule(r.RefExit(at=at))),
        Stamp(
            "Stairs",
            "hole-ladder",
            "Click where they start. They may lead to a new level.",
            partial(ask_stairs, screen),
        ),
    ]
    return {"Ground": ground, "Walls and doors": [*walls, HAND], "Things": things}


def draw_palette(ui: Ui, box: Box, screen: TableScreen, tools: list[Tool]) -> None:
    for cell, tool in zip(box.grid(len(tools), 4, 48, 3), tools, strict=True):
        chosen = tool.name == screen.tool.name
        take = partial(screen.take, HAND if chosen else tool)
        ui.card(
            cell, tool.name, tool.icon, colour=theme.GOLD, chosen=chosen, finish=theme.BUTTON, click=take, tip=tool.hint
        )
    box.top(2, 0)


def draw_build(ui: Ui, box: Box, screen: TableScreen) -> None:
    for title, tools in _tools(screen).items():
        caption(ui, box, title)
        draw_palette(ui, box, screen, tools)
    if isinstance(screen.tool, Brush):
        ui.tabs(box.top(24), {False: "Freehand", True: "Rectangle"}, screen.boxed, partial(setattr, screen, "boxed"))
    if screen.tool.name == "Height":
        change = partial(setattr, screen, "height")
        ui.stepper(box.top(24), "Squares high", screen.height, change, -MAX_HEIGHT, MAX_HEIGHT)
    caption(ui, box, "The place")
    level = screen.table.world.levels[screen.scene.level]
    ui.tabs(box.top(24, 3), titled(get_args(Brightness)), level.light, lambda light: screen.rule(r.RefAmbient(light)))
    size, align = box.top(24).columns(2, 3)
    chip(ui, size, "Size and grid", partial(_ask_frame, screen))
    hint = f"Drag a box over exactly {ALIGNED_SQUARES} by {ALIGNED_SQUARES} of the picture's own squares."
    aligner = Aligner("Align picture", "chessboard", hint)
    closed = "" if level.art else "This map has no picture. Drop one on the window."
    chip(ui, align, aligner.name, partial(screen.take, aligner), screen.tool == aligner, hint, closed)


def _ask_frame(screen: TableScreen) -> None:
    scene = screen.scene

    def reframe(values: dict[str, Any]) -> None:
        if scene.art:
            _lay_picture(screen, replace(scene.art, square=values["square"], origin=(values["x"], values["y"])))
        else:
            screen.rule(r.RefReframe(values["width"], values["height"], None))
            screen.fit()

    if scene.art:
        fields = [
            Field("square", "Pixels a square", float(scene.art.square), 2, 4000),
            Field("x", "First column at", float(scene.art.origin[0]), -4000, 4000),
            Field("y", "First row at", float(scene.art.origin[1]), -4000, 4000),
        ]
    else:
        fields = [
            Field("width", "Squares across", scene.terrain.width, 1, MAX_SIDE),
            Field("height", "Squares down", scene.terrain.height, 1, MAX_SIDE),
        ]
    text = "In the picture's own pixels." if scene.art else "The map grows or shrinks at its right and bottom."
    screen.app.push(Form("Size and grid", fields, reframe, text))
