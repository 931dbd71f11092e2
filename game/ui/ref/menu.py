"""The title screen's entry for the Ref."""

from pathlib import Path

from game.ui.kit import App
from game.ui.title import Entry


def _open(app: App) -> None:
    from game.ref.opening import last_sitting
    from game.ui.ref.screen import TableScreen

    app.push(TableScreen(last_sitting()))


def _takes(app: App, file: Path) -> bool:
    """A map or a scenario gets a table of its own."""
    from content.loading import load_library
    from game.checking import check_file
    from game.ref.opening import empty_sitting
    from game.ui.ref.screen import TableScreen

    kind, summary, _ = check_file(file, load_library())
    if ours := kind in ("map", "scenario") or (kind == "save" and summary.startswith("table")):
        app.push(TableScreen(empty_sitting())).dropped(file)
    return ours


ENTRIES = [
    Entry("The Ref's table", "quill-ink", "Bring a map, stage a fight, and show the players.", 40, _open, takes=_takes)
]
