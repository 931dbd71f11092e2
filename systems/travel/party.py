"""The party on the road, and the tables that it travels by."""

from itertools import pairwise

from components.base import Entity
from components.travel import Fellow, Journey, Place, Region
from content.schema.travel import Habitat, Meetings, Role, TravelTable
from maps.grid import Square
from systems.company import company, crows_of, stores
from systems.conditions import cure, ended_by_getting_up
from systems.creature import Creature
from systems.effects.hooks import has_flag
from systems.inventory.items import tags_of
from systems.world import TABLE, World

ON_THE_ROAD = ("travel",)


def travel_table(world: World) -> TravelTable:
    return world.library.table("travel", TravelTable)


def meetings_table(world: World) -> Meetings:
    return world.library.table("meetings", Meetings)


def journey_of(world: World) -> Journey:
    return world.get(TABLE, Journey)


def region_of(world: World) -> Region:
    return world.get(TABLE, Region)


def habitat_at(world: World, at: Square) -> Habitat:
    return region_of(world).habitats[at[1]][at[0]]


def is_in_region(region: Region, at: Square) -> bool:
    return 0 <= at[1] < len(region.habitats) and 0 <= at[0] < len(region.habitats[0])


def is_along(lines: list[list[Square]], here: Square, there: Square, both_ways: bool = False) -> bool:
    return any(
        pair == (here, there) or (both_ways and pair == (there, here)) for line in lines for pair in pairwise(line)
    )


def places_at(world: World, at: Square) -> list[tuple[Entity, Place]]:
    return [(entity, place) for entity, place in world.all(Place) if place.at == at]


def humans_of(world: World) -> list[Creature]:
    return [each for each in company(world) if each.body.type == "human"]


def in_the_role(world: World, role: Role) -> list[Creature]:
    tasks, present = travel_table(world).tasks, company(world)
    takers = [world.handles.get(d.who) for d in journey_of(world).duties if d.task and tasks[d.task].role == role]
    return [taker for taker in takers if taker and taker in present]


def fellows_of(world: World) -> list[Creature]:
    return [world.handles[entity] for entity, _ in world.all(Fellow) if not world.handles[entity].health.dead]


def rouse(members: list[Creature]) -> None:
    """All wake, and those who can get to their feet."""
    for member in members:
        for condition in ended_by_getting_up(member):
            cure(member, condition)


def spokesman(world: World) -> Creature:
    """The crow who is asked on the party's behalf: one that a person plays, that will talk, and that is sharpest."""
    return max(crows_of(world), key=lambda crow: (crow.allegiance.played, _will_talk(crow), crow.loadout.mind))


def _will_talk(crow: Creature) -> bool:
    return not (has_flag(crow, "withdrawn") or has_flag(crow, "mute"))


def party_items(world: World, tag: str) -> list[Entity]:
    return [item for item in stores(spokesman(world)) if tag in tags_of(world, item)]
