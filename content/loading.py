"""Building a library: the shipped cards, with packs of homebrew laid over them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache, reduce
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from content.errors import InputError, normal_id, quoted, unknown
from content.library import CARD_TYPES, SHIPPED, Homebrew, Layer, Library, singular, table_types
from content.namesakes import with_distinct_names
from content.reading import YAML_SUFFIXES, Document, missing_file, read_bytes, read_document, yaml_document
from content.schema.basics import MAX_ITEMS, count_of
from content.schema.cards import BackgroundCard, Card, SpellCard
from content.vocabulary.core_steps import Test

MAX_PACK_FILES = 1_000
MAX_BASES = 20
KINDS = (*CARD_TYPES, "tables")
_KEYS_OF_OTHER_FILES = {"party", "foes", "map", "grid", "levels", "background"}

Sheet = tuple[str, Document]  # a kind, and a mapping of id to card
Written = dict[str, Document]


def load_library(packs: Sequence[Path] = ()) -> Library:
    """The shipped content, under each pack in turn. A pack is a folder or one file."""
    return reduce(with_pack, packs, _shipped_library())


def with_pack(under: Library, pack: Path) -> Library:
    return overlay(under, _pack_sheets(pack))


@cache
def _shipped_library() -> Library:
    paths = [(kind, path) for kind in CARD_TYPES for path in sorted((SHIPPED / "cards" / kind).glob("*.yaml"))]
    library = overlay(Library(), [(kind, read_document(path)) for kind, path in paths])
    library.homebrew = ()
    return library


def restore_library(homebrew: Homebrew, file: object = "") -> Library:
    """The library whose `homebrew` a save or a worker process was given."""
    return _restored(msgspec.json.encode(homebrew), str(file)) if homebrew else _shipped_library()


@lru_cache(maxsize=16)
def _restored(encoded: bytes, file: str) -> Library:
    library = _shipped_library()
    for layer in msgspec.json.decode(encoded):
        library = overlay(library, sheets_in(Document(layer, file, keys=("homebrew",))))
    return library


def overlay(under: Library, sheets: Iterable[Sheet]) -> Library:
    """A new library in which these cards and tables add to the old ones, or take their places."""
    written = _by_id(sheets)
    if not any(written.values()):
        return under
    layer: Layer = {kind: {id: each.data for id, each in cards.items()} for kind, cards in written.items() if cards}
    library = Library(homebrew=(*under.homebrew, layer), homebrew_tables=under.homebrew_tables | written["tables"])
    for kind in CARD_TYPES:
        library.cards(kind).update(under.cards(kind))
        library.cards(kind).update(
            {id: with_distinct_names(_card(kind, id, written[kind], under)) for id in written[kind]}
        )
    for kind in CARD_TYPES:
        for document in written[kind].values():
            library.verify(document)
    for name, document in written["tables"].items():
        if name not in table_types():
            raise document.error(unknown("table", name, table_types()))
        library.table(name, table_types()[name])
    return library


def _by_id(sheets: Iterable[Sheet]) -> dict[str, Written]:
    written: dict[str, Written] = {kind: {} for kind in KINDS}
    for kind, sheet in sheets:
        if not isinstance(sheet.data or {}, dict):
            raise sheet.error(f"expected {kind} by id, each as 'some_id: {{name: ...}}'")
        for key, data in (sheet.data or {}).items():
            id = normal_id(str(key))
            if id in written[kind]:
                raise sheet.error(f"the {singular(kind)} {quoted(id)} is already in {written[kind][id].file}", str(key))
            written[kind][id] = Document(data, sheet.file, sheet.source, (*sheet.keys, str(key)))
    return written


def _card(kind: str, id: str, written: Written, under: Library, heirs: tuple[str, ...] = ()) -> Card:
    """A card with a `base` takes from it whatever it leaves out."""
    document = written[id]
    if not isinstance(document.data, dict):
        raise document.error(f"expected the keys of a {singular(kind)}, such as 'name'")
    given = {normal_id(str(key)) for key, value in document.data.items() if value is not None or key != "name"}
    unnamed: dict[str, Any] = {} if "name" in given else {"name": id.replace("_", " ").title()}
    card = replace(document.part(data=document.data | unnamed).convert(CARD_TYPES[kind]), id=id)
    if isinstance(card, SpellCard) and any(each.do and isinstance(each.do[0], Test) for each in card.abilities):
        raise document.error("a spell rolls with 'cast', not 'test'", "abilities")
    if count_of(getattr(card, "equipment", ())) > MAX_ITEMS:
        raise document.error(f"that is more than {MAX_ITEMS} items", "equipment")
    if isinstance(card, BackgroundCard) and id in under.backgrounds:
        return replace(card, roll=under.backgrounds[id].roll)  # so that every roll of the dice still has one
    base_id = getattr(card, "base", None)
    if base_id is None:
        return card
    if base_id in heirs:
        raise document.error("its bases run in a circle", "base")
    if len(heirs) >= MAX_BASES:
        raise written[heirs[0]].error(f"its bases run more than {MAX_BASES} deep", "base")
    if base_id in written and base_id != id:
        base = _card(kind, base_id, written, under, (*heirs, id))
    elif base_id in under.cards(kind):
        base = under.cards(kind)[base_id]
    else:
        raise document.error(unknown(singular(kind), base_id, {*under.cards(kind), *written} - {id}), "base")
    own = given if base_id == id else given | {"id", "name", "aka"}
    return replace(base, **{field: getattr(card, field) for field in card.__struct_fields__ if field in own})


def sheets_in(document: Document) -> Iterator[Sheet]:
    """The sheets of a file whose top keys are kinds of card."""
    if not isinstance(document.data, dict):
        raise document.error("expected kinds of card, such as 'creatures:'")
    for key, data in document.data.items():
        if (kind := normal_id(str(key))) not in KINDS:
            error = unknown("kind of card", key, KINDS)
            hint = "a card goes under its kind and its id, as in 'creatures: {troll: {stamina: 30}}'"
            raise document.error(error if error.nearest else f"{quoted(key)} is not a kind of card; {hint}", str(key))
        yield kind, document.part(str(key), data=data)


def _pack_sheets(pack: Path) -> Iterator[Sheet]:
    if not pack.exists():
        raise missing_file(pack)
    root = pack if pack.is_dir() else pack.parent
    for path in _pack_files(pack) if pack.is_dir() else [pack]:
        document = yaml_document(read_bytes(path), path)
        places = [normal_id(part) for part in path.relative_to(root).with_suffix("").parts]
        keys = {normal_id(str(key)) for key in document.data} if isinstance(document.data, dict) else set()
        outer = [] if keys & set(KINDS) else [normal_id(root.resolve().name)]
        kind = next((place for place in (*places, *outer) if place in KINDS), None)
        if document.data is None:
            continue
        if path == pack and keys & {"party", "foes"}:
            raise InputError(
                "is a scenario, not a pack; to use its cards elsewhere, give them a file of their own", path
            )
        if kind == "tables" and places[-1] != kind:
            yield kind, Document({places[-1]: document.data}, document.file)
        elif kind and kind not in keys:
            yield kind, document
        elif path == pack or not keys & _KEYS_OF_OTHER_FILES:
            yield from sheets_in(document)


def _pack_files(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.suffix.lower() in YAML_SUFFIXES)
    shown = (path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts))
    paths = sorted(islice(shown, MAX_PACK_FILES + 1))
    if not paths or len(paths) > MAX_PACK_FILES:
        raise InputError(f"a pack must hold from 1 to {MAX_PACK_FILES:,} YAML files", folder)
    return paths
