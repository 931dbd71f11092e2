"""Putting a world back to one moment again and again, for less than a snapshot would cost."""

from collections import deque
from collections.abc import Callable
from copy import deepcopy
from itertools import compress, repeat
from operator import ne
from typing import Any

from msgspec.structs import astuple

from components.base import Component
from systems.snapshot import copier_of
from systems.world import World


class Checkpoint:
    """It keeps the very components of that moment, and on a rewind mends those that have changed."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._rows = {entity: world.components(entity) for entity in world.entities()}
        self._live = [component for row in self._rows.values() for component in row]
        self._pristine = deepcopy(self._live)
        self._menders = [(repeat(each), each.__struct_fields__, _values_of(each)) for each in self._live]
        self._outfits = {entity: (creature.loadout, creature.armor) for entity, creature in world.handles.items()}
        self._derived = world.next_id, world.kinds_in_play, world.listeners
        world.restructured.clear()

    def rewind(self) -> None:
        world = self._world
        for live, fields, values in compress(self._menders, map(ne, self._live, self._pristine)):
            deque(map(setattr, live, fields, values()), maxlen=0)  # a loop, at the speed of C
        for entity in sorted(world.restructured):
            if world.exists(entity):
                world.delete(entity)
            if entity in self._rows:
                world.create(*self._rows[entity], entity=entity)
        world.restructured.clear()
        world.next_id, world.kinds_in_play, world.listeners = self._derived
        world.rebuild()
        for entity, (loadout, armor) in self._outfits.items():
            world.handles[entity].equip(loadout, armor)


def _values_of(component: Component) -> Callable[[], tuple[Any, ...]]:
    """What gives its present values. Any list or dict among them is new each time."""
    if all(isinstance(value, int | str | None) for value in astuple(component)):
        return repeat(astuple(component)).__next__
    copier = copier_of(component)
    return lambda: astuple(copier())
