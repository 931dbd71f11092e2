"""Ready-made modal screens. Push one: `self.app.push(Menu("Sell it?", {"Sell": sell, "Keep": None}))`."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from game.ui import theme
from game.ui.kit import keys
from game.ui.kit.screen import Screen
from game.ui.kit.spots import Action, Tip
from game.ui.kit.widgets import Ui

ACCEPT = keys.key("accept", "Accept", "return")
NUMBERS = [keys.key(f"option_{number}", f"Option {number}", str(number)) for number in range(1, 10)]
SEARCHED_FROM = 20  # options in a menu, which then takes typing in place of numbers


def matches(search: str, *texts: str) -> bool:
    whole = " ".join(texts).casefold()
    return all(word in whole for word in search.casefold().split())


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
        self.search, self._fresh = "", True
        self._numbers = NUMBERS[: len(self.options)] if len(self.options) < SEARCHED_FROM else []

    def draw(self, ui: Ui) -> None:
        text_height = ui.height(self.text, 440) + 10 if self.text else 0
        box = ui.dialog(self.title, 480, 100 + text_height + 36 * len(self.options))
        ui.button(box.inset(-10, -66).top(24).right(24), "Close", self.close, icon="x-mark")
        if self.text:
            ui.paragraph(box, self.text, gap=10)
        found = [option for option in self.options if matches(self.search, option.label, option.note)]
        if len(self.options) >= SEARCHED_FROM:
            first = partial(self.pick, found[0]) if found and self.search else None
            ui.entry(box.top(28), "Search", self.search, partial(setattr, self, "search"), first, focus=self._fresh)
            self._fresh = False
        with ui.scroll(box, f"menu {self.search}") as column:
            if self.search and not found:
                ui.paragraph(column, "Nothing matches.", theme.STORY)
            for option, key in zip_longest(found, self._numbers):
                row = column.top(32, 4)
                if self._numbers:
                    ui.label(
                        row.left(12, 4), self.app.binding(key) if key else "", theme.CAPTION, theme.FAINT, "centre"
                    )
                ui.plate(row, theme.WELL)
                pick = partial(self.pick, option)
                ui.row(
                    row, option.label, pick, icon=option.icon, note=option.note, closed=option.closed, tip=option.tip
                )

    def keys(self) -> dict[keys.Key, Action]:
        return {key: partial(self.pick, option) for key, option in zip(self._numbers, self.options, strict=False)}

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
    """Choosing a key rebinds it. Keys that work `together`, on one screen, can take each other's bindings."""

    modal = True

    def __init__(self, listed: Sequence[keys.Key], together: bool = False) -> None:
        self.listed, self.together = listed, together
        self.waiting: keys.Key | None = None

    def draw(self, ui: Ui) -> None:
        rows = -(-len(self.listed) // 2)
        box = ui.dialog("Keys", 860, 180 + 27 * rows)
        buttons = box.bottom(32)
        ui.button(buttons.right(140), "Close", self.close, primary=True)
        ui.button(buttons.right(160), "Restore defaults", self.restore)
        advice = "Choose a key to change it. Tab moves among buttons; Enter clicks and Shift+Enter right-clicks."
        ui.label(box.bottom(24), advice, theme.SMALL)
        rebound = self.app.preferences.keys
        chosen = {name: key for name, key in keys.by_binding(self.listed, rebound).items() if key.id in rebound}
        with ui.scroll(box, "keys") as page:
            columns = page.top(27 * rows).columns(2, 36)
            for index, key in enumerate(self.listed):
                kept = [
                    name for name in keys.bindings(key, rebound) if not self.together or chosen.get(name, key) == key
                ]
                note = "press a key" if key == self.waiting else " or ".join(map(keys.spelled, kept)) or "none"
                cell, choose = columns[index // rows].top(25, 2), partial(setattr, self, "waiting", key)
                ui.row(cell, key.does, choose, note=note, chosen=key == self.waiting)

    def any_key(self, name: str) -> bool:
        if not self.waiting:
            return False
        preferences = self.app.preferences
        if name not in ("escape", "tab"):
            others = {id: bound for id, bound in preferences.keys.items() if id != self.waiting.id}
            preferences.change("keys", others | {self.waiting.id: name})
            self._tell_of_rivals(self.waiting, name)
        self.waiting = None
        return True

    def _tell_of_rivals(self, key: keys.Key, name: str) -> None:
        rebound = self.app.preferences.keys
        if rivals := [f"“{each.does}”" for each in self.listed if each != key and name in keys.bindings(each, rebound)]:
            where = "" if self.together else " on any screen that has both"
            self.app.notify(f"“{key.does}” takes {keys.spelled(name)} from {', '.join(rivals)}{where}.")

    def restore(self) -> None:
        self.app.preferences.change("keys", {})
