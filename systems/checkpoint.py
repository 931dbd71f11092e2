"""Putting a world back to one moment again and again, for less than a snapshot would cost."""

from collections import deque
from collections.abc import Callable
from copy import deepcopy
from itertools import compress
from operator import ne
from typing import Any

from components.game import Dice
from systems.snapshot import copier_of
from systems.world import TABLE, World


class _Fields:
    """Fields of many objects, each with a value. They are kept in columns, so that loops run at the speed of C."""

    def __init__(self) -> None:
        self._owners: list[object] = []
        self._names: list[str] = []
        self._values: list[Any] = []

    def add(self, owner: object, name: str, value: object) -> None:
        self._owners.append(owner)
        self._names.append(name)
        self._values.append(value)

    def put_back(self) -> None:
        deque(map(setattr, self._owners, self._names, self._values), maxlen=0)

    def differences(self) -> "map[bool]":
        return map(ne, map(getattr, self._owners, self._names), self._values)


class Checkpoint:
    """It keeps the very components and handles of that moment, and learns which of their fields play changes."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._rows = {entity: world.components(entity) for entity in world.entities()}
        self._table = self._rows[TABLE] = [part for part in self._rows[TABLE] if type(part) is not Dice]
        self._live = [component for row in self._rows.values() for component in row]
        self._pristine = deepcopy(self._live)
        self._figures, self._collections, self._derived = _Fields(), _Fields(), _Fields()
        self._refills: list[tuple[object, str, Callable[[], object]]] = []  # one for each of the collections
        for creature in world.creatures:  # or the first to flee would find this board anew in each fight
            world.board(creature.position.level, doors_opened=True)
        self._handles, self._boards = world.handles.copy(), world.boards.copy()
        for name in ("next_id", "kinds_in_play", "listeners", "creatures", "objects"):
            self._derived.add(world, name, getattr(world, name))
        self._creatures = [(creature, creature.derived()) for creature in world.handles.values()]
        world.restructured.clear()

    def rewind(self, dice: Dice) -> None:
        """To that moment, but with these dice."""
        world = self._world
        self._rows[TABLE] = [*self._table, dice]
        self._mend()
        if self._live != self._pristine:
            self._learn_what_else_changes()
            self._mend()
        for entity in sorted(world.restructured | {TABLE}):
            if world.exists(entity):
                world.delete(entity)
            if entity in self._rows:
                world.create(*self._rows[entity], entity=entity)
        world.restructured.clear()
        world.lighting.clear()
        world.handles, world.boards = self._handles.copy(), self._boards.copy()
        self._derived.put_back()
        for creature, derived in self._creatures:
            creature.put_back(derived)

    def _mend(self) -> None:
        self._figures.put_back()
        for component, name, copy in compress(self._refills, self._collections.differences()):
            setattr(component, name, copy())

    def _learn_what_else_changes(self) -> None:
        for live, pristine in zip(self._live, self._pristine, strict=True):
            for name in live.__struct_fields__ if live != pristine else ():
                if (value := getattr(pristine, name)) == getattr(live, name):
                    continue
                if isinstance(value, int | str | None):
                    self._figures.add(live, name, value)
                else:
                    self._collections.add(live, name, value)
                    self._refills.append((live, name, copier_of(pristine, name)))
