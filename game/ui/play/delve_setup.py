"""Setting up one delve."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from components.delve import DelveSettings
from content.loading import load_library
from game.campaign import first_dungeons
from game.cli.options import chosen_seed
from game.delving import start_delve
from game.ui import theme
from game.ui.kit import Box, PickFile, Ui
from game.ui.play import delve_rules
from game.ui.play.delving import delve_screen
from game.ui.play.party import PartyMaker
from maps.loading import load_map
from maps.mapfile import MapFile

UNCHARTED = "Somewhere uncharted"


class DelveSetup(PartyMaker):
    def __init__(self) -> None:
        super().__init__(load_library())
        self.maps: list[MapFile | None] = [*map(load_map, first_dungeons()), None]
        self.map = self.maps[0]
        self.settings = DelveSettings()

    def openers(self) -> dict[str, Callable[[Path], None]]:
        return super().openers() | {"map": self.open_map}

    def open_map(self, path: Path) -> None:
        self.maps.append(load_map(path))
        self.map = self.maps[-1]

    def draw_destination(self, ui: Ui, box: Box) -> None:
        ui.button(box.bottom(42, 10), "Go in", self.begin, icon="torch", primary=True)
        delve_rules.draw_delve_rules(
            ui, box.bottom(delve_rules.HEIGHT), self.settings, partial(setattr, self, "settings")
        )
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
