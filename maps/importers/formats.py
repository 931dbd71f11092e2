"""Telling the formats apart by what they hold, since three of them are called `.json`."""

import json
import os
import re
from pathlib import Path

from content.errors import InputError
from content.reading import YAML_SUFFIXES, Document, json_document, read_bytes, read_document
from maps.importers.donjon import draft_donjon, draft_donjon_tsv
from maps.importers.draft import Choices, Draft, Imported
from maps.importers.finishing import finish
from maps.importers.tiled import draft_tiled
from maps.importers.tiled_file import xml_document
from maps.importers.uvtt import draft_uvtt
from maps.importers.watabou import draft_watabou
from maps.loading import map_from
from maps.mapfile import Art
from maps.pictures import MAX_PICTURE_BYTES, asks_to_be_turned, open_picture, opening, size_of
from maps.terrain import FLOOR

NATIVE = "Crows"
PICTURE_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"GIF8", b"BM")
USUAL_SQUARE = 70  # pixels
MAP_FORMATS = "Crows YAML, Universal VTT, Watabou, donjon, Tiled or a picture"
NOT_A_MAP = f"is not a map that can be read ({MAP_FORMATS})"
A_TILESET = "is a Tiled tileset; open the map that uses it"
NO_CHOICES = Choices()


def import_map(path: Path, choices: Choices = NO_CHOICES) -> Imported:
    """Any map file, with what had to be guessed or dropped."""
    try:
        read = _read(path, choices)
        if isinstance(read, Document):
            return Imported(map_from(read, path.parent), NATIVE, [], [])
        read.name = read.name.strip() or re.sub(r"[\s_-]+", " ", path.stem).strip().capitalize()
        return finish(read, choices)
    except InputError as error:
        raise InputError(error.problem, error.file or path, error.line, error.key, error.nearest) from None


def _read(path: Path, choices: Choices) -> Draft | Document:
    """A draft of another tool's map, or the document of one of ours."""
    if path.suffix.lower() in YAML_SUFFIXES:
        return read_document(path)
    source = read_bytes(path, MAX_PICTURE_BYTES)
    if source.startswith(PICTURE_SIGNATURES):
        return _draft_picture(source, path, choices)
    if opening(source) == b"<":
        return _read_tiled(xml_document(source, path), choices)
    if opening(source) == b"{":
        return _read_json(json_document(source, path), choices)
    text = source.decode(json.detect_encoding(source), "replace")
    if re.search(r"^\s*grid *:", text[:100_000], re.MULTILINE):
        return read_document(path)
    if "\t" in text:
        return draft_donjon_tsv(text)
    raise InputError(NOT_A_MAP if text.strip() else "is empty")


def _read_json(document: Document, choices: Choices) -> Draft | Document:
    keys = document.data
    if "resolution" in keys:
        return draft_uvtt(document, choices)
    if "rects" in keys:
        return draft_watabou(document)
    if "cells" in keys:
        return draft_donjon(document)
    if "layers" in keys or "tilecount" in keys:
        return _read_tiled(document, choices)
    if "grid" in keys:
        return document
    raise InputError(NOT_A_MAP)


def _read_tiled(document: Document, choices: Choices) -> Draft:
    if "width" not in document.data and "tilewidth" in document.data and not document.data.get("layers"):
        raise InputError(A_TILESET)
    return draft_tiled(document, choices)


def _draft_picture(source: bytes, path: Path, choices: Choices) -> Draft:
    """All floor, to be walled by hand. Map makers often put the squares in the name, as in `inn_30x20.png`."""
    picture = open_picture(source, path)
    width, height = size_of(picture, turned=True)
    square = choices.square
    if square is None:
        named = re.search(r"(?<![0-9])([1-9][0-9]{0,2}) ?[xX] ?[1-9][0-9]{0,2}(?![0-9])", path.stem)
        square = width / int(named[1]) if named and width >= 10 * int(named[1]) else min(USUAL_SQUARE, width, height)
    across, down = round((width - choices.origin[0]) / square), round((height - choices.origin[1]) / square)
    art = Art(os.path.abspath(path), square, choices.origin, asks_to_be_turned(picture))
    draft = Draft("picture", across, down, FLOOR, "bright", art=art)
    if choices.square is None:
        draft.guessed.append(f"a square is {square:g} pixels")
    draft.guessed.append("every square is floor: paint the walls at the Ref's table")
    return draft
