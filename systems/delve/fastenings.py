"""What the party knows of what holds a door. From across the room, a fastened one looks like any other."""

from components.base import Entity
from components.creature import PARTY
from components.delve import Fixture
from components.site import Door
from systems.creature import Creature
from systems.doors import doors_beside, squares_of
from systems.world import World, opens_freely

TRIED = "tried"  # the state of a door that the party has found fastened


def has_come_up_to(world: World, door: Entity) -> bool:
    fixture = world.find(door, Fixture)
    if fixture and (fixture.uses or TRIED in fixture.state):
        return True
    party = (each for each in world.creatures if each.allegiance.side == PARTY)
    return any(each.beside & each.board.mask_of(squares_of(world, door)) for each in party)


def is_fastened(door: Door) -> bool:
    return door.kind == "door" and not door.open and not opens_freely(door)


def only_seems_to_open(world: World, entity: Entity) -> bool:
    door = world.find(entity, Door)
    return door is not None and is_fastened(door) and not has_come_up_to(world, entity)


def try_the_doors(creature: Creature) -> None:
    """The party will remember which of those beside it are fastened."""
    world = creature.world
    for entity in doors_beside(creature):
        fixture = world.find(entity, Fixture)
        if fixture and TRIED not in fixture.state and is_fastened(world.get(entity, Door)):
            fixture.state.append(TRIED)
