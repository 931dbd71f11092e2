"""What `--vary KEY=VALUES` means: an axis of values, and how each changes a scenario."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from components.creature import FOES, PARTY
from content.errors import InputError, normal_id, quoted, unknown
from content.library import CARD_TYPES, Library
from content.loading import overlay, restore_library
from content.parsing import parse_yaml
from content.reading import Document
from content.writing import plain_data
from game.scenario import changed
from game.setup.entries import crow_named
from game.setup.schema import Entry, Scenario

MAX_VALUES = 2_000
NONE = "none"

_RANGE = re.compile(r"(-?[0-9]{1,9})\s*\.\.\s*(-?[0-9]{1,9})(?:\s*:\s*([1-9][0-9]{0,8}))?")
_SHORTHANDS = {
    "count": "foes.1.count",
    "creature": "foes.1.creature",
    "background": "party.1.crow",
    "gear": "party.gear",
}
_SHORTHANDS |= {"traits": "party.traits", "tactics": "party.tactics", "txp": "party.txp"}
_FIRST_FOES_COUNT = ((FOES, "1", "count"), (FOES, "count"))
_ENTRY_NAMES = {"background": "crow", "trait": "traits", "stamina": "max_stamina"}
_LISTS = {"gear": "items", "traits": "traits", "pets": "creatures", "conditions": ""}
_BY_EXPERTISE = ("expertises", "spent")
_KINDS = {"creature": "creatures", "crow": "backgrounds", "tactics": "tactics", **_LISTS}


class Axis(NamedTuple):
    name: str
    path: tuple[str, ...]
    values: list[str]


def parse_axes(written: Sequence[str], library: Library, searching: bool = False) -> list[Axis]:
    """Two that set the same thing are refused, since the rows would bear values that were never played."""
    axes = [_parse_axis(each, library) for each in written]
    varied_by = dict.fromkeys(_FIRST_FOES_COUNT if searching else (), "--target")
    for axis in axes:
        if (subject := _subject_of(axis)) in varied_by:
            raise InputError(f"{varied_by[subject]} varies that already", f"--vary {axis.name}")
        varied_by[subject] = f"an earlier --vary {axis.name}"
    return axes


def _subject_of(axis: Axis) -> tuple[str, ...]:
    """One spelling for each thing that can be set."""
    head, *rest = axis.path
    if head == "tactics" and rest in ([PARTY], [FOES]):
        return rest[0], head
    if head not in (PARTY, FOES):
        return axis.path
    keys = [_ENTRY_NAMES.get(key, key) for key in rest]
    return head, *("creature" if key == "crow" else key for key in keys)


def precedence(axis: Axis) -> tuple[int, bool]:
    """Who fights comes before their figures, and a side before its entries, so that no key undoes another."""
    _, *rest = _subject_of(axis)
    return 0 if not rest else 1 if rest[-1] == "creature" else 2, bool(rest) and rest[0].isdecimal()


def _parse_axis(written: str, library: Library) -> Axis:
    name, equals, listed = (part.strip() for part in written.partition("="))
    if not equals or not listed:
        raise InputError(f"--vary takes KEY=VALUES, such as count=1..8 or light=bright,dark, not {quoted(written)}")
    path = tuple(map(normal_id, _SHORTHANDS.get(normal_id(name), name).split(".")))
    kind = _KINDS.get(_ENTRY_NAMES.get(path[-1], path[-1]), "") if path[0] in (PARTY, FOES) else ""
    values = [value for part in listed.split(",") if part.strip() for value in _expanded(part.strip(), kind, library)]
    if not values:
        raise InputError(f"{quoted(listed)} holds no values", "--vary")
    return Axis(name, path, list(dict.fromkeys(values)))


def _expanded(written: str, kind: str, library: Library) -> list[str]:
    """`2..10:2`; `all` the cards of the kind; or `all:undead`, those of one type, tree or kind."""
    if match := _RANGE.fullmatch(written):
        first, last, step = int(match[1]), int(match[2]), int(match[3] or 1)
        numbers = range(first, last + 1, step) if first <= last else range(first, last - 1, -step)
        if len(numbers) > MAX_VALUES:
            raise InputError(f"{quoted(written)} is more than {MAX_VALUES:,} values", "--vary")
        return list(map(str, numbers))
    word, _, group = normal_id(written).partition(":")
    if word != "all" or not kind:
        return [written]
    cards = [card for card in library.cards(kind).values() if getattr(card, "listed", True)]
    groups = {card.id: getattr(card, "type", getattr(card, "tree", getattr(card, "kind", ""))) for card in cards}
    known = sorted(set(groups.values()) - {""})
    if group and group not in known:
        raise unknown("group", group, known, "--vary", most_shown=len(known))
    return [id for id in groups if group in ("", groups[id])]


def varied(scenario: Scenario, axis: Axis, value: str) -> Scenario:
    head, *rest = axis.path
    try:
        if head in ("light", "map") and not rest:
            return changed(scenario, **{head: value})
        if head == "tactics" and rest in ([PARTY], [FOES]):
            return _with_side(scenario, rest[0], ["tactics"], value)
        if head in (PARTY, FOES):
            return (
                _with_side(scenario, head, rest, value)
                if rest
                else changed(scenario, **{head: value.replace("+", ",")})
            )
        if head in CARD_TYPES and len(rest) > 1:
            return _with_card(scenario, head, rest[0], rest[1:], value)
        error = unknown("key", axis.name, [*_SHORTHANDS, "light", "map", PARTY, FOES])
        hint = "a figure goes under a side or a card, as in foes.stamina or items.sword.parry"
        raise InputError(f"{error.problem}; {hint}", nearest=error.nearest)
    except InputError as error:
        raise InputError(error.problem, f"--vary {axis.name}", nearest=error.nearest) from None


def _with_side(scenario: Scenario, side: str, path: list[str], value: str) -> Scenario:
    """`side.key` changes every entry of the side, and `side.2.key` its second."""
    entries: list[Entry] = list(getattr(scenario, side))
    chosen = range(len(entries))
    if path[0].isdecimal() and len(path) > 1:
        if not 1 <= int(path[0][:9]) <= len(entries):
            raise InputError(f"the {side} have entries 1 to {len(entries)}")
        chosen, path = range(int(path[0]) - 1, int(path[0])), path[1:]
    elif path == ["tactics"]:
        alike = replace(scenario, **{side: tuple(replace(entry, tactics=None) for entry in entries)})
        return changed(alike, tactics=value if side == PARTY else f",{value}")
    key = _ENTRY_NAMES.get(path[0], path[0])
    if key == "txp" and all(entries[index].crow is None for index in chosen):
        raise InputError("only a crow has XP, and there is none here")
    if key in Entry.__struct_fields__ and len(path) == 1 + (key in _BY_EXPERTISE):
        library = restore_library(scenario.homebrew)
        for index in chosen:
            entries[index] = _with_key(entries[index], path, value, library)
        return replace(scenario, **{side: tuple(entries)})
    if key in Entry.__struct_fields__:
        example = f"{side}.{path[0]}{'.slashing' * (key in _BY_EXPERTISE)}"
        raise InputError(f"that key is written as in {example}")
    cards = dict.fromkeys(id for index in chosen if (id := entries[index].creature))
    if not cards:
        raise unknown("key", path[0], Entry.__struct_fields__)
    for id in cards:
        scenario = _with_card(scenario, "creatures", id, path, value)
    return scenario


def _with_key(entry: Entry, path: list[str], value: str, library: Library) -> Entry:
    key = _ENTRY_NAMES.get(path[0], path[0])
    if path == ["stamina"]:
        entry = replace(entry, stamina=None)  # what it had left would stand over the new maximum
    if key == "crow":
        return replace(entry, crow=crow_named(value, library), creature=None)
    if key == "creature":
        return replace(entry, creature=library.known_id("creatures", value), crow=None)
    if key == "txp" and entry.crow is None:
        return entry
    written: Any = value
    if key in _LISTS:
        written = [] if normal_id(value) == NONE else value.split("+")
    elif key in _BY_EXPERTISE:
        written = getattr(entry, key) | {path[1]: value}
    document = Document({key: written})
    new = getattr(document.convert(Entry), key)
    library.verify(document)
    return replace(entry, **{key: (*(getattr(entry, key) or ()), *new) if key in _LISTS else new})


def _with_card(scenario: Scenario, kind: str, id: str, path: list[str], value: str) -> Scenario:
    """Sets one figure of a card, such as `speed` or `attacks.1.t3`, for everyone who has that card."""
    library = restore_library(scenario.homebrew)
    id = library.known_id(kind, id)
    card = node = plain_data(library.cards(kind)[id])
    for depth, step in enumerate(path, 1):
        key: Any = step
        if isinstance(node, list) and step.isdecimal() and 1 <= int(step[:9]) <= len(node):
            key = int(step) - 1
        elif not isinstance(node, dict):
            raise InputError(f"{id} has nothing at {quoted('.'.join(path[:depth]))}; lists count from 1")
        if depth == len(path):
            node[key] = parse_yaml(value, "")
        else:
            node = node.setdefault(key, {}) if isinstance(node, dict) else node[key]
    tweak = {"base": id, path[0]: card[path[0]]} if kind in ("creatures", "items") else card
    return replace(scenario, homebrew=overlay(library, [(kind, Document({id: tweak}))]).homebrew)
