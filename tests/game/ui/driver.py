"""Drives the real window with posted mouse and key events, finding widgets by their labels."""

import os

import pygame

from game.preferences import Preferences
from game.ui.kit import App, PickFile
from game.ui.launch import start_pygame

MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL}


class Driver:
    """`with Driver(screen) as window: window.click("Delve")`. Animation is off unless `animation_speed` is given."""

    def __init__(self, *screens, size=(1280, 720), **preferences):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        start_pygame()
        PickFile.last_folder = None
        self.app = App(Preferences(**{"animation_speed": 0, "flicker": False} | preferences), size)
        self.app.paced = self.app.preferences.flicker  # a still picture is the same on every run
        pygame.event.clear()
        for screen in screens:
            self.app.push(screen)
        self.frames()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for app in (*self.app.others, self.app):
            app.window.destroy()

    @property
    def top(self):
        return self.app.top

    @property
    def labels(self):
        return [spot.label for spot in self.app.ui.spots if spot.label]

    @property
    def text(self):
        """All that is written on the top screen."""
        return " ".join(text for text in self.app.ui.texts if text)

    def frames(self, count=1, seconds=1 / 60):
        for _ in range(count):
            self.app.tick(seconds)
            while self.app.screens and (self.app.events or self.top.busy):
                self.app.tick(1 / 60 if self.app.dissolving else 0)

    def until(self, done, limit=600):
        for _ in range(limit):
            if done():
                return
            self.frames()
        raise AssertionError(f"still waiting after {limit} frames; the screen says: {self.text}")

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, window=self.app.window, **fields))

    def find(self, label, index=0):
        """The widget with that label, or else one whose label starts with it."""
        spots = self.app.ui.spots
        found = [each for each in spots if each.label == label] or [
            each for each in spots if each.label.startswith(label)
        ]
        assert found, f"no {label!r} among {self.labels}"
        return found[index]

    def point(self, target, index=0):
        """A pixel as given, or the middle of a widget, scrolled into view with the wheel."""
        if not isinstance(target, str):
            return round(target[0]), round(target[1])
        for _ in range(500):
            spot = self.find(target, index)
            if spot.shown.h:
                return spot.shown.center
            assert spot.scroll, f"{target!r} is outside the window"
            view = self.app.ui.controls.scrolls[spot.scroll].view
            self.wheel(view.center, (view.centery - spot.rect.centery) // 60)
        raise AssertionError(f"{target!r} cannot be scrolled to")

    def _move(self, at):
        self.post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))

    def hover(self, target, index=0):
        """Rests the mouse there long enough for a tooltip."""
        self._move(self.point(target, index))
        self.frames(2, 0.5)

    def click(self, target, index=0, button=pygame.BUTTON_LEFT):
        at = self.point(target, index)
        self.drag(at, at, button)

    def right_click(self, target, index=0):
        self.click(target, index, pygame.BUTTON_RIGHT)

    def drag(self, source, target, button=pygame.BUTTON_LEFT):
        start, end = self.point(source), self.point(target)
        self._move(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self._move(end)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)
        self.frames()

    def wheel(self, target, notches):
        self._move(self.point(target))
        self.post(pygame.MOUSEWHEEL, x=0, y=notches)
        self.frames()

    def _key_down(self, binding, scancode=0):
        *held, name = binding.split("+") if binding != "+" else ["+"]
        typed = " " if name == "space" else name if len(name) == 1 and "ctrl" not in held else ""
        code = ord(name.lower()) if len(name) == 1 else pygame.key.key_code(name)
        self.post(pygame.KEYDOWN, key=code, mod=sum(MODIFIERS[each] for each in held), unicode=typed, scancode=scancode)
        if typed:
            self.post(pygame.TEXTINPUT, text=typed)
        self.post(pygame.KEYUP, key=code, mod=0)

    def press(self, *bindings, scancode=0):
        """Keys as they are bound: `press("e", "ctrl+z", "return")`."""
        for binding in bindings:
            self._key_down(binding, scancode)
            self.frames()

    def type(self, text):
        for character in text:
            self._key_down(character)
        self.frames()

    def fill(self, label, text):
        """Replaces what an entry holds."""
        self.click(label)
        self.type(text)

    def drop_file(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.frames()

    def resize(self, size):
        self.app.window.size = size
        self.frames(2)

    def pixels(self, app=None):
        return pygame.image.tobytes((app or self.app).window.get_surface(), "RGB")

    def screenshot(self, path):
        pygame.image.save(self.app.window.get_surface(), path)
