"""The preview of an import: the map, what was guessed or dropped, and the Ref's corrections."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from content.schema.basics import Brightness
from game.ref.views import RefView, note_prop
from game.setup.schema import Scenario
from game.setup.staging import stage
from game.ui import theme
from game.ui.board import Board, Ring
from game.ui.board.art import load_art, readable
from game.ui.hud.forecast import Forecast, draw_forecast
from game.ui.hud.stage import square_tip
from game.ui.kit import Action, Box, Key, Pointer, Screen, Ui
from game.ui.kit.dialogs import ACCEPT
from game.ui.ref.forms import caption, titled
from game.ui.ref.shade import Lines
from game.wording import sentence
from maps.grid import Square
from maps.importers.draft import Choices, Imported
from maps.importers.formats import import_map
from maps.layout import doors_of
from maps.mapfile import MapFile


class ImportPreview(Screen):
    modal = True

    def __init__(self, path: Path, imported: Imported, accept: Callable[[MapFile], object]) -> None:
        self.path, self.accept = path, accept
        self.board = Board(self._pointed)
        self.board.ground.ruled = True
        self.choices, self._layers = Choices(), ""
        self._show(imported)
        if (art := self.scene.art) and self.imported.format == "picture":
            load_art(art)  # it is all that there is to import

    def change(self, **changes: object) -> None:
        """A correction that cannot be made leaves things as they were."""
        choices = replace(self.choices, **changes)
        self._show(import_map(self.path, choices))
        self.choices = choices
        if "double" in changes:
            self.board.fitted_to = None

    def _show(self, imported: Imported) -> None:
        self.imported, self._walls = imported, Lines(imported.map.walls, theme.STEEL)
        view = RefView(stage(Scenario(map=self.imported.map), 0))
        view.work_light = True
        scene, notes = view.scene(), (note_prop("Note", each.at, each.text) for each in self.imported.map.notes)
        self.scene = replace(scene, props=(*scene.props, *notes))
        if scene.art and not readable(scene.art):
            self.imported.dropped.append("the picture, which is damaged")

    def _pointed(self, pointer: Pointer, square: Square) -> None:
        if pointer.kind == "click" and self.scene.terrain.holds(*square):
            self.change(start=square)

    def draw(self, ui: Ui) -> None:
        map_, terrain = self.imported.map, self.scene.terrain
        box = ui.dialog(f"Import {map_.name}", ui.box.w - 120, ui.box.h - 50)
        side = box.right(330, 16)
        ui.plate(box, theme.WELL._replace(top=theme.BLACK, bottom=theme.BLACK))
        start = [Ring(at, theme.SIDES["party"]) for at in map_.starts.party[:1]]
        self.board.draw(ui, box.inset(3), self.scene, [*start, self._walls])
        cancel, accept = side.bottom(32, 8).columns(2)
        ui.button(cancel, "Cancel", self.close)
        ui.button(accept, "Use this map", self.submit, primary=True)
        ui.label(side.top(22, 2), self.imported.format, theme.HEADING)
        counts = f"{terrain.width} by {terrain.height} squares; doors {len(doors_of(map_))}; lights {len(map_.lights)}"
        ui.paragraph(side, counts)
        self._draw_choices(ui, side)
        with ui.scroll(side, "import report") as column:
            for heading, lines in (("Guessed", self.imported.guessed), ("Dropped", self.imported.dropped)):
                if lines:
                    caption(ui, column, heading)
                for line in lines:
                    ui.paragraph(column, sentence(line) + ".", theme.SMALL, theme.INK, gap=4, terms=False)
        self._draw_tip(ui, box)

    def _draw_tip(self, ui: Ui, box: Box) -> None:
        camera, hovered = self.board.camera, self.board.hovered
        if hovered and not ui.controls.dragging:
            square = Box(*(side / ui.scale for side in (*camera.pixel(*hovered), camera.size, camera.size)))
            draw_forecast(ui, box, square, square_tip(self.scene, hovered), Forecast(), [])

    def _draw_choices(self, ui: Ui, box: Box) -> None:
        format_, light = self.imported.format, self.imported.map.light_on(0)
        ui.tabs(box.top(24), titled(get_args(Brightness)), light, lambda light: self.change(light=light))
        self._draw_toggle(ui, box, "reachable_only", "What cannot be reached is rock")
        self._draw_toggle(ui, box, "double", "Two squares to a cell")
        if format_ == "Universal VTT":
            self._draw_toggle(ui, box, "open_doors", "See-through portals are open doors")
        if format_ == "Tiled":
            named = tuple(name.strip() for name in self._layers.split(",") if name.strip())
            change, submit = partial(setattr, self, "_layers"), partial(self.change, wall_layers=named, start=None)
            ui.entry(box.top(26), "Wall layers, with commas; then Enter", self._layers, change, submit, 200)
        ui.paragraph(box, "Click the map to move the start. Walls and doors can be mended under Build.", theme.SMALL)

    def _draw_toggle(self, ui: Ui, box: Box, choice: str, label: str) -> None:
        start = None if choice == "double" else self.choices.start
        ui.toggle(
            box.top(22, 3), label, getattr(self.choices, choice), lambda on: self.change(**{choice: on}, start=start)
        )

    def dropped(self, file: Path) -> None:
        self.close()
        self.app.top.dropped(file)

    def keys(self) -> dict[Key, Action]:
        return {ACCEPT: self.submit}

    def submit(self) -> None:
        self.close()
        self.accept(self.imported.map)
