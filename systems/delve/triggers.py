"""What sets features off: steps, noise, time, light, doors, damage and greed. And the hints that come first."""

from collections.abc import Iterable

from components.base import NOBODY, Entity, Resolution
from components.creature import PARTY
from components.delve import Delve, Fixture, Site
from components.delve_events import Hinted
from components.rest import Rest
from components.site import NOWHERE, Door, Position
from maps.grid import Square
from systems.awareness import LOUD, earshot_of_any, noise_made
from systems.clock import dungeon_turn_ended, time_passed
from systems.combat.fight import round_ended
from systems.creature import Creature
from systems.damage import damage_taken
from systems.death import creature_died
from systems.delve.fixtures import (
    answers_to,
    first_of,
    fixtures_on,
    is_concealed,
    is_in_play,
    is_known_trap,
    mask_under,
    may_be_near,
    parts_of,
    send,
    set_state,
)
from systems.delve.party import halt, room_at, room_mask
from systems.delve.steps import uncover
from systems.doors import door_moved
from systems.inventory.handling import item_taken
from systems.light import lit_squares
from systems.movement.climbing import changed_height
from systems.movement.falling import landed
from systems.movement.footing import is_aloft
from systems.movement.stepping import stepped
from systems.rest.resting import rest_ended, resters_of
from systems.world import World

NEAR = 2
BY_STEPS = ("enter", "near", "lit")
BY_THE_WORLD = ("noise", "minute", "round_end")


@stepped.connect_with(Site)
def _feel_a_step(mover: Creature, how: str) -> Resolution[None] | None:
    world = mover.world
    if (site := world.single(Site)) is None:
        return None
    near = [each for each in site.sensitive if may_be_near(mover, each, LOUD)]
    return _set_off(mover, how, near) if near else None


@landed.connect_with(Site)
def _feel_a_fall(faller: Creature, arriving: bool) -> Resolution[None] | None:
    return _feel_a_step(faller, "fall") if arriving else None


@changed_height.connect_with(Site)
def _feel_a_descent(mover: Creature) -> Resolution[None] | None:
    return _feel_a_step(mover, "walk")


def _set_off(mover: Creature, how: str, fixtures: list[Entity]) -> Resolution[None]:
    """One of the party steps over a trap that it knows of. Monsters are not so careful."""
    world, ours = mover.world, mover.allegiance.side == PARTY
    for entity in (each for each in fixtures if is_in_play(world, each, world.get(each, Fixture))):
        under = mask_under(world, entity)
        if mover.mask & under and not (mover.ties.seat or is_aloft(mover) or mover.health.dead):
            if not (ours and how == "walk" and is_known_trap(world, entity)):
                yield from send(mover, entity, "enter")
        if not ours or not mover.conscious:
            continue
        if mover.around(NEAR) & under and under & (mover.view() | mover.board.faces(mover.view())):
            _give_hint(world, entity)
            yield from send(mover, entity, "near")
        if answers_to(world, entity, "lit") and under & mover.view() & lit_squares(world, mover.position.level)[0]:
            yield from send(mover, entity, "lit")


def _give_hint(world: World, entity: Entity) -> None:
    """In a fight, only of what might be trodden on."""
    if world.fight and not answers_to(world, entity, "enter"):
        return
    if "suspected" not in world.get(entity, Fixture).state and is_concealed(world, entity):
        if hint := first_of(part.hint for part in parts_of(world, entity)):
            set_state(world, entity, "suspected", True)
            world.emit(Hinted(NOBODY, hint))
            halt(world, "hint")


def _tell(world: World, entities: Iterable[Entity], event: str) -> Resolution[None]:
    """Somebody on the feature's level stands in, one of the party if there is any."""
    for entity in entities:
        if (fixture := world.find(entity, Fixture)) is None or not is_in_play(world, entity, fixture):
            continue
        level = fixture.level
        there = sorted(
            (e for e in world.creatures if e.position.level == level), key=lambda e: e.allegiance.side != PARTY
        )
        if there:
            yield from send(there[0], entity, event, personal=False)


