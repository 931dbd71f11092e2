"""The settings screen."""

import importlib
import pkgutil
import re
from functools import partial

import game.ui
from game.playing import USUAL_ORDERS
from game.preferences import Order
from game.ui import theme
from game.ui.hud.speed import draw_speed
from game.ui.kit import Box, Screen, Ui
from game.ui.kit.dialogs import KeyList
from game.ui.kit.keys import KEYS
from game.wording.picks import words_for

ORDERS: dict[Order, str] = {"ask": "Ask", "advised": "As advised", "always": "Always", "never": "Never"}
TOPICS = {
    "Counter": "Counter a miss",
    "OpportunityAttack": "Take an opportunity attack",
    "SpendExpertise": "Spend an expertise",
    "Parry": "Blunt a weapon to parry",
    "KnockOut": "Knock out, not kill",
    "PlaceWound": "Where a wound goes",
    "HealWound": "Which wound heals",
}
UNAVOIDABLE = ("PlaceWound", "HealWound")
PICKS = ("PickSquare: ", "PickEntity: ", "PickOption: ")


def _title_of(topic: str) -> str:
    if topic.startswith(PICKS):
        return words_for(topic.partition(": ")[2])[0]
    return TOPICS.get(topic) or re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", topic).capitalize()


class Settings(Screen):
    modal = True

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("Settings", 1000, 480)
        foot = box.bottom(32)
        ui.button(foot.right(140), "Close", self.close, primary=True)
        ui.button(foot.right(140), "Keys", self._list_every_key, icon="key")
        self._draw_looks(ui, box.left(360, 36))
        self._draw_orders(ui, box)

    def _list_every_key(self) -> None:
        """A key is declared when its screen is first imported."""
        for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
            importlib.import_module(module.name)
        self.app.push(KeyList(list(KEYS.values())))

    def _draw_looks(self, ui: Ui, box: Box) -> None:
        preferences = self.app.preferences

        def toggle(name: str, text: str, tip: str) -> None:
            ui.toggle(box.top(28), text, getattr(preferences, name), partial(preferences.change, name), tip)

        def fullscreen(on: bool) -> None:
            self.app.set_fullscreen(on)
            preferences.save()

        ui.heading(box, "The window")
        row = box.top(28)
        ui.label(row.left(80), "Animation")
        draw_speed(ui, row, preferences)
        scale, resize = preferences.ui_scale, partial(preferences.change, "ui_scale")
        tip = "Text and panels never grow past what the window can hold."
        ui.stepper(box.top(28), "Size of text and panels", scale, resize, 60, 120, 10, f"{scale}%", tip)
        ui.toggle(box.top(28), "Full screen", preferences.fullscreen, fullscreen)
        toggle("flicker", "Flickering flames", "Turn it off for a still picture.")
        toggle("explain_ai", "The AI explains itself", "The log lists its best plans and their scores.")
        toggle("hints", "Hints", "Each rule is explained when it first matters.")
        unseen = "" if preferences.hints_seen else "None has been dismissed."
        ui.button(
            box.top(28).left(200), "Show every hint again", partial(preferences.change, "hints_seen", []), closed=unseen
        )

    def _draw_orders(self, ui: Ui, box: Box) -> None:
        preferences = self.app.preferences

        def order(topic: str, chosen: Order) -> None:
            preferences.change("orders", preferences.orders | {topic: chosen})

        ui.heading(box, "Standing orders")
        with ui.scroll(box, "orders") as column:
            ui.paragraph(column, "What your crows do when play is interrupted.", theme.SMALL)
            for topic, chosen in (USUAL_ORDERS | preferences.orders).items():
                unavoidable = topic in UNAVOIDABLE or topic.startswith(PICKS)
                row, options = column.top(28), dict(list(ORDERS.items())[: 2 if unavoidable else 4])
                ui.tabs(row.right(340).left(85.5 * len(options) - 2), options, chosen, partial(order, topic))
                ui.label(row, _title_of(topic))
