"""A dialog of labelled fields, and the small controls that the table's panels share."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from content.errors import InputError, quoted
from game.ui import theme
from game.ui.kit import Action, Box, Key, Menu, Screen, Tip, Ui
from game.ui.kit.dialogs import ACCEPT

ROW = 28
MOST_TABS = 5
MOST_ROWS = 9


@dataclass
class Field:
    """Its first `value` says what it holds: a flag, a number from `low` to `high`, or one of `options`.

    Text may be `high` characters long.
    """

    key: str
    label: str
    value: Any
    low: float = 0
    high: float = math.inf
    options: Mapping[Any, str] | None = None
    shown: str = ""  # in place of a label that its place in the form makes needless

    def __post_init__(self) -> None:
        self.kind = type(self.value)
        if self.kind in (int, float) and not self.options:
            self.value = f"{self.value:g}"

    def read(self) -> Any:
        if self.kind is str and len(self.value.strip()) > self.high:
            raise InputError(f"{self.label} may have at most {self.high:g} characters.")
        if self.options or self.kind not in (int, float):
            return self.value.strip() if isinstance(self.value, str) else self.value
        pattern = r"[-+]?[0-9]{1,9}" + r"(\.[0-9]*)?" * (self.kind is float)
        if re.fullmatch(pattern, text := self.value.strip() or "0") and self.low <= self.kind(text) <= self.high:
            return self.kind(text)
        raise InputError(f"{self.label} must be a number from {self.low:g} to {self.high:g}, not {quoted(self.value)}.")


class Form(Screen):
    """`accept` gets the values by key. If it raises an `InputError` the form stays open, with all that was typed.

    `split` is how many fields go in the first of two columns.
    """

    modal = True

    def __init__(
        self,
        title: str,
        fields: Sequence[Field],
        accept: Callable[[dict[str, Any]], object],
        text: str = "",
        split: int = 0,
    ) -> None:
        self.title, self.fields, self.accept, self.text = title, fields, accept, text
        split = split or (len(fields) if len(fields) <= MOST_ROWS else -(-len(fields) // 2))
        self.columns = [each for each in (fields[:split], fields[split:]) if each]
        self._first = next((each for each in fields if each.kind is not bool and not each.options), None)

    def draw(self, ui: Ui) -> None:
        width, rows = 130 + 420 * len(self.columns), max(map(len, self.columns))
        text_height = ui.height(self.text, width - 40, theme.SMALL) + 8 if self.text else 0
        box = ui.dialog(self.title, width, 150 + text_height + rows * (ROW + 6))
        buttons = box.bottom(32, 10)
        if self.text:
            ui.paragraph(box, self.text, theme.SMALL, gap=8)
        with ui.scroll(box, f"form {self.title}") as page:
            for fields, column in zip(self.columns, page.columns(len(self.columns), 24), strict=True):
                for field in fields:
                    self._draw_field(ui, column.top(ROW), field)
            page.top(rows * (ROW + 6) - 6, 0)
        self._first = None
        ui.button(buttons.right(120), "OK", self.submit, primary=True)
        ui.button(buttons.right(120), "Cancel", self.close)

    def _draw_field(self, ui: Ui, row: Box, field: Field) -> None:
        change = partial(setattr, field, "value")
        if field.kind is bool:
            ui.toggle(row, field.label, field.value, change)
            return
        ui.label(row.left(140), field.shown or field.label, colour=theme.MUTED)
        if not field.options:
            ui.entry(row, field.label, field.value, change, self.submit, 400, focus=field is self._first)
        elif len(field.options) <= MOST_TABS:
            ui.tabs(row, field.options, field.value, change)
        else:
            menu = Menu(field.label, {text: partial(change, value) for value, text in field.options.items()})
            ui.button(row, field.options[field.value], partial(self.app.push, menu))

    def keys(self) -> dict[Key, Action]:
        return {ACCEPT: self.submit}

    def _withdraw(self) -> None:
        """Closes, but leaves open any dialog that accepting it opened."""
        above = self.app.screens[self.app.screens.index(self) + 1 :]
        self.close()
        for screen in above:
            self.app.push(screen)

    def submit(self) -> None:
        try:
            self.accept({field.key: field.read() for field in self.fields})
        except InputError as error:
            self.app.notify(str(error))
        else:
            self._withdraw()


def titled(words: Sequence[Any]) -> dict[Any, str]:
    return {word: str(word).replace("_", " ").capitalize() for word in words}


def caption(ui: Ui, box: Box, text: str) -> None:
    """A small heading, cut from the top of `box`."""
    ui.label(box.top(16, 2), text.upper(), theme.SMALL_CAPTION, theme.MUTED)


def chip(ui: Ui, box: Box, label: str, click: Action, on: bool = False, tip: Tip = "", closed: str = "") -> None:
    """A small button."""
    ui.pressable(box, label, on, click=click, tip=tip, closed=closed)
    colour = theme.FAINT if closed else theme.WHITE if on else theme.INK
    ui.label(box.inset(2, 0), label, theme.SMALL._replace(size=11.5), colour, "centre")
