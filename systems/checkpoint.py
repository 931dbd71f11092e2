"""Putting a world back to one moment again and again, for less than a snapshot would cost."""

from itertools import compress
from operator import ne

from systems.snapshot import copier_of
from systems.world import World


class Checkpoint:
    """It keeps the very components of that moment, and on a rewind mends those that have changed."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._rows = {entity: world.components(entity) for entity in world.entities()}
        self._live = [component for row in self._rows.values() for component in row]
        self._copiers = [copier_of(component) for component in self._live]
        self._pristine = [copy() for copy in self._copiers]
        self._loadouts = {entity: creature.loadout for entity, creature in world.handles.items()}
        self._derived = world.next_id, world.kinds_in_play, world.listeners, frozenset(world.hooks_in_play)
        world.restructured.clear()

    def rewind(self) -> None:
        world = self._world
        for live, copy in compress(zip(self._live, self._copiers, strict=True), map(ne, self._live, self._pristine)):
            fresh = copy()
            for field in live.__struct_fields__:
                setattr(live, field, getattr(fresh, field))
        for entity in sorted(world.restructured):
            if world.exists(entity):
                world.delete(entity)
            if entity in self._rows:
                world.create(*self._rows[entity], entity=entity)
        world.restructured.clear()
        world.next_id, world.kinds_in_play, world.listeners, hooks = self._derived
        world.hooks_in_play = set(hooks)
        world.rebuild()
        for entity, loadout in self._loadouts.items():
            world.handles[entity].equip(loadout)
