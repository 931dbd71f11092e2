"""How much of a site the party has been into, over all its visits."""

from components.delve import Fixture
from components.site import Door, Position
from maps.board import board_for
from maps.chambers import chambers_of
from maps.terrain import Barrier
from systems.creature import Creature
from systems.delve.fixtures import is_known
from systems.delve.party import room_key, site_of
from systems.world import World


def note_the_tread(leader: Creature) -> None:
    """Only on a level with no keyed rooms, where nothing else records where the party has been."""
    site, level = site_of(leader.world), leader.position.level
    if not site.rooms[level]:
        trodden = int.from_bytes(site.trodden.get(level, b"")) | leader.mask
        site.trodden[level] = trodden.to_bytes(trodden.bit_length() // 8 + 1)


def rooms_entered(world: World) -> tuple[int, int]:
    """How many, and out of how many."""
    site = site_of(world)
    keys = [room_key(level, room) for level, rooms in enumerate(site.rooms) for room in rooms]
    entered, rooms = len(set(keys).intersection(site.entered)), len(keys)
    for level in (level for level, keyed in enumerate(site.rooms) if not keyed):
        chambers, trodden = _chambers(world, level), int.from_bytes(site.trodden.get(level, b""))
        entered += sum(bool(each & trodden) for each in chambers)
        rooms += len(chambers)
    return entered, rooms


def warnings_heeded(world: World) -> int:
    """The `forbidding` doors that the party has seen, and left shut."""
    shut = (entity for entity, door in world.all(Door) if not door.open and world.find(entity, Fixture))
    return sum("forbidding" in world.get(entity, Fixture).state and is_known(world, entity) for entity in shut)


def _chambers(world: World, level: int) -> list[int]:
    doors = ((door, world.get(entity, Position)) for entity, door in world.all(Door))
    shut = frozenset(Barrier(at.x, at.y, door.side) for door, at in doors if at.level == level)
    return chambers_of(board_for(world.levels[level].terrain, shut))
