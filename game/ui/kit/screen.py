"""What every screen is."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.ui.kit.keys import Key
from game.ui.kit.spots import Action
from game.ui.kit.widgets import Ui

if TYPE_CHECKING:
    from game.session import Session
    from game.ui.kit.app import App


class Screen:
    app: "App"  # set when the screen is pushed
    modal = False  # drawn over a dimmed still of the screens beneath

    def draw(self, ui: Ui) -> None:
        """Describes the screen as it is now. Called every frame; changes nothing."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Called before each frame while the screen is on top."""

    @property
    def busy(self) -> bool:
        """What it draws lags behind the game for a frame or two. Input waits, and no tooltip is worked out."""
        return False

    def keys(self) -> dict[Key, Action]:
        """The keys that work now. `?` lists them."""
        return {}

    def any_key(self, name: str) -> bool:
        """Sees each key press first, and returns True to keep it."""
        return False

    def shown(self) -> None:
        """The screen has come to the top: it was pushed, or the one above it closed."""

    def back(self) -> None:
        """Escape."""
        self.close()

    def dropped(self, file: Path) -> None:
        self.app.notify("This screen does not take files.")

    def keep(self) -> None:
        """Saves what would be lost. Called when the window closes, and after an unexpected error."""

    def at_stake(self) -> "tuple[Session, str] | None":
        """The game that is being played, and its kind of save, for the report of an unexpected error."""
        return None

    def close(self) -> None:
        self.app.remove(self)
