"""The steps that make, mark and unmake things."""

from components.base import Resolution
from components.events import ItemMoved
from components.items import Item
from content.schema.basics import MAX_SLOTS
from content.vocabulary import core_steps as words
from systems.awareness import make_noise
from systems.creature import Creature
from systems.effects.amounts import rolled
from systems.effects.arms_steps import wreck
from systems.effects.context import Context
from systems.effects.registry import step
from systems.effects.uses import add_to_tally, reset_tally
from systems.effects.variables import item_in_question
from systems.inventory.carrying import give_or_drop, refresh_holder
from systems.inventory.items import make_item, name_of
from systems.lasting import begin, expire, lasting_named, set_expiry
from systems.zones import lay_zone


@step(words.Lasting)
def _lasting(word: words.Lasting, context: Context, bearers: list[Creature]) -> Resolution[None]:
    for bearer in bearers:
        if not bearer.health.dead and bearer.body.type != "object":
            yield from begin(bearer, word, context)


@step(words.End)
def _end(word: words.End, context: Context, bearers: list[Creature]) -> Resolution[None]:
    for bearer in bearers:
        if entity := lasting_named(bearer, word.end):
            yield from expire(bearer.world, entity)


@step(words.Zone)
def _zone(word: words.Zone, context: Context, beneath: list[Creature]) -> Resolution[None]:
    """Over the area aimed at or, with none, the squares of the recipient."""
    if mask := context.area or (beneath[0].mask if beneath else 0):
        yield from lay_zone(word, mask, context)


@step(words.Tally)
def _tally(word: words.Tally, context: Context, creatures: list[Creature]) -> Resolution[None]:
    added = yield from rolled(word.add, context)
    for creature in creatures:
        if word.reset:
            reset_tally(creature, word.tally)
        if added:
            add_to_tally(creature, word.tally, added, word.per)


@step(words.Mark)
def _mark(word: words.Mark, context: Context, _: list[Creature]) -> Resolution[None]:
    world, value = context.actor.world, (yield from rolled(word.value, context))
    for entity in context.things or [item_in_question(context)]:
        if item := world.find(entity, Item):
            item.marks = {name: n for name, n in (item.marks | {word.mark: value}).items() if n}
            refresh_holder(world, item)


@step(words.Give)
def _give(word: words.Give, context: Context, takers: list[Creature]) -> Resolution[None]:
    for taker in takers:
        for _ in range(min(word.give.count * (yield from rolled(word.count, context)), MAX_SLOTS)):
            item = make_item(taker.world, word.give, "gift" if word.until == "ever" else "conjured")
            set_expiry(item, taker, word.until)
            taker.world.emit(ItemMoved(taker.id, name_of(taker.world, item), "taken"))
            give_or_drop(taker, item)


@step(words.Destroy)
def _destroy(word: words.Destroy, context: Context, _: list[Creature]) -> None:
    world = context.actor.world
    if world.exists(item := context.source.item if word.destroy == "this" else context.item):
        wreck(context.actor, item)


@step(words.Noise)
def _noise(word: words.Noise, context: Context, _: list[Creature]) -> Resolution[None]:
    """From the square aimed at or, with none, from the bearer."""
    actor, radius = context.actor, (yield from rolled(word.noise, context))
    if actor.position.level >= 0:
        maker = None if context.at else context.culprit
        yield from make_noise(actor.world, actor.position.level, context.at or actor.square, radius, word.long, maker)
