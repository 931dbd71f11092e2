"""Opens the window, runs it, and keeps the game safe from an unexpected error."""

import os

import pygame

from content.errors import InputError
from game.preferences import load_preferences
from game.ui.kit import App, Message, Screen
from game.ui.kit.display import SMALLEST

FRAMES_A_SECOND = 60
LONGEST_STEP = 0.1
NO_DISPLAY = "there is no display to open a window on; `crows sim` runs fights without one"


def start_pygame() -> None:
    pygame.display.init()
    if pygame.display.get_driver() == "x11":  # by way of OpenGL, a frame takes 30 times as long where there is no GPU
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    pygame.key.set_repeat(320, 70)


def launch(*screens: Screen) -> None:
    """Shows these screens, the last on top, until the person closes the window or the first of them."""
    preferences = load_preferences()
    try:
        start_pygame()
    except pygame.error:
        raise InputError(NO_DISPLAY) from None
    if pygame.display.get_driver() == "offscreen":  # what SDL falls back on when it finds no display
        raise InputError(NO_DISPLAY)
    width, height = pygame.display.get_desktop_sizes()[0]
    size = min(width, max(SMALLEST[0], width * 5 // 6)), min(height, max(SMALLEST[1], height * 5 // 6))
    app = App(preferences, size)
    if preferences.fullscreen:
        app.set_fullscreen(True)
    for screen in screens:
        app.push(screen)
    clock = pygame.Clock()
    try:
        while app.screens:
            guarded_tick(app, min(clock.tick(FRAMES_A_SECOND) / 1000, LONGEST_STEP))
    finally:
        app.quit()
        pygame.display.quit()


def guarded_tick(app: App, seconds: float) -> None:
    try:
        app.tick(seconds)
    except Exception:
        if not app.screens or (len(app.screens) == 1 and isinstance(app.top, Message)):
            raise
        from game.ui.mishap import recover  # it loads the rules, which the title screen does not wait for

        recover(app)
