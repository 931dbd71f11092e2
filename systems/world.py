"""The world: one game's entities in esper, and handles that keep the busiest components at hand."""

import itertools
import weakref
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import esper

from components.base import Component, Entity, Event
from components.creature import NEUTRAL, Body, Memory
from components.events import Hid
from components.game import Clock, Dice, Fight
from components.items import Item
from components.lasting import ZoneEffect
from components.pets import CommandPet
from components.site import NOWHERE, Door, Level, Light, Position
from content.library import Library
from maps.board import Board, board_for
from maps.layout import barrier
from maps.terrain import Barrier, Terrain
from systems.creature import NO_BULK, Creature
from systems.dice import Stream
from systems.loadout import Loadout
from systems.signals import Kind, listeners_among, widened

C = TypeVar("C", bound=Component)

TABLE: Entity = 1  # bears the components that there is one of
_VOID = Level(NOWHERE, Terrain(rows=("....",) * 4))

_names = (f"crows-{number}" for number in itertools.count())
_abandoned: list[str] = []


class World:
    """esper's world is a module global; every method here selects its own first, so worlds never mix."""

    __slots__ = (
        *("__weakref__", "_entities", "_name", "_ordered", "_rows", "boards", "clock", "creatures", "dice", "emit"),
        *("events", "fight", "generation", "handles", "items", "kinds_in_play", "levels", "library"),
        *("light_bearers", "lighting", "listeners", "memories", "next_id", "objects", "restructured", "rules"),
        *("pause", "steps_run", "trigger_depth", "unwatched", "wardrobe", "zones"),
    )

    dice: Dice
    clock: Clock
    rules: Stream
    generation: Stream

    def __init__(self, library: Library) -> None:
        self.library = library
        self.events: list[Event] = []
        self.emit: Callable[[Event], None] = self.events.append
        self.pause: Callable[[], None] = lambda: None  # for long work that emits nothing, so that a window can draw
        self.unwatched = False  # in a batch: the AI's commands are not vetted, and idle steps are not told
        self.wardrobe: dict[Hashable, tuple[Loadout, object]] = {}
        self._name = next(_names)
        self._select()
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        weakref.finalize(self, _abandoned.append, self._name)
        self.clear()

    def clear(self) -> None:
        self._select()
        esper.clear_database()
        self.next_id = TABLE
        # esper's own ids cannot be chosen, so they could not survive a save.
        self._rows: dict[Entity, int] = {}
        self._entities: dict[int, Entity] = {}
        # All that follows is derived from the components and is never saved.
        self.fight: Fight | None = None
        self.handles: dict[Entity, Creature] = {}
        self.creatures: list[Creature] = []  # alive, on the map and still in play
        self.objects: list[Creature] = []
        self.levels: dict[int, Level] = {NOWHERE: _VOID}
        self.items: dict[Entity, Item] = {}
        self.zones: dict[Entity, ZoneEffect] = {}
        self.memories: dict[str, Memory] = {}
        self.kinds_in_play: frozenset[Kind] = frozenset()  # all that it has ever held
        self.listeners = listeners_among(self.kinds_in_play)
        self.lighting: dict[int, tuple[int, int]] = {}
        self.light_bearers: set[Entity] = set()  # whose moving spoils `lighting`
        self.restructured: set[Entity] = set()  # those that came or went, or gained or lost a component
        self.trigger_depth = 0
        self.steps_run = 0
        self._ordered: dict[type, tuple[object, list[Any]]] = {}
        self.boards: dict[tuple[int, bool], Board] = {}

    def _select(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def create(self, *components: Component, entity: Entity | None = None) -> Entity:
        """Makes an entity. One that comes back from a snapshot brings its id."""
        self._select()
        if entity is None:
            entity = self.next_id
            self.next_id += 1
        row = self._rows[entity] = esper.create_entity(*components)
        self._entities[row] = entity
        self.restructured.add(entity)
        for component in components:
            if type(component) not in self.kinds_in_play:
                self.note(type(component))
            if type(component) in _INDEXED:
                self._index(entity, component)
        return entity

    def note(self, *kinds: Kind) -> None:
        """Wakes the rules that wait for such things."""
        if not self.kinds_in_play.issuperset(kinds):
            self.kinds_in_play = widened(self.kinds_in_play, kinds)
            self.listeners = listeners_among(self.kinds_in_play)

    def delete(self, entity: Entity) -> None:
        for component in self.components(entity):
            if type(component) in _INDEXED:
                self._unindex(entity, component)
        row = self._rows.pop(entity)
        esper.delete_entity(row, immediate=True)
        del self._entities[row]
        self.restructured.add(entity)
        self.lighting.clear()
        if self.handles.pop(entity, None):
            self.regroup()

    def exists(self, entity: Entity) -> bool:
        return entity in self._rows

    def entities(self) -> list[Entity]:
        return sorted(self._rows)

    def components(self, entity: Entity) -> list[Component]:
        self._select()
        return list(esper.components_for_entity(self._rows[entity]))

    def add(self, entity: Entity, component: Component) -> None:
        self._select()
        esper.add_component(self._rows[entity], component)
        self.restructured.add(entity)
        self.note(type(component))
        if type(component) in _INDEXED:
            self._index(entity, component)
        self.lighting.clear()

    def remove(self, entity: Entity, kind: type[Component]) -> None:
        self._select()
        if (component := esper.try_remove_component(self._rows[entity], kind)) is not None:
            self.restructured.add(entity)
            self._unindex(entity, component)
        self.lighting.clear()

    def get(self, entity: Entity, kind: type[C]) -> C:
        if esper.current_world != self._name:
            self._select()
        return esper.component_for_entity(self._rows[entity], kind)

    def find(self, entity: Entity, kind: type[C]) -> C | None:
        """The component, if the entity still exists and has one."""
        if kind not in self.kinds_in_play or entity not in self._rows:
            return None
        if esper.current_world != self._name:
            self._select()
        return esper.try_component(self._rows[entity], kind)

    def single(self, kind: type[C]) -> C | None:
        return self.find(TABLE, kind)

    def all(self, kind: type[C]) -> list[tuple[Entity, C]]:
        """In order of id, since esper's order changes with a load."""
        if kind not in self.kinds_in_play:
            return []
        self._select()
        found = esper.get_component(kind)
        if kind not in self._ordered or self._ordered[kind][0] is not found:  # esper keeps a query until it changes
            self._ordered[kind] = found, sorted([(self._entities[row], each) for row, each in found])
        return self._ordered[kind][1].copy()

    def _index(self, entity: Entity, component: Component) -> None:
        if type(component) is Item:
            self.items[entity] = component
        elif type(component) is Body:
            self.handles[entity] = Creature(self, entity, esper.components_for_entity(self._rows[entity]))
        elif type(component) is ZoneEffect:
            self.zones = dict(sorted({**self.zones, entity: component}.items()))
            self.lighting.clear()
            if entity in self.handles:
                self.handles[entity].bulk = NO_BULK
        elif type(component) is Level:
            self.levels[component.index] = component
            if component.light != "bright":
                self.note(Light)  # so that the AI thinks of making one
            self.boards.clear()
        elif type(component) is Memory:
            self.memories[component.group] = component
        elif type(component) is Fight:
            self.fight = component
            for readied in component.readied.values():
                self.note(readied.trigger)
        elif type(component) is Clock:
            self.clock = component
        elif type(component) is Dice:
            self.dice = component
            self.rules = Stream(component, "rules")
            self.generation = Stream(component, "generation")

    def _unindex(self, entity: Entity, component: Component) -> None:
        if type(component) is Item:
            del self.items[entity]
        elif type(component) is ZoneEffect:
            del self.zones[entity]
        elif type(component) is Level:
            del self.levels[component.index]
            self.boards.clear()
        elif type(component) is Memory:
            del self.memories[component.group]
        elif type(component) is Fight:
            self.fight = None

    def board(self, level: int, doors_opened: bool = False) -> Board:
        """A level as it stands or, to plan a way through it, with the doors that simply open left open."""
        key = level, doors_opened
        if key not in self.boards:
            barriers = self._shut_doors(level, _is_fastened if doors_opened else bool)
            self.boards[key] = board_for(self.levels.get(level, _VOID).terrain, barriers)
        return self.boards[key]

    def open_plan(self, level: int, keeping_secrets: bool = False) -> Board:
        """A level with no doors at all, as sound finds it; or with only those that pass for wall."""
        barriers = self._shut_doors(level, _passes_for_wall) if keeping_secrets else frozenset()
        return board_for(self.levels[level].terrain, barriers)

    def _shut_doors(self, level: int, counts: Callable[[Door], bool]) -> frozenset[Barrier]:
        return frozenset(
            barrier(at.x, at.y, door.side, door.kind)
            for entity, door in self.all(Door)
            if (at := self.get(entity, Position)).level == level and not door.open and counts(door)
        )

    def reshape(self) -> None:
        """Call after a door or the terrain changes."""
        self.boards.clear()
        self.lighting.clear()
        for creature in self.handles.values():
            creature.settle()

    def rebuild(self) -> None:
        """Call after components have been put back wholesale, and then equip their creatures."""
        self.handles = dict(sorted(self.handles.items()))
        self.boards.clear()
        self.lighting.clear()
        self.regroup()
        if any(each.awareness.hidden for each in self.creatures):
            self.note(Hid)

    def withdraw(self, creature: Creature) -> None:
        """`regroup`, when all that has changed is that one has died or left."""
        side, creature.allies, creature.foes = creature.allies, [], []
        if not side:  # an object
            self.regroup()
            return
        self.creatures, allies = _without(creature, self.creatures), _without(creature, side)
        before = after = side  # those of a side share their lists
        for each in self.creatures:
            if each.allies is side:
                each.allies = allies
            elif each.foes is before:
                each.foes = after
            elif creature in each.foes:
                before, after = each.foes, _without(creature, each.foes)
                each.foes = after

    def regroup(self) -> None:
        """Call after a creature arrives, leaves, dies, or changes side or level. The lists are replaced, not edited."""
        self.creatures, self.objects = [], []
        sides: dict[tuple[str, int], list[Creature]] = {}
        for creature in self.handles.values():
            creature.allies = creature.foes = []
            creature.take_pulse()
            allegiance, level = creature.allegiance, creature.position.level
            if allegiance.owner:
                self.note(CommandPet)  # so that the AI thinks of its pets
            if creature.health.dead or allegiance.gone or level == NOWHERE:
                continue
            if creature.body.type == "object":
                self.objects.append(creature)
            else:
                self.creatures.append(creature)
                sides.setdefault((allegiance.side, level), []).append(creature)
        for (side, level), allies in sides.items():
            foes: list[Creature] = []
            for (other, other_level), members in sides.items():
                if other != side and other_level == level and NEUTRAL not in (side, other):
                    foes += members
            for creature in allies:
                creature.allies, creature.foes = allies, foes


_INDEXED = frozenset({Item, Body, Memory, ZoneEffect, Level, Fight, Clock, Dice})


def _without(creature: Creature, creatures: list[Creature]) -> list[Creature]:
    others = creatures.copy()
    others.remove(creature)
    return others


def _is_fastened(door: Door) -> bool:
    return not opens_freely(door)


def _passes_for_wall(door: Door) -> bool:
    return door.kind == "secret" and not opens_freely(door)


def opens_freely(door: Door) -> bool:
    fastened = door.locked or door.stuck or door.barred
    return not fastened and (door.kind in ("door", "curtain") or (door.kind == "secret" and door.found))