def _broadcast(world: World, event: str) -> Resolution[None] | None:
    site = world.single(Site)
    listening = [entity for entity in site.sensitive if answers_to(world, entity, event)] if site else ()
    return _tell(world, listening, event) if listening else None


@time_passed.connect_with(Site)
def _minutes_pass(world: World) -> Resolution[None] | None:
    return None if world.fight else _broadcast(world, "minute")


@round_ended.connect_with(Site)
def end_a_round(world: World) -> Resolution[None] | None:
    return _broadcast(world, "round_end")


@dungeon_turn_ended.connect
def _dungeon_turn_ends(world: World) -> Resolution[None] | None:
    if not world.single(Site):
        return None
    return _tell(
        world, [e for e, _ in world.all(Fixture) if answers_to(world, e, "dungeon_turn_end")], "dungeon_turn_end"
    )


@rest_ended.connect_with(Site)
def _rest_ends(world: World, rest: Rest, finished: bool) -> Resolution[None]:
    """For the features of the room that was camped in."""
    site, resters = world.single(Site), resters_of(world, rest)
    if site and finished and resters and (level := resters[0].position.level) != NOWHERE:
        room = room_at(site, level, resters[0].square)
        camp = room_mask(world, level, room, 1) if room else resters[0].around(NEAR)
        yield from _each(resters[0], [e for e in fixtures_on(world, level) if mask_under(world, e) & camp], "rested")


@noise_made.connect_with(Site)
def _noise(
    world: World, level: int, squares: list[Square], hearers: list[Creature], long: bool
) -> Resolution[None] | None:
    if (site := world.single(Site)) is None:
        return None
    listening = [e for e in site.sensitive if world.get(e, Fixture).level == level and answers_to(world, e, "noise")]
    heard = earshot_of_any(world, level, squares, LOUD) if listening else 0
    return _tell(world, [each for each in listening if mask_under(world, each) & heard], "noise")


@door_moved.connect
def _door_swings(mover: Creature, entity: Entity) -> Resolution[None] | None:
    world = mover.world
    return _swing(mover, entity, world.get(entity, Door)) if world.find(entity, Fixture) else None


def _swing(mover: Creature, entity: Entity, door: Door) -> Resolution[None]:
    if door.broken and (delve := mover.world.single(Delve)):
        delve.disorder += 1
    for event in ("touched", "open") if door.open else ("shut",):
        yield from send(mover, entity, event)


@item_taken.connect
def _item_is_taken(taker: Creature, item: Entity) -> Resolution[None] | None:
    world = taker.world
    if not world.single(Site) or (at := world.find(item, Position)) is None:
        return None
    under = [e for e, fixture in world.all(Fixture) if fixture.level == at.level and fixture.spec.at == (at.x, at.y)]
    return _each(taker, under, "taken")


def _each(creature: Creature, entities: list[Entity], event: str) -> Resolution[None]:
    for entity in entities:
        yield from send(creature, entity, event)


@damage_taken.connect_with(Site)
def _is_damaged(victim: Creature, source: Creature | None) -> Resolution[None] | None:
    if victim.allegiance.side == PARTY:
        halt(victim.world, "hurt")
        return None
    return send(source, victim.id, "damaged") if source and victim.world.find(victim.id, Fixture) else None


@creature_died.connect_with(Site)
def _is_broken(victim: Creature, killer: Creature | None) -> Resolution[None] | None:
    if (fixture := victim.world.find(victim.id, Fixture)) is None:
        return None
    fixture.state.append("broken")
    if fixture.contents:
        uncover(killer or victim, fixture.contents, fixture.level, victim.square)
        fixture.contents = []
    return send(killer or victim, victim.id, "broken", personal=killer is not None)
