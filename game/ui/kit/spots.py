"""What a frame leaves behind for the mouse and keyboard: the places that answer, and how."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

import pygame
from msgspec import Struct

from game.ui.theme import BODY, Colour, Style

Action = Callable[[], object]


class Line(NamedTuple):
    """A paragraph of a tooltip."""

    text: str
    style: Style = BODY
    colour: Colour | None = None


Tip = str | Sequence[Line] | Callable[[], Sequence[Line]]


class Pointer(NamedTuple):
    """The mouse over a canvas. A `click` follows an `up` that was not dragged. Distances are in pixels."""

    kind: Literal["move", "down", "drag", "up", "click", "wheel"]
    at: tuple[int, int]
    button: int = 0
    moved: tuple[int, int] = (0, 0)
    wheel: int = 0


class Spot(Struct):
    label: str
    rect: pygame.Rect
    shown: pygame.Rect  # the part that no scrolling hides
    id: tuple[str, int]  # the label and its place among its namesakes: the same from frame to frame
    scroll: str = ""
    click: Action | None = None
    right_click: Action | None = None
    tip: Tip = ""
    closed: str = ""
    carries: object = None
    icon: str = ""
    drop: Callable[[Any], object] | None = None
    pointer: Callable[[Pointer], object] | None = None
    nudge: Callable[[int], object] | None = None  # the left and right arrows
    takes_text: bool = False  # so it is ready to type in as soon as the keyboard reaches it

    @property
    def focusable(self) -> bool:
        return bool(self.click or self.closed or self.nudge)


class Scroll(Struct):
    view: pygame.Rect
    offset: float = 0
    limit: float = 0

    def move(self, pixels: float) -> None:
        self.offset = min(max(self.offset + pixels, 0), self.limit)
