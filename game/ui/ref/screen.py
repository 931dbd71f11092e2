"""The Ref's table: the board, with tools at its left, and the danger, the chosen creature and the log at its right."""

import time
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from msgspec.structs import replace

from components.base import NOBODY, Choice, Entity
from components.decisions import PickEntity, PickSquare, RollDice
from components.ref import RefRemember, Ruling
from game.ref.danger import Meter
from game.ref.opening import KIND, UNTITLED, Sitting
from game.ref.table import Table
from game.scene.data import Scene
from game.session import Session
from game.ui.board.art import forget_art, tell_of_lost_art
from game.ui.hud.playback import Playback
from game.ui.hud.stage import Stage
from game.ui.hud.warming import warm_up
from game.ui.kit import Action, App, Key, Pointer, Screen, Ui
from game.ui.play.commander import Commander
from game.ui.play.pacing import THINKING_SECONDS
from game.ui.play.prompt import answer_by_click
from game.ui.play.screen import AUTOSAVE_SECONDS
from game.ui.ref import dialogs, files, layout
from game.ui.ref.dice import DicePrompt
from game.ui.ref.lenses import LENSES, Shading, light_shading
from game.ui.ref.players import PlayersScreen
from game.ui.ref.tools import HAND, Stroke, Tool, square_at
from maps.board import Board
from maps.grid import Edge, Square
from systems.creature import Creature
from systems.ref.building import door_at
from systems.ref.table import table_of

LEGIBLE_SQUARE = 26
ELBOW_ROOM = 6  # squares shown beyond the fighters


