"""How a viewer last saw things. The world holds only how they are, so a save keeps this beside it."""

from typing import Any

from msgspec import Struct, ValidationError, convert
from msgspec.structs import astuple

from components.base import Entity
from game.scene.beats import Cue
from game.scene.data import Doorway, Prop


class Recollection(Struct):
    met: dict[str, list[Entity]] = {}  # creatures by their name, in the order of meeting
    doors: dict[int, dict[Entity, Doorway]] = {}  # by level
    floors: dict[int, tuple[Prop, ...]] = {}
    looks: dict[Entity, str] = {}  # of features
    spent: set[Entity] = set()
    log: list[Cue] = []  # its last lines

    def forget(self) -> None:
        for memory in astuple(self):
            memory.clear()


def recollection_in(extras: dict[str, Any]) -> Recollection:
    """That of a save. If it has none that can be read, the viewer has forgotten."""
    try:
        return convert(extras.get("seen"), Recollection, str_keys=True)
    except ValidationError:
        return Recollection()
