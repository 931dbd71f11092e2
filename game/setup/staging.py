"""A world from a scenario."""

from msgspec.structs import replace

from components.creature import FOES, PARTY
from components.game import Dice
from components.site import Light
from content.loading import restore_library
from game.setup.mustering import muster_bands
from game.setup.placing import Band, set_down
from game.setup.schema import RANDOM, Scenario
from maps.layout import Level
from systems.combat.fight import make_sides_known, start_fight
from systems.creation.levels import raise_map
from systems.delve.sites import raise_site
from systems.engine import new_world
from systems.inventory.packing import light_the_way
from systems.inventory.slots import carried
from systems.perception import memory_of
from systems.world import TABLE, World


def rolls_its_crows(scenario: Scenario) -> bool:
    return any(entry.crow == RANDOM for entry in (*scenario.party, *scenario.foes))


def stage(scenario: Scenario, seed: int) -> World:
    """The map with everyone on it, and no fight begun. Only random crows differ with the seed."""
    world = new_world(restore_library(scenario.homebrew), seed if rolls_its_crows(scenario) else 0)
    _raise_ground(world, scenario)
    party, foes = (_bands(world, scenario, side) for side in (PARTY, FOES))
    set_down(world, scenario.map.starts, party, foes)
    for bands in (party, foes):
        _light_torches(scenario, bands)
    world.add(TABLE, Dice(seed))
    world.events.clear()
    return world


def build_fight(scenario: Scenario, seed: int, played: bool = False) -> World:
    """A fight about to begin. With `played`, a person has the party."""
    world = stage(scenario, seed)
    for creature in world.creatures:
        creature.allegiance.played = played and creature.allegiance.side == PARTY
    make_sides_known(world)
    for group in dict.fromkeys(creature.allegiance.group for creature in world.creatures):
        if all(each.awareness.state != "alert" for each in world.creatures if each.allegiance.group == group):
            memory_of(world, group).last_seen.clear()
    start_fight(world, [each for each in world.creatures if each.foes] or world.creatures, scenario.max_rounds)
    return world


def _raise_ground(world: World, scenario: Scenario) -> None:
    """A map's traps, chests and loot are in play. Its own creatures are not: the scenario says who fights."""

    def emptied(level: Level) -> Level:
        nobody = [
            replace(group, creatures=(replace(group.creatures[0], count=0, per_crow=0),)) for group in level.groups
        ]
        return replace(level, groups=tuple(nobody), light=scenario.light or level.light)

    map_ = scenario.map
    if any(level.features or level.loot for level in map_.all_levels):
        raise_site(world, replace(emptied(map_), levels=tuple(map(emptied, map_.levels))))
    else:
        raise_map(world, map_, scenario.light)


def _bands(world: World, scenario: Scenario, side: str) -> list[Band]:
    entries = getattr(scenario, side)
    bands = muster_bands(world, entries, side, getattr(scenario.tactics, side))
    return [(entry, band, (side, index)) for index, (entry, band) in enumerate(zip(entries, bands, strict=True))]


def _light_torches(scenario: Scenario, bands: list[Band]) -> None:
    side = [creature for _, creatures, _ in bands for creature in creatures]
    if scenario.torches and not any(each.world.find(item, Light) for each in side for item in carried(each)):
        in_the_dark = [each for each in side if each.world.levels[each.position.level].light == "dark"]
        light_the_way(each for each in in_the_dark if each.conscious and not each.awareness.hidden)
