"""The parts of a scene that only a dungeon has."""

from collections.abc import Iterator

from components.base import Entity
from components.site import Door
from game.scene.data import Hour, Prop, Viewer
from game.scene.ground import Sight
from systems.creature import Creature
from systems.world import World


def door_note(world: World, entity: Entity, viewer: Viewer) -> str:
    door = world.get(entity, Door)
    return "barred" if door.barred else "locked" if door.locked else "stuck" if door.stuck else ""


def hour_of(world: World) -> Hour | None:
    return None


def landmarks(world: World, level: int, viewer: Viewer, sight: Sight) -> Iterator[Prop]:
    yield from ()


def reads_exactly(creature: Creature) -> bool:
    return True
