"""What magic sends to another dungeon lies there, waiting to be found."""

from components.base import Entity
from components.delve import Site
from components.items import Corpse
from components.site import Light
from components.travel import Journey, Place
from systems.inventory.carrying import destroy, detach, lay
from systems.snapshot import bring_back, put_away
from systems.world import World


def mislay(world: World, items: list[Entity]) -> None:
    """With no other dungeon to go to they are lost, as a body or a conjured thing always is."""
    journey = world.single(Journey)
    here = journey.inside if journey else None
    dungeons = [place for entity, place in world.all(Place) if place.kind == "dungeon" and entity != here]
    sent = []
    for item in items:
        if dungeons and not world.find(item, Corpse) and world.items[item].origin != "conjured":
            detach(world, item)
            world.remove(item, Light)
            sent.append(item)
        else:
            destroy(world, item)
    if sent:
        dungeons[world.generation.die(len(dungeons)) - 1].mislaid.append(put_away(world, sent))


def strew_mislaid(world: World, place: Place, site: Site) -> None:
    """Each lot lies somewhere on the first level, on dry ground that leads to the way in."""
    for lot in place.mislaid:
        board = world.open_plan(0)
        ground = board.region(board.mask_of(site.entrances)) & ~board.liquid
        for each in world.objects:
            ground &= ~each.mask
        squares = board.squares(ground) or site.entrances
        square = squares[world.generation.die(len(squares)) - 1]
        for item in bring_back(world, lot):
            lay(world, item, 0, square)
    place.mislaid = []
