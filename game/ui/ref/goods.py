"""Handing things out: any item, coins, or a blank card."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from components.base import Entity
from components.items import Area
from components.ref import RefKindle, RefLoot, RefTake
from content.schema.basics import Gear
from game.scene.data import Thing
from game.scene.sheets import KIND_ICONS, sheet_of
from game.setup.schema import MAX_NAME
from game.ui import theme
from game.ui.hud.sheet import draw_slots, draw_vitals
from game.ui.kit import Action, Box, Menu, Option, Screen, Ui
from game.ui.play.things import item_tip
from game.ui.ref.forms import Field, Form
from game.wording import plain
from maps.grid import Square
from systems.inventory.items import card_of

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen


def pick_loot(
    screen: TableScreen, to: tuple[Entity, ...] = (), at: Square | None = None, hoarded: bool = False
) -> None:
    def give(gear: Gear, slots: int = 0) -> None:
        screen.rule(RefLoot(gear, slots, hoarded, targets=to, at=at))

    def asking(title: str, fields: list[Field], accept: Callable[[dict[str, Any]], object]) -> Action:
        return partial(screen.app.push, Form(title, fields, accept))

    coins = asking("Coins", [Field("gc", "Gold crowns", 50, 1, 10**6)], lambda v: give(Gear("coins", value=v["gc"])))
    blank = asking(
        "A blank card",
        [
            Field("name", "Name", "", high=MAX_NAME),
            Field("slots", "Slots", 1, 1, 10),
            Field("gc", "Worth in gc", 0, 0, 10**6),
        ],
        lambda v: give(Gear("blank", name=v["name"], value=v["gc"]), v["slots"]),
    )
    rows = [Option("Coins", coins, "gold-bar"), Option("Blank card", blank, "help", "anything you name")]
    rows += [
        Option(
            card.name,
            partial(give, Gear(id)),
            card.icon or KIND_ICONS.get(card.kind, "ammo-bag"),
            plain(card.kind),
            tip=card.text,
        )
        for id, card in sorted(screen.table.world.library.items_and_books.items())
        if id not in ("coins", "blank", "corpse")
    ]
    screen.app.push(Menu("Give what?" if to else "Leave what?", rows))


class GearSheet(Screen):
    """A creature's slots. A click on a card lights it, puts it down or takes it away."""

    modal = True

    def __init__(self, screen: TableScreen, creature: Entity) -> None:
        self.screen, self.creature = screen, creature

    def draw(self, ui: Ui) -> None:
        box: Box = ui.dialog("Gear", 440, 520)
        give, close = box.bottom(32).columns(2)
        ui.button(give, "Give something", partial(pick_loot, self.screen, (self.creature,)), icon="gem")
        ui.button(close, "Close", self.close, primary=True)
        sheet = sheet_of(self.screen.table.world.handles[self.creature])
        draw_vitals(ui, box, sheet)
        draw_slots(ui, box, sheet, self._slot)
        ui.label(box.bottom(18), "Click a card to light it, put it down or take it away.", theme.SMALL)

    def _slot(self, area: Area, slot: int, thing: Thing | None) -> dict[str, Any]:
        world = self.screen.table.world
        return {"tip": partial(item_tip, world, thing.id), "click": partial(self._offer, thing)} if thing else {}

    def _offer(self, thing: Thing) -> None:
        rule = self.screen.rule
        options = {
            "Put it on the floor": partial(rule, RefTake(thing.id, dropped=True)),
            "Take it away": partial(rule, RefTake(thing.id)),
        }
        if card_of(self.screen.table.world, thing.id).light:
            options = {"Douse it" if thing.in_use else "Light it": partial(rule, RefKindle(thing.id))} | options
        self.app.push(Menu(thing.name, options))
