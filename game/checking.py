"""`crows check`: telling what kind of file a person has, and reading it as that."""

from collections.abc import Collection
from pathlib import Path

from content.errors import InputError, nearest_name, normal_id
from content.library import CARD_TYPES, Library, table_types
from content.loading import KINDS, restore_library, with_pack
from content.reading import YAML_SUFFIXES, Document, json_document, read_bytes, read_document
from game import saves
from game.lab.idle_homebrew import idle_homebrew
from game.recording import read_recording
from game.scenario import scenario_in, title_of
from game.setup import nest
from game.setup.crowfile import crow_in
from maps.importers.formats import MAP_FORMATS, NATIVE, NOT_A_MAP, import_map
from maps.layout import terrain_of
from maps.loading import map_from
from maps.pictures import MAX_PICTURE_BYTES, opening
from systems.delve.sites import raise_site
from systems.delve.vetting import crowded_out, first_fault
from systems.engine import new_world

_TELLING_KEYS = {"party": "scenario", "foes": "scenario", "map": "scenario", "grid": "map", "background": "crow"}

Verdict = tuple[str, str, list[str]]  # the kind of file, what it holds, and remarks


def check_library(library: Library) -> Verdict:
    for name, expected in table_types().items():
        library.table(name, expected)
    cards = sum(len(library.cards(kind)) for kind in CARD_TYPES)
    return "pack", f"{cards} cards and {len(table_types())} tables", idle_homebrew(library, library.homebrew)


def check_file(path: Path, library: Library) -> Verdict:
    """Raises the first error that using the file would."""
    if path.is_dir():
        return _check_pack(path, library)
    return (_check_written if path.suffix.lower() in YAML_SUFFIXES else _check_brought)(path, library)


def kind_among(path: Path, library: Library, kinds: Collection[str]) -> str:
    """What a file is, for a screen that takes only some kinds. Any other is refused by name, not misread."""
    wanted = " or ".join(", ".join(kinds).rsplit(", ", 1))
    try:
        kind = "folder" if path.is_dir() else "save" if is_save(path) else check_file(path, library)[0]
    except InputError as error:
        if error.problem != NOT_A_MAP:
            raise
        raise InputError(f"is not a {wanted}. A map may be {MAP_FORMATS}", path) from None
    if kind not in kinds:
        raise InputError(f"is a {kind}, but this screen takes a {wanted}", path)
    return kind


def _check_written(path: Path, library: Library) -> Verdict:
    document = read_document(path)
    kind = _kind_of(document)
    if kind == "scenario":
        scenario = scenario_in(document, library, path.parent)
        empty = [f"there is nobody under '{side}'" for side in ("party", "foes") if not getattr(scenario, side)]
        return kind, title_of(scenario), empty + idle_homebrew(restore_library(scenario.homebrew), scenario.homebrew)
    if kind == "crow":
        crow = crow_in(document, library)
        return kind, f"{crow.name}, {crow.background}".removeprefix(", "), []
    return _check_map(path, library) if kind == "map" else _check_pack(path, library)


def _kind_of(document: Document) -> str:
    """By its top keys, even misspelt ones."""
    keys = [normal_id(str(key)) for key in document.data] if isinstance(document.data, dict) else []
    if kinds := [_TELLING_KEYS[key] for key in keys if key in _TELLING_KEYS]:
        return min(kinds, key=["scenario", "crow", "map"].index)
    if any(key in KINDS for key in keys):
        return "pack"
    guesses = [_TELLING_KEYS.get(nearest_name(key, _TELLING_KEYS)) for key in keys[:20]]
    return next(filter(None, guesses), "pack")


def is_save(path: Path) -> bool:
    """Even a damaged one, which may have only its backups to show for it."""
    if path.suffix.lower() in YAML_SUFFIXES or not path.is_file():
        return False
    return saves.has_backup(path) or b'"save"' in read_bytes(path, MAX_PICTURE_BYTES)[:64].replace(b"\0", b"")


def _check_brought(path: Path, library: Library) -> Verdict:
    """A save, a recording, a crow from The Nest, one of our files as JSON, or a map that another tool made."""
    if is_save(path):
        return _check_save(path)
    source = read_bytes(path, MAX_PICTURE_BYTES)
    if not source.strip():
        raise InputError("is empty", path)
    if opening(source) != b"{" and path.suffix.lower() != ".json":
        return _check_map(path, library)
    document = json_document(source, path)
    keys = document.data.keys() if isinstance(document.data, dict) else set()
    if "save" in keys:
        return _check_save(path)
    if keys & {"recording", "beats"}:
        return "recording", read_recording(path)[0], []
    if nest.is_nest(document.data):
        crow, remarks = nest.import_crow(document, library)
        return "crow", f"{crow.name}, {crow.background}, from The Nest", remarks
    if keys & {"party", "foes", "background", *KINDS} and "layers" not in keys:
        return _check_written(path, library)
    return _check_map(path, library)


def _check_save(path: Path) -> Verdict:
    _, label, _ = saves.open_save(read_bytes(path, saves.MAX_BYTES), path)
    return "save", f"{label.kind}, {label.title}, saved {label.saved}", []


def _check_map(path: Path, library: Library) -> Verdict:
    imported = None if path.suffix.lower() in YAML_SUFFIXES else import_map(path)
    if not imported or imported.format == NATIVE:
        document = read_document(path)
        map_, remarks = map_from(document, path.parent), []
        library.verify(document)
        if fault := first_fault(library, map_):
            raise document.error(fault[0], *fault[1])
        raise_site(world := new_world(library, 0), map_)
        if problem := crowded_out(world):
            raise document.error(problem, "groups")
    else:
        map_, remarks = imported.map, [f"dropped: {each}" for each in imported.dropped]
    terrain, levels = terrain_of(map_), len(map_.all_levels)
    return "map", f"{terrain.width} by {terrain.height}" + f", {levels} levels" * (levels > 1), remarks


def _check_pack(path: Path, library: Library) -> Verdict:
    laid = with_pack(library, path)
    if laid is library:
        raise InputError("holds no cards", path)
    layer = laid.homebrew[-1]
    replaced = [id for kind in layer if kind in CARD_TYPES for id in layer[kind] if id in library.cards(kind)]
    remarks = [f"takes the place of: {', '.join(replaced)}"] if replaced else []
    remarks += idle_homebrew(laid, (layer,))
    return "pack", ", ".join(f"{kind}: {len(cards)}" for kind, cards in layer.items()), remarks
