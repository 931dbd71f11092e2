"""Ready-made modal screens. Push one: `self.app.push(Menu("Sell it?", {"Sell": sell, "Keep": None}))`."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.ui import theme
from game.ui.kit import keys
from game.ui.kit.screen import Screen
from game.ui.kit.spots import Action, Tip
from game.ui.kit.widgets import Ui

ACCEPT = keys.key("accept", "Accept", "return")
NUMBERS = [keys.key(f"option_{number}", f"Option {number}", str(number)) for number in range(1, 10)]


class Option(NamedTuple):
    label: str
    action: Action | None = None
    icon: str = ""
    note: str = ""
    closed: str = ""
    tip: Tip = ""


class Message(Screen):
    modal = True

    def __init__(self, title: str, text: str) -> None:
        self.title, self.text = title, text

    def draw(self, ui: Ui) -> None:
        box = ui.dialog(self.title, 560, ui.height(self.text, 510) + 150)
        ui.button(box.bottom(32).centred(140, 32), "Close", self.close, primary=True)
        with ui.scroll(box, "message") as column:
            ui.paragraph(column, self.text)

    def keys(self) -> dict[keys.Key, Action]:
        return {ACCEPT: self.close}


class Menu(Screen):
    """A question and its answers, as labels and actions or as `Option`s. It closes before it calls one."""

    modal = True

    def __init__(self, title: str, options: Mapping[str, Action | None] | Sequence[Option], text: str = "") -> None:
        self.title, self.text = title, text
        self.options = [Option(*pair) for pair in options.items()] if isinstance(options, Mapping) else options

    def draw(self, ui: Ui) -> None:
        text_height = ui.height(self.text, 440) + 10 if self.text else 0
        box = ui.dialog(self.title, 480, 100 + text_height + 36 * len(self.options))
        ui.button(box.inset(-10, -66).top(24).right(24), "Close", self.close, icon="x-mark")
        if self.text:
            ui.paragraph(box, self.text, gap=10)
        with ui.scroll(box, "menu") as column:
            for option in self.options:
                row = column.top(32, 4)
                ui.plate(row, theme.WELL)
                pick = partial(self.pick, option)
                ui.row(
                    row, option.label, pick, icon=option.icon, note=option.note, closed=option.closed, tip=option.tip
                )

    def keys(self) -> dict[keys.Key, Action]:
        return {key: partial(self.pick, option) for key, option in zip(NUMBERS, self.options, strict=False)}

    def pick(self, option: Option) -> None:
        if option.closed:
            self.app.notify(option.closed)
            return
        self.close()
        if option.action:
            option.action()


class AskText(Screen):
    modal = True

    def __init__(self, title: str, accept: Callable[[str], object], text: str = "", limit: int = 200) -> None:
        self.title, self.accept, self.text, self.limit = title, accept, text, limit
        self._fresh = True

    def draw(self, ui: Ui) -> None:
        box = ui.dialog(self.title, 520, 180)
        change = partial(setattr, self, "text")
        ui.entry(box.top(32), "Type here", self.text, change, self.submit, self.limit, focus=self._fresh)
        self._fresh = False
        cancel, accept = box.bottom(32).columns(2)
        ui.button(cancel, "Cancel", self.close)
        ui.button(accept, "OK", self.submit, primary=True)

    def submit(self) -> None:
        self.close()
        self.accept(self.text.strip())


class KeyList(Screen):
    """The keys that work on the screen beneath. Choosing one rebinds it."""

    modal = True

    def __init__(self, listed: Sequence[keys.Key]) -> None:
        self.listed = listed
        self.waiting: keys.Key | None = None

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("Keys", 860, 200 + 27 * -(-len(self.listed) // 2))
        buttons = box.bottom(32)
        ui.button(buttons.right(140), "Close", self.close, primary=True)
        ui.button(buttons.right(160), "Restore defaults", self.restore)
        advice = "Choose a key to change it. Tab moves among buttons; Enter clicks and Shift+Enter right-clicks."
        ui.label(box.bottom(24), advice, theme.SMALL)
        with ui.scroll(box, "keys") as column:
            for cell, key in zip(column.grid(len(self.listed), 2, 25, 2), self.listed, strict=True):
                bound = " or ".join(map(keys.spelled, keys.bindings(key, self.app.preferences.keys)))
                note = "press a key" if key == self.waiting else bound or "none"
                ui.row(cell, key.does, partial(setattr, self, "waiting", key), note=note, chosen=key == self.waiting)

    def any_key(self, name: str) -> bool:
        if not self.waiting:
            return False
        preferences = self.app.preferences
        if name not in ("escape", "tab"):
            kept = {key: bound for key, bound in preferences.keys.items() if bound != name}
            preferences.keys = kept | {self.waiting.id: name}
            preferences.save()
        self.waiting = None
        return True

    def restore(self) -> None:
        self.app.preferences.keys = {}
        self.app.preferences.save()
