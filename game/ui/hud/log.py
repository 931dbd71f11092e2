"""The log. Only the lines in view are drawn."""

from collections.abc import Sequence
from functools import cache
from math import ceil

from game.scene.beats import Cue
from game.ui import theme
from game.ui.kit import Box, Screen, Ui
from game.ui.kit.canvas import LEADING

STYLE = theme.BODY._replace(size=12.5)
MOST_LINES = 600  # that can be scrolled back to
LAST_PAGE = 44  # lines, which the whole log opens at
LETTER_WIDTH = 0.46 * STYLE.size  # on average


@cache
def _style(tone: str) -> theme.Style:
    weight, slant = 700 if tone == "heading" else 400, "italic" if tone == "story" else "normal"
    return STYLE._replace(colour=theme.TONES.get(tone, theme.INK), weight=weight, slant=slant)


def _draw_line(ui: Ui, box: Box, cue: Cue) -> None:
    if ui.shows(box):
        if cue.detail:
            ui.explain(box, cue.detail)
        ui.paragraph(box.copy(), cue.text, _style(cue.tone), terms=cue.tone != "story")  # a shop has a counter too


def draw_log(ui: Ui, box: Box, log: Sequence[Cue]) -> None:
    """The latest lines that fit, the newest at the bottom."""
    with ui.clipped(box):
        room = box.copy()
        for cue in reversed(log):
            if room.h <= 0:
                break
            _draw_line(ui, room.bottom(ui.height(cue.text, room.w, _style(cue.tone)), 2), cue)


class WholeLog(Screen):
    modal = True

    def __init__(self, log: Sequence[Cue]) -> None:
        self.log = log[-MOST_LINES:]
        self._measured = {cue.text for cue in log[-LAST_PAGE:]}

    def update(self, seconds: float) -> None:
        self.app.expect_text()

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("The story so far", 720, ui.box.h - 60)
        ui.button(box.bottom(32).centred(140, 32), "Close", self.close, primary=True)
        if not self.log:
            ui.label(box, "Nothing has happened yet.", theme.BODY, theme.MUTED, "centre")
            return
        with ui.scroll(box, f"log of {len(self.log)}", follow=True) as column:
            for cue in self.log:
                _draw_line(ui, column.top(self._height(ui, column, cue), 3), cue)
            column.top(0, 3)

    def _height(self, ui: Ui, column: Box, cue: Cue) -> float:
        """A guess until it has come into view, since to measure them all would outlast a frame."""
        guess = ceil(len(cue.text) * LETTER_WIDTH / column.w) * STYLE.size * LEADING
        if cue.text in self._measured or (ui.shows(column.copy().top(guess)) and ui.allowance.admits(cue.text)):
            self._measured.add(cue.text)
            return ui.height(cue.text, column.w, _style(cue.tone))
        return guess
