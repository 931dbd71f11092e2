"""A page as it last was. It cannot be drawn anew in the midst of an action, when a prompt comes up over it."""

import pygame

from game.ui import theme
from game.ui.kit import Box, Ui
from game.ui.kit.copying import Clipping

VEIL = 90  # of 255: enough to say that its buttons do not answer


class Afterimage:
    def __init__(self) -> None:
        self._picture = Clipping()
        self._of: tuple[object, pygame.Rect] | None = None
        self._state: object = None

    def make_room(self, ui: Ui, box: Box) -> None:
        self._picture.make_room(ui.px(box).size)

    def keep(self, ui: Ui, box: Box, page: object, state: object) -> None:
        """A copy waits for a frame with time to spare, and serves until the state or the spot pointed at changes."""
        of, state = (page, ui.px(box)), (state, ui.controls.pointed_at)
        if (of, state) != (self._of, self._state) and not (ui.unfinished or ui.allowance.spent):
            self._picture.take(ui.surface, ui.px(box).clip(ui.surface.get_rect()))
            self._of, self._state = of, state

    def show(self, ui: Ui, box: Box, page: object) -> bool:
        """Says whether it had a picture of that page, of that size."""
        if self._of != (page, ui.px(box)):
            return False
        self._picture.put_back(ui.surface)
        ui.fill(box, theme.BLACK, VEIL)
        return True
