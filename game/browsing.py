"""The cards, maps, scenarios and words of the vocabulary, to list and to show."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast, get_args

from content.errors import known_id, normal_id, unknown
from content.json_schema import file_schema, pack_schema, sheet_schema
from content.library import CARD_TYPES, SHIPPED, Library, singular
from content.reading import read_document
from content.schema.basics import Spec
from content.schema.cards import Card
from content.schema.effects import Rules
from content.vocabulary import words
from content.writing import plain_data, to_yaml
from game.setup.schema import CrowFile, ScenarioFile
from maps.loading import shipped_maps
from maps.mapfile import MapFile

WORDS = ("steps", "checks", *get_args(words.Kind))
KINDS = (*CARD_TYPES, "maps", "scenarios", *WORDS)

_COLUMNS = {
    "backgrounds": ("stamina", "trait", "text"),
    "traits": ("tree", "cost", "text"),
    "items": ("kind", "price", "slots", "stack"),
    "spells": ("discipline", "rank", "price", "text"),
    "enchantments": ("price", "text"),
    "creatures": ("type", "size", "power", "stamina", "ad", "speed"),
}
_LEADING_KEYS = ("name", "aka", "icon", "text")


def shipped_scenarios() -> dict[str, Path]:
    return {path.stem: path for path in sorted((SHIPPED / "scenarios").glob("*.yaml"))}


def kind_named(written: str, kinds: tuple[str, ...] = KINDS) -> str:
    """In the singular or the plural."""
    for kind in kinds:
        if normal_id(written) in (kind, singular(kind), kind.removesuffix("s")):
            return kind
    raise unknown("kind", written, kinds)


def _files(kind: str) -> dict[str, Path]:
    return shipped_maps() if kind == "maps" else shipped_scenarios()


def _vocabulary(kind: str) -> dict[str, dict[str, str]]:
    """Straight from the declarations, so it cannot go stale."""
    if kind not in ("steps", "checks"):
        return {word: {"id": word, "text": text} for word, text in words.declared(cast(words.Kind, kind)).items()}
    declared: Mapping[str, type[Spec]] = words.steps() if kind == "steps" else words.checks()
    rows = {word: {"id": word, "text": " ".join((each.__doc__ or "").split())} for word, each in declared.items()}
    if kind == "steps":
        for word, each in declared.items():
            rows[word]["options"] = ", ".join(each.__struct_encode_fields__[1:])
    return rows


def listing(kind: str, library: Library) -> list[dict[str, Any]]:
    if kind in WORDS:
        return list(_vocabulary(kind).values())
    if kind not in CARD_TYPES:
        files = {id: read_document(path).data for id, path in _files(kind).items()}
        return [{"id": id, "name": data.get("name", id), "text": data.get("text", "")} for id, data in files.items()]
    columns = ("id", "name", *_COLUMNS.get(kind, ("text",)))
    cards = [card for card in library.cards(kind).values() if getattr(card, "listed", True)]
    return [{column: getattr(card, column) for column in columns} for card in cards]


def entry(kind: str, written: str, library: Library) -> tuple[dict[str, Any], str]:
    """As data with every key, and as the YAML that a person would write."""
    if kind in WORDS:
        row = _vocabulary(kind)[known_id(singular(kind), written, _vocabulary(kind))]
        return row, to_yaml(row)
    if kind not in CARD_TYPES:
        id = known_id(singular(kind), written, _files(kind))
        path = _files(kind)[id]
        return {"id": id} | read_document(path).data, path.read_text("utf-8")
    cards: dict[str, Card] = {**library.items_and_books} if kind == "items" else library.cards(kind)
    names = {normal_id(name): card for card in cards.values() for name in (*card.aka, card.name)} | cards
    card = names.get(normal_id(written)) or cards[library.known_id(kind, written)]
    given = plain_data(card)
    if base := cards.get(getattr(card, "base", None) or ""):  # a default that is left out would be taken from it
        given |= {key: plain_data(getattr(card, key)) for key in plain_data(base) if key not in given}
    order = sorted(given, key=lambda key: (key not in _LEADING_KEYS, key in Rules.__struct_fields__))
    whole = {field: getattr(card, field) for field in ("id", *order, *card.__struct_fields__)}
    return whole, to_yaml({kind: {card.id: {key: given[key] for key in order if key != "id"}}})


def schema_of(written: str, library: Library) -> dict[str, Any]:
    kind = kind_named(written, ("packs", "scenarios", "maps", "crows", *CARD_TYPES))
    if kind in CARD_TYPES:
        return sheet_schema(kind, library)
    if kind == "packs":
        return pack_schema(library)
    if kind == "scenarios":
        return file_schema(ScenarioFile, library, with_cards=True)
    return file_schema(MapFile if kind == "maps" else CrowFile, library)
