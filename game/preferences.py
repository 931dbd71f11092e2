"""The player's settings, kept between games."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.settings import load_settings, save_settings

Order = Literal["ask", "advised", "always", "never"]


class Preferences(Struct, omit_defaults=True):
    ui_scale: Annotated[int, Meta(ge=50, le=200)] = 100  # percent
    animation_speed: Annotated[int, Meta(ge=0, le=400)] = 100  # percent; 0 shows results at once
    flicker: bool = True
    fullscreen: bool = False
    hints: bool = True
    hints_seen: list[str] = []
    explain_ai: bool = False
    orders: dict[str, Order] = {}  # by a choice's topic
    keys: dict[str, str] = {}

    def change(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.save()

    def save(self) -> None:
        save_settings("window", self)


def load_preferences() -> Preferences:
    return load_settings("window", Preferences)
