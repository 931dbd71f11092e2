"""Lasting effects on creatures, and the expiry of whatever has a time set on it."""

from components.base import NOBODY, Component, Entity, Resolution
from components.events import EffectBegan, EffectEnded
from components.items import Armor, Item
from components.lasting import Expiry, LastingEffect, ZoneEffect
from components.site import Light
from content.schema.basics import Until
from content.vocabulary.core_steps import Lasting
from systems.creature import Creature
from systems.effects.amounts import rolled
from systems.effects.context import Context
from systems.effects.hooks import adjust
from systems.effects.registry import run_steps
from systems.holds import release, release_victims
from systems.inventory.carrying import destroy, drop, refresh
from systems.inventory.slots import carried
from systems.inventory.usage import roll_pool
from systems.loadout import Source
from systems.signals import Signal
from systems.world import World

_BY_TURNS: tuple[Until, ...] = ("turn", "next_turn_start", "next_turn_end")

expiring: Signal[World, Entity] = Signal()


def lasting_named(creature: Creature, name: str, maker: Entity = NOBODY) -> Entity:
    world = creature.world
    for entity in creature.ties.lasting:
        if (lasting := world.get(entity, LastingEffect)).spec.lasting == name and maker in (NOBODY, lasting.maker):
            return entity
    return NOBODY


def begin(
    bearer: Creature, spec: Lasting, context: Context, apart: bool = False, told: bool = True
) -> Resolution[Entity]:
    """Gives a lasting effect. One of the same name is stacked or replaced, unless this is to stand `apart`."""
    world, maker = bearer.world, context.actor.id if spec.again == "refresh_own" else NOBODY
    if earlier := NOBODY if apart else lasting_named(bearer, spec.lasting, maker):
        if spec.again == "stack":
            world.get(earlier, LastingEffect).stacks += 1
            world.emit(EffectBegan(bearer.id, spec.lasting))
            if any(effect.when in _READ_AT_ONCE for effect in spec.effects):
                refresh(bearer)
            return earlier
        bearer.ties.lasting.remove(earlier)
        world.delete(earlier)
    value = yield from rolled(spec.value, context)
    item = context.source.item or context.item
    parts: list[Component] = [LastingEffect(spec, bearer.id, context.actor.id, context.source.card, item, value)]
    if spec.ad:
        parts.append(Armor((yield from rolled(spec.ad, context))))
    if spec.light:
        parts.append(Light(spec.light.bright, spec.light.dim))
    entity = world.create(*parts)
    bearer.ties.lasting.append(entity)
    rounds = yield from rolled(spec.rounds, context)
    set_expiry(entity, bearer, spec.until, rounds, duration_dice(context, spec.dice))
    refresh(bearer)
    world.lighting.clear()
    if told:
        world.emit(EffectBegan(bearer.id, spec.lasting))
    return entity


_READ_AT_ONCE = frozenset({"agility", "mind", "strength", "stamina", "size", "hands", "pack_slots", "weapon_damage"})


def duration_dice(context: Context, printed: int) -> int:
    return printed and adjust("duration_dice", context, printed)


def set_expiry(entity: Entity, watcher: Creature, until: Until = "ever", rounds: int = 0, dice: int = 0) -> None:
    """Any entity may be given one. `next_turn_` means the watcher's; `turn` means the one now being taken."""
    world = watcher.world
    if until == "ever" and not rounds and not dice:
        return
    world.add(entity, Expiry(until, rounds, dice))
    if until == "turn" and world.fight and world.fight.active:
        watcher = world.handles[world.fight.active]
    if until in _BY_TURNS:
        watcher.ties.timers.append(entity)


def expire(world: World, entity: Entity) -> Resolution[None]:
    """Ends a lasting effect or a zone, or makes a conjured item or creature vanish."""
    if world.exists(entity):
        yield from expiring.send(world, entity)
    if lasting := world.find(entity, LastingEffect):
        yield from _end_lasting(world, entity, lasting)
    elif zone := world.find(entity, ZoneEffect):
        yield from _end_zone(world, entity, zone)
    elif world.find(entity, Item):
        destroy(world, entity)
    elif creature := world.handles.get(entity):
        yield from vanish(creature)
    elif world.exists(entity):
        world.delete(entity)


