"""Moving materials, enchantments and crafting points from one item to another."""

from collections.abc import Callable, Iterator

from components.base import Entity, Resolution
from components.crafting import Design, Outlay, PickProject
from components.decisions import PickEntity
from components.items import Armor
from content.schema.cards import ItemCard
from content.vocabulary.core_steps import Call
from systems.company import consume, stores
from systems.crafting.designs import enchantment_fit, name_of_work, recipe_of
from systems.crafting.materials import outlay_on
from systems.crafting.working import Work, projects_of, work_on
from systems.creature import Creature
from systems.dice import ask
from systems.effects.context import Context
from systems.effects.registry import call
from systems.inventory.carrying import refresh_holder
from systems.inventory.items import ad_of, card_of, material_fit
from systems.world import World

Pairing = Callable[[World, Entity, Entity], bool]


def _stuff(card: ItemCard) -> str | None:
    """What it is made of when it is plain."""
    fit = material_fit(card) if card.kind != "ammo" and not card.xp else None
    return fit if fit in (None, "wood", "light_armor") else "metal"


def can_swap_materials(world: World, one: Entity, other: Entity) -> bool:
    first, second = world.items[one], world.items[other]
    stuff = _stuff(card_of(world, one))
    return stuff is not None and stuff == _stuff(card_of(world, other)) and first.material != second.material


def can_swap_enchantments(world: World, one: Entity, other: Entity) -> bool:
    """Two weapons, two suits or two shields, neither unique, where every enchantment fits its new item."""
    cards, items = (card_of(world, one), card_of(world, other)), (world.items[one], world.items[other])
    fits = [enchantment_fit(card) for card in cards]
    alike = None not in fits and cards[0].kind == cards[1].kind and cards[0].suit == cards[1].suit
    if not alike or any(card.xp for card in cards) or items[0].enchantments == items[1].enchantments:
        return False
    pairs = zip(items, reversed(fits), strict=True)
    return all(fit in world.library.enchantments[id].fits for item, fit in pairs for id in item.enchantments)


def partners(actor: Creature, item: Entity, pairing: Pairing) -> Iterator[Entity]:
    others = stores(actor) if enchantment_fit(card_of(actor.world, item)) else ()
    return (other for other in others if other != item and pairing(actor.world, item, other))


def _swap(context: Context, pairing: Pairing, *fields: str) -> Resolution[None]:
    """If either could be sold for only so much, both now share that limit."""
    actor, world = context.actor, context.actor.world
    options = tuple(partners(actor, context.item, pairing))
    pair = (context.item, (yield from ask(PickEntity(actor.id, options, 0, "swap_with"))))
    first, second = (world.items[each] for each in pair)
    for field in fields:
        mine, theirs = getattr(first, field), getattr(second, field)
        setattr(first, field, theirs)
        setattr(second, field, mine)
    outlays = [outlay for each in pair if (outlay := outlay_on(world, each)) is not None]
    for entity in pair:
        if outlays:
            world.add(entity, Outlay(sum(outlays) // 2))
        _refigure(world, entity)


def _refigure(world: World, entity: Entity) -> None:
    item = world.items[entity]
    item.card, item.value = card_of(world, entity).base or item.card, None
    if card_of(world, entity).ad:
        world.get(entity, Armor).most = ad_of(world.library, item)
    refresh_holder(world, item)


@call("swap_materials")
def _swap_materials(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    return _swap(context, can_swap_materials, "material")


@call("swap_enchantments")
def _swap_enchantments(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    return _swap(context, can_swap_enchantments, "enchantments", "variant", "identified")


def goal_in(world: World, entity: Entity) -> int:
    """Of enchanted gear, its enchantments' goals together."""
    item, library = world.items[entity], world.library
    recipes = [recipe_of(library, Design(item.card, enchantment=id)) for id in item.enchantments]
    return sum(recipe.goal for recipe in recipes or [library.item(item.card).craft] if recipe)


def works_fed_by(actor: Creature, fuel: Entity) -> dict[Design, Work]:
    works = [work_on(actor, each.design) for each in projects_of(actor.world) if each.design.onto != fuel]
    return {work.design: work for work in works if work and goal_in(actor.world, fuel)}


@call("feed_project")
def _feed_project(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    actor, world = context.actor, context.actor.world
    works, points = works_fed_by(actor, context.item), goal_in(world, context.item)
    names = tuple(name_of_work(world, design) for design in works)
    work = works[(yield from ask(PickProject(actor.id, tuple(works), 0, names)))]
    consume(world, context.item)
    yield from work.add_points((yield from work.begin()), points)
