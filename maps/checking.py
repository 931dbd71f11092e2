"""What a schema cannot say about a map: that its grid is whole, and that everything stands somewhere sensible."""

from collections.abc import Iterator
from itertools import chain

from content.errors import quoted
from content.parsing import Keys
from content.schema.basics import count_of
from content.schema.dungeon import MAX_KEYED_CREATURES, Feature, Loot
from maps.grid import Square
from maps.layout import grid_rows, terrain_of
from maps.mapfile import EXIT, MAX_SIDE, SHUT_DOOR, MapFile, MapLevel
from maps.terrain import SQUARE_NAMES, WALL, Terrain

Problem = tuple[str, Keys]

GRID_MARKS = "".join(SQUARE_NAMES) + SHUT_DOOR + EXIT
MAX_PAINTED = 8 * MAX_SIDE * MAX_SIDE  # squares, over all of a level's platforms and walls
MAX_LOOT = 10_000  # keyed, over all levels
USUAL_CROWS = 4


def first_problem(map_: MapFile) -> Problem | None:
    """What is wrong, and the keys that lead to it. Each check may rely on those before it."""
    for check in (_grid_problems, _shape_problems, _crowd_problems, _placing_problems):
        for index, level in enumerate(map_.all_levels):
            for problem, keys in check(level, map_):
                return problem, ("levels", index - 1, *keys) if index else keys
    return None


def misplaced(at: Square, terrain: Terrain, walls_too: bool = False) -> str:
    """Why nothing can be put on a square, or nothing."""
    if not terrain.holds(*at):
        return f"{list(at)} is off the map, which runs from [0, 0] to [{terrain.width - 1}, {terrain.height - 1}]"
    return f"{list(at)} is in a wall" if terrain.at(*at) == WALL and not walls_too else ""


def overpeopled(map_: MapFile, crows: float) -> str:
    """Why its groups cannot be sized for a party worth so many new crows, or nothing."""
    count = sum(band.size_for(crows) for level in map_.all_levels for group in level.groups for band in group.creatures)
    return f"the map holds {count:,} creatures; the limit is {MAX_KEYED_CREATURES:,}" * (count > MAX_KEYED_CREATURES)


def _grid_problems(level: MapLevel, _: MapFile) -> Iterator[Problem]:
    rows = grid_rows(level.grid)
    if not rows:
        yield "the grid is empty", ("grid",)
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        yield f"the grid is {len(rows[0])} by {len(rows)}; the limit is {MAX_SIDE} squares each way", ("grid",)
    for y, row in enumerate(rows):
        if rest := row.lstrip(GRID_MARKS):
            hint = "start the grid with 'grid: |' and put no spaces in it" if rest[0] == " " else "use " + GRID_MARKS
            yield f"unknown square {quoted(rest[0])} at [{len(row) - len(rest)}, {y}] ({hint})", ("grid",)
        if len(row) != len(rows[0]):
            yield f"the row at y = {y} has {len(row)} squares, but the first has {len(rows[0])}", ("grid",)


def _shape_problems(level: MapLevel, _: MapFile) -> Iterator[Problem]:
    bare = Terrain(tuple(grid_rows(level.grid)))
    painted = sum(platform.size[0] * platform.size[1] for platform in level.heights)
    for index, (x1, y1, x2, y2) in enumerate(level.walls):
        painted += 8 * (abs(x2 - x1) + abs(y2 - y1))
        if min(x1, y1, x2, y2) < 0 or max(x1, x2) > bare.width or max(y1, y2) > bare.height:
            yield f"the wall leaves the map, whose far corner is [{bare.width}, {bare.height}]", ("walls", index)
    if painted > MAX_PAINTED:
        yield "the walls and heights go over the same squares too many times", ()
    for index, platform in enumerate(level.heights):
        (x, y), (across, down) = platform.at, platform.size
        if problem := misplaced((x, y), bare, True) or misplaced((x + across - 1, y + down - 1), bare, True):
            yield problem, ("heights", index)
    places = set()
    for index, door in enumerate(level.doors):
        if problem := misplaced(door.at, bare, True):
            yield problem, ("doors", index, "at")
        if door.place in places:
            yield "another door is already there", ("doors", index, "at")
        places.add(door.place)


def _crowd_problems(level: MapLevel, map_: MapFile) -> Iterator[Problem]:
    if level is not map_:
        return
    if problem := overpeopled(map_, USUAL_CROWS):
        yield f"for a party of {USUAL_CROWS}, {problem}", ("groups",)
    groups = [group for each in map_.all_levels for group in each.groups]
    hoards: list[Loot | Feature] = [loot for each in map_.all_levels for loot in each.loot]
    hoards += [feature for each in map_.all_levels for feature in each.features]
    gear = chain(*(hoard.items for hoard in hoards), *(group.carries for group in groups))
    if count_of(gear) + sum(len(hoard.finds) for hoard in hoards) > MAX_LOOT:
        yield f"the map holds more than {MAX_LOOT:,} items", ()


def _placing_problems(level: MapLevel, map_: MapFile) -> Iterator[Problem]:
    terrain = terrain_of(level)
    if not "".join(terrain.rows).strip(WALL):
        yield "the grid has no floor", ("grid",)
    lists = {("exits",): level.exits, ("lights",): [light.at for light in level.lights]}
    placed: list[tuple[Keys, Square]] = [((*key, n), at) for key, each in lists.items() for n, at in enumerate(each)]
    placed += [(("stairs", n, "at"), stairs.at) for n, stairs in enumerate(level.stairs)]
    placed += [(("groups", n, "at"), group.at) for n, group in enumerate(level.groups)]
    placed += [(("loot", n, "at"), loot.at) for n, loot in enumerate(level.loot)]
    if level is map_:
        for side in ("party", "foes"):
            placed += [(("starts", side, n), at) for n, at in enumerate(getattr(map_.starts, side))]
    for keys, at in placed:
        if problem := misplaced(at, terrain):
            yield problem, keys
    blocks = [(("rooms", n), room.at, room.size) for n, room in enumerate(level.rooms)]
    blocks += [(("features", n), feature.at, feature.size) for n, feature in enumerate(level.features)]
    for keys, (x, y), (across, down) in blocks:
        if problem := misplaced((x, y), terrain, True) or misplaced((x + across - 1, y + down - 1), terrain, True):
            yield problem, keys
    for index, note in enumerate(level.notes):
        if problem := misplaced(note.at, terrain, True):
            yield problem, ("notes", index, "at")
    for index, stairs in enumerate(level.stairs):
        if stairs.level > len(map_.levels):
            yield f"there is no level {stairs.level}; the last is {len(map_.levels)}", ("stairs", index, "level")
        if problem := misplaced(stairs.to, terrain_of(map_.all_levels[stairs.level])):
            yield problem, ("stairs", index, "to")
