"""The prompt for dice that are rolled at the table."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.decisions import RollDice, RollTest
from content.errors import InputError
from game.ref.typed import CALLS, read_damage, read_roll
from game.ui import theme
from game.ui.kit import Box, Ui
from game.ui.ref.forms import chip
from game.wording import plain, sentence
from game.wording.rolls import modifier_worth

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen

WIDTH = 470


class DicePrompt:
    """One is made for each roll, and takes the keyboard at once."""

    def __init__(self, screen: TableScreen, roll: RollDice) -> None:
        self.screen, self.roll, self.text, self._fresh = screen, roll, "", True

    def submit(self) -> None:
        table = self.screen.table
        try:
            if table.pending_strike and (damage := read_damage(self.text)) is not None:
                table.type_damage(damage)
            else:
                table.answer(read_roll(self.text, self.roll))
        except InputError as error:
            self.screen.app.notify(str(error))
            self._fresh = True

    def draw(self, ui: Ui, board: Box) -> None:
        table, roll = self.screen.table, self.roll
        height = 156 if isinstance(roll, RollTest) else 108
        place = board.inset(8).bottom(height).centred(WIDTH, height)
        box = ui.panel(place, finish=theme.PANEL._replace(edge=theme.GOLD))
        roller = f"{table.witness.name(roll.who)}: " if roll.who in table.world.handles else ""
        heading = box.top(24, 3)
        ui.label(heading.right(60), f"{roll.count}d{roll.sides}", theme.STRONG, theme.WHITE, "right")
        ui.label(heading, sentence(roller + plain(roll.purpose)), theme.HEADING)
        ways = ["each die", "their sum"] if roll.count > 1 else ["the die"]
        if isinstance(roll, RollTest):
            items = "; ".join(f"{sentence(plain(each.source))} {modifier_worth(each)}" for each in roll.modifiers)
            ui.label(box.top(16, 4), items, theme.SMALL, theme.INK, tip=items)
            for cell, (index, call) in zip(box.bottom(24, 4).columns(len(CALLS), 3), enumerate(CALLS), strict=True):
                chip(ui, cell, call, partial(table.answer, index))
            ways += ["a tier (t2)", *["damage (d5)"] * bool(table.pending_strike)]
        row = box.top(30, 3)
        ui.button(row.right(110), "Roll for me", partial(table.answer, None))
        ui.entry(row, "Dice", self.text, partial(setattr, self, "text"), self.submit, focus=self._fresh)
        self._fresh = False
        choices = " or ".join(filter(None, (", ".join(ways[:-1]), ways[-1])))
        ui.label(box.top(16), f"Type {choices}, then press Enter.", theme.SMALL)
