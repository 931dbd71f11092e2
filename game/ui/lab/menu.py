"""The title screen's entry for the lab."""

from game.ui.kit import App
from game.ui.title import Entry


def _open(app: App) -> None:
    from game.ui.lab.screen import Lab

    app.push(Lab())


ENTRIES = [Entry("The lab", "round-bottom-flask", "Play a fight a thousand times, and see the odds.", 60, _open)]
