"""Hints that teach the rules, each shown when it first applies and until it is dismissed."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.scene.data import Scene
from game.ui import theme
from game.ui.kit import Box, Ui

if TYPE_CHECKING:
    from game.ui.play.screen import PlayScreen


class Hint(NamedTuple):
    title: str
    applies: Callable[[Scene], object]
    text: str


HINTS = (
    Hint(
        "Your turn",
        lambda scene: scene.round,
        "You have an action and a maneuver. Click a square to move or a foe to attack. Hover first: the odds, "
        "and the risk of a counter, show before you commit.",
    ),
    Hint(
        "Into the dark",
        lambda scene: scene.hour and not scene.round,
        "Click a square to walk. Get treasure and get out: a fight pays nothing, and a fair one is a mistake.",
    ),
    Hint(
        "They have not seen you",
        lambda scene: any({"asleep", "unaware"} & set(token.states) for token in scene.tokens if token.side == "foes"),
        "Sneak past, throw something to draw them off, or strike first while they are surprised.",
    ),
    Hint(
        "Wounds",
        lambda scene: any(sheet.wounds for sheet in scene.sheets),
        "With no Stamina left, each point of damage is a wound in a backpack slot. A wound under an item costs "
        "1 speed, and ten are death.",
    ),
    Hint(
        "Things to try",
        lambda scene: not scene.round and any(prop.kind in ("feature", "danger") for prop in scene.props),
        "Click anything in the room to walk up and see your approaches, with their odds. Your gear opens new ones.",
    ),
    Hint(
        "Loot takes room",
        lambda scene: not scene.round and any(prop.kind == "treasure" for prop in scene.props),
        "Stand beside it and click its card. Drag cards between slots. In a fight, low slots are easiest to reach.",
    ),
    Hint(
        "The clock",
        lambda scene: scene.hour and scene.hour.spent > 0.6 and not scene.round,
        "When this dungeon turn ends your torch may gutter, the greed bonus shrinks, and something may come looking.",
    ),
)


def draw_hint(ui: Ui, log: Box, screen: PlayScreen) -> None:
    preferences, scene = screen.app.preferences, screen.playback.scene
    due = (hint for hint in HINTS if hint.title not in preferences.hints_seen and hint.applies(scene))
    if not (preferences.hints and screen.commander and (hint := next(due, None))):
        return
    style = theme.BODY._replace(size=13)
    box = ui.panel(
        log.copy().top(ui.height(hint.text, log.w - 24, style) + 80), finish=theme.TIP._replace(edge=theme.GOLD)
    )
    title = box.top(22, 4)
    ui.icon(title.left(18), "light-bulb", theme.GOLD)
    ui.label(title, hint.title, theme.HEADING)
    ui.paragraph(box, hint.text, style)
    silence, dismiss = box.top(24).columns(2)
    ui.button(silence, "No more hints", partial(preferences.change, "hints", False))
    ui.button(
        dismiss,
        "Got it",
        partial(preferences.change, "hints_seen", [*preferences.hints_seen, hint.title]),
        primary=True,
    )
