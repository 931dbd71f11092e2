"""What things are called."""

from collections.abc import Callable
from functools import partial

from components.base import Entity
from components.delve import Fixture
from components.items import Item
from components.site import Door
from systems.inventory.items import name_of
from systems.world import World

Namer = Callable[[Entity], str]  # the name of a creature or thing, as the reader knows it
UNNAMED = "Something"


def true_name(world: World, entity: Entity) -> str:
    if entity in world.handles:
        return world.handles[entity].body.name
    if world.find(entity, Item):
        return name_of(world, entity)
    if door := world.find(entity, Door):
        return "secret door" if door.kind == "secret" else door.kind
    if (fixture := world.find(entity, Fixture)) and fixture.name:
        return fixture.name
    parts = world.components(entity) if world.exists(entity) else []
    names = (getattr(getattr(part, "spec", part), key, "") for part in parts for key in ("name", "lasting", "zone"))
    return next(filter(None, names), UNNAMED)


def true_names(world: World) -> Namer:
    """For a reader from whom nothing is hidden."""
    return partial(true_name, world)
