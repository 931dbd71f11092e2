"""The title screen's entries for campaigns."""

from functools import partial
from pathlib import Path

from game.settings import home
from game.ui.kit import App, Menu, Option
from game.ui.play.menu import kind_of as kind_of
from game.ui.title import Entry

KIND = "campaign"


def _has_saves() -> bool:
    return any(kind_of(path) in (KIND, None) for path in home().glob("saves/*.json"))


def _resume(app: App, path: Path) -> None:
    from game.campaign import load_campaign
    from game.ui.campaign.hub import resumed

    app.push(resumed(load_campaign(path)))


def _continue(app: App) -> None:
    from game.saves import list_saves

    saves = list_saves(KIND)
    options = [Option(label.title, partial(_resume, app, path), "capitol", label.saved) for path, label in saves]
    if len(saves) == 1:
        _resume(app, saves[0][0])
    else:
        app.push(Menu("Back to the village", options))


def _takes_a_save(app: App, file: Path) -> bool:
    if ours := kind_of(file) == KIND:
        _resume(app, file)
    return ours


def _found(app: App) -> None:
    from content.loading import load_library
    from game.cli.options import chosen_seed
    from game.ui.campaign.founding import Founding

    app.push(Founding(load_library(), chosen_seed(None)))


ENTRIES = [
    Entry("Continue campaign", "castle-flag", "Go on where you left off.", -1, _continue, _has_saves, _takes_a_save),
    Entry("New campaign", "capitol", "Found a village. Crows die, and the village remains.", 10, _found),
]
