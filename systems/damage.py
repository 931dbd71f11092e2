"""Damage drains AD, then Stamina, and then wounds."""

from msgspec import Struct

from components.base import NOBODY, Entity, Resolution
from components.creature import PARTY
from components.decisions import KnockOut, Parry
from components.events import Damaged
from components.items import Armor
from content.schema.basics import NOT_MONSTERS
from systems.awareness import alert
from systems.conditions import cure, inflict
from systems.creature import Creature
from systems.death import die
from systems.dice import ask, roll
from systems.effects.context import NO_TAGS, Context
from systems.effects.hooks import adjust, fire, fire_nearby
from systems.gathering import refit
from systems.inventory.items import card_of, tags_of
from systems.signals import Signal, any_of
from systems.wounds import take_wounds

_BEFORE_DAMAGE = any_of("damage_taken", "taking_damage", "nearby_taking_damage")
_AFTER_DAMAGE = any_of("damaged", "nearby_damaged", "dealt_damage")

# The victim and the source.
damage_taken: Signal[Creature, Creature | None] = Signal()


class Harm(Struct, frozen=True, gc=False):
    taken: int
    past_armor: int


NO_HARM = Harm(0, 0)


def deal_damage(
    victim: Creature,
    amount: int,
    source: Creature | None,
    cause: str,
    tags: frozenset[str] = NO_TAGS,
    cards: list[str] | None = None,
    item: Entity = NOBODY,
) -> Resolution[Harm]:
    """The tag `piercing` skips AD. `cards` names those that have already changed the amount; `item` dealt it."""
    world, health = victim.world, victim.health
    if amount <= 0 or health.dead:
        return NO_HARM
    cards = cards or []
    if health.conditions or _BEFORE_DAMAGE in world.kinds_in_play:
        incoming = yield from _incoming(Context(victim, source, tags, None, NOBODY, amount), cards)
        amount, tags = incoming.amount, incoming.tags
        if amount <= 0 or health.dead:
            return NO_HARM
    left = amount
    for entity, armor in victim.armor if victim.armor and "piercing" not in tags else ():
        if armor.most - armor.lost > left:
            armor.lost += left
            left = 0
            break
        if armor.most > armor.lost and left:
            left = yield from _use_up(victim, entity, armor, Context(victim, source, tags, None, NOBODY, left))
    spared = left >= health.stamina > 0 and "melee" in tags and (yield from _is_spared(victim, source))
    wounds = 0 if spared else left - health.stamina
    health.stamina = 1 if spared else -wounds if wounds < 0 else 0
    blamed = source.id if source else NOBODY
    world.emit(Damaged(victim.id, blamed, cause, amount, amount - left, health.stamina, tuple(cards)))
    if spared:
        yield from inflict(victim, "unconscious")
        health.knocked_out = True
    elif "unconscious" in health.conditions or victim.awareness.state != "alert":
        cure(victim, "unconscious")
        alert(victim)
    if health.stamina == 0 and not victim.loadout.pack:
        yield from die(victim, source, cause, tags, item)
    elif wounds > 0:
        yield from take_wounds(victim, wounds, cause, source, tags=tags, item=item)
    if _AFTER_DAMAGE in world.kinds_in_play:
        yield from _aftermath(Context(victim, source, tags, amount=amount, harmed=left > 0), item)
    if damage_taken in world.listeners:
        yield from damage_taken.send(victim, source)
    return Harm(amount, left)


def _incoming(context: Context, cards: list[str]) -> Resolution[Context]:
    """Multipliers, then vulnerability, then whatever softens the blow."""
    victim = context.actor
    if victim.has.damage_taken:
        context.amount = adjust("damage_taken", context, context.amount, cards)
    if context.amount > 0 and "vulnerable" in victim.health.conditions:
        context.amount += yield from roll(victim.world, 1, 6, "vulnerable", victim.id)
    yield from fire_nearby("nearby_taking_damage", context)
    if context.amount > 0 and victim.has.taking_damage:
        yield from fire("taking_damage", context)
    return context


def _use_up(victim: Creature, entity: Entity, armor: Armor, blow: Context) -> Resolution[int]:
    """Returns the damage that is left."""
    world, is_item = victim.world, entity in victim.loadout.wielded
    parrying = is_item and not card_of(world, entity).ad
    if parrying and not (yield from ask(Parry(victim.id, (False, True), True, entity, blow.amount))):
        return blow.amount
    blow.amount -= armor.ad
    armor.lost = armor.most
    if parrying:
        refit(victim)
    if is_item and blow.amount and victim.has.armor_broken:
        return (yield from break_armor(entity, blow))
    return blow.amount


def break_armor(item: Entity, blow: Context) -> Resolution[int]:
    """Returns what is left of the blow. The cards ask about the armor, and only whether the blow was an attack."""
    blow.tags, blow.item = tags_of(blow.actor.world, item) | (blow.tags & {"attack"}), item
    yield from fire("armor_broken", blow)
    return blow.amount


def _is_spared(victim: Creature, source: Creature | None) -> Resolution[bool]:
    if source is None or source.allegiance.side != PARTY or victim.allegiance.side == PARTY:
        return False
    if victim.body.type not in NOT_MONSTERS:
        return False
    return (yield from ask(KnockOut(source.id, (False, True), False, victim.id)))


def _aftermath(context: Context, item: Entity) -> Resolution[None]:
    victim, source = context.actor, context.target
    if not victim.health.dead:
        yield from fire("damaged", context)
        yield from fire_nearby("nearby_damaged", context)
    if source is not None and source is not victim and not source.health.dead:
        dealt = Context(source, victim, context.tags, item=item, amount=context.amount, harmed=context.harmed)
        yield from fire("dealt_damage", dealt)
