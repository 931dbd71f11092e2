"""What the party knows of what holds a door. From across the room, a fastened one looks like any other."""

from components.base import Entity
from components.creature import PARTY
from components.delve import Fixture
from components.site import Door, Position
from systems.doors import squares_of
from systems.world import World, opens_freely

TRIED = "tried"  # the state of a door that the party has found fastened


def has_come_up_to(world: World, door: Entity) -> bool:
    fixture = world.find(door, Fixture)
    if fixture and (fixture.uses or TRIED in fixture.state):
        return True
    level = world.get(door, Position).level
    doorway = world.board(level).mask_of(squares_of(world, door))
    party = (each for each in world.creatures if each.allegiance.side == PARTY and each.position.level == level)
    return any(each.beside & doorway for each in party)


def is_fastened(door: Door) -> bool:
    return door.kind == "door" and not door.open and not opens_freely(door)


def only_seems_to_open(world: World, entity: Entity) -> bool:
    door = world.find(entity, Door)
    return door is not None and is_fastened(door) and not has_come_up_to(world, entity)


def try_the_doors(world: World) -> None:
    """The party will remember those that it now finds fastened."""
    for entity, door in world.all(Door):
        fixture = world.find(entity, Fixture) if is_fastened(door) else None
        if fixture and TRIED not in fixture.state and has_come_up_to(world, entity):
            fixture.state.append(TRIED)
