"""Watabou's One Page Dungeon: rectangles of floor, and doors that each fill a square."""

from math import floor
from typing import Annotated

from msgspec import Meta, Struct

from content.errors import InputError
from content.reading import Document
from maps.grid import Square
from maps.importers.draft import Coordinate, Draft, Whole
from maps.mapfile import MAX_SIDE, MAX_THINGS, DoorKind, MapDoor, Span
from maps.terrain import FLOOR, SHALLOWS, WALL

SHUT: dict[int, DoorKind] = {1: "door", 4: "portcullis", 5: "door", 6: "secret", 7: "door"}
OPEN_WAYS = (0, 2, 9)
ENTRANCE, GRAND_DOOR, STAIRS_DOWN = 3, 5, 8


class Point(Struct):
    x: Coordinate
    y: Coordinate


class Rect(Struct):
    x: Whole
    y: Whole
    w: Span
    h: Span
    rotunda: bool = False


class Opening(Struct):
    x: Whole
    y: Whole
    type: int = 0


class Remark(Struct):
    pos: Point
    text: str = ""


class OnePageDungeon(Struct):
    rects: Annotated[list[Rect], Meta(min_length=1, max_length=MAX_THINGS)]
    title: str = ""
    story: str = ""
    doors: list[Opening] = []
    notes: list[Remark] = []
    columns: list[Point] = []
    water: list[Point] = []


def draft_watabou(document: Document) -> Draft:
    file = document.convert(OnePageDungeon)
    left, top = min(rect.x for rect in file.rects), min(rect.y for rect in file.rects)
    right, bottom = max(rect.x + rect.w for rect in file.rects), max(rect.y + rect.h for rect in file.rects)
    draft = Draft("Watabou One Page Dungeon", right - left, bottom - top, WALL, name=file.title, text=file.story)
    if sum(rect.w * rect.h for rect in file.rects) > 4 * MAX_SIDE**2:
        raise InputError("its rooms cover the same squares too many times")

    def square(place: Point | Opening) -> Square:
        return floor(place.x) - left, floor(place.y) - top

    for rect in file.rects:
        x, y = rect.x - left, rect.y - top
        draft.squares.update({(x + dx, y + dy): FLOOR for dx in range(rect.w) for dy in range(rect.h)})
        draft.add_room((x, y), rect.w, rect.h)
    wet = [at for at in map(square, file.water) if draft.is_floor(*at)]
    draft.squares.update(dict.fromkeys(wet, SHALLOWS))
    openings = [(square(door), door.type) for door in file.doors if draft.is_floor(*square(door))]
    for at, kind in openings:
        _add_opening(draft, at, kind)
    if ((-left, -top), ENTRANCE) in openings:
        draft.start = -left, -top
    for note in file.notes:
        draft.add_note(square(note.pos), note.text)

    kinds = [kind for _, kind in openings]
    known = (*SHUT, *OPEN_WAYS, ENTRANCE, STAIRS_DOWN)
    draft.guess(sum(kind in OPEN_WAYS for kind in kinds), "open way", "(arches, joins, steps) left as plain floor")
    draft.guess(sum(kind not in known for kind in kinds), "door", "of unknown type left as plain floor")
    draft.guess(kinds.count(GRAND_DOOR), "grand door", "left unlocked")
    draft.guess(kinds.count(STAIRS_DOWN), "stairway", "down made a way out")
    draft.guess(sum(rect.rotunda for rect in file.rects), "round room", "made square")
    draft.drop(len(file.doors) - len(openings), "door", "in solid rock")
    draft.drop(len(file.water) - len(wet), "water square", "in solid rock")
    draft.drop(len(file.columns), "column", "too slender to fill a square")
    return draft


def _add_opening(draft: Draft, at: Square, kind: int) -> None:
    if kind in SHUT:
        draft.add_door(MapDoor(at, kind=SHUT[kind]))
    elif kind == ENTRANCE:
        draft.exits.insert(0, at)
    elif kind == STAIRS_DOWN:
        draft.exits.append(at)
        draft.add_note(at, "Stairs down.")
