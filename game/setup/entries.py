"""Entries as people type them: `soldier, 2 sword_warrior_4`, or a side of a scenario."""

import os
import re
from pathlib import Path

from msgspec.structs import replace

from components.creature import PARTY
from content.errors import InputError, normal_id, quoted, unknown
from content.library import Homebrew, Library
from content.loading import restore_library
from content.reading import YAML_SUFFIXES, Document
from game.setup.crowfile import load_crow
from game.setup.schema import MAX_A_SIDE, RANDOM, CrowFile, Entry

_COUNTED = re.compile(
    r"(?P<count>[-+]?[0-9]+)(?:\s*[x*\u00d7])?\s+(?P<name>.+)|(?P<what>.+?)\s+[x*\u00d7]\s*(?P<n>[0-9]+)"
)


def parse_side(written: str, library: Library, side: str = PARTY, folder: Path = Path()) -> tuple[Entry, ...]:
    """A name that is both a background and a creature is the crow in the party, and the creature among the foes."""
    parts = [part.strip() for part in re.split(r"[,;\n]", written)]
    return tuple(_parse_entry(part, library, side, folder) for part in parts if part)


def _parse_entry(written: str, library: Library, side: str, folder: Path) -> Entry:
    count, name = 1, written
    if not _is_card(normal_id(written), library) and (match := _COUNTED.fullmatch(written[:300])):
        count, name = int(match["count"] or match["n"]), match["name"] or match["what"]
    if not 1 <= count <= MAX_A_SIDE:
        raise InputError(f"the count in {quoted(written)} must be from 1 to {MAX_A_SIDE}")
    kind, _, rest = name.partition(":")
    if normal_id(kind) == "crow" and rest:
        return Entry(crow=crow_named(rest.strip(), library, folder), count=count)
    if normal_id(kind) == "creature" and rest:
        return Entry(creature=library.known_id("creatures", rest), count=count)
    id = normal_id(name)
    if id in library.creatures and not (side == PARTY and id in library.backgrounds):
        return Entry(creature=id, count=count)
    if _is_card(id, library) or _is_file(name):
        return Entry(crow=crow_named(name, library, folder), count=count)
    raise unknown("background or creature", name, {*library.backgrounds, *library.creatures, RANDOM})


def _is_card(id: str, library: Library) -> bool:
    return id in library.backgrounds or id in library.creatures or id == RANDOM


def _is_file(name: str) -> bool:
    return name.lower().endswith((*YAML_SUFFIXES, ".json")) or "/" in name


def crow_named(name: str, library: Library, folder: Path = Path()) -> CrowFile | str:
    """A background, `random`, or a crow's file."""
    if _is_file(name):
        return load_crow(folder / os.path.expanduser(name), library)
    return RANDOM if normal_id(name) == RANDOM else library.known_id("backgrounds", name)


def resolve_entry(written: Entry | str, document: Document, library: Library, side: str, folder: Path) -> list[Entry]:
    """One element of a scenario's side, with its names checked and any crow's file read."""
    try:
        if isinstance(written, str):
            return list(parse_side(written, library, side, folder))
        if (written.crow is None) == (written.creature is None):
            raise InputError("give either 'crow' or 'creature'")
        if type(written.crow) is str:
            return [replace(written, crow=crow_named(written.crow, library, folder))]
        return [written]
    except InputError as error:
        if error.line:
            raise
        problem = f"{error.file}: {error.problem}" if error.file else error.problem
        raise document.error(InputError(problem, nearest=error.nearest)) from None


def side_text(entries: tuple[Entry, ...], homebrew: Homebrew) -> str:
    """The counts and kinds of a side, for a title."""
    library, parts = restore_library(homebrew), []
    for entry in entries:
        card = (library.backgrounds if entry.crow else library.creatures).get(entry_id(entry))
        parts.append(f"{entry.count} " * (entry.count > 1) + (card.name if card else "Random crow"))
    return ", ".join(parts)


def entry_id(entry: Entry) -> str:
    return entry.crow.background if isinstance(entry.crow, CrowFile) else str(entry.crow or entry.creature)
