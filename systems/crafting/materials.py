"""Gathering a recipe's materials, and turning them into the thing made."""

from collections.abc import Sequence

from components.base import Entity
from components.crafting import Design, Outlay
from content.schema.cards import Recipe
from systems.company import consume
from systems.crafting.designs import batch_of, gear_of
from systems.inventory.carrying import refresh_holder
from systems.inventory.items import make_item, worth_of
from systems.rest.food import rest_table
from systems.world import World

GEMS_BY_VALUE = "gem_gc"


def materials_for(world: World, recipe: Recipe, at_hand: Sequence[Entity], percent: int = 100) -> list[Entity] | None:
    """The items that it would use up; None if there are too few. A share above nothing is at least one."""
    used: list[Entity] = []
    for material, count in recipe.needs.items() if percent else ():
        wanted = max(count * percent // 100, 1)
        fitting = [each for each in _of_material(world, at_hand, material) if each not in used]
        fitting.sort(key=lambda each: worth_of(world, each))
        shares = {each: worth_of(world, each) if material == GEMS_BY_VALUE else 1 for each in fitting}
        if sum(shares.values()) < wanted:
            return None
        used += _just_enough(shares, wanted)
    return used


def _just_enough(shares: dict[Entity, int], wanted: int) -> list[Entity]:
    """Given the cheapest first. The dearest are spared first, and then whatever else can be."""
    spare, kept = sum(shares.values()) - wanted, list[Entity]()
    for item, share in reversed(shares.items()):
        if share <= spare:
            spare -= share
        else:
            kept.append(item)
    return kept


def _of_material(world: World, entities: Sequence[Entity], material: str) -> list[Entity]:
    """Any monster's part will do for a plain `monster_part`, but not an animal's."""
    table, items = rest_table(world.library), zip(entities, map(world.items.__getitem__, entities), strict=True)
    if material == table.part:
        return [each for each, item in items if item.card == material and item.variant != table.parts["animal"]]
    if material == GEMS_BY_VALUE:
        return [each for each, item in items if item.card == table.gem]
    return [each for each, item in items if material in (item.variant, item.card)]


def outlay_on(world: World, entity: Entity) -> int | None:
    """The most that an item may be sold for; None for loot, which has no such limit."""
    if outlay := world.find(entity, Outlay):
        return outlay.gc
    return None if world.items[entity].origin in ("found", "claimed", "crafted") else 0


def use_up(world: World, materials: Sequence[Entity]) -> int | None:
    """Returns their outlay: None if any was loot."""
    outlays = [outlay_on(world, each) for each in materials]
    for each in materials:
        consume(world, each)
    return None if None in outlays else sum(filter(None, outlays))


def make(world: World, design: Design, outlay: int | None, copies: int = 1) -> list[Entity]:
    """New items, nowhere yet; or the item that was enchanted."""
    if design.enchantment:
        _enchant(world, design, outlay)
        return [design.onto]
    copies *= batch_of(world.library, design)
    made = [make_item(world, gear_of(design), "crafted") for _ in range(copies)]
    for item in made if outlay is not None else ():
        world.add(item, Outlay((outlay or 0) // copies))
    return made


def _enchant(world: World, design: Design, outlay: int | None) -> None:
    item, price = world.items[design.onto], world.library.enchantments[design.enchantment].price
    item.enchantments.append(design.enchantment)
    item.variant = design.variant or item.variant
    if item.value is not None:
        item.value += price
    if (before := outlay_on(world, design.onto)) is not None:
        world.add(design.onto, Outlay(before + (price if outlay is None else outlay)))
    refresh_holder(world, item)
