"""Finding, reading and writing maps."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from content.errors import normal_id, unknown
from content.reading import YAML_SUFFIXES, Document, read_document
from content.writing import write_yaml
from maps.checking import first_problem
from maps.layout import Level
from maps.mapfile import Art, MapFile

SHIPPED = Path(__file__).parent / "shipped"


@cache
def shipped_maps() -> dict[str, Path]:
    """The file of each shipped map, by id."""
    return {path.stem: path for path in sorted(SHIPPED.rglob("*.yaml"), key=lambda path: path.stem)}


def find_map(name: str | Path, base: Path | None = None) -> Path:
    """The file for a shipped id, or for a path from the folder `base`."""
    path = (base or Path()) / os.path.expanduser(name)
    if path.suffix or len(Path(name).parts) > 1 or os.path.isfile(path):
        return path
    if normal_id(str(name)) not in shipped_maps():
        raise unknown("map", name, shipped_maps())
    return shipped_maps()[normal_id(str(name))]


def load_map(name: str | Path, base: Path | None = None) -> MapFile:
    """A shipped map, a map file, or a file in any format that can be imported."""
    path = find_map(name, base)
    if path.suffix.lower() in YAML_SUFFIXES:
        return map_from(read_document(path), path.parent)
    from maps.importers.formats import import_map  # late, since it brings in the imaging library

    return import_map(path).map


def map_from(document: Document, folder: Path | None = None) -> MapFile:
    """The map that a document holds, checked. Its pictures are looked for from `folder`."""
    map_ = document.convert(MapFile)
    if problem := first_problem(map_):
        raise document.error(problem[0], *problem[1])
    return _with_art(map_, lambda art: replace(art, file=os.path.abspath((folder or Path()) / art.file)))


def portable(map_: MapFile, path: Path) -> MapFile:
    """The map as the file at `path` should hold it: its pictures are named from that file's folder."""
    return _with_art(map_, lambda art: replace(art, file=Path(os.path.relpath(art.file, path.parent)).as_posix()))


def write_map(path: Path, map_: MapFile) -> None:
    write_yaml(path, portable(with_own_pictures(map_, path), path))


def with_own_pictures(map_: MapFile, path: Path) -> MapFile:
    """The map with any picture that is packed in an imported file copied out beside `path`."""

    def copied_out(art: Art) -> Art:
        from maps.pictures import unpack_beside

        return replace(art, file=str(unpack_beside(Path(art.file), path)))

    return _with_art(map_, copied_out)


def _with_art(map_: MapFile, change: Callable[[Art], Art]) -> MapFile:
    def changed(level: Level) -> Level:
        return replace(level, art=change(level.art)) if level.art else level

    return replace(changed(map_), levels=tuple(map(changed, map_.levels)))
