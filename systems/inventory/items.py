"""What an item is: its card, figures, tags and worth."""

from functools import lru_cache

from components.base import Entity
from components.items import Armor, Item, Origin
from content.library import Library
from content.schema.basics import Gear, Grade
from content.schema.cards import Better, Card, Fit, ItemCard, Upgrade
from systems.effects.context import Context
from systems.effects.hooks import adjust
from systems.world import World

AMMO_SETS_AN_UPGRADE = 5


def needs_identifying(card: ItemCard, item: Item) -> bool:
    return card.kind == "magic" or card.family == "potion" or bool(item.enchantments)


def kind_known(item: Item) -> str:
    """The tally that a creature keeps of such items, once it has parted with one that it knew."""
    return " ".join(("knew", item.card, *item.enchantments))


def card_of(world: World, item: Entity) -> ItemCard:
    return world.library.items_and_books[world.items[item].card]


def sample_of(library: Library, gear: Gear) -> Item:
    """The item as it would be, to price or name."""
    card = library.item(gear.item)
    material, enchantments = gear.material or card.material or "", [*card.enchantments, *gear.enchantments]
    return Item(gear.item, 0, gear.grade, material, enchantments, variant=gear.variant, value=gear.value)


def make_item(world: World, gear: Gear, origin: Origin = "issued") -> Entity:
    """One copy, nowhere yet. For loose coins, `gear.value` is how many. Magic that is found is strange."""
    card, item = world.library.item(gear.item), sample_of(world.library, gear)
    item.name, item.origin = gear.name, origin
    if gear.item == "coins":
        item.coins, item.value = gear.count if gear.value is None else gear.value, None
    if origin == "found":
        item.identified = not needs_identifying(card, item)
    entity = world.create(item)
    if card.ad:
        world.add(entity, Armor(ad_of(world.library, item)))
    return entity


def make_items(world: World, gear: Gear, origin: Origin = "issued") -> list[Entity]:
    return [make_item(world, gear, origin) for _ in range(1 if gear.item == "coins" else gear.count)]


def material_fit(card: ItemCard) -> Fit | None:
    """Which row of the upgrade tables an item takes."""
    if card.kind in ("weapon", "ammo"):
        return "wood" if any(attack.weapon == "bow" for attack in card.attacks) else "metal"
    if card.suit:
        return "light_armor" if card.slots <= 2 else "medium_armor" if card.slots == 3 else "heavy_armor"
    return "shield" if card.ad else None


def upgrade_of(library: Library, item: Item) -> Upgrade | None:
    fit = material_fit(library.item(item.card)) if item.material else None
    return library.materials[item.material].upgrades.get(fit) if fit else None


def ad_of(library: Library, item: Item) -> int:
    """When whole, with what its material adds."""
    upgrade = upgrade_of(library, item)
    return library.item(item.card).ad + (upgrade.ad if upgrade else 0)


def bettered(card: ItemCard, grade: Grade) -> Better | None:
    return card.fine if grade == "fine" else card.masterwork if grade == "masterwork" else None


def bonus_of(world: World, entity: Entity) -> int:
    card = card_of(world, entity)
    better = bettered(card, world.items[entity].grade)
    return card.bonus if better is None or better.bonus is None else better.bonus


def price_of(library: Library, item: Item) -> int:
    """List price in gc, without any coins inside. A unique item has none."""
    card = library.item(item.card)
    if item.value is not None or item.card == "coins":
        return item.value or 0
    better = bettered(card, item.grade)
    price = better.price if better else card.variants.get(item.variant) or card.price or 0
    if item.material != card.material and (upgrade := upgrade_of(library, item)):
        price += upgrade.price // (AMMO_SETS_AN_UPGRADE if card.kind == "ammo" else 1)
    return price + sum(library.enchantments[each].price for each in item.enchantments if each not in card.enchantments)


def worth_of(world: World, entity: Entity) -> int:
    item = world.items[entity]
    return price_of(world.library, item) + item.coins


def name_of(world: World, entity: Entity) -> str:
    """What its holder would call it."""
    library, item = world.library, world.items[entity]
    card = library.item(item.card)
    if not item.identified:
        return f"Unknown {'Potion' if card.family == 'potion' else card.name.split()[-1]}"
    if item.name or item.card == "coins":
        return item.name or f"{item.coins} gc"
    return full_name(library, item)


def full_name(library: Library, item: Item) -> str:
    """By its card, and all that sets it apart from the plain kind."""
    card = library.item(item.card)
    if item.variant in card.variants:
        return item.variant.replace("_", " ").title()
    words = [library.enchantments[each].name for each in item.enchantments if each not in card.enchantments]
    if item.material and item.material != card.material:
        words.append(library.materials[item.material].name)
    if item.grade != "standard":
        words.append(item.grade.title())
    return " ".join([*words, card.name]) + (f" ({item.variant.replace('_', ' ').title()})" if item.variant else "")


def cards_on(library: Library, item: Item) -> list[Card]:
    """The item's own card, then its qualities and enchantments."""
    card = library.item(item.card)
    qualities = dict.fromkeys((*card.qualities, *item.qualities))
    return [card, *(library.qualities[q] for q in qualities), *(library.enchantments[e] for e in item.enchantments)]


def tags_of(world: World, entity: Entity) -> frozenset[str]:
    item = world.items[entity]
    tags = _card_tags(world.library, item.card)
    if not (item.enchantments or item.qualities or item.material or item.variant):
        return tags
    if item.enchantments:
        tags = (tags - {"mundane"}) | {"magic", *item.enchantments}
    return tags.union(item.qualities, filter(None, (item.material, item.variant)))


@lru_cache(maxsize=1024)
def _card_tags(library: Library, id: str) -> frozenset[str]:
    card = library.item(id)
    magic = card.kind in ("magic", "spellbook", "unidentified") or "magic" in card.tags
    tags = {id, card.base, card.spell, card.family, card.worn, *card.tags, *card.qualities}
    tags.add("magic" if magic else "mundane")
    tags.add("light_source" if card.kind == "light" else card.kind)
    tags.add("suit" if card.suit else None)
    tags.update(attack.weapon for attack in card.attacks if card.kind == "weapon")
    tags.add(card.craft.by if card.craft else None)
    return frozenset(filter(None, tags))


def adjust_for_item(hook: str, world: World, entity: Entity, base: int, amount: int = 0) -> int:
    """A figure of an item, as its holder's cards change it."""
    holder = world.handles.get(world.items[entity].holder)
    if holder is None or hook not in holder.hooks:
        return base
    return adjust(hook, Context(holder, None, tags_of(world, entity), item=entity, amount=amount), base)


def most_dice(world: World, entity: Entity) -> int:
    item, card = world.items[entity], card_of(world, entity)
    if card.usage is None:
        return 0
    better = bettered(card, item.grade)
    dice = (better.dice if better and better.dice else card.usage.dice) + item.marks.get("extra_dice", 0)
    return adjust_for_item("usage_dice", world, entity, dice)


def dice_left(world: World, entity: Entity) -> int:
    return max(most_dice(world, entity) - world.items[entity].dice_lost, 0)


def is_spent(world: World, entity: Entity) -> bool:
    """Whether it has usage dice and has lost them all."""
    return world.items[entity].dice_lost > 0 and dice_left(world, entity) == 0
