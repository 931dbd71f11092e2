"""Turns mouse and key events into calls on the spots that the last frame drew."""

import math

import pygame

from game.ui.kit.entry import Editor
from game.ui.kit.spots import Pointer, Scroll, Spot

DRAG_SLACK = 6
WHEEL_PIXELS = 60
ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Controls:
    def __init__(self) -> None:
        self.spots: list[Spot] = []
        self.scrolls: dict[str, Scroll] = {}
        self.live_scrolls: list[str] = []
        self.mouse = (-1, -1)
        self.focus: tuple[str, int] | None = None
        self.hovered: Spot | None = None
        self.pressed: Spot | None = None
        self.dragging = False
        self.editor: Editor | None = None
        self.refusal = ""
        self._pressed_at = (0, 0)
        self._button = 0

    @property
    def focused(self) -> Spot | None:
        return next((spot for spot in self.spots if spot.id == self.focus), None) if self.focus else None

    @property
    def pointed_at(self) -> tuple[str, int] | None:
        """The id of the spot that the keyboard's focus is on, or else the mouse."""
        return self.focus or (self.hovered.id if self.hovered else None)

    @property
    def carried(self) -> Spot | None:
        held = self.pressed
        return held if held and self.dragging and held.carries is not None else None

    def under(self, point: tuple[int, int]) -> list[Spot]:
        return [spot for spot in reversed(self.spots) if spot.shown.collidepoint(point)]

    def forget(self) -> None:
        """Another screen is on top now."""
        self.spots = []
        self.focus = self.hovered = self.pressed = self.editor = None

    def settle(self, spots: list[Spot]) -> None:
        """Takes over a finished frame's spots."""
        self.spots.clear()  # their callbacks hold their frame, and collecting such cycles would stall a later one
        self.spots = spots
        self.hovered = next(iter(self.under(self.mouse)), None)
        if self.editor and not any(spot.id == self.editor.spot for spot in spots):
            self.editor = None

    def mouse_event(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._wheel(event.y)
            return
        moved = event.pos[0] - self.mouse[0], event.pos[1] - self.mouse[1]
        self.mouse = event.pos
        self.hovered = next(iter(self.under(self.mouse)), None)
        if event.type == pygame.MOUSEMOTION:
            self._move(moved)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._press(event.button)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == self._button:
            self._release()

    def _wheel(self, notches: int) -> None:
        for name in reversed(self.live_scrolls):
            if self.scrolls[name].view.collidepoint(self.mouse):
                self.scrolls[name].move(-notches * WHEEL_PIXELS)
                return
        if self.hovered and self.hovered.pointer:
            self.hovered.pointer(Pointer("wheel", self.mouse, wheel=notches))

    def _move(self, moved: tuple[int, int]) -> None:
        if self.pressed:
            self.dragging |= math.dist(self.mouse, self._pressed_at) > DRAG_SLACK
            if self.dragging and self.pressed.pointer:
                self.pressed.pointer(Pointer("drag", self.mouse, self._button, moved))
        elif self.hovered and self.hovered.pointer:
            self.hovered.pointer(Pointer("move", self.mouse))

    def _press(self, button: int) -> None:
        self.pressed, self.dragging, self._pressed_at, self._button = self.hovered, False, self.mouse, button
        self.focus = None
        if self.editor and not (self.hovered and self.hovered.id == self.editor.spot):
            self.editor = None
        if self.pressed and self.pressed.pointer:
            self.pressed.pointer(Pointer("down", self.mouse, button))

    def _release(self) -> None:
        pressed, carried, dragged, over = self.pressed, self.carried, self.dragging, self.hovered
        self.pressed, self.dragging = None, False
        if carried:
            drop = next((spot.drop for spot in self.under(self.mouse) if spot.drop), None)
            if drop:
                drop(carried.carries)
        elif pressed and pressed.pointer:
            pressed.pointer(Pointer("up", self.mouse, self._button))
            if not dragged:
                pressed.pointer(Pointer("click", self.mouse, self._button))
        elif pressed and over and over.id == pressed.id:
            if self._button == pygame.BUTTON_LEFT:
                self.activate(over)
            elif self._button == pygame.BUTTON_RIGHT and over.right_click:
                over.right_click()

    def activate(self, spot: Spot) -> None:
        if spot.closed:
            self.refusal = spot.closed
        elif spot.click:
            spot.click()

    def typing_event(self, event: pygame.Event, name: str) -> bool:
        """While an entry has the keyboard, no key reaches anything else."""
        editor = self.editor
        if not editor:
            return False
        if name in ("return", "escape", "tab", "shift+tab", "up", "down"):
            self.editor = None
            if name == "return" and editor.submit:
                editor.submit()
            elif name not in ("return", "escape"):
                self.focus = editor.spot
                self.navigate(name)
        else:
            editor.handle(event)
        return True

    def navigate(self, name: str) -> bool:
        """Tab and the arrows move among the widgets, and Enter works one. Says whether the key was used."""
        spot, stops = self.focused, [spot for spot in self.spots if spot.focusable]
        if spot and name in ("return", "space"):
            self.activate(spot)
        elif spot and name in ("shift+return", "menu") and spot.right_click:
            spot.right_click()
        elif spot and spot.nudge and name in ("left", "right"):
            spot.nudge(ARROWS[name][0])
        elif name in ("page up", "page down") and self.live_scrolls:
            scroll = self.scrolls[spot.scroll if spot and spot.scroll else self.live_scrolls[-1]]
            scroll.move(scroll.view.h * (0.8 if name == "page down" else -0.8))
        elif not stops or name not in ("tab", "shift+tab", *ARROWS):
            return False
        elif spot is None or spot not in stops:
            self._focus_on(stops[-1 if name in ("shift+tab", "up") else 0])
        elif name in ARROWS:
            self._focus_on(_neighbour(spot, stops, *ARROWS[name]))
        else:
            self._focus_on(stops[(stops.index(spot) + (1 if name == "tab" else -1)) % len(stops)])
        return True

    def _focus_on(self, spot: Spot) -> None:
        self.focus = spot.id
        if spot.takes_text:
            self.activate(spot)
        if spot.scroll:
            scroll = self.scrolls[spot.scroll]
            scroll.move(min(0, spot.rect.top - scroll.view.top) + max(0, spot.rect.bottom - scroll.view.bottom))


def _neighbour(spot: Spot, stops: list[Spot], dx: int, dy: int) -> Spot:
    def distance(other: Spot) -> float:
        x, y = other.rect.centerx - spot.rect.centerx, other.rect.centery - spot.rect.centery
        ahead, aside = x * dx + y * dy, abs(x * dy) + abs(y * dx)
        overlap = (other.rect.h + spot.rect.h if dx else other.rect.w + spot.rect.w) / 2
        return ahead + aside * (0.1 if aside < overlap else 4) if ahead > 2 else math.inf

    nearest = min(stops, key=distance)
    return nearest if distance(nearest) < math.inf else spot
