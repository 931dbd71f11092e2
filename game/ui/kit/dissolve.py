"""A change of screen: the next is sketched out of sight, then painted, and then fades in. No frame has to do two."""

from collections.abc import Iterator

import pygame

from game.ui.kit.pane import Pane
from game.ui.kit.sketch import Touch

SECONDS = 0.18
LONGEST_WAIT = 0.6
FADING_OUT = (204, 204, 204)  # multiplies the last picture at once, so that a click is seen to have told


class Dissolve:
    def __init__(self, window: Pane) -> None:
        self._window = window
        self._next = Pane(window.surface.copy())  # ahead of need, since a whole window is slow to allocate
        self._painting: Iterator[None] | None = None
        self.waiting = False  # for the next screen's sketch to be finished
        self._since = 0.0  # the wait began, or the fade
        self._share = 1.0  # of the next screen, in what is on show

    @property
    def fading(self) -> bool:
        return self._share < 1

    def begin(self, time: float, animated: bool) -> None:
        if animated and not self.waiting:
            self._window.surface.fill(FADING_OUT, special_flags=pygame.BLEND_RGB_MULT)
            self._window.shown = []
        self.waiting, self._since, self._share = True, time, 1

    def review(self, touches: list[Touch], time: float, unfinished: bool, animated: bool) -> None:
        """After each sketch of the next screen. If not `animated`, there is a cut in place of the fade."""
        if not (unfinished and time < self._since + LONGEST_WAIT):
            self.waiting, self._share, self._painting = False, 0 if animated else 1, self._next.show_gradually(touches)

    def fade(self, time: float) -> None:
        """The window holds the last frame's blend, so each frame adds only its own step."""
        if self._painting:
            self._since = time
            try:
                next(self._painting)
            except StopIteration:
                self._painting = None
            return
        before, self._share = self._share, min((time - self._since) / SECONDS, 1)
        alpha, picture = round(255 * (self._share - before) / (1 - before)), self._next.surface
        picture.set_alpha(alpha if alpha < 255 else None)  # SDL takes ten times as long to blend at 255
        self._window.surface.blit(picture)
        picture.set_alpha(None)
        if not self.fading:
            self._window.shown, self._next.shown = self._next.shown, []
