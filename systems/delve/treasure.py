"""The tables of interesting things."""

from collections.abc import Iterable

from msgspec.structs import replace

from components.base import Entity
from components.items import Armor, Origin
from content.library import Library
from content.schema.basics import EXPERTISES, Gear
from content.schema.dungeon import Find, Rarity, Treasure
from systems.dice import Stream
from systems.inventory.items import make_item, make_items
from systems.tables import MOST_REROLLS, dice_total, row_for
from systems.world import World


def roll_row(library: Library, dice: Stream, rarity: Rarity, bonus: int = 0) -> Find:
    treasure = library.table("treasure", Treasure)
    for _ in range(MOST_REROLLS):
        row = row_for(dice.die(100) + bonus, treasure.minor if rarity == "minor" else treasure.major)
        if row.reroll is None:
            break
        rarity, bonus = row.reroll, 0
    return row


def _weapons(library: Library, kind: str) -> list[str]:
    plain = [card for card in library.items.values() if card.kind == "weapon" and not card.base and card.attacks]
    return [c.id for c in plain if c.attacks[0].weapon == kind or (kind == "melee" and c.attacks[0].weapon != "bow")]


def gear_of(library: Library, dice: Stream, row: Find) -> Gear:
    if row.weapon:
        return Gear(dice.pick(_weapons(library, row.weapon)), material=row.material, enchantments=row.enchantments)
    if row.spell:
        spells = [card.id for card in library.spells.values() if card.discipline == row.spell and card.rank == 0]
        return Gear(f"{dice.pick(spells)}_book")
    gear = replace(row.gear, value=dice_total(row.value, dice)) if row.value else row.gear
    return replace(gear, variant=dice.pick(EXPERTISES)) if row.any_subject else gear


def roll_find(world: World, rarity: Rarity, bonus: int = 0, origin: Origin = "found") -> Entity:
    """One item, nowhere yet. `bonus` is added to the d100."""
    row = roll_row(world.library, world.generation, rarity, bonus)
    item = make_item(world, gear_of(world.library, world.generation, row), origin)
    if row.battered and (armor := world.find(item, Armor)):
        armor.lost = armor.most
    return item


def make_loot(world: World, items: Iterable[Gear], coins: int = 0, finds: Iterable[Rarity] = ()) -> list[Entity]:
    """A gem or art object with no value given has it rolled."""
    dice, made = world.generation, []
    for gear in items:
        card = world.library.item(gear.item)
        if card.kind == "treasure" and card.price is None and gear.value is None:
            gear = replace(gear, value=dice.total(10 if gear.item == "gem" else 20, 10))
        made += make_items(world, gear, "found")
    if coins:
        made.append(make_item(world, Gear("coins", value=coins), "found"))
    return made + [roll_find(world, rarity) for rarity in finds]
