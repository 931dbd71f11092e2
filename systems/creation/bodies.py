"""The components that make a creature, and setting it on the map."""

from components.creature import NEUTRAL, Allegiance, Awareness, Body, Health, Ties, Training, Turn
from components.items import Inventory
from components.site import NOWHERE, Position
from maps.grid import Square
from systems.creature import Creature
from systems.inventory.carrying import refresh
from systems.world import World


def embody(world: World, body: Body, allegiance: Allegiance, training: Training | None = None) -> Creature:
    """A creature at full Stamina, with nothing, and off the map."""
    entity = world.create(
        body,
        allegiance,
        training or Training(),
        Health(body.stamina),
        Position(level=NOWHERE),
        Awareness(),
        Inventory(),
        Ties(),
        Turn(reactions=body.reactions),
    )
    creature = world.handles[entity]
    creature.allies = creature.foes = []
    refresh(creature)
    return creature


def position(creature: Creature, square: Square, level: int) -> None:
    """`place`, for a caller who will regroup the world once many have been moved."""
    at = creature.position
    at.x, at.y, at.level = *square, level
    creature.settle()
    at.z = creature.board.elevation(*square, creature.span) if level != NOWHERE else 0


def place(creature: Creature, square: Square, level: int = 0) -> None:
    """Sets a creature on the map, or with `NOWHERE` for a level takes it off. No rule is applied."""
    position(creature, square, level)
    creature.world.regroup()


def make_object(world: World, name: str, stamina: int, level: int, square: Square, size: int = 2) -> Creature:
    thing = embody(
        world, Body(name, stamina, type="object", size=size, speed=0, reactions=0), Allegiance(NEUTRAL, NEUTRAL)
    )
    position(thing, square, level)
    thing.take_pulse()
    world.objects = [*world.objects, thing]  # it is on nobody's side, so there is no need to regroup
    return thing
