"""The AI's tricks between fights: bait for what it cannot beat, and traps for what it can."""

from collections.abc import Iterator

from components.base import Command
from components.commands import UseAbility
from components.delve import Bait, Fixture
from components.delve_commands import Interact, Linger, March, Toss
from components.height import Topple, Toppleable
from components.site import Position
from content.vocabulary.core_steps import Zone
from maps.grid import DIRECTIONS, Square
from systems.abilities import powers_of
from systems.awareness import earshot
from systems.creature import Creature
from systems.delve.approaches import hindrance, is_within
from systems.delve.fixtures import approaches_of, fixtures_on, is_known, is_known_trap, mask_under
from systems.delve.looting import loot_on, prize
from systems.delve.lures import SCENT, TOSS_RANGE, tastes_of, throwables
from systems.delve.packs import pack_of
from systems.delve.party import known_squares, marching_with
from systems.delve.scouting import foes_in_sight
from systems.delve.wayfinding import BERTH, Ways, guarded_ground
from systems.inventory.items import card_of, tags_of
from systems.movement.toppling import beneath, crushing_dice, toppleable_by
from systems.perception import known_others
from systems.space import distance, distance_to, taken_squares
from systems.zones import known_hazards

CHEAP = 30  # gc, with what its use adds
TO_A_STATUE = 8  # steps


def spring_a_trap(actor: Creature) -> Iterator[Command]:
    """From afar, when it has foes beneath it and no friends."""
    world = actor.world
    for entity in fixtures_on(world, actor.position.level):
        if is_known_trap(world, entity):
            under = mask_under(world, entity, 1)
            if any(each.mask & under for each in marching_with(actor)):
                continue
            for approach in approaches_of(world, entity):
                afar = approach.reach > 1 and not approach.worth and is_within(actor, entity, approach.reach)
                if afar and not hindrance(actor, entity, approach):
                    if any(foe.mask & under for foe in foes_in_sight(actor)):
                        yield Interact(entity, approach.name)


def topple_a_statue(actor: Creature, quarry: Creature) -> Iterator[Command]:
    """One that dwarfs a quarry which is off its guard. It goes round behind the thing, if that is a few steps."""
    world, board = actor.world, actor.board
    if quarry.conscious and quarry.awareness.state == "alert":
        return
    for thing in (each for each in known_others(actor) if world.find(each.id, Toppleable)):
        if crushing_dice(thing, quarry) <= 1 or thing.loadout.size - actor.loadout.size > 1:
            continue
        if thing in toppleable_by(actor) and quarry in (victims := beneath(actor, thing)):
            if not any(each in actor.allies for each in victims):
                yield Topple(targets=(thing.id,))
            continue
        (x, y), span = thing.square, thing.span
        for dx, dy in DIRECTIONS[::2]:
            if board.can_step(x, y, dx, dy, span) and quarry.mask & board.mask(x + dx * span, y + dy * span, span):
                behind = board.rectangle(x - dx, y - dy, x - dx + span, y - dy + span) & ~thing.mask
                path = [] if behind & actor.mask else Ways(actor, careful=False).to(behind) or []
                if 0 < len(path) <= TO_A_STATUE and all(distance_to(quarry, each) > 1 for each in path):
                    yield March(tuple(path))


def set_a_trap(actor: Creature, quarry: Creature) -> Iterator[Command]:
    """One, on the square by which the quarry will come."""
    if known_hazards(actor) & actor.beside or distance(actor, quarry) <= 2:
        return
    for power in powers_of(actor).values():
        if any(isinstance(each, Zone) and each.once for each in power.ability.do):
            way = actor.board.route(actor.square, quarry.square) or []
            if way and not actor.board.mask(*way[0]) & taken_squares(actor, sharing=False):
                yield UseAbility(power.key, at=way[0])


def guarded_riches(actor: Creature) -> list[Square]:
    """Where the party has seen loot, or a feature that it has yet to try, too near a foe to go for."""
    world, level = actor.world, actor.position.level
    riches = actor.board.mask_of(at for item, at in loot_on(world, level) if prize(world, item) > CHEAP)
    for entity in fixtures_on(world, level):
        if is_known(world, entity) and not world.get(entity, Fixture).uses:
            if any(each.worth and not each.while_ for each in approaches_of(world, entity)):
                riches |= mask_under(world, entity)
    return actor.board.squares(riches & known_squares(world, level) & guarded_ground(actor))


def lure_away(actor: Creature) -> Iterator[Command]:
    """It throws something cheap that the guards want, clear of the party and of what they guard, and waits."""
    world, board, level = actor.world, actor.board, actor.position.level
    guards = [each for each in foes_in_sight(actor) if each.conscious]
    if any((pack := pack_of(each)) and pack.errand in ("like", "hate") and pack.goal for each in guards):
        yield Linger()
    laid = any((at := world.find(item, Position)) and at.level == level for item, _ in world.all(Bait))
    if laid or not guards or not (riches := guarded_riches(actor)):
        return
    guard = min(guards, key=lambda each: distance_to(each, riches[0]))
    wanted = {*tastes_of(guard).likes, *tastes_of(guard).hates}
    baits = [each for each in throwables(actor) if wanted & tags_of(world, each) and not card_of(world, each).fragile]
    spots = actor.around(TOSS_RANGE) & actor.view() & board.floor & known_squares(world, level)
    spots &= earshot(world, level, guard.square, SCENT - 1)
    for square in riches:
        spots &= ~board.around(*square, 1, BERTH + 2)
    beyond = [each for each in board.squares(spots) if distance_to(guard, each) < distance_to(actor, each)]
    if beyond and baits and prize(world, bait := min(baits, key=lambda each: prize(world, each))) <= CHEAP:
        yield Toss(bait, at=max(beyond, key=lambda each: distance_to(actor, each)))
