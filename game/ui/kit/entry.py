"""The text entry that has the keyboard. pygame_gui does the editing: selection, clipboard and input methods."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

import pygame

from game.ui import theme
from game.ui.kit.lettering import font_file
from game.ui.kit.sketch import Sketch
from game.ui.kit.spots import Action

if TYPE_CHECKING:
    from pygame_gui import UIManager


@lru_cache(maxsize=2)
def manager_at(scale: float) -> "UIManager":
    """It takes several frames' time to load and to make, so one serves every entry."""
    import pygame_gui

    return pygame_gui.UIManager((1, 1), {"text_entry_line": _look(scale)})


class Editor:
    def __init__(self, spot: tuple[str, int], rect: pygame.Rect, scale: float, text: str, limit: int) -> None:
        from pygame_gui.elements import UITextEntryLine

        self.spot = spot
        self.rect = rect
        self.change: Callable[[str], object] = lambda _: None
        self.submit: Action | None = None
        self._manager = manager_at(scale)
        self._manager.set_window_resolution(rect.size)
        self._manager.clear_and_reset()  # type: ignore[no-untyped-call]
        self._line = UITextEntryLine(pygame.Rect((0, 0), rect.size), self._manager)
        self._line.set_text_length_limit(max(limit, len(text)))
        self._line.set_text(text)
        self._line.focus()  # type: ignore[no-untyped-call]
        self._line.select_range = [0, len(text)]
        self._line.edit_position = len(text)

    @property
    def cursor(self) -> tuple[int, list[int]]:
        """Its place, and the ends of what is selected."""
        return self._line.edit_position, self._line.select_range

    @cursor.setter
    def cursor(self, cursor: tuple[int, list[int]]) -> None:
        self._line.edit_position, self._line.select_range = cursor

    def handle(self, event: pygame.Event) -> None:
        before = self._line.get_text()
        self._line.process_event(event)
        if self._line.get_text() != before:
            self.change(self._line.get_text())

    def point(self, event: pygame.Event) -> None:
        inside = event.pos[0] - self.rect.x, event.pos[1] - self.rect.y
        self._manager.mouse_position = inside
        self._line.process_event(pygame.Event(event.type, event.dict | {"pos": inside}))

    def draw(self, sketch: Sketch, rect: pygame.Rect, seconds: float) -> None:
        self.rect = rect
        self._line.update(seconds)
        if image := self._line.image:  # pygame_gui goes on painting on it, so the sketch has a copy
            sketch.add(rect, pygame.Surface.blit, image.copy(), rect.topleft, None, pygame.BLEND_PREMULTIPLIED)


def _look(scale: float) -> dict[str, dict[str, str]]:
    colours = {
        "dark_bg": theme.WELL.top,
        "normal_text": theme.WHITE,
        "selected_text": theme.WHITE,
        "selected_bg": theme.BRONZE,
        "text_cursor": theme.GOLD,
    }
    body = theme.BODY
    return {
        "colours": {name: "#" + bytes(colour).hex() for name, colour in colours.items()},
        "font": {
            "name": body.family,
            "size": str(round(body.size * scale)),
            "regular_path": str(font_file(body.family, body.weight, body.slant)),
        },
        "misc": {"border_width": "0", "shadow_width": "0", "padding": f"{round(6 * scale)},0"},
    }
