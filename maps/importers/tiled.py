"""Tiled maps. Nothing in the format means "wall", so the names of layers and the properties of tiles are read."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import cos, floor, radians, sin
from pathlib import Path
from typing import NamedTuple

from content.errors import InputError, normal_id, quoted, unknown
from content.reading import Document
from maps.grid import DIRECTIONS, Square, edge_between
from maps.importers.draft import Choices, Draft
from maps.importers.tiled_file import TILE_BITS, Chunk, Described, Layer, Thing, TiledMap, read_tileset, tile_numbers
from maps.mapfile import MAX_SIDE, MAX_THINGS, MapDoor
from maps.snapping import Spot, edges_along
from maps.terrain import FLOOR, SHALLOWS, WALL

MEANINGS = {  # the first that fits a name wins
    "": r"\b(non|no|not) ?(block|colli|solid)",
    "doors": r"\bdoors?\b",
    "lights": r"\b(lights?|torch(es)?)\b",
    "walls": r"\b(walls?|blocking|blocked|collid\w*|collisions?|solid|obstacles?)\b",
    "water": r"\bwater\b",
    "floor": r"\b(floors?|ground|background)\b",
    "start": r"\b(start|spawn)\b",
}
MAX_TILES = 16 * MAX_SIDE**2  # over all layers
TORCH_RADIUS = 10


class Sheet(NamedTuple):
    """A layer out of its groups: what it is taken to mean, and its offset in pixels."""

    layer: Layer
    meaning: str
    offset: Spot


class Shape(NamedTuple):
    """An object's outline in squares."""

    thing: Thing
    meaning: str
    outline: list[Spot]

    @property
    def middle(self) -> Spot:
        xs, ys = zip(*self.outline, strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def meaning_of(*names: str) -> str:
    words = re.sub(r"[_\d-]+|(?<=[a-z])(?=[A-Z])", " ", " ".join(names)).lower()
    return next((meaning for meaning, pattern in MEANINGS.items() if re.search(pattern, words)), "")


def _marked_as(described: Described) -> str:
    flags = (name for name, value in described.values().items() if value in ("true", "1"))
    return meaning_of(described.type, described.class_, *flags)


def draft_tiled(document: Document, choices: Choices) -> Draft:
    file = document.convert(TiledMap)
    if file.orientation != "orthogonal":
        raise InputError(f"the map is {quoted(file.orientation)}; only Tiled's orthogonal maps have square grids")
    named = {normal_id(name): name for name in choices.wall_layers}
    sheets = list(_sheets(file.layers, Sheet(Layer(), "", (0, 0)), named))
    names = [normal_id(sheet.layer.name) for sheet in sheets]
    for name in named.keys() - names:
        raise unknown("layer", named[name], names)

    chunks = [chunk for sheet in sheets for chunk in sheet.layer.chunks] or [Chunk(0, 0, file.width, file.height)]
    left, top = min(chunk.x for chunk in chunks), min(chunk.y for chunk in chunks)
    right, bottom = max(chunk.x + chunk.width for chunk in chunks), max(chunk.y + chunk.height for chunk in chunks)
    draft = Draft("Tiled", right - left, bottom - top, FLOOR, "bright")
    tile_meanings = _tile_meanings(file, Path(document.file).parent, draft)
    _lay_tiles(draft, _tiles(file, sheets, tile_meanings, (left, top), bool(named)))
    _place_shapes(draft, list(_shapes(file, sheets, tile_meanings, (left, top))), file.tilewidth)

    for sheet in sheets:
        if sheet.meaning and not (named and sheet.meaning == "walls"):
            draft.guessed.append(f"the layer {quoted(sheet.layer.name)} is {sheet.meaning}")
    if unused := [quoted(sheet.layer.name) for sheet in sheets if not sheet.meaning and not sheet.layer.layers]:
        draft.dropped.append(f"layers taken for decoration: {', '.join(unused)}")
    draft.dropped.append("the tile art")
    return draft


def _sheets(layers: list[Layer], group: Sheet, wall_layers: dict[str, str]) -> Iterator[Sheet]:
    for layer in layers:
        meaning = meaning_of(layer.name) or _marked_as(layer)
        if wall_layers:
            meaning = "walls" if normal_id(layer.name) in wall_layers else meaning.replace("walls", "")
        offset = group.offset[0] + layer.offsetx, group.offset[1] + layer.offsety
        excused = re.search(MEANINGS[""], layer.name.lower().replace("_", " "))
        sheet = Sheet(layer, meaning or ("" if excused else group.meaning), offset)
        yield sheet
        yield from _sheets(layer.layers, sheet, wall_layers)


def _tile_meanings(file: TiledMap, folder: Path, draft: Draft) -> dict[int, str]:
    meanings: dict[int, str] = {}
    for listed in file.tilesets:
        tileset = listed
        if listed.source:
            try:
                if not (folder / listed.source).is_file():
                    raise InputError("is missing")
                tileset = read_tileset(folder / listed.source)
            except (InputError, OSError):
                draft.dropped.append(f"the tileset {quoted(listed.source)}, which is missing or unreadable")
        listed.objectalignment = tileset.objectalignment
        if isinstance(tileset.tiles, list):
            meanings |= {listed.firstgid + tile.id: _marked_as(tile) for tile in tileset.tiles}
    return meanings


def _tiles(
    file: TiledMap, sheets: list[Sheet], tile_meanings: dict[int, str], corner: Square, walls_named: bool
) -> dict[str, list[Square]]:
    """The squares of each meaning. What a tile says of itself comes before what its layer says."""
    found: dict[str, list[Square]] = {meaning: [] for meaning in MEANINGS}
    total = 0
    for layer, layer_meaning, offset in sheets:
        left, top = round(offset[0] / file.tilewidth) - corner[0], round(offset[1] / file.tileheight) - corner[1]
        whole = [Chunk(0, 0, file.width, file.height, layer.data)] if layer.data and layer.type == "tilelayer" else []
        for chunk in layer.chunks or whole:
            if (total := total + chunk.width * chunk.height) > MAX_TILES:
                raise InputError(f"its layers hold more than the limit of {MAX_TILES:,} tiles")
            for index, number in enumerate(tile_numbers(chunk, layer.compression)):
                if number:
                    own = tile_meanings.get(number, "")
                    meaning = layer_meaning if not own or (walls_named and own == "walls") else own
                    found[meaning].append((left + chunk.x + index % chunk.width, top + chunk.y + index // chunk.width))
    return found


def _lay_tiles(draft: Draft, tiles: dict[str, list[Square]]) -> None:
    if tiles["floor"]:
        draft.ground = WALL
    for meaning, char in (("floor", FLOOR), ("water", SHALLOWS), ("walls", WALL), ("doors", FLOOR)):
        draft.squares.update(dict.fromkeys(tiles[meaning], char))
    for at in tiles["doors"]:
        if draft.holds(*at):
            draft.add_door(MapDoor(at))
    for x, y in tiles["lights"][: MAX_THINGS + 1]:
        if lit := draft.floor_near(x + 0.5, y + 0.5):
            draft.add_light(lit, TORCH_RADIUS)


def _shapes(file: TiledMap, sheets: list[Sheet], tile_meanings: dict[int, str], corner: Square) -> Iterator[Shape]:
    for layer, layer_meaning, (left, top) in sheets:
        for thing in layer.objects:
            turn = radians(thing.rotation)
            outline = [
                (
                    (left + thing.x + x * cos(turn) - y * sin(turn)) / file.tilewidth - corner[0],
                    (top + thing.y + x * sin(turn) + y * cos(turn)) / file.tileheight - corner[1],
                )
                for x, y in _outline(thing, file)
            ]
            own = _marked_as(thing) or tile_meanings.get(thing.gid & TILE_BITS)
            yield Shape(thing, own or layer_meaning or meaning_of(thing.name), outline)


def _outline(thing: Thing, file: TiledMap) -> list[Spot]:
    """Pixels from the object's own position, which is a rectangle's top left but a tile's bottom left."""
    if vertices := thing.polyline or [*thing.polygon, *thing.polygon[:1]]:
        return [(vertex.x, vertex.y) for vertex in vertices]
    left = top = 0.0
    if tilesets := [tileset for tileset in file.tilesets if 0 < tileset.firstgid <= thing.gid & TILE_BITS]:
        anchor = max(tilesets, key=lambda tileset: tileset.firstgid).objectalignment.replace(
            "unspecified", "bottomleft"
        )
        left = -thing.width * (0 if "left" in anchor else 1 if "right" in anchor else 0.5)
        top = -thing.height * (0 if "top" in anchor else 1 if "bottom" in anchor else 0.5)
    right, bottom = left + thing.width, top + thing.height
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def _place_shapes(draft: Draft, shapes: list[Shape], tile_width: int) -> None:
    if sum(len(shape.outline) for shape in shapes) > 10 * MAX_THINGS:
        raise InputError(f"its objects have more than the limit of {10 * MAX_THINGS:,} corners")
    placed = 0
    for shape in shapes:
        near = draft.floor_near(*shape.middle)
        if shape.meaning == "walls":
            for start, end in pairwise(shape.outline):
                draft.edges.update(edges_along(start, end, draft.width, draft.height))
        elif near is None:
            continue
        elif shape.meaning == "doors":
            _place_door(draft, shape, near)
        elif shape.meaning == "lights":
            radius = shape.thing.values().get("radius", "")
            draft.add_light(
                near, float(radius) / tile_width if re.fullmatch(r"[0-9]{1,6}(\.[0-9]*)?", radius) else TORCH_RADIUS
            )
        elif shape.meaning == "start":
            draft.start = draft.start or near
        else:
            continue
        placed += 1
    draft.drop(len(shapes) - placed, "object", "with no clear meaning, or far from any floor")
    draft.drop(len({shape.thing.template for shape in shapes} - {""}), "object template", "not read")
    draft.guess(len(draft.lights), "light", "made half bright and half dim")
    draft.guess(len(draft.exits), "door", "to another map made a way out")
    if draft.lights:
        draft.light = "dark"


def _place_door(draft: Draft, shape: Shape, near: Square) -> None:
    x, y = at = floor(shape.middle[0]), floor(shape.middle[1])
    leads_away = any("map" in name for name in shape.thing.values())
    if leads_away and at != near:  # it is painted on a wall, with nothing behind it
        toward = min(DIRECTIONS[::2], key=lambda way: abs(near[0] + way[0] - x) + abs(near[1] + way[1] - y))
        edge = edge_between(near, (near[0] + toward[0], near[1] + toward[1]))
        draft.add_door(MapDoor(near).moved_to(*edge, draft.width, draft.height))
    elif draft.holds(x, y):
        draft.squares[at] = FLOOR
        draft.add_door(MapDoor(at))
    if leads_away:
        draft.exits.append(near)
