"""The library: every card and table that a game is played with."""

import importlib
import pkgutil
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar, cast, get_args

import content.schema
from content.errors import known_id, unknown
from content.reading import Document, read_document
from content.schema.basics import Names
from content.schema.cards import (
    BackgroundCard,
    Card,
    CreatureCard,
    EnchantmentCard,
    ItemCard,
    MaterialCard,
    QualityCard,
    SpellCard,
    TraitCard,
)
from content.schema.tactics import TacticsCard
from content.vocabulary import words

SHIPPED = Path(__file__).parent

CARD_TYPES: dict[str, type[Card]] = {
    "backgrounds": BackgroundCard,
    "traits": TraitCard,
    "items": ItemCard,
    "spells": SpellCard,
    "enchantments": EnchantmentCard,
    "materials": MaterialCard,
    "qualities": QualityCard,
    "creatures": CreatureCard,
    "tactics": TacticsCard,
}

Layer = dict[str, dict[str, Any]]  # kind (or "tables") -> id -> the card as it was written
Homebrew = tuple[Layer, ...]

T = TypeVar("T")


@dataclass(eq=False, repr=False)
class Library:
    """Cards by id. `homebrew` is plain data from which `restore_library` makes this library again."""

    backgrounds: dict[str, BackgroundCard] = field(default_factory=dict)
    traits: dict[str, TraitCard] = field(default_factory=dict)
    items: dict[str, ItemCard] = field(default_factory=dict)
    spells: dict[str, SpellCard] = field(default_factory=dict)
    enchantments: dict[str, EnchantmentCard] = field(default_factory=dict)
    materials: dict[str, MaterialCard] = field(default_factory=dict)
    qualities: dict[str, QualityCard] = field(default_factory=dict)
    creatures: dict[str, CreatureCard] = field(default_factory=dict)
    tactics: dict[str, TacticsCard] = field(default_factory=dict)
    homebrew: Homebrew = ()
    homebrew_tables: dict[str, Document] = field(default_factory=dict)
    _tables: dict[str, Any] = field(default_factory=dict, init=False)
    _names: dict[str, Collection[str] | None] = field(default_factory=dict, init=False)

    def cards(self, kind: str) -> dict[str, Card]:
        return cast(dict[str, Card], getattr(self, kind))

    @cached_property
    def items_and_books(self) -> dict[str, ItemCard]:
        return {book.id: book for book in map(_book_of, self.spells.values())} | self.items

    def item(self, id: str) -> ItemCard:
        """An item, or the book of a spell."""
        return self.items_and_books[id]

    def known_id(self, kind: str, written: str, file: object = "") -> str:
        """The id that a person typed for a card of that kind."""
        return known_id(singular(kind), written, self.names(kind) or (), file)

    def table(self, name: str, expected: type[T]) -> T:
        """`content/tables/<name>.yaml`, or a pack's copy of it."""
        if name not in self._tables:
            document = self.homebrew_tables.get(name) or read_document(SHIPPED / "tables" / f"{name}.yaml")
            document = Document(document.data, document.file, document.source, document.keys)
            table = document.convert(expected)
            self.verify(document)
            self._tables[name] = table
        return cast(T, self._tables[name])

    def verify(self, document: Document) -> None:
        """Every card and word that a converted document names must exist."""
        for kind, name, keys in document.references:
            known = self.names(kind)
            if known is not None and name not in known:
                raise document.located(unknown(singular(kind), name, known), keys)

    def names(self, kind: str) -> Collection[str] | None:
        """The names that a reference of this kind may use; None for a kind that the library does not hold."""
        if kind not in self._names:
            self._names[kind] = self._gather_names(kind)
        return self._names[kind]

    def _gather_names(self, kind: str) -> Collection[str] | None:
        if kind == "items":
            return self.items_and_books
        if kind == "hooks":
            return words.declared("modifiers") | words.declared("triggers")
        if kind == "states":
            return {*words.declared("states"), *self.creatures}
        if kind == "tags":
            families = {item.family for item in self.items.values() if item.family}
            cards = {*self.items_and_books, *self.spells, *self.qualities, *self.enchantments, *self.materials}
            return {*words.declared("tags"), *families, *cards}
        if kind in get_args(words.Kind):
            return words.declared(cast(words.Kind, kind))
        return self.cards(kind) if kind in CARD_TYPES else None


def singular(kind: str) -> str:
    return {"qualities": "quality", "tactics": "tactics"}.get(kind, kind.removesuffix("s"))


@cache
def table_types() -> dict[str, Any]:
    """The type of each table. A module of `content.schema` declares its own in a dict named `TABLES`."""
    modules = pkgutil.iter_modules(content.schema.__path__, "content.schema.")
    declared = [getattr(importlib.import_module(module.name), "TABLES", {}) for module in modules]
    return {name: expected for tables in declared for name, expected in tables.items()}


def _book_of(spell: SpellCard) -> ItemCard:
    return ItemCard(
        id=f"{spell.id}_book",
        name=f"{spell.name} Book",
        text=spell.text,
        icon=spell.icon or "book",
        kind="spellbook",
        spell=spell.id,
        price=spell.price,
        usage=spell.usage,
        qualities=("spellbook",),
        tags=Names(("spell", "magic", spell.discipline)),
        effects=spell.effects,
        abilities=spell.abilities,
        attacks=spell.attacks,
    )
