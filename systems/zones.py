"""Zones: patches of ground or air that do something to those in them."""

from components.base import Entity, Resolution
from components.lasting import ZoneEffect
from components.site import Light, Position
from content.vocabulary.core_steps import Zone
from systems.creation.bodies import make_object
from systems.creature import Creature
from systems.effects.amounts import rolled
from systems.effects.context import Context
from systems.effects.hooks import applies, run_triggers
from systems.gathering import add_hooks
from systems.lasting import duration_dice, expire, set_expiry
from systems.loadout import Bound, Source
from systems.movement.speed import lose_movement, speed_of

_GROUND = frozenset({"ground"})


def lay_zone(spec: Zone, mask: int, context: Context) -> Resolution[Entity]:
    maker = context.actor
    world, level, squares = maker.world, maker.position.level, maker.board.squares(mask)
    if spec.stamina:
        entity = make_object(world, spec.zone, spec.stamina, level, squares[len(squares) // 2]).id
    else:
        entity = world.create(Position(*squares[len(squares) // 2], level=level))
    value = yield from rolled(spec.value, context)
    world.add(entity, ZoneEffect(spec, tuple(squares), level, 0 if context.impersonal else maker.id, value))
    if spec.light:
        world.add(entity, Light(spec.light.bright, spec.light.dim))
    rounds = yield from rolled(spec.rounds, context)
    set_expiry(entity, maker, spec.until, rounds, duration_dice(context, spec.dice))
    return entity


def zones_known_to(creature: Creature) -> list[ZoneEffect]:
    handles, side = creature.world.handles, creature.allegiance.side
    return [
        zone
        for zone in creature.world.zones.values()
        if zone.level == creature.position.level
        and (not zone.hidden or (zone.maker in handles and handles[zone.maker].allegiance.side == side))
    ]


def known_zone_squares(creature: Creature) -> int:
    squares = 0
    for zone in zones_known_to(creature):
        squares |= creature.board.covered_by(zone.squares)
    return squares


def difficult_squares(creature: Creature) -> int:
    difficult = creature.board.difficult
    for zone in zones_known_to(creature) if creature.world.zones else ():
        if zone.spec.difficult:
            difficult |= creature.board.covered_by(zone.squares)
    return difficult


def known_hazards(creature: Creature) -> int:
    """The squares that it knows will do something to it."""
    if not creature.world.zones:
        return 0
    hazards = 0
    for zone in zones_known_to(creature):
        if zone.spec.effects:
            hazards |= creature.board.covered_by(zone.squares)
    return hazards


def trigger_zones(hook: str, creature: Creature, left: int = 0) -> Resolution[None]:
    """Runs the hook of each zone that the creature is in. For `entered`, not of those that it has just `left`."""
    world, board, at = creature.world, creature.board, creature.position
    if at.z > board.elevation(at.x, at.y, creature.span):
        return
    for entity, zone in list(world.zones.items()):
        mask = board.covered_by(zone.squares) if zone.level == at.level and entity in world.zones else 0
        if not mask & creature.mask or mask & left or creature.health.dead:
            continue
        hooks: dict[str, list[Bound]] = {}
        add_hooks(hooks, zone.spec.effects, Source(zone.spec.zone, lasting=entity))
        maker = world.handles.get(zone.maker)
        context = Context(maker or creature, creature, _GROUND, at=creature.square, area=mask, impersonal=maker is None)
        if not any(applies(bound, context) for bound in hooks.get(hook, ())):
            continue
        zone.hidden = False
        speed = speed_of(creature)
        yield from run_triggers(hooks[hook], context)
        lose_movement(creature, speed)
        if zone.spec.once and creature.ties.holder != entity:
            yield from expire(world, entity)
