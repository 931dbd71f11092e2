"""The title screen. Its entries are the `ENTRIES` of every `game/ui/*/menu.py`."""

import importlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.ui import theme
from game.ui.backdrop import draw_backdrop
from game.ui.kit import App, Screen, Ui, paint

LESSER = 80  # entries from this order on share the last row
NOTICE = "An unofficial fan tool. Crows: Fortune or Death belongs to MCDM Productions."


class Entry(NamedTuple):
    """Import your screens inside these functions, so that the title appears at once."""

    label: str
    icon: str
    text: str
    order: int  # Continue is 0, Delve 20, Fight 30, Recordings 80 and Settings 90
    open: Callable[[App], object]
    offered: Callable[[], bool] = lambda: True
    takes: Callable[[App, Path], bool] = lambda app, file: False  # opens a dropped file, if it is of your kind


def all_entries() -> list[Entry]:
    menus = sorted(Path(__file__).parent.glob("*/menu.py"))
    entries = [entry for menu in menus for entry in importlib.import_module(f"game.ui.{menu.parent.name}.menu").ENTRIES]
    return sorted(entries, key=lambda entry: entry.order)


class Title(Screen):
    def shown(self) -> None:
        self.entries = [entry for entry in all_entries() if entry.offered()]

    def draw(self, ui: Ui) -> None:
        main = [entry for entry in self.entries if entry.order < LESSER]
        lesser = [*self.entries[len(main) :], Entry("Quit", "", "", 100, App.quit)]
        draw_backdrop(ui, torches=True, lively=self.app.preferences.flicker)
        ui.label(ui.box.bottom(30), NOTICE, theme.SMALL, theme.FAINT, "centre")
        page = ui.box.centred(520, 258 + 45 * len(main) + 60)
        emblem = page.top(86, 0)
        ui.sketch.stamp(paint.glow(round(250 * ui.scale), theme.BLOOD, 170), ui.px(emblem).center)
        ui.icon(emblem, "raven", theme.INK)
        name = page.top(108, 0)
        ui.label(name.inset(0, -4).bottom(108), "CROWS", theme.BANNER, theme.BLACK, "centre")
        ui.label(name, "CROWS", theme.BANNER, align="centre")
        ui.label(page.top(26, 6), "F o r t u n e   o r   D e a t h", theme.HEADING, theme.INK, "centre")
        ui.flourish(page.top(12, 20).inset(80, 0))
        menu = page.inset(110, 0)
        cells = [menu.top(40, 5) for _ in main] + menu.inset(0, 6).top(30).columns(len(lesser), 4)
        for index, (cell, entry) in enumerate(zip(cells, main + lesser, strict=True)):
            icon = entry.icon if entry in main else ""
            ui.button(cell, entry.label, partial(entry.open, self.app), icon=icon, primary=index == 0)
            if ui.hot(ui.spots[-1]):
                ui.label(ui.box.inset(0, 30).bottom(22), entry.text, theme.STORY, align="centre")

    def back(self) -> None:
        """Escape never closes the game by accident."""

    def dropped(self, file: Path) -> None:
        if not any(entry.takes(self.app, file) for entry in all_entries()):
            self.app.notify(f"Nothing here opens {file.name}.")
