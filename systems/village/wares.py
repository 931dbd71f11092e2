"""Who deals in what, and from which level."""

from functools import lru_cache
from typing import get_args

from msgspec.structs import replace

from components.crafting import Design
from components.items import Item
from content.library import Library
from content.schema.basics import Gear, Lore
from content.schema.cards import ItemCard
from content.schema.village import Line
from systems.crafting.designs import enchanting_uses, enchantment_fit, forms_of, gear_of, is_plain, recipe_of
from systems.inventory.items import full_name, price_of, sample_of
from systems.rest.food import rest_table
from systems.village.tables import institutions

GRADES = ("standard", "fine", "masterwork")
GEM_AT_AUCTION = 100
_GENERAL_KINDS = ("light", "tool", "gear", "trap", "consumable")


def _forms(library: Library, card: ItemCard) -> list[Gear]:
    table = rest_table(library)
    forms = [gear_of(design) for design in forms_of(library, card)]
    if card.variants:
        return [Gear(card.id, variant=variant) for variant in card.variants]
    if card.id == table.lore_book:
        return [replace(form, variant=subject) for form in forms for subject in get_args(Lore)]
    if card.id == table.gem:
        return [Gear(card.id, value=GEM_AT_AUCTION)]
    return forms + [
        Gear(card.id, enchantments=(id,), variant=variant)
        for id, enchantment in library.enchantments.items()
        if enchantment_fit(card) in enchantment.fits
        for variant in (table.parts if enchantment.craft and table.part in enchantment.craft.needs else [""])
    ]


@lru_cache(maxsize=4)
def catalogue(library: Library) -> dict[Gear, int]:
    """Everything that has a price, in each grade, material and single enchantment."""
    forms = [form for card in library.items_and_books.values() if is_plain(card) for form in _forms(library, card)]
    return {form: price for form in forms if (price := price_of(library, sample_of(library, form)))}


def _level_in_line(library: Library, line: Line, item: Item) -> int | None:
    card = library.item(item.card)
    recipe = recipe_of(library, Design(card.base or card.id, item.grade, item.material))
    magic = enchanting_uses(library, item.enchantments)
    if line == "materials":
        return 1 if card.kind == "material" and price_of(library, item) else None
    if line == "spellbooks":
        return library.spells[card.spell].rank + 1 if card.spell else None
    if line == "gear":
        return GRADES.index(item.grade) + 1 if card.kind in _GENERAL_KINDS and not card.family else None
    if line == "enchanting" and magic:
        return magic
    if line == "anything":
        return 1
    if recipe is None or recipe.by != line:
        return None
    return max(recipe.uses, magic + 1)


def level_to_stock(library: Library, merchant: str, item: Item) -> int | None:
    """None if the merchant does not deal in it."""
    row = institutions(library)[merchant]
    if item.card in row.goods:
        return 1
    levels = [_level_in_line(library, line, item) for line in row.lines]
    return min(filter(None, levels), default=None)


def buys(library: Library, merchant: str, item: Item) -> bool:
    """Whatever its level. Those who deal in gear also take gems and art."""
    treasure = library.item(item.card).kind == "treasure" and "gear" in institutions(library)[merchant].lines
    return treasure or level_to_stock(library, merchant, item) is not None


@lru_cache(maxsize=64)
def wares_of(library: Library, merchant: str) -> dict[Gear, int]:
    """What a merchant sells at some level, with that level."""
    levels = {gear: level_to_stock(library, merchant, sample_of(library, gear)) for gear in catalogue(library)}
    top = len(institutions(library)[merchant].upgrades) + 1
    return {gear: level for gear, level in levels.items() if level and level <= top}


@lru_cache(maxsize=4096)
def name_of_gear(library: Library, gear: Gear) -> str:
    return full_name(library, sample_of(library, gear))
