"""Stat blocks that the Ref writes or changes at the table. Each is a new card, so that undo finds the old one there."""

import re
from itertools import count
from typing import Any

from content.errors import normal_id
from content.loading import overlay
from content.reading import Document
from content.schema.cards import CreatureCard
from systems.world import World

EDIT = re.compile(r"_edit_\d+$")
TYPED_CROW = {"type": "human", "icon": "raven", "power": 3}


def is_edit(card: str) -> bool:
    return bool(EDIT.search(card))


def is_typed_crow(card: CreatureCard) -> bool:
    return is_edit(card.id) and (card.type, card.icon) == (TYPED_CROW["type"], TYPED_CROW["icon"])


def add_card(world: World, written: dict[str, Any], base: str = "") -> str:
    """Adds a creature card to the game's library, with whatever it leaves out taken from `base`. Returns its id."""
    library = world.library
    if is_edit(base):  # so that an edit never depends on an earlier one
        earlier = next(layer["creatures"][base] for layer in library.homebrew if base in layer.get("creatures", ()))
        written = earlier | written
    elif base:
        written = {"base": base} | written
    stem = EDIT.sub("", base) or re.sub(r"[^a-z0-9_]", "", normal_id(written["name"])) or "crow"
    id = next(id for number in count(1) if (id := f"{stem}_edit_{number}") not in library.creatures)
    world.library = overlay(library, [("creatures", Document({id: written}))])
    return id