def _end_lasting(world: World, entity: Entity, lasting: LastingEffect) -> Resolution[None]:
    bearer, name = world.handles.get(lasting.bearer), lasting.spec.lasting
    world.delete(entity)
    if bearer is None:
        return
    bearer.ties.lasting.remove(entity)
    refresh(bearer)
    if not bearer.health.dead:
        world.emit(EffectEnded(bearer.id, name))
        source = Source(name, lasting.card, lasting.item)
        yield from run_steps(lasting.spec.ending, Context(bearer, bearer, amount=lasting.value, source=source))


def _end_zone(world: World, entity: Entity, zone: ZoneEffect) -> Resolution[None]:
    for creature in world.creatures:
        if creature.ties.holder == entity:
            release(creature)
    smashed = entity in world.handles and world.handles[entity].health.dead
    world.delete(entity)
    if smashed:
        return
    if zone.spec.ending and (maker := world.handles.get(zone.maker)) and maker.position.level == zone.level:
        area, source = maker.board.covered_by(zone.squares), Source(zone.spec.zone)
        context = Context(maker, targets=(), at=zone.squares[0], area=area, amount=zone.value, source=source)
        yield from run_steps(zone.spec.ending, context)


def vanish(creature: Creature) -> Resolution[None]:
    """Takes a creature out of play with no corpse. Its entity stays, since others may still name it."""
    creature.health.dead = True
    creature.take_pulse()
    release(creature)
    release_victims(creature)
    for item in carried(creature):
        drop(creature, item)
    for entity in list(creature.ties.lasting):
        yield from expire(creature.world, entity)
    creature.world.remove(creature.id, Expiry)
    creature.world.regroup()


def expire_due(world: World, *ends: Until) -> Resolution[None]:
    """Ends whatever lasts until one of these, and wipes the counts that are kept for that long."""
    for entity, expiry in world.all(Expiry):
        if expiry.until in ends:
            yield from expire(world, entity)
    for creature in world.handles.values():
        if tallies := creature.training.tallies:
            creature.training.tallies = {per: counts for per, counts in tallies.items() if per not in ends}


def expire_own(creature: Creature, until: Until) -> Resolution[None]:
    """Ends one creature's lasting effects that last until then."""
    world = creature.world
    for entity in list(creature.ties.lasting):
        if (expiry := world.find(entity, Expiry)) and expiry.until == until:
            yield from expire(world, entity)


def run_timers(creature: Creature, turn_starting: bool) -> Resolution[None]:
    world = creature.world
    for entity in list(creature.ties.timers):
        if (expiry := world.find(entity, Expiry)) is None:
            creature.ties.timers.remove(entity)
        elif turn_starting and expiry.until == "next_turn_end":
            expiry.turn_begun = True
        elif expiry.until == "next_turn_start" if turn_starting else expiry.until == "turn" or expiry.turn_begun:
            creature.ties.timers.remove(entity)
            yield from expire(world, entity)


def count_down_rounds(world: World, rounds: int = 1) -> Resolution[None]:
    for entity, expiry in world.all(Expiry):
        if expiry.until == "round" or 0 < expiry.rounds <= rounds:
            yield from expire(world, entity)
        elif expiry.rounds:
            expiry.rounds -= rounds


def expire_combat_timers(world: World) -> Resolution[None]:
    """What is measured in turns does not outlast the rounds."""
    yield from expire_due(world, *_BY_TURNS, "round", "fight")


def roll_durations(world: World) -> Resolution[None]:
    for entity, expiry in world.all(Expiry):
        if expiry.dice and world.exists(entity):
            lasting = world.find(entity, LastingEffect)
            name, who = (lasting.spec.lasting, lasting.bearer) if lasting else ("duration", entity)
            expiry.dice = yield from roll_pool(world, expiry.dice, name, who)
            if not expiry.dice:
                yield from expire(world, entity)
