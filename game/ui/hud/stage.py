"""The frame that play and replay share: the board, a banner over it, a bar under it, and the party at its side."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from components.base import NOBODY, Entity
from components.creature import PARTY
from game.preferences import Preferences
from game.scene.beats import Cue
from game.scene.data import BRIGHT, DARK, DIM, REMEMBERED, UNKNOWN, Scene, Sheet, Token
from game.ui import theme
from game.ui.board import Board, Overlay, Ring
from game.ui.board.props import PROP_COLOURS
from game.ui.hud.banner import draw_banner, draw_portrait, those_about, token_tip
from game.ui.hud.flourishes import Flourishes, draw_announcements
from game.ui.hud.forecast import Forecast, draw_forecast
from game.ui.hud.log import MOST_LINES, WholeLog, draw_log
from game.ui.hud.playback import Playback
from game.ui.hud.sheet import Behaviour, draw_expertises, draw_slots, draw_vitals, inert
from game.ui.hud.warming import warm_up
from game.ui.kit import Action, App, Box, Key, Line, Pointer, Still, Ui, key
from maps.grid import Square
from maps.terrain import FLOOR, SQUARE_NAMES, WALL

SIDE_WIDTH = 328
BANNER_HEIGHT = 48
BAR_HEIGHT = 76
LINES_A_FRAME = 4
MOST_PORTRAITS = 12
SETTLING_SECONDS = 0.2
LIGHT_NAMES = {BRIGHT: "", DIM: "Dim light", DARK: "Darkness", REMEMBERED: "Out of sight"}
CENTRE = key("centre", "Centre the view", "c")
WHOLE_MAP = key("whole_map", "Show the whole map", "v")
LOG = key("log", "Read the log", "l")


class Frame(NamedTuple):
    """The places that are left for the screen to fill."""

    board: Box
    bar: Box
    corner: Box  # the right end of the banner
    log: Box


class Stage:
    def __init__(self, playback: Playback, on_pointer: Callable[[Pointer, Square], object] | None = None) -> None:
        self.playback = playback
        self.board = Board(on_pointer)
        self.shown: Entity = NOBODY  # whose sheet
        self.pick: Callable[[Entity], object] = self.show
        self._sheet, self._log = Still(), Still()
        self._followed: object = None
        self._still_until = 0.0  # by the playback's clock
        self._framed: object = None
        self._lettered = len(playback.log), MOST_LINES  # the log's length, and how many of its lines may show

    def show(self, creature: Entity) -> None:
        scene = self.playback.scene
        if scene.sheet(creature):
            self.shown = creature
        if token := scene.token(creature):
            self.board.camera.look_at((token.x, token.y), slack=0.4)

    def hold_still(self) -> None:
        """For a moment, so that the view does not swing from one fighter to the next while a replay is scrubbed."""
        self._still_until = self.playback.time + SETTLING_SECONDS

    def update(self, seconds: float, preferences: Preferences, speed: float, paused: bool = False) -> None:
        """A `speed` of 0 shows everything at once."""
        playback, camera = self.playback, self.board.camera
        if speed or paused:
            playback.update(seconds * (speed or 1), paused)
        else:
            playback.skip()
        self.board.lively = preferences.flicker
        scene = playback.scene
        if scene.sheets and not scene.sheet(self.shown):
            self.shown = scene.sheets[0].id
        if (token := scene.token(scene.active or self.shown)) and (scene.hour or playback.time >= self._still_until):
            self._follow(scene, token)
        camera.glide(seconds * max(speed, 1) if speed else math.inf)

    def _follow(self, scene: Scene, token: Token) -> None:
        """In a dungeon the view leans toward whatever else is in sight, as far as keeps the one followed in it."""
        strangers = [each for each in scene.tokens if scene.hour and each.side != PARTY and not each.lifeless]
        if (now := (token.id, token.x, token.y, {each.id for each in strangers})) == self._followed:
            return
        self._followed, camera = now, self.board.camera
        if scene.active and scene.sheet(scene.active):
            self.shown = scene.active
        camera.look_at((token.x, token.y), slack=0.75 if scene.round and not scene.hour else 0.25)
        for each in (*strangers, token) if strangers else ():
            camera.look_at((each.x + each.squares // 2, each.y + each.squares // 2), slack=0.8)

    def keys(self, app: App) -> dict[Key, Action]:
        return {
            CENTRE: self.centre,
            WHOLE_MAP: self.show_all,
            LOG: lambda: app.push(WholeLog(self.playback.log)),
        }

    def centre(self) -> None:
        if token := self.playback.scene.token(self.shown):
            self.board.camera.look_at((token.x, token.y))

    def show_all(self) -> None:
        rows = [(y, row) for y, row in enumerate(self.playback.scene.light) if row.strip()] or [(0, BRIGHT)]
        left, right = min(len(row) - len(row.lstrip()) for _, row in rows), max(len(row.rstrip()) for _, row in rows)
        top, bottom = rows[0][0], rows[-1][0] + 1
        self.board.camera.fit(right - left, bottom - top, most=self.board.camera.view.h / 9)
        self.board.camera.centre = (left + right) / 2, (top + bottom) / 2

    def _frame_new_ground(self, ui: Ui, scene: Scene, clear: Box) -> None:
        """A small place that is known is shown whole; any other is shown round the party."""
        place, camera = (scene.level, scene.terrain.width, scene.terrain.height, ui.sketch.size), self.board.camera
        if place == self._framed:
            return
        self._framed, self.board.fitted_to, camera.view = place, ui.sketch.size, ui.px(clear)
        warm_up(ui.scale, scene.wild)
        self.show_all()
        token = scene.token(scene.active or self.shown) or next(iter(scene.tokens), None)
        if token and (scene.hour or camera.size < 30 * ui.scale):
            camera.resize(42 * ui.scale)
            camera.centre = token.x + 0.5, token.y + 0.5
            self._followed = None  # so that it leans again toward what is in sight

    def draw(self, ui: Ui, app: App, title: str, overlays: Sequence[Overlay] = (), slots: Behaviour = inert) -> Frame:
        playback, scene, page = self.playback, self.playback.scene, ui.box
        side, banner, bar = page.right(SIDE_WIDTH, 0), page.top(BANNER_HEIGHT, 0), page.bottom(BAR_HEIGHT, 0)
        self._frame_new_ground(ui, scene, page)
        hovered = self.board.hovered
        cursor = [Ring(hovered)] if hovered and (self.board.by_keyboard or scene.light_at(hovered) != UNKNOWN) else []
        self.board.draw(ui, page, scene, [*cursor, *overlays, Flourishes(playback)], places=playback.places())
        draw_announcements(ui, page, playback)
        bar, banner = ui.panel(bar, pad=8, finish=theme.FRAME), ui.panel(banner, pad=5, finish=theme.FRAME).inset(8, 0)
        corner = banner.right(74, 14)
        draw_banner(ui, banner, scene, scene.name or title, self.pick)
        side = ui.panel(side, pad=10, finish=theme.FRAME)
        self._draw_side(ui, app, side, scene, slots)
        return Frame(page, bar, corner, side)

    def draw_square_tip(self, ui: Ui, board: Box, forecast: Forecast | None = None) -> None:
        camera, hovered = self.board.camera, self.board.hovered
        if hovered and not ui.controls.dragging:
            square = Box(*(side / ui.scale for side in (*camera.pixel(*hovered), camera.size, camera.size)))
            scene, size, (left, top) = self.playback.scene, camera.size, camera.origin
            figures = [
                pygame.Rect(left + each.x * size + 3, top + each.y * size + 3, *[size * each.squares - 6] * 2)
                for each in scene.tokens
            ]
            forecast = forecast or Forecast()
            figures += [pygame.Rect(left + x * size, top + y * size, size, size) for x, y in forecast.area]
            draw_forecast(ui, board, square, square_tip(scene, hovered), forecast, figures)

    def _draw_side(self, ui: Ui, app: App, box: Box, scene: Scene, slots: Behaviour) -> None:
        party = those_about(
            self.shown, [*filter(None, (scene.token(sheet.id) for sheet in scene.sheets))], MOST_PORTRAITS
        )
        if len(party) > 1:
            strip = box.top(38, 3)
            width = min(42, strip.w / len(party))
            for token in party:
                draw_portrait(ui, strip.left(width, 0), token, token.id == self.shown, partial(self.pick, token.id))
        if sheet := scene.sheet(self.shown):
            self._sheet.draw(ui, box, _draw_sheet, sheet, slots)
        ui.plate(box, theme.WELL)
        ui.spot(box, "Log", click=self.keys(app)[LOG])
        self._log.draw(ui, box.inset(7, 4), draw_log, self._lines_to_letter())

    def _lines_to_letter(self) -> list[Cue]:
        """After a leap through the log, its page fills from the foot over a few frames."""
        log, (length, shown) = self.playback.log, self._lettered
        leapt = self.board.lively and abs(len(log) - length) > LINES_A_FRAME
        self._lettered = len(log), LINES_A_FRAME if leapt else min(shown + LINES_A_FRAME, MOST_LINES)
        return log[-self._lettered[1] :]


def _draw_sheet(ui: Ui, box: Box, sheet: Sheet, slots: Behaviour) -> None:
    draw_vitals(ui, box, sheet)
    draw_slots(ui, box, sheet, slots)
    draw_expertises(ui, box, sheet)


def square_tip(scene: Scene, square: Square) -> list[Line]:
    """All that the viewer knows to be on a square."""
    light, ground = scene.light_at(square), scene.terrain.at(*square)
    token = scene.token_at(square)
    lines = [*token_tip(token), Line(token.text, theme.STORY)] if token else []
    if light == UNKNOWN or ground == WALL:
        return [line for line in lines if line.text]
    props = [prop for prop in scene.props if (prop.x, prop.y) == square]
    for prop in props[:6]:
        lines += [Line(prop.name, theme.STRONG, PROP_COLOURS[prop.kind]), Line(prop.text, theme.STORY)]
    lines += [Line(f"and {len(props) - 6} more", theme.SMALL)] * (len(props) > 6)
    for door in (door for door in scene.doors if square in door.squares):
        state = "open" if door.open else door.note or "shut"
        lines.append(Line(f"{door.kind.capitalize()}{' door' * (door.kind == 'secret')}, {state}", theme.STRONG))
    lines += [Line(patch.name, colour=theme.MAGIC) for patch in scene.patches if square in patch.squares]
    notes = [
        SQUARE_NAMES.get(ground, "").capitalize() if ground != FLOOR else "",
        LIGHT_NAMES.get(light, "") * bool(lines),
    ]
    return [line for line in (*lines, Line(". ".join(filter(None, notes)), theme.SMALL)) if line.text]
