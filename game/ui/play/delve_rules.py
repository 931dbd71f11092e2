"""The settings of a delve, for one dungeon or a whole campaign."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from components.delve import DelveSettings
from game.ui import theme
from game.ui.kit import Box, Ui

HEIGHT = 118
CLOCKS = {"points": "Activity", "rooms": "1d6 rooms", "timer": "30 minutes"}
PRINTED = "The printed tables are for four crows. Otherwise encounters are scaled to the party."
KNOWN = "Otherwise a monster's figures are learned by lore and by fighting it."


def draw_delve_rules(ui: Ui, box: Box, settings: DelveSettings, change: Callable[[DelveSettings], object]) -> None:
    def choose(setting: str, value: object) -> None:
        change(replace(settings, **{setting: value}))

    ui.label(box.top(18, 4), "A dungeon turn is measured in", theme.CAPTION)
    ui.tabs(box.top(28, 6), CLOCKS, settings.clock, partial(choose, "clock"))
    printed = partial(choose, "printed_encounters")
    ui.toggle(box.top(24, 6), "Printed encounters", settings.printed_encounters, printed, PRINTED)
    ui.toggle(box.top(24, 6), "Know every monster", settings.show_all, partial(choose, "show_all"), KNOWN)
