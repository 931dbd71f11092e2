"""Opens the window on a campaign."""

from pathlib import Path

from content.library import Library
from game.saves import Loaded, SaveFile
from game.ui.campaign.founding import Founding
from game.ui.campaign.hub import resumed
from game.ui.launch import launch
from game.ui.title import Title


def go_on_with(campaign: Loaded) -> None:
    launch(Title(), resumed(campaign))


def found(save: Path | None, library: Library, seed: int) -> None:
    launch(Title(), Founding(library, seed, SaveFile(save) if save else None))
