"""Stat blocks that the Ref writes or changes at the table. Each is a new card, so that undo finds the old one there."""

import re
from itertools import count
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from content.errors import InputError, normal_id, quoted
from content.library import CARD_TYPES, table_types
from content.loading import overlay, with_pack
from content.reading import Document
from content.schema.cards import CreatureCard
from systems.world import World

EDIT = re.compile(r"_edit_\d+$")
TYPED_CROW = {"type": "human", "icon": "raven", "power": 3}


def is_edit(card: str) -> bool:
    return bool(EDIT.search(card))


def is_typed_crow(card: CreatureCard) -> bool:
    return is_edit(card.id) and (card.type, card.icon) == (TYPED_CROW["type"], TYPED_CROW["icon"])


def id_for(name: str) -> str:
    """Also fit to be the name of a file."""
    return re.sub(r"\W", "", normal_id(name)).strip("_") or "unnamed"


def unedited(card: CreatureCard) -> str | None:
    """The card of a pack or of ours that it is, or was made from. One written from nothing has none."""
    return card.base if is_edit(card.id) else card.id


def own_cards(world: World) -> list[CreatureCard]:
    """The Ref's blocks that someone has, and the last one of each new name that nobody has."""
    cards, used = world.library.creatures, {each.body.card for each in world.creatures}
    edits = [card for card in cards.values() if is_edit(card.id)]
    in_use = [card for card in edits if card.id in used]
    named = {card.name: card for card in edits if not card.base or card.name != cards[card.base].name}
    return in_use + [card for name, card in named.items() if all(each.name != name for each in in_use)]


def pack_of_own_cards(world: World) -> dict[str, Any]:
    """Each is whole, and has its name for an id, with a number if that is taken."""
    written: dict[str, Any] = {}
    for card in own_cards(world):
        stem = id_for(card.name)
        ids = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
        id = next(id for id in ids if id not in written and id not in world.library.creatures)
        written[id] = replace(card, id="", base=None, aka=())
    return {"creatures": written}


def add_pack(world: World, path: Path) -> list[str]:
    """The names of its new cards. It may change none, since what is on the table and in its past was made from them."""
    before, after = world.library, with_pack(world.library, path)
    cards = [(card, before.cards(kind).get(id)) for kind in CARD_TYPES for id, card in after.cards(kind).items()]
    changed = [card.id for card, old in cards if old and old != card]
    tables = [(name, kind) for name, kind in table_types().items() if name in after.homebrew_tables]
    changed += [name for name, kind in tables if before.table(name, kind) != after.table(name, kind)]
    if changed:
        advice = "Give it another id, or start a table with: crows ref --content FILE"
        raise InputError(f"would change {quoted(changed[0])}, which this table has already. {advice}", path)
    if added := [card.name for card, old in cards if not old]:
        world.library = after
    return added


def add_card(world: World, written: dict[str, Any], base: str = "") -> str:
    """Adds a creature card to the game's library, with whatever it leaves out taken from `base`. Returns its id."""
    library = world.library
    if is_edit(base):  # so that an edit never depends on an earlier one
        earlier = next(layer["creatures"][base] for layer in library.homebrew if base in layer.get("creatures", ()))
        written = earlier | written
    elif base:
        written = {"base": base} | written
    stem = EDIT.sub("", base) or id_for(written["name"])
    id = next(id for number in count(1) if (id := f"{stem}_edit_{number}") not in library.creatures)
    world.library = overlay(library, [("creatures", Document({id: written}))])
    return id
