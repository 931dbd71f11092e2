"""The steps that the arms trees and enchantments share."""

from msgspec.structs import replace

from components.base import NOBODY, Entity, Resolution
from components.events import Damaged, ItemMoved
from components.items import Armor, Item
from components.site import Light
from content.vocabulary import arms as words
from content.vocabulary.core_steps import Lasting
from systems.combat.readiness import ammunition
from systems.creature import Creature
from systems.damage import break_armor
from systems.effects.amounts import figure
from systems.effects.arms_checks import held_passing
from systems.effects.context import Context
from systems.effects.hooks import fire, fire_nearby
from systems.effects.registry import run_steps, step
from systems.effects.variables import item_in_question
from systems.effects.worth import appraises, worth_of_steps
from systems.inventory.carrying import destroy, detach, give_or_drop, refresh
from systems.inventory.items import name_of, tags_of
from systems.inventory.usage import roll_on_use, roll_pool
from systems.lasting import begin
from systems.space import distance

_MAGIC = frozenset({"magic"})


def wreck(owner: Creature, item: Entity) -> None:
    owner.world.emit(ItemMoved(owner.id, name_of(owner.world, item), "destroyed"))
    destroy(owner.world, item)


@step(words.Interpose)
def _interpose(word: words.Interpose, context: Context, _: list[Creature]) -> Resolution[None]:
    guard, world = context.actor, context.actor.world
    item = max(held_passing(word.interpose, context), key=lambda each: world.get(each, Armor).ad)
    armor = world.get(item, Armor)
    taken = min(armor.ad, context.amount)
    armor.lost, context.amount = armor.lost + taken, context.amount - taken
    attacker = context.other.id if context.other else NOBODY
    world.emit(Damaged(guard.id, attacker, context.source.name, taken, taken, guard.health.stamina, ()))
    if not armor.ad:
        refresh(guard)
    if context.amount:
        rest_of_it = Context(guard, context.other, context.tags, amount=context.amount)
        context.amount = yield from break_armor(item, rest_of_it)


def _using(word: words.UsingUp, context: Context) -> Context:
    item = held_passing(word.using_up, context)[0]
    return replace(context, item=item, tags=context.tags | tags_of(context.actor.world, item))


@step(words.UsingUp)
def _using_up(word: words.UsingUp, context: Context, _: list[Creature]) -> Resolution[None]:
    use = _using(word, context)
    yield from run_steps(word.do, use)
    if context.actor.world.exists(use.item):
        yield from fire("used", use)
        yield from fire_nearby("nearby_used", use)
    if context.actor.world.exists(use.item) and not use.spared:
        destroy(context.actor.world, use.item)


@appraises(words.UsingUp)
def _using_up_worth(word: words.UsingUp, context: Context, _: list[Creature]) -> float:
    return worth_of_steps(word.do, _using(word, context))


@step(words.Magically)
def _magically(word: words.Magically, context: Context, targets: list[Creature]) -> Resolution[None]:
    first = targets[0] if targets else None
    own = Context(context.actor, first, _MAGIC, amount=context.amount, targets=targets, source=context.source)
    return run_steps(word.magically, own)


@appraises(words.Magically)
def _magically_worth(word: words.Magically, context: Context, targets: list[Creature]) -> float:
    with context.aiming_at(targets):
        return worth_of_steps(word.magically, context)


@step(words.Naming)
def _naming(word: words.Naming, context: Context, targets: list[Creature]) -> Resolution[None]:
    for target in targets:
        named = replace(context, amount=target.id)
        for each in word.naming:
            if word.apart and isinstance(each, Lasting):
                yield from begin(context.actor, each, named, apart=True)
            else:
                yield from run_steps((each,), named)


@appraises(words.Naming)
def _naming_worth(word: words.Naming, context: Context, targets: list[Creature]) -> float:
    """The nearer the foe, the likelier the fight with it."""
    return sum(worth_of_steps(word.naming, context) / max(distance(context.actor, each), 1) ** 0.5 for each in targets)


@step(words.Strain)
def _strain(word: words.Strain, context: Context, _: list[Creature]) -> Resolution[None]:
    actor, world = context.actor, context.actor.world
    item = world.find(item_in_question(context), Item)
    if item and not (yield from roll_pool(world, 1, context.source.name, actor.id)):
        item.marks[word.strain] = 1
        yield from run_steps(word.do, context)


@appraises(words.Strain)
def _strain_worth(word: words.Strain, context: Context, _: list[Creature]) -> float:
    return worth_of_steps(word.do, context) / 3  # the die is lost on a 1 or a 2


@step(words.Blaze)
def _blaze(word: words.Blaze, context: Context, _: list[Creature]) -> None:
    world = context.actor.world
    if item := item_in_question(context):
        world.remove(item, Light)
        if word.blaze.bright or word.blaze.dim:
            world.add(item, Light(word.blaze.bright, word.blaze.dim))
        refresh(context.actor)


@step(words.Float)
def _float(word: words.Float, context: Context, targets: list[Creature]) -> None:
    owner, item = context.actor, item_in_question(context)
    if item and word.float_:
        wielder = targets[0] if targets else owner
        detach(owner.world, item)
        wielder.inventory.bound.append(item)
        owner.world.items[item].holder = wielder.id
        refresh(wielder)
    elif item in owner.inventory.bound:
        give_or_drop(owner, item, ("hands",) if owner.world.fight else ("hands", "belt", "pack"))


@step(words.Nock)
def _nock(word: words.Nock, context: Context, targets: list[Creature]) -> Resolution[None]:
    if attack := context.attack:
        for _ in range(len(targets) + figure(word.nock, context)):
            yield from roll_on_use(context.actor.world, ammunition(context.actor, attack))
