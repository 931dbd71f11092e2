"""The controls of time."""

from functools import partial

from game.preferences import Preferences
from game.ui.kit import Box, Ui, key

PAUSE = key("pause", "Pause or go on", "space", "p")
SPEEDS = {50: "Slow", 100: "Normal", 220: "Fast", 0: "Instant"}


def draw_speed(ui: Ui, box: Box, preferences: Preferences) -> None:
    ui.tabs(box, SPEEDS, preferences.animation_speed, partial(preferences.change, "animation_speed"))
