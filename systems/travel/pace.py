"""How fast the party goes: on foot, in the saddle, in a cart and on the water."""

from components.travel import Journey, Way
from maps.grid import Square
from systems.company import company, vehicles_of
from systems.creature import Creature
from systems.effects.hooks import adjusted
from systems.movement.speed import unhindered_speed
from systems.pets.saddle_room import can_be_ridden, room_for_riders
from systems.travel.party import is_along, journey_of, region_of
from systems.village.vehicles import has_a_boat, teams_of
from systems.world import World

DRAGGING_SPEED = 3  # with a vehicle that has lost its team


def slowest_speed(world: World) -> int:
    """The slowest humans ride, on each big beast that has room and in each vehicle for as many as fit."""
    members, vehicles, teams = company(world), vehicles_of(world), teams_of(world)
    hauling = {animal for team in teams.values() for animal in team}
    beasts = [each for each in members if each.body.type != "human"]
    seats = sum(can_be_ridden(each) for each in beasts if each.id not in hauling)
    seats += sum(room_for_riders(each) for each in vehicles if teams.get(each.id))
    escorted = [world.library.creatures[id].speed for id in journey_of(world).escorted]
    walkers = sorted([unhindered_speed(each) for each in members if each.body.type == "human"] + escorted)
    dragging = [DRAGGING_SPEED for each in vehicles if each.id not in teams]
    paces = [unhindered_speed(each) if each.id in hauling else _speed_under_a_rider(each) for each in beasts]
    return min([*walkers[seats:], *paces, *dragging])


def _speed_under_a_rider(beast: Creature) -> int:
    owner, speed = beast.world.handles.get(beast.allegiance.owner), unhindered_speed(beast)
    return adjusted("road_mount_speed", owner, speed) if owner and speed and can_be_ridden(beast) else speed


def is_slowed_by_water(world: World, here: Square, there: Square) -> bool:
    """Going upstream, or into a river's hex with no boat. A road has bridges, and the bank downstream is free."""
    region = region_of(world)
    if is_along(region.roads, here, there, both_ways=True) or is_along(region.rivers, here, there):
        return False
    fording = any(there in river for river in region.rivers) and not has_a_boat(world)
    return fording or is_along(region.rivers, there, here)


def speeding_way(world: World, steps: list[tuple[Square, Square]]) -> Way | None:
    """A road that all the steps are on, or a river that bears a boat down them."""
    region = region_of(world)
    if all(is_along(region.roads, *step, both_ways=True) for step in steps):
        return "road"
    return "river" if has_a_boat(world) and all(is_along(region.rivers, *step) for step in steps) else None


def delay(journey: Journey, hexes: int) -> None:
    """They come off today's march or, if that is done, off tomorrow's."""
    if journey.day.hexes_left:
        journey.day.hexes_left = max(journey.day.hexes_left - hexes, 0)
    else:
        journey.hexes_owed += hexes
