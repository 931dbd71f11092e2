"""donjon's dungeons: JSON with a grid of bit flags, or the same grid as tab-separated codes."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from content.errors import InputError, quoted
from content.reading import Document
from maps.grid import DIRECTIONS, Square
from maps.importers.draft import Draft, Whole
from maps.mapfile import DoorKind, MapDoor
from maps.terrain import FLOOR, WALL

ROOM_OR_CORRIDOR = 0x6
ARCH, DOOR, LOCKED, TRAPPED, SECRET, PORTCULLIS = (0x10000 << bit for bit in range(6))
HEADINGS = dict(zip(("north", "east", "south", "west"), DIRECTIONS[::2], strict=True))
TSV_DOOR = re.compile("D([SP]?)[TBLR]?")
TSV_KINDS: dict[str, DoorKind] = {"": "door", "S": "secret", "P": "portcullis"}


class Place(Struct):
    row: Whole
    col: Whole
    dir: str = ""
    key: str = ""
    desc: str = ""
    trap: str = ""
    secret: str = ""


class Chamber(Struct):
    north: Whole
    south: Whole
    west: Whole
    east: Whole
    id: int = 0
    shape: str = "square"
    contents: dict[str, Any] = {}
    doors: dict[str, list[Place]] = {}


class CorridorFeature(Struct):
    detail: str = ""
    marks: list[Place] = []


class Settings(Struct, frozen=True):
    bleed: Whole = 0
    name: str = ""


class Details(Struct, frozen=True):
    history: str = ""
    illumination: str = ""


class Dungeon(Struct):
    cells: Annotated[list[list[int]], Meta(min_length=1)]
    settings: Settings = Settings()
    details: Details = Details()
    rooms: list[Chamber | None] = []
    stairs: list[Place] = []
    egress: list[Place] = []
    corridor_features: dict[str, CorridorFeature] = {}

    def square(self, place: Place) -> Square:
        """The cells are padded all round, but the places that name them are not."""
        return place.col + self.settings.bleed, place.row + self.settings.bleed


def draft_donjon(document: Document) -> Draft:
    file = document.convert(Dungeon)
    draft = Draft("donjon", max(map(len, file.cells)), len(file.cells), WALL, name=file.settings.name)
    draft.text = file.details.history
    cells = {(x, y): cell for y, row in enumerate(file.cells) for x, cell in enumerate(row) if cell & ROOM_OR_CORRIDOR}
    draft.squares = dict.fromkeys(cells, FLOOR)
    for at, cell in cells.items():
        if cell & (DOOR | LOCKED | TRAPPED | SECRET | PORTCULLIS):
            kind: DoorKind = "secret" if cell & SECRET else "portcullis" if cell & PORTCULLIS else "door"
            draft.add_door(MapDoor(at, kind=kind, locked=bool(cell & LOCKED)))
    rooms = [room for room in file.rooms if room]
    _describe_doors(draft, {file.square(door): door for room in rooms for side in room.doors.values() for door in side})
    _add_ways_out(draft, file)
    for room in rooms:
        draft.add_room(
            file.square(Place(room.north, room.west)), room.east - room.west + 1, room.south - room.north + 1
        )
        middle = file.square(Place((room.north + room.south) // 2, (room.west + room.east) // 2))
        draft.add_note(middle, " ".join(_sentences(room.contents.get("detail"))))
    for feature in file.corridor_features.values():
        for mark in feature.marks[:1]:
            draft.add_note((mark.col, mark.row), feature.detail)  # these alone already count the padding

    draft.guess(sum(bool(cell & ARCH) for cell in cells.values()), "archway", "left as plain floor")
    draft.guess(sum(room.shape != "square" for room in rooms), "room", "drawn round or many-sided made rectangular")
    draft.guess(len(draft.notes), "note", "kept as text: their monsters and traps are another game's")
    draft.guessed.append("a cell is one square, though donjon counts it as ten feet")
    if file.details.illumination.startswith(("Average", "Shadowy")):
        draft.light = "dim"
    elif file.details.illumination.startswith("Bright"):
        draft.light = "bright"
    return draft


def _describe_doors(draft: Draft, described: dict[Square, Place]) -> None:
    for at, door in described.items():
        if known := draft.doors.get((*at, None)):
            words = door.desc.lower().split()
            draft.add_door(replace(known, stuck="stuck" in words, locked=known.locked or "locked" in words))
            draft.add_note(at, " ".join(_sentences([door.secret, door.trap and f"Trap: {door.trap}"])))


def _add_ways_out(draft: Draft, file: Dungeon) -> None:
    for stairs in sorted(file.stairs, key=lambda stairs: stairs.key != "up"):
        if draft.is_floor(*(at := file.square(stairs))):
            draft.exits.append(at)
            draft.add_note(at, f"Stairs {stairs.key}.")
    for way in file.egress:
        (x, y), (dx, dy) = file.square(way), HEADINGS.get(way.dir, (0, 0))
        while (dx or dy) and draft.is_floor(x + dx, y + dy):  # it runs on through the padding
            x, y = x + dx, y + dy
        if draft.is_floor(x, y):
            draft.exits.append((x, y))


def _sentences(detail: object, depth: int = 0) -> Iterator[str]:
    """The text in a room's contents, however they are nested."""
    if isinstance(detail, str) and detail.strip("- "):
        yield detail.rstrip(". ") + "."
    elif isinstance(detail, dict | list) and depth < 4:
        for each in detail.values() if isinstance(detail, dict) else detail:
            yield from _sentences(each, depth + 1)


def draft_donjon_tsv(text: str) -> Draft:
    """Leading tabs are rock, so no row is stripped; a short one ends in rock."""
    lines = text.splitlines()
    while lines and not lines[-1]:
        lines.pop()
    draft = Draft("donjon TSV", max(line.count("\t") for line in lines) + 1, len(lines), WALL)
    for y, line in enumerate(lines):
        for x, written in enumerate(line.split("\t")):
            code = written.strip().strip('"').upper()
            if door := TSV_DOOR.fullmatch(code):
                draft.add_door(MapDoor((x, y), kind=TSV_KINDS[door[1]]))
            elif code in ("SUU", "SDD"):
                draft.exits.insert(0 if code == "SUU" else len(draft.exits), (x, y))
                draft.add_note((x, y), "Stairs up." if code == "SUU" else "Stairs down.")
            elif code not in ("", "F", "SU", "SD"):
                raise InputError(f"unknown donjon code {quoted(written)} in column {x + 1}", line=y + 1)
            if code:
                draft.squares[x, y] = FLOOR
    return draft
