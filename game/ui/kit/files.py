"""Choosing a file to open or a name to save under."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from game.ui import theme
from game.ui.kit.dialogs import Menu
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import Ui

MOST_LISTED = 2000


class PickFile(Screen):
    """Give `save_as` a suggested name to save; it then asks before it picks a file that exists."""

    modal = True
    last_folder: ClassVar[Path | None] = None  # where the next one starts

    def __init__(
        self,
        title: str,
        accept: Callable[[Path], object],
        suffixes: Sequence[str] = (),
        folder: Path | None = None,
        save_as: str = "",
    ) -> None:
        self.title, self.accept, self.suffixes = title, accept, tuple(suffixes)
        self.saving, self.name, self._opening = bool(save_as), save_as, True
        self.enter(next(each for each in (folder, self.last_folder, Path.cwd()) if each and each.is_dir()))

    def enter(self, folder: Path) -> None:
        found = [(not path.is_dir(), path) for path in folder.iterdir() if not path.name.startswith(".")]
        wanted = [(is_file, path) for is_file, path in found if not is_file or self._suits(path)]
        wanted.sort(key=lambda each: (each[0], each[1].name.casefold()))
        self.folder, self.listed = folder.resolve(), wanted[:MOST_LISTED]

    def _suits(self, path: Path) -> bool:
        return not self.suffixes or path.suffix.lower() in self.suffixes

    def draw(self, ui: Ui) -> None:
        box = ui.dialog(self.title, 680, 560)
        place = box.top(28)
        ui.button(place.left(60), "Up", lambda: self.enter(self.folder.parent))
        ui.button(place.left(70), "Home", lambda: self.enter(Path.home()))
        ui.label(place, str(self.folder), theme.SMALL)
        buttons = box.bottom(32)
        unnamed = "" if self.name.strip() else "Choose a file or type its name."
        ui.button(buttons.right(100), "Save" if self.saving else "Open", self.submit, primary=True, closed=unnamed)
        ui.button(buttons.right(100), "Cancel", self.close)
        rename, focus, self._opening = partial(setattr, self, "name"), self._opening and self.saving, False
        ui.entry(buttons, "File name", self.name, rename, self.submit, limit=400, focus=focus)
        with ui.scroll(box, f"files in {self.folder}") as column:
            for is_file, path in self.listed:
                icon = "scroll-unfurled" if is_file else "cubes"
                ui.row(
                    column.top(26, 1), path.name, partial(self.dropped, path), icon=icon, note="folder" * (not is_file)
                )

    def submit(self) -> None:
        self.dropped(self.folder / os.path.expanduser(self.name.strip()))  # `Path` would raise for "~draft"

    def dropped(self, file: Path) -> None:
        if file.is_dir():
            self.enter(file)
        elif self.saving and not self._suits(file):
            self.dropped(file.with_name(file.name + self.suffixes[0]))
        elif self.saving and file.exists():
            self.app.push(Menu(f"Replace {file.name}?", {"Replace": partial(self._finish, file), "Keep it": None}))
        else:
            self._finish(file)

    def _finish(self, file: Path) -> None:
        PickFile.last_folder = file.parent
        self.close()
        self.accept(file)
