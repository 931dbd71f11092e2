"""The one-off rules of the Leverage tree."""

from components.base import Entity, Resolution
from components.events import ItemMoved
from content.schema.basics import Gear
from content.vocabulary.core_steps import Call
from systems.company import stow
from systems.creature import Creature
from systems.dice import roll
from systems.effects.amounts import figure
from systems.effects.arms_steps import wreck
from systems.effects.context import Context
from systems.effects.registry import call, variable
from systems.effects.uses import add_to_tally
from systems.inventory.items import card_of, make_item, name_of, tags_of, worth_of
from systems.rest.camp_words import items_in_test

_VIAL_OF = "vial of "


def _cheapest_kit(context: Context) -> Entity | None:
    world = context.actor.world
    mundane = [item for item in items_in_test(context) if "mundane" in tags_of(world, item)]
    return min(mundane, key=lambda item: worth_of(world, item), default=None)


@variable("kit_price")
def _kit_price(context: Context, _: str) -> int:
    return max(worth_of(context.actor.world, item), 1) if (item := _cheapest_kit(context)) else 0


@call("break_kit")
def _break_kit(word: Call, context: Context, _: list[Creature]) -> None:
    if item := _cheapest_kit(context):
        wreck(context.actor, item)


def _fullest_crate(creature: Creature) -> tuple[int, str]:
    """The most vials of one potion, and its tally's name."""
    kept = creature.training.tallies.get("ever", {})
    return max(((count, name) for name, count in kept.items() if name.startswith(_VIAL_OF)), default=(0, ""))


@variable("vials")
def _vials(context: Context, _: str) -> int:
    return _fullest_crate(context.actor)[0]


@call("keep_vial")
def _keep_vial(word: Call, context: Context, _: list[Creature]) -> None:
    world = context.actor.world
    if world.exists(context.item) and not context.spared:
        add_to_tally(context.actor, _VIAL_OF + card_of(world, context.item).id, 1, "ever")


@call("decant")
def _decant(word: Call, context: Context, _: list[Creature]) -> None:
    actor, world, (_count, crate) = context.actor, context.actor.world, _fullest_crate(context.actor)
    add_to_tally(actor, crate, -figure(word.amount, context), "ever")
    potion = make_item(world, Gear(crate.removeprefix(_VIAL_OF)), "crafted")
    world.emit(ItemMoved(actor.id, name_of(world, potion), "taken"))
    stow(actor, potion)


@call("double_by_luck")
def _double_by_luck(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    sides = max(figure(word.amount, context), 1)
    if (yield from roll(context.actor.world, 1, sides, context.source.name, context.actor.id)) == sides:
        context.amount *= 2
