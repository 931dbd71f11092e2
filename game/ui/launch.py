"""Opens the window, runs it, and keeps the game safe from an unexpected error."""

import platform
import tempfile
import traceback
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

import pygame

from content.errors import InputError
from game.preferences import load_preferences
from game.settings import home
from game.ui.kit import App, Message, Screen
from game.ui.kit.app import SMALLEST

FRAMES_A_SECOND = 60
LONGEST_STEP = 0.1
NO_DISPLAY = "there is no display to open a window on; `crows sim` runs fights without one"


def start_pygame() -> None:
    pygame.display.init()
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
    """After an unexpected error: write a report, keep the saves, and close the screen that failed."""
    try:
        app.tick(seconds)
    except Exception:
        if not app.screens or (len(app.screens) == 1 and isinstance(app.top, Message)):
            raise
        report = _report(app)
        failed = max((index for index, screen in enumerate(app.screens) if not screen.modal), default=0)
        del app.screens[failed:]
        for other in app.others:
            other.screens.clear()
        text = f"Your game is kept as it was last saved. A report that reproduces the error is in\n{report}"
        app.push(Message("Something went wrong", text))


def _report(app: App) -> Path:
    reports = home() / "reports"
    reports.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=f"{datetime.now():%Y-%m-%d-%H%M%S}-", dir=reports))
    notes = [platform.platform(), " > ".join(type(screen).__name__ for screen in app.screens), traceback.format_exc()]

    def attempt(step: Callable[[], object]) -> None:
        try:
            step()
        except Exception:
            notes.append(traceback.format_exc())

    def gather(screen: Screen) -> None:
        for name, data in screen.evidence().items():
            (folder / name).write_bytes(data)

    for screen in app.screens:
        attempt(partial(gather, screen))
        attempt(screen.keep)
    (folder / "error.txt").write_text("\n".join(notes), encoding="utf-8")
    return folder
