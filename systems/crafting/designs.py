"""What can be made, and by what recipe."""

from functools import lru_cache

from msgspec.structs import replace

from components.base import Entity
from components.crafting import Design
from components.items import Item
from content.library import Library
from content.schema.basics import Gear
from content.schema.cards import ItemCard, Recipe
from systems.creature import Creature
from systems.inventory.items import AMMO_SETS_AN_UPGRADE, bettered, material_fit, name_of, price_of, sample_of
from systems.rest.food import rest_table
from systems.world import World

MOST_ENCHANTING_USES = 4
DESIGNS_KEPT = 2048  # an artisan's list asks about hundreds, after every purchase


def is_plain(card: ItemCard) -> bool:
    return card.listed and card.base is None


def forms_of(library: Library, card: ItemCard) -> list[Design]:
    """An item in each of its grades and materials."""
    fit = material_fit(card)
    materials = [id for id, material in library.materials.items() if fit and fit in material.upgrades]
    return [
        Design(card.id),
        *([Design(card.id, "fine")] if card.fine else []),
        *([Design(card.id, "masterwork")] if card.masterwork else []),
        *(Design(card.id, material=material) for material in materials),
    ]


@lru_cache(maxsize=4)
def new_designs(library: Library) -> dict[Design, Recipe]:
    forms = [form for card in library.items.values() if is_plain(card) for form in forms_of(library, card)]
    return {form: recipe for form in forms if (recipe := recipe_of(library, form))}


@lru_cache(maxsize=DESIGNS_KEPT)
def recipe_of(library: Library, design: Design) -> Recipe | None:
    card = library.item(design.item)
    if design.enchantment:
        return _enchanting_recipe(library, design)
    if design.material and (fit := material_fit(card)):
        return library.materials[design.material].upgrades[fit].craft
    better = bettered(card, design.grade)
    if card.craft is None or better is None:
        return card.craft
    return replace(card.craft, uses=better.craft_uses or card.craft.uses, goal=better.craft_goal or card.craft.goal)


def _enchanting_recipe(library: Library, design: Design) -> Recipe | None:
    recipe, parts = library.enchantments[design.enchantment].craft, rest_table(library).parts
    if recipe is None or not design.variant:
        return recipe
    part = next(part for kind, part in parts.items() if kind == design.variant)
    return replace(recipe, needs={part: sum(recipe.needs.values())})


def enchantment_fit(card: ItemCard) -> str | None:
    if card.kind == "weapon":
        return "bow" if material_fit(card) == "wood" else "melee"
    return "suit" if card.suit else "shield" if card.ad else None


def enchanting_uses(library: Library, enchantments: list[str]) -> int:
    return sum(recipe.uses for id in enchantments if (recipe := library.enchantments[id].craft))


def enchantments_for(world: World, entity: Entity) -> tuple[Design, ...]:
    """Those that fit an item, and that it has room for."""
    item = world.items[entity]
    return _enchantments_for(world.library, entity, item.card, tuple(item.enchantments)) if item.identified else ()


@lru_cache(maxsize=256)
def _enchantments_for(library: Library, entity: Entity, item: str, borne: tuple[str, ...]) -> tuple[Design, ...]:
    fit, designs = enchantment_fit(library.item(item)), []
    for id, card in library.enchantments.items() if fit else ():
        has_room = enchanting_uses(library, [*borne, id]) <= MOST_ENCHANTING_USES
        if card.craft and fit in card.fits and id not in borne and has_room:
            table = rest_table(library)  # parts of any one type make it work against that type
            variants = list(table.parts) if table.part in card.craft.needs else [""]
            designs += [Design(item, enchantment=id, onto=entity, variant=variant) for variant in variants]
    return tuple(designs)


def is_design(world: World, design: Design) -> bool:
    if not design.enchantment:
        return design in new_designs(world.library)
    return bool(world.find(design.onto, Item)) and design in enchantments_for(world, design.onto)


def gear_of(design: Design) -> Gear:
    return Gear(design.item, grade=design.grade, material=design.material or None)


def batch_of(library: Library, design: Design) -> int:
    """How many are made at once."""
    return AMMO_SETS_AN_UPGRADE if design.material and library.item(design.item).kind == "ammo" else 1


@lru_cache(maxsize=DESIGNS_KEPT)
def price_of_design(library: Library, design: Design) -> int:
    if design.enchantment:
        return library.enchantments[design.enchantment].price
    return batch_of(library, design) * price_of(library, sample_of(library, gear_of(design)))


@lru_cache(maxsize=DESIGNS_KEPT)
def name_of_design(library: Library, design: Design) -> str:
    adjectives = [
        library.enchantments[design.enchantment].name if design.enchantment else "",
        f"({design.variant.title()})" if design.variant else "",
        library.materials[design.material].name if design.material else "",
        design.grade.title() if design.grade != "standard" else "",
    ]
    return " ".join([*filter(None, adjectives), library.item(design.item).name])


def name_of_work(world: World, design: Design) -> str:
    """An enchantment is named with all that its item is already, which tells it from others of that card."""
    if not world.find(design.onto, Item):
        return name_of_design(world.library, design)
    enchantment = world.library.enchantments[design.enchantment].name
    return f"{enchantment}{f' ({design.variant.title()})' * bool(design.variant)} {name_of(world, design.onto)}"


def name_for(crafter: Creature, design: Design) -> str:
    """In a list to choose from, it says whose item would be enchanted."""
    world, item = crafter.world, crafter.world.find(design.onto, Item)
    holder = world.handles.get(item.holder) if item else None
    return name_of_work(world, design) + (f" for {holder.body.name}" if holder and holder is not crafter else "")
