"""Setting up one delve."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from components.delve import DelveSettings
from content.loading import load_library
from game.campaign import first_dungeons
from game.cli.options import chosen_seed
from game.delving import start_delve
from game.ui import theme
from game.ui.kit import Box, PickFile, Ui
from game.ui.play.delving import delve_screen
from game.ui.play.party import PartyMaker
from maps.loading import load_map
from maps.mapfile import MapFile

CLOCKS = {"points": "Activity", "rooms": "1d6 rooms", "timer": "30 minutes"}
UNCHARTED = "Somewhere uncharted"


class DelveSetup(PartyMaker):
    def __init__(self) -> None:
        super().__init__(load_library())
        self.maps: list[MapFile | None] = [*map(load_map, first_dungeons()), None]
        self.map = self.maps[0]
        self.settings = DelveSettings()

    def _set(self, setting: str, value: object) -> None:
        self.settings = replace(self.settings, **{setting: value})

    def open_map(self, path: Path) -> None:
        self.maps.append(load_map(path))
        self.map = self.maps[-1]

    def draw_destination(self, ui: Ui, box: Box) -> None:
        settings = self.settings
        ui.button(box.bottom(42, 10), "Go in", self.begin, icon="torch", primary=True)
        tip = "Otherwise a monster's figures are learned by lore and by fighting it."
        ui.toggle(box.bottom(24), "Know every monster", settings.show_all, partial(self._set, "show_all"), tip)
        tip = "The printed tables are for four crows. Otherwise wanderers are scaled to the party."
        ui.toggle(
            box.bottom(24),
            "Printed encounters",
            settings.printed_encounters,
            partial(self._set, "printed_encounters"),
            tip,
        )
        ui.tabs(box.bottom(28), CLOCKS, settings.clock, partial(self._set, "clock"))
        ui.label(box.bottom(18), "A dungeon turn is measured in", theme.CAPTION)
        ui.heading(box, "The dungeon")
        with ui.scroll(box, "dungeons") as column:
            for each in self.maps:
                name, choose = (each.name or "Your map") if each else UNCHARTED, partial(setattr, self, "map", each)
                ui.row(column.top(28, 2), name, choose, icon="tower" if each else "compass", chosen=each is self.map)
            ui.row(
                column.top(28, 10),
                "From a file",
                lambda: self.app.push(PickFile("Open a map", self.open_map)),
                icon="load",
            )
            ui.paragraph(column, self.map.text if self.map else "A new dungeon, made for this party.", theme.STORY)

    def begin(self) -> None:
        world = start_delve(self.library, chosen_seed(None), self.party, self.map, self.settings, played=True)
        self.app.push(delve_screen(world))