class TableScreen(Screen):
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.meter = sitting, Meter()
        self.tab, self.side, self.search, self.lens = "Cast", "foes", "", ""
        self.tool: Tool = HAND
        self.stroke: Stroke = []
        self.boxed, self.height, self.template_size = False, 1, 3
        self.players: App | None = None
        self.memo: dict[str, tuple[object, Any]] = {}  # what was last worked out, and for what state of things
        self._seated = False
        self._lettering_tab = False
        self._clock = time.monotonic()

    def shown(self) -> None:
        if not self._seated:
            self._seat()
            self.choose_tab(self.tab)
            if self.app.paced:
                self.meter.prepare()

    def _seat(self) -> None:
        self._seated, self.memo = True, {}
        self.table = Table(self.sitting.session, self.app.preferences, self.sitting.habits, self.sitting.seen)
        self.playback = Playback(self.table.witness.beats)
        self.stage = Stage(self.playback, self._pointed)
        self.stage.board.left_pans, self.stage.board.ground.ruled = False, True
        self.selected = self.compared = self._acting = NOBODY
        self._map, self._closed_in = table_of(self.table.world).map, False
        self._saved, self._saved_at = self._state(), self.app.time
        self.tab = "Run" if self.table.world.fight else self.tab
        self.complain(self.sitting.notice)
        tell_of_lost_art(self.app, self.scene.art)

    def sit_at(self, sitting: Sitting) -> None:
        self.keep()
        self.sitting = sitting
        self._seat()
        self.choose_tab(self.tab)
        if self.players and self.players.screens:
            self.players.replace(self.players.screens[0], self._players_screen())

    # What there is

    @property
    def scene(self) -> Scene:
        return self.playback.scene

    @property
    def board(self) -> Board:
        return self.table.world.board(self.scene.level)

    def living(self, entity: Entity) -> Creature | None:
        world = self.table.world
        return creature if (creature := world.handles.get(entity)) in world.creatures + world.objects else None

    @property
    def creature(self) -> Creature | None:
        return self.living(self.selected)

    def remembered(self, name: str, make: Any, *state: object) -> Any:
        """What `make` gives, worked out again only when the game or that state changes."""
        key = self.table.version, *state
        if name not in self.memo or self.memo[name][0] != key:
            self.memo[name] = key, make()
        return self.memo[name][1]

    @property
    def commander(self) -> Commander | None:
        actor = self.table.actor
        if not actor or not self.playback.idle or actor.position.level != self.scene.level:
            return None
        commander: Commander = self.remembered("commander", partial(Commander, self.app, self.table, actor))
        return commander

    @property
    def prompt(self) -> DicePrompt | Choice[Any] | None:
        asked = self.table.asked if self.playback.idle else None
        if isinstance(asked, RollDice):
            prompt: DicePrompt = self.remembered("dice", partial(DicePrompt, self, asked))
            return prompt
        return asked if isinstance(asked, Choice) else None

    @property
    def shadings(self) -> list[Shading]:
        def shade() -> list[Shading]:
            if self.lens == "Light":
                return light_shading(self.table.world, self.scene.level)
            here = self.creature and self.creature.position.level == self.scene.level
            return LENSES[self.lens].shade(self.creature) if self.lens and self.creature and here else []

        shadings: list[Shading] = self.remembered("shadings", shade, self.lens, self.selected)
        return shadings

    # What the Ref does

    def rule(self, *rulings: Ruling, level: int | None = None) -> bool:
        """On the level in view. A refusal is shown."""
        level = self.scene.level if level is None else level
        objection = self.table.rule(*(replace(ruling, level=level) for ruling in rulings))
        self.complain(objection)
        return not objection

    def complain(self, objection: str) -> None:
        if objection:
            self.app.notify(objection)

    def take(self, tool: Tool) -> None:
        self.tool, self.stroke = tool, []

    def put_down(self) -> None:
        self.take(HAND)

    def choose_tab(self, tab: str) -> None:
        self.tab, self.table.view.work_light = tab, tab in ("Build", "Cast")
        self.put_down()
        self.table.look_again()
        self._lettering_tab = self.app.paced

    def toggle_work_light(self) -> None:
        self.table.view.work_light = not self.table.view.work_light
        self.table.look_again()

    def show_level(self, level: int) -> None:
        self.table.view.level = level
        self.table.look_again()
        self.fit()

    def select(self, entity: Entity) -> None:
        self.selected = entity
        if (creature := self.creature) and creature.position.level != self.scene.level:
            self.show_level(creature.position.level)
        self.stage.show(entity)

    def fit(self) -> None:
        self.playback.skip()
        self.stage.board.fitted_to = None

    def reread_art(self) -> None:
        forget_art()
        for screen in (self, *(self.players.screens if self.players else ())):
            if isinstance(screen, TableScreen | PlayersScreen):
                screen.stage.board.ground.forget()

    def toggle_timer(self) -> None:
        self.table.ticking = not self.table.ticking

    def toggle_players(self) -> None:
        if self.table.players and self.players:
            self.players.quit()
            return
        self.players = self.app.open_window(self._players_screen(), "Crows: the players' view")

    def _players_screen(self) -> PlayersScreen:
        if not table_of(self.table.world).remembering:
            self.rule(RefRemember(True))
        return PlayersScreen(self.table)

    def rename(self, title: str) -> None:
        self.sitting.title = title or self.sitting.title

    def _pointed(self, pointer: Pointer, square: Square) -> None:
        camera = self.stage.board.camera
        if pointer.kind == "click" and pointer.button == pygame.BUTTON_RIGHT:
            if not self._let_go() and self.scene.terrain.holds(*square):
                self.playback.skip()
                dialogs.square_menu(self, square)
        elif pointer.button != pygame.BUTTON_LEFT:
            return
        elif pointer.kind == "down":
            self.stroke = [camera.point(pointer.at)]
        elif pointer.kind == "drag" and self.stroke:
            if self.tool is HAND and not self.scene.token_at(square_at(self.stroke[0])):
                camera.pan(*pointer.moved)
            self.stroke.append(camera.point(pointer.at))
        elif pointer.kind == "up" and self.stroke:
            stroke, self.stroke = self.stroke, []
            self.tool.finish(self, stroke)

    def clicked(self, square: Square, edge: Edge | None) -> None:
        """With the hand: answer a question, act, choose a creature, or swing a door."""
        commander, prompt, token = self.commander, self.prompt, self.scene.token_at(square)
        world, level = self.table.world, self.scene.level
        door = (edge and door_at(world, level, edge[:2], edge[2])) or door_at(world, level, square, None)
        if not self.playback.idle:
            self.playback.skip()
        elif isinstance(prompt, PickSquare | PickEntity):
            answer_by_click(self.table, prompt, square, token)
        elif commander and self.tab == "Run" and (commander.chosen or commander.intent(square).commands):
            commander.click(square)
        elif door and not token:
            dialogs.change_door(self, door, open=not next(each.open for each in self.scene.doors if each.id == door))
        else:
            self.selected = token.id if token else NOBODY

    def _let_go(self) -> bool:
        """Of a tool, or of an aimed deed. False if nothing was held."""
        commander, held = self.commander, self.tool is not HAND
        self.put_down()
        if commander and commander.chosen:
            commander.aim(None)
            return True
        return held

    def back(self) -> None:
        if not self._let_go():
            files.open_menu(self)

    def dropped(self, file: Path) -> None:
        files.open_file(self, file)

    def keys(self) -> dict[Key, Action]:
        return layout.keys(self)

    # Each frame

    def draw(self, ui: Ui) -> None:
        self._catch_up()
        warm_up(ui.scale, self.scene.wild)
        layout.draw(ui, self)
        self._lettering_tab &= ui.allowance.spent

    def _catch_up(self) -> None:
        """The panels read the world at the scene's level and squares, so the scene may not lag once those are gone."""
        level, shown = self.table.world.levels.get(self.scene.level), self.scene.terrain
        if not level or (level.terrain.width, level.terrain.height) != (shown.width, shown.height):
            self.playback.skip()

    def update(self, seconds: float) -> None:
        table, speed = self.table, self.app.preferences.animation_speed / 100
        beat = self.playback.index
        self.app.expect_text()
        self._animate(seconds, speed)
        if not speed or beat == self.playback.index:  # in play, the rules and what came of them have a frame each
            self._think(speed)
        if table.pass_seconds(self._real_seconds()):
            self.app.notify("The dungeon turn is over.")
        if token := self.scene.token_at(self.stage.board.hovered or (-1, -1)):
            self.compared = token.id if token.id != self.selected else self.compared
        self._follow_the_map()
        self.meter.update(table.world, table.session.moment.world, seconds)
        if self.playback.idle and self.app.time - self._saved_at > AUTOSAVE_SECONDS:
            self._save()

    def _follow_the_map(self) -> None:
        """A table that is named after its map is named after the next, and after the old one on an undo."""
        before, self._map = self._map, table_of(self.table.world).map
        if (before.name, before.grid) != (self._map.name, self._map.grid):
            self.table.leave_the_map()
            if self.sitting.title in (before.name, UNTITLED):
                self.rename(self._map.name or UNTITLED)

    def _think(self, speed: float) -> None:
        deadline = time.perf_counter() + THINKING_SECONDS
        while self.playback.idle and time.perf_counter() < deadline and not self.app.overdue and self.table.go_on():
            if not speed:
                self._animate(0, speed)

    def _real_seconds(self) -> float:
        """Since the last frame. The timer runs on under a dialog, and however slow a frame is."""
        before, self._clock = self._clock, time.monotonic()
        return self._clock - before

    def _animate(self, seconds: float, speed: float) -> None:
        camera = self.stage.board.camera
        if speed:  # the scene waits out a long ruling or a new tab, but not in a fight, where the bar would blink
            waiting = (self.app.overdue or self._lettering_tab) and not self.scene.round
            self.playback.update(seconds * speed, paused=waiting)
        else:
            self.playback.skip()
        self.stage.board.lively = self.app.preferences.flicker
        if self.scene.active != self._acting:
            self._acting = self.scene.active
            if token := self.scene.token(self._acting):
                self.selected = token.id
                camera.look_at((token.x, token.y), slack=0.85)
        self._close_in()
        camera.glide(seconds if speed else float("inf"))

    def _close_in(self) -> None:
        """Once in each fight, if the whole of a large map leaves its figures too small to tell apart."""
        scene, board, least = self.scene, self.stage.board, LEGIBLE_SQUARE * self.app.ui.scale
        if not scene.round or not board.fitted_to:
            self._closed_in = False
        elif not self._closed_in and (fighters := [*filter(None, map(scene.token, scene.round.order))]):
            self._closed_in, camera = True, board.camera
            if camera.size < least:
                left, top = min(each.x for each in fighters), min(each.y for each in fighters)
                width = max(each.x + each.squares for each in fighters) - left
                height = max(each.y + each.squares for each in fighters) - top
                camera.fit(width + ELBOW_ROOM, height + ELBOW_ROOM, camera.size, least * 1.5)
                camera.centre = left + width / 2, top + height / 2

    # Keeping

    def _state(self) -> object:
        table = self.table
        return table.session.moment, table.world.library, self.sitting.title, replace(table.habits)

    def _save(self) -> None:
        self._saved_at = self.app.time
        if self._state() != self._saved:
            self.sitting.save()
            self._saved = self._state()

    def at_stake(self) -> tuple[Session, str]:
        return self.sitting.session, KIND

    def keep(self) -> None:
        if self._seated:
            self._save()

    def leave(self) -> None:
        self.keep()
        self.meter.close(exiting=self.app.screens[0] is self)
        if self.players:
            self.players.quit()
        self.close()
