"""A beat is one witnessed event: how to show it, what to say of it, and the scene that it leaves."""

from typing import Literal

from components.base import NOBODY, Entity
from game.scene.data import Scene, View
from maps.grid import Square

Motion = Literal["", "step", "swing", "shot", "spell", "hurt", "roll", "death", "round", "turn"]


class Throw(View, frozen=True):
    """The dice of a test."""

    dice: tuple[int, ...]
    total: int
    tier: int
    purpose: str
    result: str


class Cue(View, frozen=True):
    motion: Motion = ""
    who: Entity = NOBODY
    targets: tuple[Entity, ...] = ()
    squares: tuple[Square, ...] = ()
    throw: Throw | None = None
    text: str = ""
    tone: str = "plain"
    floats: str = ""
    detail: str = ""


class Beat(View, frozen=True):
    scene: Scene
    cue: Cue = Cue()
