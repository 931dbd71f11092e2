"""Knowing a position again, when other luck has led to it."""

from operator import attrgetter

import msgspec
from msgspec.structs import replace

from components.base import Component, Entity
from components.creature import Training
from components.game import Dice, Fight
from components.items import Armor
from content.vocabulary.words import encode_word
from systems.world import TABLE, World

_encode = msgspec.msgpack.Encoder(enc_hook=encode_word).encode
_BUT_FOR_SPENT = attrgetter(*(field for field in Training.__struct_fields__ if field != "spent"))
_PLIGHT, _LOST = attrgetter("square", "health.stamina"), attrgetter("lost")


class Positions:
    """For a world that a `Checkpoint` puts back to the present moment, and so keeps these very components.

    Like the luck in a `Book`, a position leaves out the faces of the dice, and the expertises that were spent on them.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        parts = [part for entity in world.entities() if entity != TABLE for part in world.components(entity)]
        self._trainings = [part for part in parts if type(part) is Training]
        self._others = [part for part in parts if type(part) is not Training]
        self._armor = [part for part in parts if type(part) is Armor]

    def outline(self) -> int:
        """Who stands where, and how hurt. It costs a tenth of `present`, and tells most positions apart."""
        return hash((*map(_PLIGHT, self._world.creatures), *map(_LOST, self._armor)))

    def present(self) -> int:
        """A 64-bit hash of it. In a full book, the chance that two share one is under one in a billion."""
        world = self._world
        changed = {entity: self._row(entity) for entity in sorted(world.restructured | {TABLE})}
        return hash(_encode((self._others, [*map(_BUT_FOR_SPENT, self._trainings)], changed)))

    def _row(self, entity: Entity) -> list[Component]:
        row = self._world.components(entity) if self._world.exists(entity) else []
        return [replace(part, initiative=0) if type(part) is Fight else part for part in row if type(part) is not Dice]
