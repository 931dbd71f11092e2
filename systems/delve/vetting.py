"""What must be true of a keyed map: that its names mean something, and that each thing has room to be where it is."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import msgspec

from components.delve import Pack, Stairway
from components.site import NOWHERE
from content.errors import unknown
from content.library import Library
from content.schema.dungeon import EncounterTables, Feature
from content.vocabulary.words import encode_word
from maps.checking import Problem, misplaced
from maps.grid import Square, apart
from maps.layout import board_of, exits_of, terrain_of
from maps.mapfile import MapFile
from maps.terrain import Terrain
from systems.delve.fixtures import feature_kinds, makeup
from systems.delve.packs import survivors
from systems.world import World

APART = 4  # exits nearer than this are one way in


def entrances_of(map: MapFile) -> list[Square]:
    """The party's start or, with none, each separate exit; failing those, the rim or any floor."""
    board, found = board_of(map), list(map.starts.party[:1])
    for x, y in exits_of(map):
        if all(apart((x, y), each) >= APART for each in found):
            found.append((x, y))
    return found or board.squares(board.rim or board.floor or board.everywhere)[:1]


def stairways_of(map: MapFile) -> list[Stairway]:
    ways = []
    for index, level in enumerate(map.all_levels):
        for stairs in level.stairs:
            ways.append(Stairway(index, stairs.at, stairs.level, stairs.to))
            if not stairs.one_way:
                ways.append(Stairway(stairs.level, stairs.to, index, stairs.at))
    return list(dict.fromkeys(ways))


def _mappings(data: Any) -> Iterator[dict[str, Any]]:
    if isinstance(data, dict):
        yield data
    if isinstance(data, dict | list | tuple):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _mappings(each)


def _names_in(step: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield from (("feature kind", each) for each in step.get("kind", ()))
    if step.keys() & {"become", "cease", "signal", "contents", "blast", "ground", "tick"} and step.get("of"):
        yield "feature", step["of"]
    if step.get("feature_is", [""])[0]:
        yield "feature", step["feature_is"][0]
    if step.get("group_is", [""])[0]:
        yield "group", step["group_is"][0]
    if step.get("stir"):
        yield "group", step["stir"]


def _step_faults(step: dict[str, Any], known: dict[str, list[str]], map: MapFile, level: int) -> Iterator[str]:
    for noun, name in _names_in(step):
        if name not in known[noun]:
            yield str(unknown(noun, name, [each for each in known[noun] if each]))
    if "convey" in step:
        to = step.get("level", level)
        there = to < len(map.all_levels)
        yield misplaced(step["convey"], terrain_of(map.all_levels[to])) if there else f"there is no level {to}"


def _walled_up(library: Library, terrain: Terrain, feature: Feature) -> str:
    """A feature may be set in the face of a wall, unless it is an object or is trodden on."""
    parts, (x, y), (across, down) = makeup(library, feature), feature.at, feature.size
    margin = not any(part.topples or any("enter" in each.when for each in part.triggers) for part in parts)
    squares = product(range(x - margin, x + across + margin), range(y - margin, y + down + margin))
    return misplaced(feature.at, terrain) if all(misplaced(each, terrain) for each in squares) else ""


def _faults(library: Library, map: MapFile, number: int) -> Iterator[Problem]:
    level = map.all_levels[number]
    known = {
        "feature kind": list(feature_kinds(library)),
        "feature": [each.id for floor in map.all_levels for each in floor.features],
        "group": [each.id for floor in map.all_levels for each in floor.groups],
    }
    for key, entries in (("features", level.features), ("groups", level.groups)):
        for index, entry in enumerate(entries):
            for step in _mappings(msgspec.to_builtins(entry, enc_hook=encode_word)):
                yield from ((each, (key, index)) for each in _step_faults(step, known, map, number) if each)
    terrain = terrain_of(level)
    for index, feature in enumerate(level.features):
        if problem := _walled_up(library, terrain, feature):
            yield problem, ("features", index, "at")
    for index, door in enumerate(level.doors):
        if door.lock and door.lock not in known["feature kind"]:
            yield str(unknown("lock", door.lock, known["feature kind"])), ("doors", index, "lock")


def crowded_out(world: World) -> str:
    """Of a site that has just been raised: who had nowhere to stand, or nothing."""
    for _, pack in world.all(Pack):
        left = [each for each in survivors(world, pack) if each.position.level == NOWHERE]
        if left and pack.conduct != "contained":
            where = f"{list(pack.home)}" + f" on level {pack.level}" * bool(pack.level)
            return f"the map has no room for {len(left):,} of the {len(pack.members):,} in the group at {where}"
    return ""


def first_fault(library: Library, map: MapFile) -> Problem | None:
    """What is wrong, and the keys that lead to it."""
    tables = library.table("dungeon_encounters", EncounterTables)
    for name in (each for each in map.dungeon.encounters if each not in tables):
        return str(unknown("encounter table", name, tables)), ("dungeon", "encounters")
    for index in range(len(map.all_levels)):
        for problem, keys in _faults(library, map, index):
            return problem, ("levels", index - 1, *keys) if index else keys
    return None
