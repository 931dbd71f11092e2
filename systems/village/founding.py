"""Making villages: the party's own, and others."""

from collections.abc import Sequence

from components.base import Entity, Resolution
from components.crafting import Stash
from components.creature import NEUTRAL, Allegiance, Body
from components.village import Home, Institution, Ledger, Village
from content.library import Library
from systems.creation.bodies import embody
from systems.creature import Creature
from systems.village.investing import new_name
from systems.village.succession import settle_in
from systems.village.tables import institutions, name_lists
from systems.village.treasury import settle_accounts
from systems.village.visiting import arrive
from systems.world import TABLE, World

ADVISED_SIXTH = "barracks"  # a lone crow needs hirelings more than anything


def possible_sixths(library: Library) -> list[str]:
    return [id for id, row in institutions(library).items() if not row.starting]


def new_village(world: World, name: str, extras: Sequence[str]) -> Entity:
    """With the five institutions that every village has, and those others, at level 1."""
    names, taken = name_lists(world.library).villages, {village.name for _, village in world.all(Village)}
    village = Village(name.strip() or world.generation.pick([each for each in names if each not in taken] or names), {})
    entity = world.create(village)
    for id, row in institutions(world.library).items():
        if row.starting or id in extras:
            village.institutions[id] = Institution(new_name(world))
    return entity


def make_village(world: World, name: str = "") -> Entity:
    """Somebody else's."""
    dice, others = world.generation, possible_sixths(world.library)
    entity = new_village(world, name, [others.pop(dice.die(len(others)) - 1) for _ in range(dice.die(6) // 2)])
    village = world.get(entity, Village)
    village.prosperity = dice.die(6) - 3
    for institution in village.institutions.values():
        institution.level = max(dice.die(6) // 2, 1)
    return entity


def found_home(
    world: World, name: str, sixth: str, crows: Sequence[Creature], connections: Sequence[str] = ()
) -> Resolution[Entity]:
    """Starts a campaign, with each crow's connection in turn. A person plays it if one plays any of the crows."""
    village, first = new_village(world, name, [sixth]), crows[0].allegiance
    allegiance = Allegiance(NEUTRAL, NEUTRAL, first.tactics, any(crow.allegiance.played for crow in crows))
    elder = embody(world, Body("The village", 1, type="object"), allegiance)
    for component in (Home(village, elder.id), Stash(), Ledger()):
        world.add(TABLE, component)
    for index, crow in enumerate(crows):
        yield from settle_in(crow, connections[index] if index < len(connections) else "")
    settle_accounts(world, "recruits")
    yield from arrive(world, village)
    return village
