"""After an unexpected error in the window: write a report, keep the saves, and close the screen that failed."""

import platform
import tempfile
import traceback
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from game.saves import SaveFile
from game.session import Moment
from game.settings import home
from game.ui.kit import App, Message, Screen


def recover(app: App) -> None:
    """Call it while the error is being handled."""
    folder = _report(app)
    failed = next((screen for screen in reversed(app.screens) if not screen.modal), app.screens[0])
    del app.screens[app.screens.index(_outermost(failed)) :]
    for other in app.others:
        other.screens.clear()
    text = f"Your game is kept as it was just before. A report that reproduces the error is in\n{folder}"
    app.push(Message("Something went wrong", text))


def _outermost(screen: Screen) -> Screen:
    """Of the screens that play its game, such as a campaign's and its delve's."""
    if not (ours := screen.at_stake()):
        return screen
    return next(each for each in screen.app.screens if (theirs := each.at_stake()) and theirs[0] is ours[0])


def _report(app: App) -> Path:
    reports = home() / "reports"
    reports.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=f"{datetime.now():%Y-%m-%d-%H%M%S}-", dir=reports))
    notes = [
        traceback.format_exc(),
        f"{platform.platform()}, Python {platform.python_version()}, a window of {app.window.size}",
        repr(app.preferences),
        " > ".join(type(screen).__name__ for screen in app.screens),
        "Drop the save in this folder on the title screen. If that alone does not do it, these were the last inputs:",
        *app.last_inputs,
    ]

    def attempt(step: Callable[[Screen], object], screen: Screen) -> None:
        try:
            step(screen)
        except Exception:
            notes.append(traceback.format_exc())

    for step in (partial(_copy_game, folder), _keep_game):
        for screen in app.screens:
            attempt(step, screen)
    (folder / "error.txt").write_text("\n".join(notes), encoding="utf-8")
    return folder


def _copy_game(folder: Path, screen: Screen) -> None:
    """With the answer that failed, if one did, so that loading it fails too."""
    if (at_stake := screen.at_stake()) and _outermost(screen) is screen:
        session, kind = at_stake
        SaveFile(folder / f"{kind}.json").write(session, kind, "A report")


def _keep_game(screen: Screen) -> None:
    """From the start of the action. If even that fails, the last save is left alone."""
    if at_stake := screen.at_stake():
        session, _ = at_stake
        session.go_to(Moment(session.moment.world))
    screen.keep()
