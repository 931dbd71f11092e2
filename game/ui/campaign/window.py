"""Opens the window on a campaign."""

from pathlib import Path

from content.library import Library
from game.saves import SaveFile
from game.ui.campaign.founding import Founding
from game.ui.campaign.hub import resumed
from game.ui.launch import launch
from game.ui.title import Title


def play(save: Path | None, library: Library, seed: int) -> None:
    """Continues `save` if it exists, and otherwise founds a village that is saved there."""
    if save and save.exists():
        launch(Title(), resumed(save))
    else:
        launch(Title(), Founding(library, seed, SaveFile(save) if save else None))
