"""Reading Tiled's files. TMX is first put into the shape of Tiled's JSON, so that one schema serves both.

The libraries for this format refuse a map whose tilesets are missing, which is how most maps arrive.
"""

import base64
import struct
import zlib
from pathlib import Path
from typing import Annotated, Any
from xml.etree import ElementTree

from msgspec import Meta, Struct

from content.errors import InputError, quoted
from content.reading import Document, json_document, read_bytes
from maps.importers.draft import Coordinate, Whole
from maps.mapfile import MAX_SIDE
from maps.pictures import opening

TILE_BITS = 0x0FFFFFFF  # the rest of a tile's number says how it is flipped
MAX_GROUP_DEPTH = 12
LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
RESAVE = "in Tiled, set Map Properties > Tile Layer Format to CSV and save again"

Extent = Annotated[int, Meta(ge=0, le=MAX_SIDE)]
TileSide = Annotated[int, Meta(ge=1, le=10_000)]


class Property(Struct):
    name: str
    value: Any = None


class Described(Struct, kw_only=True, rename={"class_": "class"}):
    name: str = ""
    type: str = ""
    class_: str = ""
    properties: list[Property] | dict[str, Any] = []

    def values(self) -> dict[str, str]:
        """The properties as lower-case text, since an untyped `true` is text already."""
        listed = self.properties
        pairs = listed.items() if isinstance(listed, dict) else ((each.name, each.value) for each in listed)
        return {name.lower(): str(value).lower() for name, value in pairs}


class Tile(Described):
    id: int


class Tileset(Struct):
    firstgid: int = 1
    source: str = ""
    objectalignment: str = "bottomleft"
    tiles: list[Tile] | dict[str, Any] = []


class Vertex(Struct):
    x: Coordinate
    y: Coordinate


class Thing(Described):
    x: Coordinate = 0
    y: Coordinate = 0
    width: Coordinate = 0
    height: Coordinate = 0
    rotation: Coordinate = 0
    gid: int = 0
    template: str = ""
    polygon: list[Vertex] = []
    polyline: list[Vertex] = []


class Chunk(Struct):
    x: Whole = 0
    y: Whole = 0
    width: Extent = 0
    height: Extent = 0
    data: Any = None


class Layer(Described):
    width: Whole = 0
    height: Whole = 0
    offsetx: Coordinate = 0
    offsety: Coordinate = 0
    compression: str = ""
    data: Any = None
    chunks: list[Chunk] = []
    objects: list[Thing] = []
    layers: list["Layer"] = []


class TiledMap(Described):
    width: Whole
    height: Whole
    tilewidth: TileSide
    tileheight: TileSide
    orientation: str = "orthogonal"
    tilesets: list[Tileset] = []
    layers: list[Layer] = []


def tile_numbers(chunk: Chunk, compression: str) -> list[int]:
    """A block's tiles, row by row. Zero is empty."""
    count, data = chunk.width * chunk.height, chunk.data
    if compression not in ("", "zlib", "gzip"):
        raise InputError(f"{quoted(compression)} compression cannot be read; {RESAVE}")
    try:
        if isinstance(data, str):
            packed = base64.b64decode(data)
            if compression:
                packed = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, 4 * count + 1)
            data = struct.unpack(f"<{count}I", packed)
        numbers = [int(number) & TILE_BITS for number in data]
    except (ValueError, TypeError, OverflowError, zlib.error, struct.error):
        raise InputError("a layer's tiles are damaged") from None
    if len(numbers) != count:
        raise InputError(f"a layer of {chunk.width} by {chunk.height} holds {len(numbers)} tiles")
    return numbers


def read_tileset(path: Path) -> Tileset:
    source = read_bytes(path)
    return (xml_document if opening(source) == b"<" else json_document)(source, path).convert(Tileset)


def xml_document(source: bytes, file: object) -> Document:
    try:
        root = ElementTree.fromstring(source)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise InputError(f"broken XML: {error}", file) from None
    if root.tag not in ("map", "tileset"):
        raise InputError("is XML, but not a Tiled map", file)
    return Document(_plain(root), str(file))


def _plain(element: ElementTree.Element, depth: int = 0) -> dict[str, Any]:
    """Any TMX element as Tiled's JSON would hold it."""
    if depth > MAX_GROUP_DEPTH:
        raise InputError(f"its layers are nested more than {MAX_GROUP_DEPTH} deep")
    plain: dict[str, Any] = dict(element.attrib)
    plain["properties"] = {each.get("name", ""): each.get("value") for each in element.iterfind("properties/property")}
    plain["layers"] = [{**_plain(e, depth + 1), "type": LAYER_TYPES[e.tag]} for e in element if e.tag in LAYER_TYPES]
    for tag in ("tileset", "tile", "object"):
        plain[tag + "s"] = [_plain(each, depth + 1) for each in element.iterfind(tag)]
    for shape in (*element.iterfind("polygon"), *element.iterfind("polyline")):
        pairs = (pair.partition(",") for pair in shape.get("points", "").split())
        plain[shape.tag] = [{"x": x, "y": y} for x, _, y in pairs]
    if (data := element.find("data")) is not None:
        encoding = data.get("encoding")
        plain["compression"], plain["data"] = data.get("compression"), _tiles(data, encoding)
        plain["chunks"] = [{**chunk.attrib, "data": _tiles(chunk, encoding)} for chunk in data.iterfind("chunk")]
    return plain


def _tiles(element: ElementTree.Element, encoding: str | None) -> str | list[str]:
    if encoding == "base64":
        return element.text or ""
    if encoding == "csv":
        return (element.text or "").replace(",", " ").split()
    return [tile.get("gid", "0") for tile in element.iterfind("tile")]
