"""The enchantments that take, lend, store or link."""

from components.base import NOBODY, Entity, Resolution
from components.commands import Strike, UseAbility
from components.events import ItemMoved
from components.lasting import LastingEffect
from components.rolls import Roll
from content.schema.basics import Gear
from content.schema.effects import Aim
from content.vocabulary.core_steps import Call
from maps.grid import Square
from systems.abilities import use_power
from systems.aiming import legal_targets
from systems.commands import RULES
from systems.creature import Creature
from systems.damage import deal_damage
from systems.dice import roll, roll_among
from systems.effects.arms_steps import wreck
from systems.effects.context import Context
from systems.effects.registry import call
from systems.inventory.carrying import destroy, drop, give, refresh
from systems.inventory.items import card_of, make_item, name_of, tags_of
from systems.inventory.slots import carried, items_in
from systems.lasting import expire
from systems.magic.backlash import goes_wrong, suffer_backlash
from systems.space import within

PREY = ("animal", "human", "angel", "blood", "demon", "plant", "undead", "elemental")
_FAILED = Roll((), [], 0, 0, 1, False, False)
_STORED, _STORED_IN = "stored", "stored_in"


@call("lose_floater")
def _lose_floater(word: Call, context: Context, takers: list[Creature]) -> None:
    owner, world, item = context.actor, context.actor.world, context.source.item
    if item not in owner.inventory.bound:
        return
    if takers and within(takers[0], owner, takers[0].reach) and give(takers[0], item, ("hands",)):
        world.emit(ItemMoved(takers[0].id, name_of(world, item), "taken"))
    else:
        drop(owner, item)


@call("lose_mundane_item")
def _lose_mundane_item(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    owner, world = context.actor, context.actor.world
    gear = [item for item in carried(owner) if not world.items[item].coins]
    if mundane := [item for item in gear if "mundane" in tags_of(world, item)]:
        wreck(owner, (yield from roll_among(world, mundane, context.source.name, owner.id)))


@call("devour_gear")
def _devour_gear(word: Call, context: Context, _: list[Creature]) -> None:
    for item in () if context.cancelled else items_in(context.actor, "hands", "belt"):
        wreck(context.actor, item)


@call("choose_prey")
def _choose_prey(word: Call, context: Context, _: list[Creature]) -> None:
    world = context.actor.world
    if not (weapon := world.items[context.source.item]).variant:
        weapon.variant = world.generation.pick(PREY)


def _spell_in(wearer: Creature, armor: Entity) -> Entity:
    stored = (book for book in wearer.inventory.bound if wearer.world.items[book].marks.get(_STORED_IN) == armor)
    return next(stored, NOBODY)


@call("store_spell")
def _store_spell(word: Call, context: Context, _: list[Creature]) -> None:
    """The casting is a copy of the book, wielded without a hand and gone once cast."""
    wearer, world, card = context.actor, context.actor.world, card_of(context.actor.world, context.things[0])
    if old := _spell_in(wearer, context.source.item):
        destroy(world, old)
    book = make_item(world, Gear(card.id, name=f"{card.name} (stored)", value=0), "conjured")
    copy = world.items[book]
    copy.holder, copy.qualities, copy.marks = wearer.id, [_STORED], {_STORED_IN: context.source.item}
    wearer.inventory.bound.append(book)
    refresh(wearer)


@call("forget_spell")
def _forget_spell(word: Call, context: Context, _: list[Creature]) -> None:
    wearer, book = context.actor, context.source.item
    if wearer.world.items[book].marks.get(_STORED_IN) not in carried(wearer):
        wreck(wearer, book)


def _at_random(caster: Creature, aim: Aim, purpose: str) -> Resolution[tuple[tuple[Entity, ...], Square | None] | None]:
    """Targets and a square for an aim; None if it has nothing to be aimed at. An area falls on a creature."""
    if aim.of == "self":
        return (), None
    options = legal_targets(caster, Aim("any", aim.range) if aim.of == "square" else aim)
    if not options:
        return None
    chosen = yield from roll_among(caster.world, options, purpose, caster.id)
    return ((), caster.world.handles[chosen].square) if aim.of == "square" else ((chosen,), None)


@call("loose_spell")
def _loose_spell(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    """With nothing to aim at, it is lost with a chaos roll."""
    caster, world, book = context.actor, context.actor.world, _spell_in(context.actor, context.source.item)
    if not book or book == context.item or caster.position.level < 0:
        return
    del world.items[book].marks[_STORED_IN]  # so that a doom in this casting cannot loose it again
    attack = next((each for each in caster.loadout.attacks.values() if each.item == book), None)
    power = next((each for each in caster.loadout.powers.values() if each.source.item == book), None)
    if attack and (aimed := (yield from _at_random(caster, attack.aim, attack.name))):
        yield from RULES[Strike].perform(caster, Strike(attack.key, targets=aimed[0], at=aimed[1])) or ()
    elif power and (aimed := (yield from _at_random(caster, power.aim, power.name))):
        yield from use_power(caster, power, UseAbility(power.key, targets=aimed[0], at=aimed[1]))
    else:
        fizzle = Context(caster, None, tags_of(world, book), item=book, targets=())
        if (yield from goes_wrong(fizzle, _FAILED)):
            yield from suffer_backlash(fizzle)
    if world.exists(book):
        wreck(caster, book)


def _links(context: Context, maker: Entity) -> list[tuple[Entity, LastingEffect]]:
    effects = context.actor.world.all(LastingEffect)
    return [(entity, each) for entity, each in effects if (each.card, each.maker) == (context.source.card, maker)]


@call("cut_links")
def _cut_links(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    for entity, _link in _links(context, context.actor.id):
        yield from expire(context.actor.world, entity)


@call("shock_links")
def _shock_links(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    fallen, world, name = context.actor, context.actor.world, context.source.name
    if (own := world.find(context.source.lasting, LastingEffect)) is None:
        return
    linked = [
        world.handles[link.bearer] for _entity, link in _links(context, own.maker) if link.bearer in world.handles
    ]
    if own.maker == fallen.id:
        yield from _cut_links(word, context, []) or ()
    shock = yield from roll(world, 2 if own.maker == fallen.id else 1, 10, name, fallen.id)
    for each in linked:
        yield from deal_damage(each, shock, None, name, frozenset({"piercing", "magic"}))
