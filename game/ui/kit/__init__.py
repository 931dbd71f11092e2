"""The kit that every screen is written in.

A screen describes itself afresh each frame, so it holds no widgets and nothing can fall out of step:

    RESTOCK = key("restock", "Buy the usual kit", "r")

    class Shop(Screen):
        def draw(self, ui: Ui) -> None:
            page = ui.box.inset(16)
            side = ui.panel(page.right(300), "Purse")
            ui.fact(side, "Coins", f"{self.coins} gc")
            ui.button(side.bottom(32), "Leave", self.close)
            with ui.scroll(ui.panel(page, "Stock"), "stock") as column:
                for item in self.stock:
                    closed = "You cannot afford it." if item.price > self.coins else ""
                    ui.row(column.top(28), item.name, partial(self.buy, item), icon=item.icon, closed=closed)

        def keys(self) -> dict[Key, Action]:
            return {RESTOCK: self.restock}

Layout is cutting strips off a `Box`, in units of which the window has at least 1280 by 720. `paragraph`, `heading`
and `fact` cut their own height from the top of the box that they are given; everything else fills its box.

Widgets are the methods of `Ui` (widgets.py) and of its base `Canvas` (canvas.py). Their callbacks run between
frames, never during `draw`. Tab and the arrows reach every one. A `tip` is text, a list of `Line`s, or a function
that makes them on demand. For your own painting use `ui.sketch`, `ui.px(box)` and
`ui.spot(box, label, pointer=handler)`. Colours and text styles are in `game.ui.theme`. A crowded part that seldom
changes can be drawn through a `Still`. A screen is drawn on black, and only what differs from the last frame is
painted, so a picture must never be changed once it has been drawn.

`self.app` has `push`, `replace`, `notify` and `open_window`. An `InputError` or `OSError` raised by a callback is
shown as a message. `Message`, `Menu`, `AskText` and `PickFile` are ready-made dialogs; your own sets `modal = True`
and starts with `ui.dialog(...)`.

To join the title screen, give your package a `menu.py` with `ENTRIES = [Entry(...)]` (see `game.ui.title`). To open
the window from a command, call `game.ui.launch.launch(screen)`. Tests use `tests/game/ui/driver.py`.
"""

from game.ui.kit.app import App
from game.ui.kit.canvas import term_tip
from game.ui.kit.dialogs import AskText, Menu, Message, Option
from game.ui.kit.files import PickFile
from game.ui.kit.keys import Key, key
from game.ui.kit.layout import Box
from game.ui.kit.screen import Screen
from game.ui.kit.sketch import Sketch
from game.ui.kit.spots import Action, Line, Pointer, Tip
from game.ui.kit.still import Still
from game.ui.kit.widgets import Ui

__all__ = [
    "Action",
    "App",
    "AskText",
    "Box",
    "Key",
    "Line",
    "Menu",
    "Message",
    "Option",
    "PickFile",
    "Pointer",
    "Screen",
    "Sketch",
    "Still",
    "Tip",
    "Ui",
    "key",
    "term_tip",
]
