"""A creature that walks to the thing that it wants, through whatever doors are in its way."""

from components.base import Entity, Resolution
from components.creature import PARTY
from components.delve import Fixture, Hoard, Pack
from components.site import Door, Position
from content.vocabulary.core_steps import Call
from maps.grid import Square
from systems.awareness import make_noise
from systems.combat.turns import leave
from systems.creature import Creature
from systems.delve.fixtures import approaches_of, named, send
from systems.delve.obsessions import burst
from systems.delve.packs import living, pack_of, send_on
from systems.doors import is_beside, squares_of
from systems.effects.context import Context
from systems.effects.coveting import make_off_with
from systems.effects.registry import call
from systems.inventory.items import tags_of
from systems.movement.routes import passable_board
from systems.space import distance_to, reaches
from systems.world import World, opens_freely

FARTHEST = 400  # steps


def _stores(world: World) -> list[tuple[Entity, list[Entity]]]:
    return [(e, each.contents) for e, each in world.all(Fixture)] + [(e, each.items) for e, each in world.all(Hoard)]


def _sought(seeker: Creature) -> tuple[Entity, Square] | None:
    """The nearest thing on its level that one of its approaches needs, whoever or whatever holds it."""
    world, found = seeker.world, []
    wanted = {tag for each in approaches_of(world, seeker.id) for tag in each.needs}
    kept_in = {item: store for store, items in _stores(world) for item in items}
    for item, state in world.items.items():
        keeper = state.holder or kept_in.get(item, item)
        at = world.find(keeper, Position) if keeper != seeker.id and wanted & tags_of(world, item) else None
        if at and at.level == seeker.position.level:
            found.append((distance_to(seeker, (at.x, at.y)), item, (at.x, at.y)))
    return min(found)[1:] if found else None


def _make_for(seeker: Creature, pack: Pack, goal: Square) -> Resolution[bool]:
    """Up to the first door that will not open, if there is no way round. False if there is no way at all."""
    world, board = seeker.world, seeker.world.open_plan(pack.level)
    if passable_board(seeker).region(seeker.mask) & board.mask(*goal):
        send_on(world, pack, "hunt", goal)
        return True
    rings = board.flood(*seeker.square, FARTHEST, cliffs=True)
    if not (ends := board.squares(rings[-1] & board.mask(*goal) or rings[-1] & board.around(*goal, 1, 1))):
        return False
    path = [seeker.square, *board.path(rings, ends[0], cliffs=True)]
    shut = [e for e, door in world.all(Door) if not (door.open or opens_freely(door))]
    doorways = [(e, squares_of(world, e)) for e in shut if world.get(e, Position).level == pack.level]
    in_the_way = [(max(map(path.index, squares)), e) for e, squares in doorways if set(squares) <= set(path)]
    steps, door = min(in_the_way, default=(len(path), None))
    if door and is_beside(seeker, door):
        yield from burst(seeker, door)
        yield from make_noise(world, pack.level, seeker.square, long=True)
    send_on(world, pack, "hunt", path[steps - 1])
    return True


@call("seek")
def _seek(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    world = context.actor.world
    for seeker in filter(None, map(world.handles.get, named(context, ""))):
        if world.fight or not seeker.conscious or (pack := pack_of(seeker)) is None:
            continue
        if sought := _sought(seeker):
            item, square = sought
            if not reaches(seeker, square, seeker.reach):
                if (yield from _make_for(seeker, pack, square)):
                    continue
            elif (bearer := world.handles.get(world.items[item].holder)) and bearer.allegiance.side == PARTY:
                yield from send(bearer, seeker.id, "found")
                continue
            else:
                for items in (items for _store, items in _stores(world) if item in items):
                    items.remove(item)
                make_off_with(seeker, item)
        for each in living(world, pack):
            leave(each, "fled")
