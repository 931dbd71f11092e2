"""Going into a dungeon or a ruin, and coming out."""

import zlib

from msgspec.structs import replace

from components.base import NOBODY, Entity, Resolution
from components.delve import LastDelve
from components.items import Corpse, Item
from components.travel import Journey, Place
from maps.generator.dungeons import FULL_SIZE, generate
from maps.loading import load_map
from maps.mapfile import MapFile
from systems.advancement.experience import claim_loot
from systems.company import company, crows_of
from systems.delve.party import crows_worth, site_of
from systems.delve.progress import rooms_entered, warnings_heeded
from systems.delve.sites import raise_site
from systems.delve.storing import bring_site_back, put_site_away
from systems.delve.visit import begin_delve
from systems.inventory.items import card_of
from systems.travel.fellows import part_company
from systems.travel.miasma import leave_the_miasma
from systems.travel.mislaid import strew_mislaid
from systems.travel.party import fellows_of, journey_of, region_of
from systems.village.lost import note_lost, reconcile
from systems.village.tables import home_of
from systems.village.treasury import belongings
from systems.world import TABLE, World

SLIM_PICKINGS = 25  # gc
ROOMS_OF_A_RUIN = 3
SEEDS = 1_000_000


def go_into(world: World, entity: Entity) -> Resolution[None]:
    """Its packs are sized for the first party to come, and stay so."""
    journey, place = journey_of(world), world.get(entity, Place)
    party = sorted(company(world) + fellows_of(world), key=lambda each: not each.is_crow)  # a new crow still leads
    present = set(world.entities())
    if place.site:
        bring_site_back(world, zlib.decompress(place.site))
    else:
        raise_site(world, _map_of(world, place), crows_worth(company(world)), place.danger)
    if place.kind == "ruin":  # which lies open to the day's dangers
        site_of(world).dungeon = replace(site_of(world).dungeon, encounter_number=journey.day.by_day)
    strew_mislaid(world, place, site_of(world))
    reconcile(world, (each for each in world.entities() if each not in present))
    journey.inside, place.site, place.rooms_seen = entity, b"", rooms_entered(world)[0]
    if place.kind == "dungeon":
        yield from leave_the_miasma(world)
    begin_delve(world, party, journey.settings)


def _map_of(world: World, place: Place) -> MapFile:
    if place.map:
        return load_map(place.map)
    rooms = ROOMS_OF_A_RUIN if place.kind == "ruin" else FULL_SIZE + world.generation.die(4) + place.danger
    return generate(world.library, world.generation.die(SEEDS), place.theme, place.danger, rooms, place.name)


def come_out(world: World, journey: Journey) -> None:
    """The loot earns its XP at the door. The site is kept as it was left, with whoever fell in it."""
    place, last = world.get(journey.inside, Place), world.get(TABLE, LastDelve)
    if crows := crows_of(world):
        in_found_purses = sum(world.items[each].coins for each in last.haul)  # which their worth includes
        claim_loot(world, last.haul, crows, last.coins - in_found_purses)
        place.spent = last.rooms == last.of_rooms or (last.rooms == place.rooms_seen and last.loot_gc < SLIM_PICKINGS)
        place.only_a_lair_left = last.rooms + warnings_heeded(world) >= last.of_rooms
    part_company(world, last.coins)
    owned = set(belongings(world))
    left = [item for item, _ in world.all(Item) if item not in owned]
    dead = [world.handles.get(corpse.of) for item, corpse in world.all(Corpse) if item not in owned]
    away = {item for _, each in world.all(Place) for item in each.items}
    place.bodies = [each.body.name for each in dead if each and each.is_crow and each.position.level >= 0]
    note_lost(world, (item for item in left if item not in away))
    uniques = {world.items[item].card for item in left if card_of(world, item).xp}
    home_of(world).placed = sorted(uniques.union(home_of(world).placed))
    place.site = zlib.compress(put_site_away(world))
    journey.inside, journey.homeward = NOBODY, True
    region_of(world).delves += 1
    home_of(world).delves_away += 1
