"""Vehicles: the teams that haul them, and the seats in them."""

from components.base import Entity
from components.creature import PARTY, Allegiance, Body
from components.village import Vehicle
from content.schema.basics import SIZES
from content.schema.village import VehicleRow
from systems.company import company, vehicles_of
from systems.creation.bodies import embody
from systems.creation.naming import number_on_its_side
from systems.creature import Creature
from systems.effects.hooks import adjusted
from systems.village.tables import prices
from systems.world import World


def make_vehicle(world: World, kind: str) -> Creature:
    row = prices(world.library).vehicles[kind]
    body = Body(row.name, row.stamina, type="object", size=SIZES.index(row.size), speed=0, slots=row.slots, reactions=0)
    vehicle = embody(world, body, Allegiance(PARTY, PARTY))
    world.add(vehicle.id, Vehicle(kind))
    number_on_its_side(vehicle)
    return vehicle


def row_of(vehicle: Creature) -> VehicleRow:
    return prices(vehicle.world.library).vehicles[vehicle.world.get(vehicle.id, Vehicle).kind]


def has_a_boat(world: World) -> bool:
    return any(row_of(each).floats for each in vehicles_of(world))


def _can_pull(animal: Creature) -> bool:
    return sum(map(bool, animal.inventory.pack)) <= adjusted("draft_slots", animal, 0)


def teams_of(world: World) -> dict[Entity, list[Entity]]:
    """Animals that can pull are put to each vehicle in turn. One for which there are too few is left out."""
    strengths, teams = prices(world.library).pull, dict[Entity, list[Entity]]()
    free = [each for each in company(world) if each.body.type == "animal" and _can_pull(each)]
    pull = {each.id: strengths[SIZES[each.body.size]] for each in free if SIZES[each.body.size] in strengths}
    for vehicle in vehicles_of(world):
        if sum(pull.values()) >= (wanted := row_of(vehicle).team):
            teams[vehicle.id] = []
            while wanted > 0:
                teams[vehicle.id].append(animal := next(iter(pull)))
                wanted -= pull.pop(animal)
    return teams


def without_a_team(world: World) -> list[Creature]:
    teams = teams_of(world)
    return [each for each in vehicles_of(world) if each.id not in teams]


def hitch_teams(world: World) -> list[Creature]:
    """Returns the vehicles that have none."""
    teams = teams_of(world)
    for vehicle in vehicles_of(world):
        world.get(vehicle.id, Vehicle).team = teams.get(vehicle.id, [])
    return without_a_team(world)
