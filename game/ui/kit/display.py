"""Makes each picture of a window: its top screen, what lies beneath a dialog, and what floats over both."""

import math
from typing import TYPE_CHECKING

import pygame

from game.ui.kit import tips
from game.ui.kit.allowance import Allowance
from game.ui.kit.controls import Controls
from game.ui.kit.dissolve import Dissolve
from game.ui.kit.pane import Pane
from game.ui.kit.screen import Screen
from game.ui.kit.sketch import Sketch, Touch
from game.ui.kit.widgets import Ui

if TYPE_CHECKING:
    from game.ui.kit.app import App

SMALLEST = (1280, 720)
ROOMINESS = 0.84  # a larger window spends some of its pixels on more map and the rest on larger type
GRACE = 0.005  # seconds beyond a frame's deadline, for lettering and painting to share
PAINTING_A_PIXEL = 0.8e-9  # seconds
DIMMED = (120, 120, 122)  # multiplies what is beneath a dialog
TIP_DELAY = 0.25


class Display:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._fit(app.window.get_surface())
        self.ui = Ui(self.pane.surface.size, 1, Controls(), 0)
        self.lettering = False  # some new text may take a few frames
        self._underlay: list[Touch] = []
        self._last_touches: list[Touch] = []  # without what floated over them
        self._allowance = self._underlay_allowance = Allowance()
        self._pointed_at: object = None
        self._pointed_since = 0.0

    def _fit(self, window: pygame.Surface) -> None:
        self.pane, self.underlay_stale = Pane(window), True
        self.dissolve = Dissolve(self.pane)
        self._last_drawn: Screen | None = None

    def show(self, stirred: bool) -> None:
        """If `stirred`, this frame's input may have changed the screen."""
        app, window = self._app, self._app.window.get_surface()
        if window is not self.pane.surface or window.size != self.ui.sketch.size:
            self._fit(window)
        if self.dissolve.fading:
            self.dissolve.fade(app.time)
        elif self.dissolve.waiting:
            touches = self._sketch(stirred)
            self.dissolve.review(touches, app.time, self.ui.unfinished, app.preferences.animation_speed > 0)
        elif not self.pane.show(self._sketch(stirred)):
            return
        app.window.flip()

    def _sketch(self, stirred: bool) -> list[Touch]:
        top = self._app.top
        self.ui = ui = self._new_ui(self.ui.controls)
        self._draw_top(ui, top)
        if top.modal:
            self._see_to_underlay(at_leisure=not (stirred or (self._allowance.new and self._app.overdue)))
            ui.unfinished |= self.underlay_stale
        beneath = self._underlay if top.modal else []
        self._last_drawn, self._last_touches = top, beneath + ui.sketch.touches
        ui.controls.settle(ui.spots)
        self._draw_floating(ui)
        return beneath + ui.sketch.touches

    def _new_ui(self, controls: Controls) -> Ui:
        width, height = size = self.pane.surface.size
        fits = min(width / SMALLEST[0], height / SMALLEST[1])
        scale = max(0.25, min(fits, max(1, fits * ROOMINESS) * self._app.preferences.ui_scale / 100))
        ui = Ui(size, scale, controls, self._app.time)
        ui.deadline = min(self._app.deadline, self._deadline_to_paint_all if self.pane.sweeping else math.inf)
        ui.veiled = self.dissolve.waiting
        return ui

    @property
    def _deadline_to_paint_all(self) -> float:
        return self._app.deadline + GRACE - PAINTING_A_PIXEL * math.prod(self.pane.surface.size)

    def _allowance_after(self, before: Allowance, limited: bool) -> Allowance:
        if self.dissolve.waiting:  # a first picture has much else to make
            return Allowance(self._app.deadline, before)
        return Allowance(self._deadline_to_paint_all if limited else math.inf, before)

    def _draw_top(self, ui: Ui, top: Screen) -> None:
        ui.allowance = self._allowance = self._allowance_after(self._allowance, self.lettering)
        if ui.veiled and not (top.modal or top is self._last_drawn):
            ui.unfinished = True  # opening it was this frame's work
        else:
            top.draw(ui)
        ui.allowance = Allowance()  # a tooltip comes whole
        self.lettering &= self._allowance.spent
        ui.unfinished |= self._allowance.spent

    def _draw_floating(self, ui: Ui) -> None:
        app = self._app
        if ui.controls.pointed_at != self._pointed_at:
            self._pointed_at, self._pointed_since = ui.controls.pointed_at, app.time
        tips.draw_floating(ui, app.time - self._pointed_since >= TIP_DELAY and not app.top.busy)
        if app.time < app.notice_ends:
            tips.draw_notice(ui, app.notice)

    def _see_to_underlay(self, at_leisure: bool) -> None:
        """What was on show serves until the dialog has a frame with little else to do."""
        *beneath, dialog = self._app.screens
        last = self._last_drawn if self._app.paced else None
        if last and (beneath[-1:] == [last] or not last.modal):
            self._underlay = self._dimmed(self._last_touches)
            if not self.dissolve.waiting:
                self.pane.show(self._last_touches)  # with no tooltip, so that it can be dimmed where it lies
        elif self.underlay_stale and (not last or (last is dialog and at_leisure)):
            self._draw_underlay(beneath)

    def _draw_underlay(self, beneath: list[Screen]) -> None:
        self._underlay, self.underlay_stale = [], False
        self._underlay_allowance = self._allowance_after(self._underlay_allowance, limited=False)
        first = max((index for index, screen in enumerate(beneath) if not screen.modal), default=0)
        for screen in beneath[first:]:
            ui = self._new_ui(Controls())
            ui.allowance = self._underlay_allowance
            screen.draw(ui)
            self._underlay = self._dimmed(self._underlay + ui.sketch.touches)
            self.underlay_stale |= ui.unfinished or ui.allowance.spent

    def _dimmed(self, touches: list[Touch]) -> list[Touch]:
        veil = Sketch(self.pane.surface.size)
        veil.blend(veil.clip, DIMMED, pygame.BLEND_RGB_MULT)
        return touches + veil.touches
