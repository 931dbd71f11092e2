"""The players' window, for a TV: the map as the party knows it, and nothing to click."""

import math
from collections.abc import Callable

from components.creature import PARTY
from game.ref.table import Table
from game.ui import theme
from game.ui.hud.banner import draw_banner
from game.ui.hud.flourishes import Flourishes, draw_announcements
from game.ui.hud.log import draw_log
from game.ui.hud.playback import Playback
from game.ui.hud.stage import BANNER_HEIGHT, Stage
from game.ui.kit import Action, Box, Key, Screen, Ui

LOG_LINES = 3
SMALLEST_SQUARE = 34


def draw_timer(ui: Ui, box: Box, table: Table, click: Callable[[], object] | None = None) -> None:
    habits = table.habits
    left = math.ceil(habits.minutes * 60 - habits.seconds)
    if click:
        ui.spot(box, "Timer", click=click, tip=f"Click to {'stop' if table.ticking else 'start'} the timer.")
    ui.icon(box.left(22).centred(22, 22), "hourglass", theme.GOLD if table.ticking else theme.FAINT)
    inside = box.centred(box.w, 28)
    words = inside.top(18, 2)
    ui.label(words, f"Turn {table.world.clock.dungeon_turn}", theme.SMALL, theme.INK)
    ui.label(words, f"{left // 60}:{left % 60:02}", theme.STRONG, None if table.ticking else theme.MUTED, "right")
    ui.bar(inside, habits.seconds, habits.minutes * 60, theme.EMBER if left < 300 else theme.GOLD)


class PlayersScreen(Screen):
    def __init__(self, table: Table) -> None:
        self.table = table
        self.playback = Playback(table.show_players().beats)
        self.stage = Stage(self.playback)
        self.stage.board.ground.ruled = True
        self._framed: object = None

    def update(self, seconds: float) -> None:
        self.stage.update(seconds, self.app.preferences, self.app.preferences.animation_speed / 100)

    def _frame(self, ui: Ui, page: Box) -> None:
        """All that is known, for as long as that is large enough to read; then the party."""
        scene, board = self.playback.scene, self.stage.board
        known = scene.level, [len(row.strip()) for row in scene.light], ui.sketch.size
        if known != self._framed:
            self._framed, board.fitted_to, board.camera.view = known, ui.sketch.size, ui.px(page)
            size, centre = board.camera.size, board.camera.centre
            self.stage.show_all()
            if board.camera.size < SMALLEST_SQUARE * ui.scale:
                board.camera.resize(max(size, SMALLEST_SQUARE * ui.scale))
                board.camera.centre = centre
                self.stage.centre()

    def draw(self, ui: Ui) -> None:
        page, scene = ui.box, self.playback.scene
        banner, foot = page.top(BANNER_HEIGHT, 0), page.bottom(64, 0)
        self._frame(ui, page)
        self.stage.board.draw(ui, page, scene, [Flourishes(self.playback)], places=self.playback.places())
        draw_announcements(ui, page, self.playback)
        banner, foot = (ui.panel(box, pad=5, finish=theme.FRAME).inset(8, 0) for box in (banner, foot))
        if self.table.ticking or self.table.habits.seconds:
            draw_timer(ui, banner.right(150, 16), self.table)
        draw_banner(ui, banner, scene, f"Dungeon turn {self.table.world.clock.dungeon_turn}", self.stage.show)
        draw_log(ui, foot.right(foot.w * 0.4, 16), self.playback.log[-LOG_LINES:])
        party = [token for token in scene.tokens if token.side == PARTY]
        for cell, token in zip(foot.columns(max(len(party), 4)), party, strict=False):
            ui.label(cell.top(24, 0), token.name, theme.STRONG, theme.SIDES[PARTY])
            ui.bar(cell.top(8, 3), token.health, 1, theme.GOOD)
            ui.label(cell, token.status + f", wounds {token.wounds}" * bool(token.wounds), theme.SMALL)
        self.stage.draw_square_tip(ui, page)

    def keys(self) -> dict[Key, Action]:
        return self.stage.board.keys() | self.stage.keys(self.app)

    def back(self) -> None:
        """A stray key never closes it."""

    def keep(self) -> None:
        self.table.hide_players()
