"""A spell that lasts ends when its caster dies or dismisses it. An aura goes where its caster goes."""

from collections.abc import Iterable

from msgspec.structs import replace

from components.base import Entity, Resolution
from components.lasting import Expiry, LastingEffect, ZoneEffect
from components.magic import EndSpell, FollowsMaker, Sustained
from components.site import Position
from content.schema.basics import Area
from content.schema.effects import Aim
from content.vocabulary.magic import Aura
from systems.aiming import area_of, caught
from systems.commands import ANYWHERE, Rule, governs
from systems.creature import Creature
from systems.death import creature_died
from systems.effects.context import Context
from systems.effects.registry import run_steps, step
from systems.effects.worth import appraises, worth_of_steps
from systems.lasting import expire
from systems.movement.stepping import stepped
from systems.space import standing_in
from systems.world import World
from systems.zones import trigger_zones


def sustain_since(casting: Context, first_new: Entity, name: str) -> None:
    """Ties to the caster whatever its spell has made that has a duration. What lasts until a rest is a gift."""
    world = casting.actor.world
    for entity in range(first_new, world.next_id):
        expiry, lasting = world.find(entity, Expiry), world.find(entity, LastingEffect)
        if expiry and expiry.until != "rest" and (lasting is None or lasting.card == casting.source.card):
            world.add(entity, Sustained(casting.actor.id, name))


def spells_of(caster: Creature) -> list[Entity]:
    world = caster.world
    return [entity for entity, each in world.all(Sustained) if each.caster == caster.id and world.find(entity, Expiry)]


def end_all(world: World, entities: list[Entity]) -> Resolution[None]:
    for entity in entities:
        yield from expire(world, entity)


@creature_died.connect_with(Sustained)
def _end_with_the_caster(dead: Creature, _: Creature | None) -> Resolution[None] | None:
    return end_all(dead.world, spells) if (spells := spells_of(dead)) else None


@governs(EndSpell)
class EndSpellRule(Rule[EndSpell]):
    phases = ANYWHERE

    def offers(self, actor: Creature) -> Iterable[EndSpell]:
        return map(EndSpell, spells_of(actor))

    def refusal(self, actor: Creature, command: EndSpell) -> str | None:
        return None if command.spell in spells_of(actor) else "not_your_spell"

    def perform(self, actor: Creature, command: EndSpell) -> Resolution[None]:
        return expire(actor.world, command.spell)


def _aim_of(radius: int) -> Aim:
    return Aim("square", area=Area("burst", radius))


def _spread(word: Aura, context: Context) -> Context:
    actor, aim = context.actor, replace(_aim_of(word.aura), affects=word.affects)
    area = area_of(actor, aim, None)
    targets = caught(actor, aim, area)
    return replace(context, area=area, targets=targets, target=targets[0] if targets else None)


@step(Aura)
def _aura(word: Aura, context: Context, _: list[Creature]) -> Resolution[None]:
    actor, world, first_new = context.actor, context.actor.world, context.actor.world.next_id
    spread = _spread(word, context)
    yield from run_steps(word.do, spread)
    if laid := [entity for entity in world.zones if entity >= first_new]:
        for entity in laid if word.follows else ():
            world.add(entity, FollowsMaker(word.aura))
        yield from _engulf(actor, spread.area)


@appraises(Aura)
def _aura_worth(word: Aura, context: Context, _: list[Creature]) -> float:
    return worth_of_steps(word.do, _spread(word, context))


def _engulf(maker: Creature, squares: int, before: int = 0) -> Resolution[None]:
    """To be covered by a zone is to enter it."""
    for creature in standing_in(maker.world, maker.position.level, squares):
        if not creature.mask & before:
            yield from trigger_zones("entered", creature)


@stepped.connect_with(FollowsMaker)
def _carry_auras(mover: Creature, _: str) -> Resolution[None] | None:
    world = mover.world
    if not world.zones:
        return None
    auras = [(id, zone) for id, zone in world.zones.items() if zone.maker == mover.id and world.find(id, FollowsMaker)]
    return _recentre(mover, auras) if auras else None


def _recentre(maker: Creature, auras: list[tuple[Entity, ZoneEffect]]) -> Resolution[None]:
    world, before, after = maker.world, 0, 0
    for entity, zone in auras:
        area = area_of(maker, _aim_of(world.get(entity, FollowsMaker).radius), None)
        before, after = before | maker.board.covered_by(zone.squares), after | area
        zone.squares, zone.level = tuple(maker.board.squares(area)), maker.position.level
        centre = world.get(entity, Position)
        centre.x, centre.y, centre.level = *maker.square, zone.level
    world.lighting.clear()
    yield from _engulf(maker, after, before | maker.mask)
