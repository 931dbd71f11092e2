"""What the words of the crafting trees do."""

from components.base import Resolution
from components.items import Armor, Item
from components.rest import Repaired
from components.rolls import Modifier
from content.schema.basics import Names
from content.schema.effects import Checks, Effect
from content.vocabulary.core_checks import With
from content.vocabulary.core_steps import Call, Lasting
from content.vocabulary.craft_words import Quality, ShortBy, SlotFilled
from systems.company import consume
from systems.creature import Creature
from systems.dice import roll, throw
from systems.effects.amounts import figure, rolled
from systems.effects.context import Context
from systems.effects.flow_steps import pick_creatures
from systems.effects.registry import call, check, run_steps, step, variable
from systems.effects.variables import item_in_question
from systems.gathering import abilities_of_item
from systems.inventory.carrying import refresh_holder
from systems.inventory.items import card_of, name_of, tags_of
from systems.lasting import begin
from systems.odds import tier_of
from systems.power_roll import judge, look_behind
from systems.rest.identifying import identify
from systems.space import within


@step(Quality)
def _quality(word: Quality, context: Context, _: list[Creature]) -> None:
    world = context.actor.world
    if item := world.find(item_in_question(context), Item):
        item.qualities = [each for each in item.qualities if each != word.quality] + [word.quality] * (not word.remove)
        refresh_holder(world, item)


@variable("item_slots")
def _item_slots(context: Context, _: str) -> int:
    return card_of(context.actor.world, item).slots if (item := item_in_question(context)) else 0


@call("head_start")
def _head_start(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    actor = context.actor
    context.amount += figure(word.amount, context) * (
        yield from roll(actor.world, 5, 10, context.source.name, actor.id)
    )


@call("spare_half")
def _spare_half(word: Call, context: Context, _: list[Creature]) -> None:
    if (item := context.actor.world.find(context.item, Item)) and "opened" not in item.marks:
        item.marks["opened"], context.spared = 1, True


@call("gas")
def _gas(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    """Each breathes it in as if drinking it."""
    actor, world, potion = context.actor, context.actor.world, context.things[0]
    near = [actor, *(each for each in world.creatures if each is not actor and within(actor, each, 1))]
    if not world.items[potion].identified:
        identify(actor, potion)
    drinks = list(abilities_of_item(actor, potion))[:1]
    for drinker in (yield from pick_creatures(actor, near, 2, context.source.name, kindly=True)):
        for ability, source in drinks:
            yield from run_steps(
                ability.do, Context(drinker, drinker, tags_of(world, potion), item=potion, source=source)
            )
    consume(world, potion)


@call("single_out")
def _single_out(word: Call, context: Context, victims: list[Creature]) -> Resolution[None]:
    penalty = Effect("test", Checks(With(Names(("resistance", "bomb")))), add=word.amount)
    text = f"{figure(word.amount, context):+} to resist this bomb."
    singled_out = Lasting(context.source.name, text, "turn", harmful=True, effects=(penalty,))
    for victim in (yield from pick_creatures(context.actor, victims, 1, context.source.name, kindly=False)):
        yield from begin(victim, singled_out, context)


@call("patch_up")
def _patch_up(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    world, item = context.actor.world, context.things[0]
    armor = world.get(item, Armor)
    armor.lost = max(min(armor.lost, armor.most) - (yield from rolled(word.amount, context)), 0)
    world.emit(Repaired(context.actor.id, name_of(world, item)))


@check(SlotFilled)
def _slot_filled(word: SlotFilled, context: Context) -> bool:
    world, worn = context.actor.world, context.actor.inventory.worn.get(word.slot_filled, ())
    return any("magic" in tags_of(world, item) for item in worn)


@variable("worn_magic")
def _worn_magic(context: Context, _: str) -> int:
    world = context.actor.world
    return sum("magic" in tags_of(world, item) for items in context.actor.inventory.worn.values() for item in items)


@check(ShortBy)
def _short_by(word: ShortBy, context: Context) -> bool:
    result = look_behind(context)
    if result is None or result.doom or result.tier == 3:
        return False
    natural = sum(result.dice)
    return tier_of(natural, result.total - natural + word.short_by, result.edge) > result.tier


@call("add_to_total")
def _add_to_total(word: Call, context: Context, _: list[Creature]) -> None:
    if result := look_behind(context):
        judge(context, result.dice, [*result.modifiers, Modifier(context.source.name, figure(word.amount, context))])


@call("roll_again")
def _roll_again(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    actor = context.actor
    if result := context.roll:
        judge(context, (yield from throw(actor.world, 2, 10, context.source.name, actor.id)), result.modifiers)
