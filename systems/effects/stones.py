"""Alteration stones, and spellbooks that a stone or a mind has absorbed."""

from components.base import NOBODY, Command, Entity, Resolution
from components.commands import Drop, MoveItem
from components.decisions import PickOption
from components.items import Item
from components.magic import Stone
from content.schema.basics import Gear, Glow
from content.vocabulary.core_steps import Call
from systems.combat.turns import turn_started
from systems.commands import bars, command_done
from systems.company import consume, stow, withdraw
from systems.creature import Creature
from systems.dice import ask
from systems.effects.context import Context
from systems.effects.hooks import granted
from systems.effects.registry import STATES, call
from systems.inventory.carrying import destroy, detach, refresh
from systems.inventory.handling import hands_with, take_in_hand
from systems.inventory.items import make_item
from systems.inventory.slots import extract, held
from systems.magic.spells import bewitch
from systems.magic.things import shine
from systems.world import World

GIFTS = ("sustaining_stone", "airless_stone", "glowing_stone")
MOVING_GIFTS = ("swimming_stone", "climbing_stone")
FORMS = {"stone": "", "mace": "stone_mace", "flail": "stone_flail", "maul": "stone_maul"}
STONE_GLOW = Glow(5, 5)
MOST_BOOKS = 3


def _stone_of(maker: Creature) -> Entity:
    return next((entity for entity, stone in maker.world.all(Stone) if stone.maker == maker.id), NOBODY)


STATES.update(
    stone_maker=lambda c, _: (stone := c.world.find(_stone_of(c), Item)) is not None and stone.holder == c.id,
)


@call("make_stone")
def _make_stone(_: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    """The old one crumbles, and its books pass to the new."""
    maker, world, books = context.actor, context.actor.world, []
    gifts = GIFTS + (MOVING_GIFTS if granted("stone_moves", context) else ())
    gift = yield from ask(PickOption(maker.id, gifts, 0, "which_stone"))
    if old := _stone_of(maker):
        books = world.get(old, Stone).books
        consume(world, old)
    stone = make_item(world, Gear("alteration_stone"), "crafted")
    morphs = granted("stone_morphs", context)
    world.items[stone].qualities = [gift, *["morphing"] * morphs, *["spell_holding"] * bool(books)]
    world.add(stone, Stone(maker.id, books))
    if gift == "glowing_stone":
        shine(world, stone, STONE_GLOW)
    stow(maker, stone)
    _lend_books(world)


@call("morph_stone")
def _morph_stone(_: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    """As a weapon it has that weapon's qualities, and needs its slots."""
    holder, world, stone = context.actor, context.actor.world, context.source.item
    item = world.items[stone]
    forms = tuple(form for form in FORMS if form != (item.variant or "stone"))
    form = yield from ask(PickOption(holder.id, forms, 0, "which_shape"))
    if item.variant:
        shed = (FORMS[item.variant], *world.library.item(item.variant).qualities)
        item.qualities = [each for each in item.qualities if each not in shed]
    item.variant, item.slots = "", 0
    if FORMS[form]:
        weapon = world.library.item(form)
        item.variant, item.slots = form, weapon.slots
        item.qualities += [FORMS[form], *weapon.qualities]
    extract(holder, stone)
    yield from take_in_hand(holder, hands_with(holder, stone), ("belt", "pack"))
    bewitch(holder, stone, "morphed")


def bind_to_body(creature: Creature, entity: Entity, mark: str) -> None:
    """The item is wielded without a hand, is worth nothing and cannot be put down."""
    withdraw(creature.world, entity)
    item = creature.world.items[entity]
    item.holder, item.value = creature.id, 0
    item.marks |= {mark: 1, "inseparable": 1}
    creature.inventory.bound.append(entity)
    refresh(creature)


@bars(Drop, MoveItem)
def _is_inseparable(actor: Creature, command: Command) -> str | None:
    items = command.items if isinstance(command, Drop) else (command.item,) if isinstance(command, MoveItem) else ()
    found = (actor.world.find(each, Item) for each in items)
    return "part_of_you" if any(item and "inseparable" in item.marks for item in found) else None


@call("feed_stone")
def _feed_stone(_: Call, context: Context, targets: list[Creature]) -> None:
    """Past three, the books that it has held longest are lost."""
    maker, world = context.actor, context.actor.world
    if not (entity := _stone_of(maker)):
        return
    stone, item = world.get(entity, Stone), world.items[entity]
    for book in context.things:
        bewitch(maker, book, "absorbed")
        bind_to_body(maker, book, "in_stone")
        stone.books.append(book)
    while len(stone.books) > MOST_BOOKS:
        destroy(world, stone.books.pop(0))
    item.qualities = list(dict.fromkeys([*item.qualities, "spell_holding"]))
    refresh(maker)
    _lend_books(world)


def _lend_books(world: World) -> None:
    """In rounds the stone must be in hand; outside them, drawing it is free."""
    for entity, stone in world.all(Stone) if "lends_spells" in world.kinds_in_play else ():
        holder = world.handles.get(world.items[entity].holder)
        wielder = holder if holder and (world.fight is None or entity in held(holder)) else None
        stone.books = [book for book in stone.books if world.exists(book)]
        for book in stone.books:
            if world.items[book].holder != (wielder.id if wielder else NOBODY):
                detach(world, book)
                if wielder:
                    bind_to_body(wielder, book, "in_stone")


@turn_started.connect_with(Stone)
def _lend_at_a_turn(creature: Creature) -> None:
    _lend_books(creature.world)


@command_done.connect_with(Stone)
def _lend_after_a_command(actor: Creature, _: Command) -> None:
    _lend_books(actor.world)


@call("lose_absorbed")
def _lose_absorbed(_: Call, context: Context, targets: list[Creature]) -> None:
    world = context.actor.world
    for book in list(context.actor.inventory.bound):
        if "in_mind" in world.items[book].marks:
            destroy(world, book)


@call("absorb_book")
def _absorb_book(word: Call, context: Context, targets: list[Creature]) -> None:
    _lose_absorbed(word, context, targets)
    for book in context.things:
        bewitch(context.actor, book, "absorbed")
        bind_to_body(context.actor, book, "in_mind")
