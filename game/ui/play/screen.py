"""The play screen: a session, shown beat by beat, which stops when the person must decide."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from components.base import Choice
from components.decisions import PickEntity, PickSquare
from components.delve_commands import CallTime, March
from content.errors import InputError
from game.playing import Game
from game.recording import Recorder, keep_recording
from game.scene.data import Viewer
from game.scene.recollection import Recollection
from game.session import Session
from game.ui import theme
from game.ui.board import Overlay, Ring, Tint
from game.ui.board.art import tell_of_lost_art
from game.ui.hud.playback import Playback
from game.ui.hud.stage import BAR_HEIGHT, Frame, Stage
from game.ui.kit import Action, Box, Key, Pointer, Screen, Ui
from game.ui.play import bar, hints, sidelines, things
from game.ui.play.commander import Commander
from game.ui.play.exploring import Hourglass
from game.ui.play.intent import Intent
from game.ui.play.pacing import Pacer
from game.ui.play.prompt import answer_by_click, draw_prompt, prompt_keys
from maps.grid import Square
from systems.world import World

AUTOSAVE_SECONDS = 15
CURTAIN_SECONDS = 1.0
RECORDING_SECONDS = 0.0005  # of a frame
LINES_SAVED = 40


class PlayScreen(Screen):
    """Runs until the game is over or `until(world)`, and then calls `finished(screen)`, which should close it.

    `save(session)` is called now and then, and when the person leaves, which also closes the screen beneath if
    `leave` is given to do so.
    """

    def __init__(
        self,
        source: Session | World,
        title: str,
        finished: Callable[["PlayScreen"], object] = Screen.close,
        save: Callable[[Session], object] | None = None,
        until: Callable[[World], bool] = lambda world: False,
        leave: Action | None = None,
        viewer: Viewer = "party",
        recollection: Recollection | None = None,
    ) -> None:
        self.title, self.finished, self.save, self.leave = title, finished, save, leave or self.close
        self._new_game = partial(Game, source, viewer=viewer, until=until, recollection=recollection)
        self._begun = False
        self._presented: Commander | None = None
        self._in_charge: Commander | None = None  # the last to have been presented
        self._saved = -1, 0.0  # the game's version, and when
        self._curtain = 0.0
        self._recorded = -1  # the version of the game
        self._walking_to: Square | None = None
        self._redirection: Action | None = None  # a click that stopped a march, until it can be followed
        self._hurried = False  # the rest of this march is not animated
        self._hourglass = Hourglass()
        self.recording: Path | None = None
        self.paused = False

    def shown(self) -> None:
        if not self._begun:
            self._begun = True
            self.game = self._new_game(self.app.preferences)
            self.playback = Playback(self.game.witness.beats)
            self.playback.log = list(self.game.witness.projector.recollection.log)
            self._recorder = Recorder(self.playback.beats)
            self.stage = Stage(self.playback, self._pointed)
            self.stage.pick = self._pick
            self.pacer = Pacer(self.app, self.game, self.stage)
            self.game.session.meanwhile = self._keep_drawing
            tell_of_lost_art(self.app, self.playback.scene.art)

    @property
    def busy(self) -> bool:
        return self.pacer.behind

    @property
    def commander(self) -> Commander | None:
        """Whose controls show. The last one's stay while the screen is busy, so that they do not blink."""
        return self._presented if self.busy else self.pacer.commander

    @property
    def choice(self) -> Choice[Any] | None:
        asked = self.game.asked
        return asked if isinstance(asked, Choice) and self.playback.idle and not self.busy else None

    @property
    def _speed(self) -> float:
        return 0 if self._hurried else self.app.preferences.animation_speed / 100

    def _keep_drawing(self) -> None:
        if self.app.screens[-1:] == [self]:
            self.app.draw_if_overdue(partial(self.pacer.mark_time, speed=self._speed))

    def update(self, seconds: float) -> None:
        self._hurried &= self.game.marching
        worked = self.pacer.update(seconds, self._speed, self.paused)
        if not self.busy:
            self._present()
        self._between_fights(seconds)
        if not self.app.overdue:
            self._recorder.catch_up(RECORDING_SECONDS)
        if self.game.over and self.playback.idle:
            self._curtain += seconds
            if self._recorded != self.game.version:
                self._record_in_time()
            elif self._curtain * self._speed >= CURTAIN_SECONDS or not self._speed:
                self.finish()
        elif not (worked or self.busy or self.app.dissolving) and self.app.time - self._saved[1] > AUTOSAVE_SECONDS:
            self._save()

    def _present(self) -> None:
        self._presented = commander = self.commander
        if commander and commander is not self._in_charge:
            self._put_in_charge(commander)
        elif (choice := self.choice) and self.playback.scene.sheet(choice.who):
            self.stage.shown = choice.who
        if click := self._redirection:
            self._redirection = None
            click()

    def _put_in_charge(self, commander: Commander) -> None:
        earlier, self._in_charge, self.stage.shown = self._in_charge, commander, commander.actor.id
        if self.stage.board.by_keyboard:
            self.stage.board.hovered = commander.actor.square
        if earlier:
            commander.carry_on(earlier)
        if not earlier or earlier.actor is not commander.actor:
            self.app.expect_text()

    def _between_fights(self, seconds: float) -> None:
        time_is_up = self._hourglass.has_run_out(self.game.world, seconds)
        if (self._walking_to or time_is_up) and not self.busy and (commander := self.commander):
            square, self._walking_to = self._walking_to, None
            if time_is_up and not self.game.session.objection(CallTime()):
                commander.give(CallTime())
            elif square and not self.game.world.fight:
                commander.offer_approaches(square)

    def _save(self) -> None:
        version, self._saved = self._saved[0], (self._saved[0], self.app.time)
        if self.save and version != self.game.version:
            self.game.witness.projector.recollection.log = self.playback.log[-LINES_SAVED:]
            self.save(self.game.session)
            self._saved = self.game.version, self.app.time

    def _record_in_time(self) -> None:
        """Skipped beats may take some frames to catch up with, and the next screen needs one of its own to open."""
        while self._recorder.behind and not self.app.overdue:
            self._recorder.catch_up(RECORDING_SECONDS)
        if not self._recorder.behind:
            self._record()

    def _record(self) -> None:
        if self._recorded == self.game.version:
            return
        self._recorded = self.game.version
        try:
            if any(beat.cue.motion for beat in self.playback.beats):
                self.recording = keep_recording(self.title, self._recorder, self.recording)
        except InputError as error:
            self.app.notify(f"No recording was kept. {error}")

    def finish(self) -> None:
        self._record()
        self.game.leave()
        self.stage.board.ground.forget()  # the next screen can have its memory without waiting for a collection
        self.finished(self)

    def keep(self) -> None:
        self._save()
        self._record()

    def save_and_leave(self) -> None:
        self.keep()
        self.game.leave()
        self.leave()

    def at_stake(self) -> tuple[Session, str]:
        return self.game.session, "fight"

    def draw(self, ui: Ui) -> None:
        commander, choice, hovered = self.commander, self.choice, self.stage.board.hovered
        pointing = hovered if self.playback.idle and not (ui.controls.dragging or self.busy) else None
        intent = commander.intent(pointing) if commander and pointing else Intent()
        marks = commander.marks if commander else self._choice_marks(choice)
        slots = things.SlotsInPlay(self.game, self.stage.shown, commander, choice)
        frame = self.stage.draw(ui, self.app, self.title, [*marks, *intent.overlays], slots)
        if commander:
            ui.spots[0].drop = partial(things.drop_on_the_floor, commander)
        self._draw_controls(ui, frame, commander, choice)
        if pointing:
            self.stage.draw_square_tip(ui, frame.board, intent)

    def _draw_controls(self, ui: Ui, frame: Frame, commander: Commander | None, choice: Choice[Any] | None) -> None:
        sidelines.draw_corner(ui, frame.corner, self)
        hints.draw_hint(ui, frame.log, self)
        if commander:
            bar.draw_bar(ui, frame.bar, commander)
            sidelines.draw_aids(ui, frame.board, self, commander)
        elif choice:
            draw_prompt(
                ui, Box(frame.board.x, frame.board.y, frame.board.w, frame.board.h + BAR_HEIGHT), self.game, choice
            )
        else:
            sidelines.draw_waiting(ui, frame.bar, self)

    def _choice_marks(self, choice: Choice[Any] | None) -> list[Overlay]:
        if isinstance(choice, PickSquare):
            return [Tint(choice.options, theme.GOLD, 70)]
        concerned = choice.options if isinstance(choice, PickEntity) else (getattr(choice, "target", None),)
        tokens = [token for token in self.playback.scene.tokens if token.id in concerned]
        return [Ring((token.x, token.y), theme.GOLD, token.squares) for token in tokens]

    def _pick(self, creature: int) -> None:
        if commander := self.commander:
            commander.turn_to(creature)
        self.stage.show(creature)

    def _pointed(self, pointer: Pointer, square: Square) -> None:
        if pointer.kind != "click":
            return
        if self.game.marching:  # the click gives it somewhere else to go
            self.halt()
            self._redirection = partial(self._pointed, pointer, square)
            return
        commander, choice, token = self.commander, self.choice, self.playback.scene.token_at(square)
        if not self.playback.idle:
            self.playback.skip()
        elif isinstance(choice, PickSquare | PickEntity):
            answer_by_click(self.game, choice, square, token)
        elif commander and pointer.button == pygame.BUTTON_RIGHT:
            if commander.chosen:
                commander.aim(None)
            else:
                commander.offer(token.name if token else "Here", commander.options_at(square))
        elif token and self.playback.scene.sheet(token.id) and not (commander and commander.chosen):
            self._pick(token.id)
        elif commander:
            self._walking_to = (
                square if any(isinstance(each, March) for each in commander.intent(square).commands) else None
            )
            commander.click(square)

    def halt(self) -> None:
        self._walking_to = None
        self.game.halt()
        self.playback.skip()

    def any_key(self, name: str) -> bool:
        """Any key skips what is in motion, unless the person is only watching."""
        skips = not self.playback.idle and not sidelines.is_watching(self) and name != "escape"
        if skips:
            self._hurried = True
            self.playback.skip()
        return skips

    def keys(self) -> dict[Key, Action]:
        commander, choice = self.commander, self.choice
        keys = self.stage.board.keys() | self.stage.keys(self.app) | sidelines.keys(self)
        return keys | (bar.bar_keys(commander) if commander else prompt_keys(self.game, choice) if choice else {})

    def back(self) -> None:
        commander = self.commander
        if commander and commander.chosen:
            commander.aim(None)
        elif self.game.marching:
            self.halt()
        else:
            sidelines.open_menu(self)
