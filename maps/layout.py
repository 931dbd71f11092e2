"""A level of a map file as the engine sees it, and a terrain as a map file writes it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import TypeVar

from msgspec.structs import replace

from maps.board import Board, board_for
from maps.grid import Edge, Side, Square, ends
from maps.mapfile import EXIT, SHUT_DOOR, DoorKind, MapDoor, MapLevel, Platform, Wall
from maps.snapping import edges_along
from maps.terrain import FLOOR, Barrier, Terrain, uneven

Level = TypeVar("Level", bound=MapLevel)


def grid_rows(grid: str) -> list[str]:
    return [row.strip() for row in grid.strip().splitlines()]


def terrain_of(level: MapLevel) -> Terrain:
    """The level's fixed shape. A door makes a way through whatever wall it is put in."""
    return _terrain(level.grid, level.walls, level.heights, level.ceiling, level.doors)


@lru_cache(maxsize=32)
def _terrain(
    grid: str, walls: tuple[Wall, ...], platforms: tuple[Platform, ...], ceiling: int, doors: tuple[MapDoor, ...]
) -> Terrain:
    rows = [row.replace(SHUT_DOOR, FLOOR).replace(EXIT, FLOOR) for row in grid_rows(grid)]
    width, height = len(rows[0]), len(rows)
    places = {door.place for door in doors}
    for x, y, side in places:
        if side is None and rows[y][x] == "#":
            rows[y] = rows[y][:x] + FLOOR + rows[y][x + 1 :]
    edges = {edge for wall in walls for edge in edges_along(wall[:2], wall[2:], width, height) if edge not in places}
    heights = [[0] * width for _ in rows] if platforms else []
    for platform in platforms:
        (x, y), (across, down) = platform.at, platform.size
        for row in heights[y : y + down]:
            row[x : x + across] = [platform.height] * across
    return Terrain(tuple(rows), tuple(sorted(edges)), uneven(heights), ceiling)


@lru_cache(maxsize=64)
def _marked(grid: str, mark: str) -> tuple[Square, ...]:
    return tuple((x, y) for y, row in enumerate(grid_rows(grid)) for x, char in enumerate(row) if char == mark)


def doors_of(level: MapLevel) -> list[MapDoor]:
    """The doors that are listed, then those only drawn in the grid."""
    listed = {door.at for door in level.doors if door.side is None}
    return [*level.doors, *(MapDoor(at) for at in _marked(level.grid, SHUT_DOOR) if at not in listed)]


def exits_of(level: MapLevel) -> list[Square]:
    return list(dict.fromkeys((*level.exits, *_marked(level.grid, EXIT))))


def barrier(x: int, y: int, side: Side | None, kind: DoorKind) -> Barrier:
    """What a shut door of this kind stops."""
    return Barrier(x, y, side, steps=kind != "curtain", lines=kind not in ("portcullis", "window"))


def board_of(level: MapLevel) -> Board:
    """The level's board with its doors as the file leaves them."""
    shut = frozenset(barrier(*door.place, door.kind) for door in doors_of(level) if not door.open)
    return board_for(terrain_of(level), shut)


def with_shape(level: Level, terrain: Terrain, doors: Iterable[MapDoor], exits: Iterable[Square]) -> Level:
    """The level redrawn, as tidily as a person would write it."""
    rows = [list(row) for row in terrain.rows]

    def draw(at: Square, mark: str) -> bool:
        if fits := rows[at[1]][at[0]] == FLOOR:
            rows[at[1]][at[0]] = mark
        return fits

    listed_doors = [door for door in doors if not (door == MapDoor(door.at) and draw(door.at, SHUT_DOOR))]
    listed_exits = [at for at in exits if not draw(at, EXIT)]
    return replace(
        level,
        grid="".join("".join(row) + "\n" for row in rows),
        walls=joined_walls(terrain.edges),
        heights=tuple(_platforms(terrain)),
        ceiling=terrain.ceiling,
        doors=tuple(listed_doors),
        exits=tuple(listed_exits),
    )


def joined_walls(edges: Iterable[Edge]) -> tuple[Wall, ...]:
    """Edges joined end to end into straight walls."""
    starts: dict[tuple[Square, Side], Square] = {}
    for edge in sorted(edges):
        start, end = ends(edge)
        starts[end, edge[2]] = starts.pop((start, edge[2]), start)
    return tuple(sorted((*start, *end) for (end, _), start in starts.items()))


def _platforms(terrain: Terrain) -> Iterator[Platform]:
    """Blocks of one height: runs along each row, joined to like runs below."""
    tops: dict[tuple[int, int, int], int] = {}
    for y, row in enumerate((*terrain.heights, ())):
        runs, x = [], 0
        for height, squares in groupby(row):
            across = len(list(squares))
            if height:
                runs.append((x, across, height))
            x += across
        onward = {run: tops.pop(run, y) for run in runs}
        for (x, across, height), top in tops.items():
            yield Platform((x, top), height, (across, y - top))
        tops = onward
