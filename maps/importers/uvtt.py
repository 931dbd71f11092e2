"""Universal VTT: a picture with walls, doors and lights. Its coordinates are squares, and need not be whole."""

import os
from itertools import pairwise
from math import dist, floor
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from content.errors import InputError
from content.reading import Document
from content.schema.basics import Brightness
from maps.grid import Edge
from maps.importers.draft import Choices, Coordinate, Draft
from maps.mapfile import Art, MapDoor
from maps.pictures import open_picture, unpacked
from maps.snapping import Spot, edges_along
from maps.terrain import FLOOR

OVERSHOOT = 0.12  # squares added to each loose end, so that a wall drawn a hair short still meets the next
MAX_WALL_LENGTH = 500_000  # in all, within the picture


class Point(Struct, frozen=True):
    x: Coordinate
    y: Coordinate


class Resolution(Struct):
    map_size: Point
    map_origin: Point = Point(0, 0)


class Portal(Struct):
    bounds: tuple[Point, Point]
    closed: bool = True


class Lamp(Struct):
    position: Point
    range: Coordinate = 10


class Environment(Struct, frozen=True):
    ambient_light: Annotated[str, Meta(pattern="^#?([0-9a-fA-F]{2}){0,4}$")] = "ffffffff"


class UniversalVtt(Struct):
    resolution: Resolution
    line_of_sight: list[list[Point]] = []
    objects_line_of_sight: list[list[Point]] = []
    portals: list[Portal] = []
    lights: list[Lamp] = []
    environment: Environment = Environment()
    image: str = ""

    def spot(self, point: Point) -> Spot:
        """A cropped export keeps the coordinates of the whole canvas."""
        return point.x - self.resolution.map_origin.x, point.y - self.resolution.map_origin.y


def draft_uvtt(document: Document, choices: Choices) -> Draft:
    file = document.convert(UniversalVtt)
    size = file.resolution.map_size
    draft = Draft("Universal VTT", round(size.x), round(size.y), FLOOR, _brightness(file.environment.ambient_light))
    _add_walls(draft, [list(map(file.spot, line)) for line in (*file.line_of_sight, *file.objects_line_of_sight)])
    _add_portals(draft, file, choices)
    for lamp in file.lights:
        x, y = file.spot(lamp.position)
        if _in_picture(draft, x, y) and (at := draft.floor_near(x, y)):
            draft.add_light(at, lamp.range)
    draft.drop(len(file.lights) - len(draft.lights), "light", "outside the picture")
    draft.guess(len(draft.lights), "light", "made half bright and half dim")
    try:
        picture = open_picture(unpacked(file.image, ""), "")
        draft.art = Art(os.path.abspath(Path(document.file)), picture.width / size.x)
    except InputError as error:
        draft.dropped.append(f"the art: {error.problem if file.image else 'the file holds none'}")
    return draft


def _brightness(colour: str) -> Brightness:
    strongest = max(bytes.fromhex(colour.lstrip("#")[-6:]), default=255)
    return "bright" if strongest > 170 else "dim" if strongest > 85 else "dark"


def _in_picture(draft: Draft, x: float, y: float) -> bool:
    return 0 <= x <= draft.width and 0 <= y <= draft.height


def _beyond(start: Spot, end: Spot) -> Spot:
    share = OVERSHOOT / dist(start, end)
    return end[0] + (end[0] - start[0]) * share, end[1] + (end[1] - start[1]) * share


def _add_walls(draft: Draft, lines: list[list[Spot]]) -> None:
    outside = moved = length = 0
    for line in lines:
        pieces = [(start, end) for start, end in pairwise(line) if dist(start, end) > 1e-9]
        for index, (start, end) in enumerate(pieces):
            (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
            if right < 0 or bottom < 0 or left > draft.width or top > draft.height:
                outside += 1
                continue
            moved += not ((left == right and left % 1 == 0) or (top == bottom and top % 1 == 0))
            loose = line[0] != line[-1]
            first = _beyond(end, start) if loose and index == 0 else start
            last = _beyond(start, end) if loose and index == len(pieces) - 1 else end
            draft.edges.update(edges_along(first, last, draft.width, draft.height))
            length += int(min(dist(start, end), draft.width + draft.height))
            if length > MAX_WALL_LENGTH:
                raise InputError(f"its walls are longer than the limit of {MAX_WALL_LENGTH:,} squares")
    draft.drop(outside, "wall segment", "outside the picture")
    draft.guess(moved, "wall segment", "off the grid moved to the nearest square edges")


def _add_portals(draft: Draft, file: UniversalVtt, choices: Choices) -> None:
    outside = unclosed = 0
    for portal in file.portals:
        start, end = map(file.spot, portal.bounds)
        if not _in_picture(draft, (start[0] + end[0]) / 2, (start[1] + end[1]) / 2):
            outside += 1
            continue
        unclosed += not portal.closed
        ajar, window = not portal.closed and choices.open_doors, not portal.closed and not choices.open_doors
        door = MapDoor((0, 0), kind="window" if window else "door", open=ajar)
        for edge in edges_along(start, end, draft.width, draft.height) or [_nearest_edge(draft, start, end)]:
            draft.add_door(door.moved_to(*edge, draft.width, draft.height))
        if dist(start, end) > 1e-9:  # the frame: a door is often a little shorter than its gap
            draft.edges.update(edges_along(_beyond(end, start), _beyond(start, end), draft.width, draft.height))
    draft.drop(outside, "door", "outside the picture")
    draft.guess(0 if choices.open_doors else unclosed, "see-through portal", "taken for windows, not open doors")


def _nearest_edge(draft: Draft, start: Spot, end: Spot) -> Edge:
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    if abs(end[0] - start[0]) > abs(end[1] - start[1]):
        return min(floor(x), draft.width - 1), round(y), "n"
    return round(x), min(floor(y), draft.height - 1), "w"
