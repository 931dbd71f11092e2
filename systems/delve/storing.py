"""Putting a site away between visits, and bringing it back."""

from components.base import Entity
from components.creature import PARTY, Memory
from components.delve import Fixture, Hoard, Pack, Site
from components.items import Corpse, Item
from components.lasting import LastingEffect
from components.site import NOWHERE, Level, Position
from systems.company import company
from systems.creation.bodies import place
from systems.delve.disguises import disguise_the_sleepers
from systems.delve.packs import group_of, set_down_all, survivors
from systems.snapshot import bring_back, put_away
from systems.world import TABLE, World


def _belonging_to_the_site(world: World) -> list[Entity]:
    """All that is on the map or keyed in it, but for the living company and the bodies that it carries out."""
    leaving = {each.id for each in company(world)}
    leaving |= {corpse.of for item, corpse in world.all(Corpse) if world.items[item].holder in leaving}
    for creature in (world.handles[each] for each in sorted(leaving) if each in world.handles):
        place(creature, creature.square, NOWHERE)
    packs = world.all(Pack)
    found = {entity for entity, at in world.all(Position) if at.level != NOWHERE}
    found |= {each for _, pack in packs for each in pack.members} | {entity for entity, _ in packs + world.all(Fixture)}
    found = (found - leaving) | {entity for entity, _ in world.all(Level)}
    for entity, pack in packs:
        pack.members = [each for each in pack.members if each not in leaving]
        found |= {id for id, memory in world.all(Memory) if memory.group == group_of(entity)}
    for entity in leaving:
        world.remove(entity, Fixture)
    found |= {item for _, each in world.all(Fixture) for item in each.contents}
    found |= {item for _, each in world.all(Hoard) for item in each.items}
    found |= {entity for entity, item in world.all(Item) if item.holder in found}
    return sorted(found | {entity for entity, effect in world.all(LastingEffect) if effect.bearer in found})


def put_site_away(world: World) -> bytes:
    """Once the visit is over. The company is left off the map, and the site waits as it was left, bodies and all."""
    site = world.get(TABLE, Site)
    if (memory := world.memories.get(PARTY)) and memory.explored is not None:
        site.explored, memory.explored = memory.explored, None
    entities = _belonging_to_the_site(world)
    world.remove(TABLE, Site)
    return put_away(world, [*entities, world.create(site)])


def bring_site_back(world: World, stored: bytes) -> Site:
    """Its creatures have healed, and gone back to their rooms and their habits. Wanderers have moved on."""
    entity = next(each for each in bring_back(world, stored) if world.find(each, Site))
    site = world.get(entity, Site)
    world.delete(entity)
    world.add(TABLE, site)
    site.sighted.clear()
    for _, pack in world.all(Pack):
        pack.errand, pack.goal, pack.heard, pack.passed, pack.stirred, pack.fooled = "", None, False, "", False, 0
        pack.skirted = False
        pack.members = [each for each in pack.members if not world.handles[each].allegiance.gone]
        for creature in survivors(world, pack):
            creature.health.stamina, creature.health.wounds = creature.loadout.stamina, {}
            creature.training.tallies = {per: kept for per, kept in creature.training.tallies.items() if per == "ever"}
            creature.allegiance.gone = "fled" if pack.wandering else ""
        if not pack.wandering and pack.conduct != "contained":
            pack.conduct = pack.habit
    world.regroup()
    set_down_all(world, [pack for _, pack in world.all(Pack) if not pack.wandering])
    disguise_the_sleepers(world)
    return site
