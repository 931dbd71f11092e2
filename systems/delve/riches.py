"""Where a site's treasure lies, and the greed bonus for finding it quickly."""

from itertools import groupby

from components.base import Entity
from components.creature import PARTY
from components.delve import Delve, Fixture, Hoard, Site
from components.delve_events import GreedPaid, TreasureSensed
from components.items import Item
from components.site import Position
from maps.grid import Square
from systems.advancement.experience import xp_of
from systems.creature import Creature
from systems.delve.party import bearing_of, room_at, site_of
from systems.inventory.handling import item_taken
from systems.inventory.items import card_of, name_of, price_of, worth_of
from systems.space import distance_to
from systems.world import World

GREED_BY_TURN = {1: 30, 2: 20, 3: 10}
STAMPED = "greed"


def riches(world: World) -> list[tuple[Entity, int, Square]]:
    """Each untaken treasure, with its level and square."""
    found = [(entity, at.level, (at.x, at.y)) for entity, at in world.all(Position) if world.find(entity, Item)]
    found += [(item, each.level, each.spec.at) for _, each in world.all(Fixture) for item in each.contents]
    for entity, hoard in world.all(Hoard):
        bearer = world.handles[entity]
        found += [(item, bearer.position.level, bearer.square) for item in hoard.items]
    return [each for each in found if world.items[each[0]].origin == "found"]


def greed_percent(world: World) -> int:
    """Only on the first visit."""
    site = world.single(Site)
    return GREED_BY_TURN.get(world.clock.dungeon_turn, 0) if site and site.visits == 1 else 0


@item_taken.connect
def _stamp(taker: Creature, entity: Entity) -> None:
    """Treasure is worth what it was worth when it was first picked up."""
    world = taker.world
    delve, item = world.single(Delve), world.find(entity, Item)
    if not delve or not item or item.origin != "found" or STAMPED in item.marks or taker.allegiance.side != PARTY:
        return
    percent = item.marks[STAMPED] = greed_percent(world)
    if percent and worth_of(world, entity):
        if item.coins or card_of(world, entity).kind == "treasure":
            world.emit(GreedPaid(taker.id, name_of(world, entity), percent))
        item.coins += item.coins * percent // 100
        if price := price_of(world.library, item):
            item.value = price + price * percent // 100
    delve.coins_found += item.coins


def greed_bearings(seeker: Creature, count: int) -> None:
    """Tells which way the level's richest untaken treasures lie, and through how many rooms and halls."""
    world, level = seeker.world, seeker.position.level
    here = [(item, at) for item, on, at in riches(world) if on == level]
    here.sort(key=lambda each: (-xp_of(world, each[0]), distance_to(seeker, each[1])))
    for _, at in here[:count]:
        path = world.open_plan(level).route(seeker.square, at) or []
        chambers = list(groupby(room_at(site_of(world), level, square) for square in path))
        world.emit(TreasureSensed(seeker.id, bearing_of(seeker, at), len(chambers)))
