"""Finding, reading and writing scenarios. `game.setup.staging` makes a world of one."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

from msgspec.structs import asdict, replace

from components.creature import FOES, PARTY
from content.errors import InputError, known_id, normal_id, unknown
from content.library import Library
from content.loading import KINDS, Sheet, load_library, overlay, restore_library
from content.reading import Document, read_document
from content.schema.basics import Brightness
from content.tidying import Fault
from content.writing import plain_data, write_yaml
from game.browsing import shipped_scenarios
from game.setup.entries import parse_side, resolve_entry, side_text
from game.setup.schema import Entry, Scenario, ScenarioFile, Tactics
from game.setup.staging import stage
from maps.loading import load_map, map_from, portable, with_own_pictures
from maps.mapfile import MapFile

SIDES = (PARTY, FOES)


def names_a_scenario(name: str) -> bool:
    """As against a side, which may be a crow's file."""
    if normal_id(name) in shipped_scenarios():
        return True
    data = read_document(Path(name)).data if os.path.isfile(name) else None
    return isinstance(data, dict) and any(normal_id(str(key)) in SIDES for key in data)


def find_scenario(name: str | Path) -> Path:
    path = Path(os.path.expanduser(name))
    if path.suffix or len(path.parts) > 1 or os.path.isfile(path):
        return path
    return shipped_scenarios()[known_id("scenario", str(name), shipped_scenarios())]


def load_scenario(name: str | Path, library: Library | None = None) -> Scenario:
    """A file or a shipped id. Its sides may be empty."""
    path = find_scenario(name)
    return scenario_in(read_document(path), library or load_library(), path.parent)


def scenario_in(document: Document, library: Library, folder: Path) -> Scenario:
    """The scenario that a document holds, checked by staging it. Its paths run from `folder`."""
    if not isinstance(document.data, dict):
        raise document.error("expected a scenario, with keys such as 'party' and 'foes'")
    own, sheets = _without_cards(document)
    library = overlay(library, sheets)
    written = document.part(data=own).convert(ScenarioFile)
    map_ = _map_of(written.map, document.part("map", data=written.map), folder)
    library.verify(document)
    sides: dict[str, list[Entry]] = {side: [] for side in SIDES}
    origins: dict[str, list[int]] = {side: [] for side in SIDES}
    for side in SIDES:
        for index, element in enumerate(getattr(written, side)):
            entries = resolve_entry(element, document.part(side, index, data=element), library, side, folder)
            sides[side] += entries
            origins[side] += [index] * len(entries)
    loaded: dict[str, Any] = {
        "map": map_,
        "name": written.name or Path(document.file).stem,
        "homebrew": library.homebrew,
    }
    scenario = replace(Scenario(**asdict(written) | loaded), party=tuple(sides[PARTY]), foes=tuple(sides[FOES]))
    try:
        stage(scenario, 0)
    except Fault as fault:
        whose, number, *rest = fault.keys
        raise document.error(fault.error, whose, origins[str(whose)][int(number)], *rest) from None
    return scenario


def _without_cards(document: Document) -> tuple[dict[str, Any], list[Sheet]]:
    """The scenario's own keys, and its homebrew. `tactics` holds both: who plays how, and profiles."""
    own, sheets = {}, []
    for key, data in document.data.items():
        kind = normal_id(str(key))
        if kind == "tactics" and isinstance(data, dict):
            own[key] = {side: name for side, name in data.items() if not isinstance(name, dict)}
            sheets.append((kind, document.part(key, data={id: data[id] for id in data if id not in own[key]})))
        elif kind in KINDS and kind != "tactics":
            sheets.append((kind, document.part(key, data=data)))
        elif kind in ScenarioFile.__struct_fields__:
            own[key] = data
        else:
            raise document.error(unknown("key", key, [*ScenarioFile.__struct_fields__, *KINDS]), str(key))
    return own, sheets


def _map_of(written: dict[str, Any] | str, document: Document, folder: Path) -> MapFile:
    if isinstance(written, dict):
        return map_from(document, folder)
    try:
        return load_map(written, folder)
    except InputError as error:
        raise error if error.file else document.error(error) from None


def scenario_from(
    setup: str | None,
    party: str | None = None,
    foes: str | None = None,
    map: str | None = None,
    light: str | None = None,
    tactics: str | None = None,
    packs: Sequence[Path] | None = None,
    needs: Sequence[str] = SIDES,
) -> Scenario:
    """The SETUP of a command line: a scenario, flags, or a scenario with flags laid over it."""
    library = load_library(packs or ())
    if setup:
        scenario = load_scenario(setup, library)
    else:
        scenario = Scenario(map=load_map(map or "arena"), homebrew=library.homebrew)
    scenario = changed(scenario, party, foes, map if setup else None, light, tactics)
    for side in needs:
        if not getattr(scenario, side):
            example = 'give a scenario, or flags such as --party "soldier, archer" --foes "2 undead_a"'
            raise InputError(f"there is nobody under '{side}'" if setup else example, setup or "")
    if tactics and not _governs_anyone(tactics, scenario):
        raise InputError("there is nobody on that side without `tactics` of their own", "--tactics")
    return checked(replace(scenario, name=scenario.name or title_of(scenario)))


def _governs_anyone(tactics: str, scenario: Scenario) -> bool:
    sides = [side for side, name in zip(SIDES, tactics.split(","), strict=False) if name.strip()]
    return any(not entry.tactics for side in sides for entry in getattr(scenario, side))


def changed(
    scenario: Scenario,
    party: str | None = None,
    foes: str | None = None,
    map: str | None = None,
    light: str | None = None,
    tactics: str | None = None,
) -> Scenario:
    """With each flag that is given in place of the scenario's own. On another map, nobody keeps an `at`."""
    library, changes = restore_library(scenario.homebrew), dict[str, Any]()
    for side, written in ((PARTY, party), (FOES, foes)):
        if written is not None:
            changes[side] = parse_side(written, library, side)
        elif map:
            changes[side] = tuple(replace(entry, at=None, level=0) for entry in getattr(scenario, side))
    if map:
        changes["map"] = load_map(map)
    if light:
        changes["light"] = known_id("light", light, get_args(Brightness))
    if tactics:
        ours, theirs = (name.strip() and library.known_id("tactics", name) for name in tactics.partition(",")[::2])
        changes["tactics"] = Tactics(ours or scenario.tactics.party, theirs or scenario.tactics.foes)
    return replace(scenario, **changes)


def checked(scenario: Scenario) -> Scenario:
    """The scenario, if everyone in it can be made and placed."""
    try:
        stage(scenario, 0)
    except Fault as fault:
        raise Document(None, scenario.name).error(fault.error, *fault.keys) from None
    return scenario


def title_of(scenario: Scenario) -> str:
    return " against ".join(filter(None, (side_text(getattr(scenario, side), scenario.homebrew) for side in SIDES)))


def write_scenario(path: Path, scenario: Scenario) -> None:
    """As one file that holds its map, its crows and its homebrew."""
    written = plain_data(replace(scenario, map=portable(with_own_pictures(scenario.map, path), path), homebrew=()))
    for layer in scenario.homebrew:
        for kind, cards in layer.items():
            sheet = written.setdefault(kind, {})
            for id, card in cards.items():
                tweaks_earlier = id in sheet and kind != "tables" and card.get("base") == id
                sheet[id] = sheet[id] | {k: v for k, v in card.items() if k != "base"} if tweaks_earlier else card
    write_yaml(path, written)
