"""A page as it last was. It cannot be drawn anew in the midst of an action, when a prompt comes up over it."""

import pygame

from game.ui.kit import Box, Ui
from game.ui.kit.sketch import Touch

DIMMED = 170  # enough to say that its buttons do not answer


class Afterimage:
    def __init__(self) -> None:
        self._of: tuple[object, pygame.Rect] | None = None
        self._touches: list[Touch] = []

    def keep(self, ui: Ui, box: Box, page: object, touches: list[Touch]) -> None:
        if not (ui.unfinished or ui.allowance.spent):
            self._of, self._touches = (page, ui.px(box)), touches

    def show(self, ui: Ui, box: Box, page: object) -> bool:
        """Says whether it had a picture of that page, of that size."""
        if self._of != (page, ui.px(box)):
            return False
        with ui.clipped(box):
            ui.sketch.repeat(self._touches)
        ui.dim(box, DIMMED)
        return True
