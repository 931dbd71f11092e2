"""What of a keyed map can be walked to."""

from maps.board import board_for
from maps.layout import barrier, board_of, doors_of, terrain_of
from maps.mapfile import MapDoor, MapFile, MapLevel
from systems.delve.vetting import entrances_of, stairways_of


def _keys_in(level: MapLevel, ground: int) -> set[str]:
    """The keys that lie, or are held, on some ground, and are not themselves locked away."""
    board = board_of(level)
    places = [(each.at, each.items) for each in level.loot] + [(each.at, each.carries) for each in level.groups]
    places += [(each.at, each.items) for each in level.features if not each.key]
    return {gear.variant for at, items in places if ground & board.mask(*at) for gear in items if gear.item == "key"}


def _is_passable(door: MapDoor, keys: set[str], secrets: bool) -> bool:
    if door.open or (door.locked and door.key in keys):
        return True
    return not (door.locked or door.barred) and door.kind in ("door", "curtain", *["secret"] * secrets)


def reachable_ground(map: MapFile, secrets: bool = False) -> list[int]:
    """On each level, what can be reached from the first entrance with the keys on the way, and no test passed."""
    levels, keys = map.all_levels, set[str]()
    ground = [0] * len(levels)
    ground[0] = board_of(map).mask(*entrances_of(map)[0])
    while True:
        before = list(ground), len(keys)
        for index, level in enumerate(levels):
            shut = [barrier(*e.place, e.kind) for e in doors_of(level) if not _is_passable(e, keys, secrets)]
            ground[index] = board_for(terrain_of(level), frozenset(shut)).region(ground[index])
            keys |= _keys_in(level, ground[index])
        for way in stairways_of(map):
            if ground[way.level] & board_of(levels[way.level]).mask(*way.at):
                ground[way.to_level] |= board_of(levels[way.to_level]).mask(*way.to)
        if (ground, len(keys)) == before:
            return ground
