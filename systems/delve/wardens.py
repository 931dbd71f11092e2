"""Creatures that keep a piece of ground, and see who trespasses, steals or breaks things on it."""

from collections.abc import Iterator

from components.base import Entity, Resolution
from components.creature import NEUTRAL, PARTY
from components.delve import Fixture, Pack, Site
from components.items import Item
from components.site import Position
from content.vocabulary import delve as words
from systems.creature import Creature
from systems.delve.fixtures import answers_to, feature_told, mask_under, named, send
from systems.delve.packs import pack_of
from systems.delve.party import party_of, room_at, room_mask, site_of
from systems.effects.context import Context
from systems.effects.registry import check
from systems.inventory.handling import item_taken
from systems.world import World

OPEN_GROUND = 5  # squares round a home that is in no room
OFFENCES = dict.fromkeys(("forced", "damaged", "broken"), "vandalism") | dict.fromkeys(("emptied", "lifted"), "theft")


def ground_of(world: World, pack: Pack) -> int:
    """All that is within its leash or, with none, the room that it lives in."""
    room = room_at(site_of(world), pack.level, pack.home)
    if room and not pack.leash:
        return room_mask(world, pack.level, room)
    return world.board(pack.level).around(*pack.home, 1, pack.leash or OPEN_GROUND)


def wardens_on(world: World, level: int) -> Iterator[tuple[Creature, Pack]]:
    """The creatures that can be dealt with, and are awake and at peace."""
    for each in world.creatures:
        if each.allegiance.side == NEUTRAL and each.position.level == level and each.conscious:
            if world.find(each.id, Fixture) and (pack := pack_of(each)):
                yield each, pack


def entrust_the_loot(world: World, level: int) -> None:
    """What lies on a warden's ground from the start is its own, unlike whatever the party drops there."""
    board = world.board(level)
    lying = [(item, at) for item, _ in world.all(Item) if (at := world.find(item, Position)) and at.level == level]
    for warden, pack in wardens_on(world, level):
        if answers_to(world, warden.id, "theft"):
            ground = ground_of(world, pack)
            pack.wards = [item for item, at in lying if ground & board.mask(at.x, at.y)]


def _sees(warden: Creature, intruder: Creature) -> bool:
    return intruder.position.level == warden.position.level and bool(warden.view() & intruder.mask)


@check(words.Trespassing)
def _trespassing(word: words.Trespassing, context: Context) -> bool:
    world, level = context.actor.world, context.actor.position.level
    return word.trespassing == any(
        _sees(warden, each) and each.mask & ground_of(world, pack)
        for warden, pack in wardens_on(world, level)
        if warden.id in named(context, "")
        for each in party_of(world)
    )


def is_under_escort(member: Creature) -> bool:
    world = member.world
    return any(
        "escorting" in world.get(warden.id, Fixture).state and member.mask & ground_of(world, pack)
        for warden, pack in wardens_on(world, member.position.level)
    )


def warned_off(actor: Creature) -> int:
    """The ground that the party has been warned off."""
    world, ground = actor.world, 0
    for warden, pack in wardens_on(world, actor.position.level):
        if "warning_off" in world.get(warden.id, Fixture).state:
            ground |= ground_of(world, pack)
    return ground


@feature_told.connect
def _see_an_offence(culprit: Creature, entity: Entity, event: str) -> Resolution[None]:
    world = culprit.world
    if event in OFFENCES and culprit.allegiance.side == PARTY:
        for warden, pack in list(wardens_on(world, culprit.position.level)):
            if _sees(warden, culprit) and mask_under(world, entity) & ground_of(world, pack):
                yield from send(culprit, warden.id, OFFENCES[event])


@item_taken.connect_with(Site)
def _see_a_theft(taker: Creature, item: Entity) -> Resolution[None]:
    for warden, pack in list(wardens_on(taker.world, taker.position.level)):
        if item in pack.wards and taker.allegiance.side == PARTY:
            pack.wards.remove(item)
            if _sees(warden, taker):
                yield from send(taker, warden.id, "theft")
