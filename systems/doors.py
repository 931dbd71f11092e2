"""Doors: where they are, and opening and shutting them."""

from components.base import NOBODY, Entity, Resolution
from components.events import DoorMoved
from components.site import Door, Position
from maps.grid import Square
from systems.creature import Creature
from systems.signals import Signal
from systems.space import distance_to, standing_in
from systems.world import World, opens_freely

# Who moved it, and the door.
door_moved: Signal[Creature, Entity] = Signal()


def squares_of(world: World, entity: Entity) -> list[Square]:
    """The square that a door fills, or the two that it parts."""
    at, side = world.get(entity, Position), world.get(entity, Door).side
    return [(at.x, at.y)] if side is None else [(at.x, at.y), (at.x, at.y - 1) if side == "n" else (at.x - 1, at.y)]


def is_beside(creature: Creature, entity: Entity) -> bool:
    world = creature.world
    if world.get(entity, Position).level != creature.position.level:
        return False
    squares = squares_of(world, entity)
    if len(squares) == 1:
        return distance_to(creature, squares[0]) <= 1
    in_view = creature.view() & creature.board.mask_of(squares)
    return bool(in_view) and all(distance_to(creature, square) <= 1 for square in squares)


def doors_beside(creature: Creature) -> list[Entity]:
    """Those that it knows for doors."""
    return [
        entity
        for entity, door in creature.world.all(Door)
        if (door.kind != "secret" or door.found) and is_beside(creature, entity)
    ]


def works_doors(creature: Creature) -> bool:
    return creature.body.type != "animal" or bool(creature.ties.saddle)  # its rider does


def door_refusal(creature: Creature, entity: Entity) -> str | None:
    world, door = creature.world, creature.world.get(entity, Door)
    if door.broken:
        return "door_broken"
    if door.open:
        doorway = creature.board.mask_of(squares_of(world, entity))
        inside = standing_in(world, creature.position.level, doorway)
        return (
            "doorway_blocked" if any(door.side is None or each.mask & doorway == doorway for each in inside) else None
        )
    if opens_freely(door):
        return None if works_doors(creature) else "no_hands"
    return "door_barred" if door.barred else "door_locked" if door.locked else "door_stuck"


def swing(creature: Creature, entity: Entity, open: bool, by_hand: bool = True) -> Resolution[None]:
    world = creature.world
    world.get(entity, Door).open = open
    world.reshape()
    world.emit(DoorMoved(creature.id if by_hand else NOBODY, entity, open))
    yield from door_moved.send(creature, entity)


def open_the_way(creature: Creature, to: Square) -> Resolution[None]:
    """Opens the doors that stand in the way of a step, if they simply open."""
    world, board = creature.world, creature.board
    (x, y), span = creature.square, creature.span
    swept = board.mask(*to, span) | board.mask(x, to[1], span) | board.mask(to[0], y, span) | creature.mask
    for entity in doors_beside(creature):
        doorway = board.mask_of(squares_of(world, entity))
        if doorway & swept == doorway and not world.get(entity, Door).open and not door_refusal(creature, entity):
            yield from swing(creature, entity, open=True)
