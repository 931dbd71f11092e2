"""The party on a delve: who is in it, where it is, and what it has to hand."""

from collections.abc import Iterable

from components.base import NOBODY, Entity
from components.creature import PARTY
from components.delve import Delve, Site
from components.site import NOWHERE
from content.schema.dungeon import Aids, Room
from maps.grid import Square
from systems.creation.crows import power_of
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import granted, has_flag
from systems.inventory.items import tags_of
from systems.inventory.slots import carried
from systems.map_memory import explored
from systems.power_roll import Trial, odds
from systems.world import TABLE, World

NEW_CROW = 3  # in power
PATCH = 6  # outside rooms, places are patches this many squares across


def delve_of(world: World) -> Delve:
    return world.get(TABLE, Delve)


def site_of(world: World) -> Site:
    return world.get(TABLE, Site)


def party_of(world: World) -> list[Creature]:
    """All who are on its side, on a delve or not."""
    return [each for each in world.creatures if each.allegiance.side == PARTY]


def members(world: World) -> list[Creature]:
    """Those alive and inside, in marching order."""
    return [
        each
        for id in delve_of(world).party
        if (each := world.handles.get(id))
        and not (each.health.dead or each.allegiance.gone or each.position.level == NOWHERE)
    ]


def leader_of(world: World) -> Creature | None:
    """The first in the order who can act, and whom a person plays if a person plays any."""
    able = [each for each in members(world) if each.conscious and not each.allegiance.owner]
    return next((each for each in able if each.allegiance.played), able[0] if able else None)


def marching_with(actor: Creature) -> list[Creature]:
    """The actor, then those who go where it goes and lend it their hands and gear. In a fight there are none."""
    delve = actor.world.single(Delve)
    if delve is None or actor.world.fight or actor.allegiance.side != PARTY:
        return [actor]
    level = actor.position.level
    others = [e for e in members(actor.world) if e is not actor and e.position.level == level and e.conscious]
    return [actor, *(each for each in others if each.id not in delve.staying)]


def is_misshapen(creature: Creature) -> bool:
    """In a borrowed shape that cannot open a door, or that does not fit through one."""
    awkward = creature.span > 1 or has_flag(creature, "handless")
    return awkward and bool(creature.ties.lasting) and not creature.allegiance.owner


def hands_with(actor: Creature) -> list[Creature]:
    return [each for each in marching_with(actor) if each is actor or each.body.type == "human"]


def gear_with(actor: Creature, tags: Iterable[str]) -> list[Entity]:
    """The items at hand that have one of the tags."""
    wanted = frozenset(tags)
    if not wanted:
        return []
    return [item for each in marching_with(actor) for item in carried(each) if _serves(each, item, wanted)]


def _serves(holder: Creature, item: Entity, wanted: frozenset[str]) -> bool:
    tags = tags_of(holder.world, item)
    context = Context(holder, None, tags, item=item)
    return bool(wanted & tags) or any(granted(f"serves_as_{tag}", context) for tag in wanted)


def first_gear(actor: Creature, tags: Iterable[str]) -> Entity:
    return next(iter(gear_with(actor, tags)), NOBODY)


def best_of(tests: Iterable[Trial]) -> Trial | None:
    return min(tests, key=lambda test: odds(test, expertise=True).t1, default=None)


def aids_of(world: World) -> Aids:
    return world.library.table("dungeon_aids", Aids)


def crows_worth(party: Iterable[Creature]) -> float:
    """How many new crows they are the equal of. Pets are not counted."""
    return sum(power_of(each) for each in party if not each.allegiance.owner) / NEW_CROW


def known_squares(world: World, level: int) -> int:
    return explored(world, PARTY, level)


def bearing_of(observer: Creature, square: Square) -> Square:
    """The nearest of the eight directions."""
    dx, dy = square[0] - observer.square[0], square[1] - observer.square[1]
    far = max(abs(dx), abs(dy), 1)
    return round(dx / far), round(dy / far)


def halt(world: World, reason: str) -> None:
    """Stops the march, if there is one, for the first reason given."""
    if delve := world.single(Delve):
        delve.halt = delve.halt or reason


def room_at(site: Site, level: int, square: Square) -> Room | None:
    x, y = square
    for room in site.rooms[level]:
        if 0 <= x - room.at[0] < room.size[0] and 0 <= y - room.at[1] < room.size[1]:
            return room
    return None


def room_key(level: int, room: Room) -> str:
    return f"{level} room {room.at}"


def place_key(site: Site, level: int, square: Square) -> str:
    """Names the room, or the stretch of passage, that a square is in."""
    room = room_at(site, level, square)
    return room_key(level, room) if room else f"{level} passage {square[0] // PATCH} {square[1] // PATCH}"


def room_mask(world: World, level: int, room: Room, margin: int = 0) -> int:
    (x, y), (across, down) = room.at, room.size
    return world.board(level).rectangle(x - margin, y - margin, x + across + margin, y + down + margin)
