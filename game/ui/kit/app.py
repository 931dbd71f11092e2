"""A window and its stack of screens."""

import gc
import math
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import pygame

from content.errors import InputError
from game.preferences import Preferences
from game.ui import theme
from game.ui.kit import keys, lettering
from game.ui.kit.controls import ARROWS
from game.ui.kit.dialogs import KeyList, Message
from game.ui.kit.display import SMALLEST, Display
from game.ui.kit.entry import manager_at
from game.ui.kit.screen import Screen
from game.ui.kit.spots import Action
from game.ui.kit.widgets import Ui

S = TypeVar("S", bound=Screen)
PATIENCE = 0.003  # seconds of work, after which a picture is overdue
NOTICE_SECONDS = 3.5
INPUTS_REPORTED = 40
SWEEP_SECONDS = 120  # between full collections, which wait for a change of screen, where a pause does not show
NEVER = 2**31 - 1  # as a threshold of the collector's
NEVER_REPEAT = (pygame.K_SPACE, pygame.K_RETURN, pygame.K_ESCAPE)  # or a held key would end turn after turn
MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
UPHEAVALS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)  # which may lose the picture


class App:
    def __init__(self, preferences: Preferences, size: tuple[int, int] = SMALLEST, title: str = "Crows") -> None:
        gc.set_threshold(*gc.get_threshold()[:2], NEVER)  # a full collection outlasts a frame, so is left to `_sweep`
        self.preferences = preferences
        self.window = pygame.Window(title, size, resizable=True, allow_high_dpi=False)
        self.window.minimum_size = SMALLEST[0] // 2, SMALLEST[1] // 2
        self.window.set_icon(lettering.icon("raven", 64, theme.GOLD))
        self.screens: list[Screen] = []
        self.others: list[App] = []
        self.fullscreen = False
        self._second = False  # another window opened it
        self.events = deque[pygame.Event]()
        self.last_inputs = deque[str](maxlen=INPUTS_REPORTED)
        self.time = 0.0
        self.paced = True  # if not, each picture waits for all its work, and so depends on no clock
        self.notice, self.notice_ends = "", 0.0
        self.display = Display(self)
        self._stirred = False  # this frame's input may have changed the screen
        self._frames = 0
        self._swept = self._working_since = 0.0
        self._ahead = 0.0  # the part of the next frame's time that has been animated already
        self._held = set[int]()

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def ui(self) -> Ui:
        """That of the last frame."""
        return self.display.ui

    def push(self, screen: S) -> S:
        screen.app = self
        self.screens.append(screen)
        self._top_changed()
        return screen

    def replace(self, old: Screen, new: S) -> S:
        new.app = self
        self.screens[self.screens.index(old) :] = [new]
        self._top_changed()
        return new

    def remove(self, screen: Screen) -> None:
        """Closes a screen and any above it. The window closes with its last screen."""
        if screen in self.screens:
            del self.screens[self.screens.index(screen) :]
            self._top_changed()

    def _top_changed(self) -> None:
        self.display.underlay_stale = True
        self.display.lettering = any(screen.modal for screen in self.screens[-1:])
        self.ui.controls.forget()
        if self.time > self._swept + SWEEP_SECONDS:
            self._swept = self.time
            self._sweep()
        if self.screens:
            self.top.shown()

    def _sweep(self) -> None:
        """In play it passes over what was frozen as play began: the rules and the cards."""
        if len(self.screens) > 1:
            gc.collect()
        else:
            gc.unfreeze()
            gc.collect()
            gc.freeze()

    def expect_text(self) -> None:
        """This frame may bring more that is new than it has time to letter, as a dialog's first does."""
        self.display.lettering = True

    def dissolve(self) -> None:
        """Call it before a change of screen in the midst of play."""
        if self.paced:
            self.display.dissolve.begin(self.time, self.preferences.animation_speed > 0)

    @property
    def dissolving(self) -> bool:
        return self.display.dissolve.waiting or self.display.dissolve.fading

    def open_window(self, screen: Screen, title: str) -> "App":
        """A second window, such as the players' view on a TV. It lives until `screen.close()`."""
        self.others.append(App(self.preferences, SMALLEST, title))
        self.others[-1]._second = True
        self.others[-1].push(screen)
        return self.others[-1]

    def notify(self, text: str) -> None:
        """A line that shows for a few seconds."""
        self.notice, self.notice_ends = text, self.time + NOTICE_SECONDS + len(text) / 40

    def binding(self, key: keys.Key) -> str:
        """How to write a key on a button."""
        return "".join(map(keys.spelled, keys.bindings(key, self.preferences.keys)[:1]))

    def quit(self) -> None:
        for screen in reversed(self.screens):
            screen.keep()
        self.screens.clear()

    def set_fullscreen(self, on: bool) -> None:
        self.fullscreen = on
        if not self._second:  # the preference is for the first window alone
            self.preferences.fullscreen = on
        if on:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def tick(self, seconds: float) -> None:
        """One frame of this window and of those that it opened."""
        for event in pygame.event.get():
            window = getattr(event, "window", None)
            app = next((other for other in self.others if other.window is window), self)
            if event.type in UPHEAVALS:
                app.display.pane.shown = []
            else:
                app.events.append(event)
        for app in (self, *self.others):
            app._frame(seconds)
        for other in [other for other in self.others if not other.screens or not self.screens]:
            self.others.remove(other)
            other.window.destroy()

    def _frame(self, seconds: float) -> None:
        seconds, self._ahead = max(seconds - self._ahead, 0), 0
        self.time += seconds
        self._working_since = time.perf_counter()
        if not self.display.dissolve.fading:  # what fades in is a still, so the game stands still with it
            self._play(seconds)
        if self.screens:
            self._show()
            self._frames += 1
            if self._frames == 2:  # once the window is up, and before anyone can have clicked a text field
                manager_at(self.ui.scale)

    def _play(self, seconds: float) -> None:
        try:
            self._take_events()
            if self.screens:
                self.top.update(seconds)
        except (InputError, OSError) as error:
            self.push(Message("That did not work", str(error)))

    @property
    def deadline(self) -> float:
        return self._working_since + PATIENCE if self.paced else math.inf

    @property
    def overdue(self) -> bool:
        """Whether this frame has had its share of work."""
        return time.perf_counter() > self.deadline

    def draw_if_overdue(self, animate: Callable[[float], object]) -> None:
        """For long work to call as it goes, so that the picture does not freeze. No input is taken."""
        if self.overdue:
            seconds = time.perf_counter() - self._working_since
            self.time, self._ahead = self.time + seconds, self._ahead + seconds
            animate(seconds)
            self._show()

    def _show(self) -> None:
        self.display.show(self._stirred)
        gc.collect(1)  # one picture's garbage takes no time; left to pile up, it would stall a later one
        self._working_since = time.perf_counter()

    def _take_events(self) -> None:
        """Stops after anything that may have changed the screen, so that no stale widget is ever worked."""
        self._stirred = False
        while self.events and self.screens and not self.top.busy:
            event, controls = self.events.popleft(), self.ui.controls
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.quit()
            elif event.type == pygame.DROPFILE:
                self.last_inputs.append(f"drop {event.file}")
                self.top.dropped(Path(event.file))
            elif event.type == pygame.KEYDOWN:
                self._key(event)
            elif event.type == pygame.KEYUP:
                self._held.discard(event.key)
            elif event.type in MOUSE_EVENTS:
                if controls.editor and event.type != pygame.MOUSEWHEEL:
                    controls.editor.point(event)
                if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                    what = f"{pygame.event.event_name(event.type)} {event.button} at {event.pos}"
                    self.last_inputs.append(f"{what} {controls.hovered.label if controls.hovered else ''}")
                controls.mouse_event(event)
            elif event.type == pygame.TEXTINPUT:
                controls.typing_event(event, "")
            if controls.refusal:
                self.notify(controls.refusal)
                controls.refusal = ""
            if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONUP, pygame.DROPFILE):
                self._stirred = True
                return

    def _key(self, event: pygame.Event) -> None:
        controls, names = self.ui.controls, keys.names_of(event)
        if event.key in self._held and event.key in NEVER_REPEAT and not controls.editor:
            return
        self._held.add(event.key)
        self.last_inputs += names[:1]
        if self.top.modal and names[:1] == ["escape"]:
            controls.editor = None  # so that one press cancels a dialog
        typing_f11 = controls.editor and names[:1] == ["f11"]
        if typing_f11 and "f11" in keys.bindings(keys.FULLSCREEN, self.preferences.keys):
            self.set_fullscreen(not self.fullscreen)  # an entry has no use for this key
            return
        if controls.typing_event(event, names[0] if names else "") or not names or self.top.any_key(names[0]):
            return
        actions = self.keys_now()
        bound = {name: actions[key] for name, key in keys.by_binding(actions, self.preferences.keys).items()}
        if controls.focused and names[0] == "escape" and ARROWS.keys() & bound:
            controls.focus = None  # the arrows go back to the board
        elif controls.focused and controls.navigate(names[0]):
            pass
        elif action := next((bound[name] for name in names if name in bound), None):
            if self.events and self.events[0].type == pygame.TEXTINPUT:
                self.events.popleft()  # or the key would be typed into an entry that it opens
            action()
        else:
            controls.navigate(names[0])

    def keys_now(self) -> dict[keys.Key, Action]:
        always: dict[keys.Key, Action] = {
            keys.BACK: self.top.back,
            keys.FULLSCREEN: lambda: self.set_fullscreen(not self.fullscreen),
            keys.HELP: self.list_keys,
        }
        return always | self.top.keys()

    def list_keys(self) -> None:
        if isinstance(self.top, KeyList):
            self.top.close()
        else:
            self.push(KeyList(list(self.keys_now()), together=True))
