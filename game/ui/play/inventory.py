"""Everything that the party carries, and the floor, side by side for dragging between."""

from __future__ import annotations

from collections import defaultdict
from functools import partial
from typing import TYPE_CHECKING

from components.base import Entity
from game.scene.data import Sheet
from game.ui import theme
from game.ui.hud.sheet import draw_expertises, draw_slots, draw_thing, draw_vitals
from game.ui.kit import Action, Box, Key, Screen, Still, Ui, key
from game.ui.play import things
from game.ui.play.commander import Commander

if TYPE_CHECKING:
    from game.ui.play.screen import PlayScreen

INVENTORY = key("inventory", "Inventory", "i")
COLUMN = 300
NARROWEST = 236


class Inventory(Screen):
    modal = True

    def __init__(self, screen: PlayScreen) -> None:
        self.screen = screen
        self._pictures = defaultdict[Entity, Still](Still)

    def update(self, seconds: float) -> None:
        """It closes as soon as play needs the person for something else."""
        self.screen.playback.skip()
        self.screen.game.go_on()
        self.screen.playback.skip()
        if not self.screen.pacer.commander:
            self.close()

    def keys(self) -> dict[Key, Action]:
        return {INVENTORY: self.close}

    def draw(self, ui: Ui) -> None:
        commander = self.screen.pacer.commander
        if not commander:
            return
        sheets = [sheet for sheet in commander.scene.sheets if sheet.pack]
        columns = max(1, min(len(sheets), int((ui.box.w - 64) // NARROWEST)))
        box = ui.dialog("Inventory", max(columns * (COLUMN + 12), 460) + 28, 640 if len(sheets) <= columns else 1064)
        foot = box.bottom(30)
        ui.button(foot.right(120), "Close", self.close, primary=True)
        ui.label(foot, "Drag a card to any slot or to the floor, or click it for more.", theme.SMALL)
        self._draw_floor(ui, box.bottom(78), commander)
        with ui.scroll(box, "party") as page:
            for cell, sheet in zip(page.grid(len(sheets), columns, 410, 14), sheets, strict=True):
                wanted = ui.shows(cell) or ui.controls.focus  # the keyboard must find what is scrolled away
                if wanted and ui.allowance.admits(sheet.id):
                    self._pictures[sheet.id].draw(ui, cell, _draw_member, commander, sheet)

    def _draw_floor(self, ui: Ui, box: Box, commander: Commander) -> None:
        ui.plate(box, theme.WELL)
        ui.spot(box, "Floor", drop=partial(things.drop_on_the_floor, commander))
        inside, loot = box.inset(6, 4), commander.loot
        ui.label(inside.top(13, 2), "THE FLOOR", theme.SMALL_CAPTION, theme.FAINT)
        with ui.scroll(inside, "floor") as column:
            things.draw_loot(ui, column.grid(len(loot), int(column.w // 68), 53, 3), commander, loot)


def _draw_member(ui: Ui, box: Box, commander: Commander, sheet: Sheet) -> None:
    draw_vitals(ui, box, sheet)
    draw_slots(ui, box, sheet, partial(things.slot_behaviour, commander, sheet.id))
    if sheet.worn:
        for cell, thing in zip(box.top(30, 3).columns(len(sheet.worn), 3), sheet.worn, strict=True):
            draw_thing(ui, cell, thing, **things.card_behaviour(commander, thing))
    world = commander.actor.world
    traits = [world.library.traits[each] for each in world.handles[sheet.id].body.traits]
    if traits:
        tip = "\n".join(f"{trait.name}: {trait.text}" for trait in traits)
        ui.label(box.top(18, 0), ", ".join(trait.name for trait in traits), theme.STRONG, theme.MAGIC, tip=tip)
    draw_expertises(ui, box, sheet)
