"""What the words of the Camping tree do, and which items take part in a test."""

from components.base import Entity, Resolution
from components.items import Armor, Item
from components.rest import Rest
from content.vocabulary.core_steps import Call
from content.vocabulary.craft_words import AtHand, ForTheCamp, ItemIs, RubOut
from systems.company import companions, consume, stores
from systems.crafting import transfers
from systems.creature import Creature
from systems.delve.journal import subjects
from systems.effects.amounts import figure
from systems.effects.context import Context
from systems.effects.hooks import adjusted
from systems.effects.registry import call, check, run_steps, step, variable
from systems.inventory.items import card_of, tags_of
from systems.inventory.slots import carried
from systems.rest.chores import make_camp_safer
from systems.rest.food import rest_table

_LENT_DIE = "lent_die"


def items_in_test(context: Context) -> list[Entity]:
    """The item that the test names, and the gear carried that bears on such a test."""
    world, uses = context.actor.world, rest_table(context.actor.world.library).item_uses
    useful = [card for tag, cards in uses.items() if tag in context.tags for card in cards]
    gear = [item for item in carried(context.actor) if world.items[item].card in useful] if useful else []
    return [context.item, *gear] if world.find(context.item, Item) else gear


@variable("kit_mark")
def _kit_mark(context: Context, name: str) -> int:
    return max((context.actor.world.items[item].marks.get(name, 0) for item in items_in_test(context)), default=0)


@step(RubOut)
def _rub_out(word: RubOut, context: Context, _: list[Creature]) -> None:
    world = context.actor.world
    for item in dict.fromkeys(stores(context.actor) if word.everywhere else items_in_test(context)):
        if world.items[item].marks.pop(word.rub_out, 0) and word.destroying:
            consume(world, item)


@step(ForTheCamp)
def _for_the_camp(word: ForTheCamp, context: Context, _: list[Creature]) -> Resolution[None]:
    with context.aiming_at(companions(context.actor)):
        yield from run_steps(word.for_the_camp, context)


@check(AtHand)
def _at_hand(word: AtHand, context: Context) -> bool:
    world = context.actor.world
    return set(word.at_hand) <= {tag for item in stores(context.actor) for tag in tags_of(world, item)}


@check(ItemIs)
def _item_is(word: ItemIs, context: Context) -> bool:
    actor, world, item = context.actor, context.actor.world, context.item
    if not world.find(item, Item):
        return False
    match word.item_is:
        case "perishable":
            return (usage := card_of(world, item).usage) is not None and usage.refill == "never"
        case "material_swappable":
            return any(transfers.partners(actor, item, transfers.can_swap_materials))
        case "magic_swappable":
            return any(transfers.partners(actor, item, transfers.can_swap_enchantments))
        case "fuel":
            return bool(transfers.works_fed_by(actor, item))
        case "dented":
            return (armor := world.find(item, Armor)) is not None and armor.lost > 0
        case "informative":
            return bool((subject := world.items[item].variant) and subjects(world, subject))


@variable("inspirations")
def _inspirations(context: Context, _: str) -> int:
    return adjusted("inspirations", context.actor, 0)


@call("share_meal")
def _share_meal(word: Call, context: Context, _: list[Creature]) -> None:
    if rest := context.actor.world.single(Rest):
        rest.shared_meal = True


@call("safer_camp")
def _safer_camp(word: Call, context: Context, _: list[Creature]) -> None:
    if rest := context.actor.world.single(Rest):
        make_camp_safer(rest, figure(word.amount, context))


@call("lend_die")
def _lend_die(word: Call, context: Context, _: list[Creature]) -> None:
    """The lent die is the first to be lost."""
    for item in (context.actor.world.items[each] for each in context.things):
        if _LENT_DIE not in item.marks:
            item.marks[_LENT_DIE], item.dice_lost = 1, item.dice_lost - 1


@call("take_back_dice")
def _take_back_dice(word: Call, context: Context, _: list[Creature]) -> None:
    for item in (context.actor.world.items[each] for each in stores(context.actor)):
        if item.marks.pop(_LENT_DIE, 0) and item.dice_lost < 0:
            item.dice_lost += 1
