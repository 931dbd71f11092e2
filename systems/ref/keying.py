"""Rulings on what a map keys: its rooms, packs, loot and features."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from components import ref as r
from components.base import NOBODY, Entity, Resolution
from components.creature import PARTY
from components.delve import Fixture, Pack
from components.delve_events import PlaceEntered
from components.site import Door, Position
from content.schema.dungeon import Group, Loot
from maps.grid import Square
from maps.layout import exits_of
from systems.creation.naming import number_namesakes
from systems.creature import Creature
from systems.delve.encounters import PRINTED_PARTY
from systems.delve.fixtures import answers_to, fixtures_on, mask_under, send, set_state, squares_under, states_of, unfit
from systems.delve.party import crows_worth, party_of, room_at, room_key, site_of
from systems.delve.sites import fit_doors, key_site, raise_feature
from systems.inventory.carrying import lay
from systems.ref.table import needs_floor, ruling, table_of, targets_of
from systems.world import World


def furnish(world: World) -> None:
    """Keys the table's map, which is raised already. Its packs are sized for the party, and are the Ref's to play."""
    table, before = table_of(world), set(world.handles)
    site = key_site(world, table.map, crows_worth(party_of(world)) or PRINTED_PARTY)
    for index, level in enumerate(table.map.all_levels):
        world.levels[index].exits, site.ways_out[index] = exits_of(level), exits_of(level)
        for note in level.notes:
            world.create(r.Jotting(note.text), Position(*note.at, level=index))
    newcomers = [each for each in world.handles.values() if each.id not in before and each.body.type != "object"]
    for creature in newcomers:
        creature.allegiance.played = True
    number_namesakes(newcomers, world.handles.values())
    table.packs = {entity: roster_of(world, pack) for entity, pack in world.all(Pack)}


def roster_of(world: World, pack: Pack) -> list[tuple[str, Square]]:
    members = (world.handles[each] for each in pack.members)
    return [(each.body.card, each.square) for each in members if not each.health.dead and each.allegiance.side != PARTY]


def keyed_packs(world: World, level: int) -> list[Entity]:
    """The pack that came of each of the level's groups, or `NOBODY`."""
    table, at_home = table_of(world), defaultdict[Square, list[Entity]](list)
    for entity, pack in reversed(world.all(Pack)):
        if pack.level == level and entity in table.packs:
            at_home[pack.home].append(entity)
    return [at_home[each.at].pop() if at_home[each.at] else NOBODY for each in table.map.all_levels[level].groups]


def keyed_group(creature: Creature) -> tuple[Entity, Group] | None:
    """Its pack and how that is keyed, if it is with one."""
    world, level = creature.world, creature.position.level
    pairs = zip(keyed_packs(world, level), table_of(world).map.all_levels[level].groups, strict=True)
    return next(((pack, group) for pack, group in pairs if pack and creature.id in world.get(pack, Pack).members), None)


def rekey_group(world: World, pack: Entity, group: Group) -> None:
    """Call before the pack's home is moved."""
    level = world.get(pack, Pack).level
    packs, groups = keyed_packs(world, level), list(table_of(world).map.all_levels[level].groups)
    index = packs.index(pack) if pack in packs else len(groups)
    groups[index : index + 1] = [group]
    rekey(world, level, groups=tuple(groups))


def rekey(world: World, level: int, **lists: Any) -> None:
    table = table_of(world)
    if level:
        lower = list(table.map.levels)
        lower[level - 1] = replace(lower[level - 1], **lists)
        table.map = replace(table.map, levels=tuple(lower))
    else:
        table.map = replace(table.map, **lists)


def key_loot(world: World, level: int, loot: Loot) -> None:
    keyed = table_of(world).map.all_levels[level]
    rekey(world, level, loot=(*keyed.loot, loot))


def unkey(world: World, level: int, squares: Collection[Square]) -> None:
    keyed = table_of(world).map.all_levels[level]
    loot = tuple(each for each in keyed.loot if each.at not in squares)
    rekey(world, level, loot=loot, features=tuple(each for each in keyed.features if each.at not in squares))


def dismantle(world: World, entity: Entity) -> None:
    """It is a feature no longer."""
    if fixture := world.find(entity, Fixture):
        for item in fixture.contents:
            world.delete(item)
        unfit(world, entity)


def fit_door(world: World, door: Entity) -> None:
    """Makes a door a feature afresh, with its lock and whatever is keyed on its square."""
    dismantle(world, door)
    level = world.get(door, Position).level
    fit_doors(world, site_of(world), [door], table_of(world).map.all_levels[level].features)


def _is_taken(world: World, command: r.RefFeature) -> str | None:
    keyed = table_of(world).map.all_levels[command.level].features
    return "feature_there" if any(each.at == command.at for each in keyed) else needs_floor(world, command)


@ruling(r.RefFeature, unless=_is_taken)
def lay_feature(world: World, command: r.RefFeature) -> None:
    """On a door's square, it is part of that door."""
    level, spec = command.level, command.feature
    keyed = table_of(world).map.all_levels[level]
    rekey(world, level, features=(*keyed.features, spec))
    doors = ((entity, world.get(entity, Position)) for entity, _ in world.all(Door))
    if door := next((entity for entity, at in doors if (at.x, at.y, at.level) == (*spec.at, level)), None):
        fit_door(world, door)
    else:
        raise_feature(world, site_of(world), spec, level)


@ruling(r.RefFeatureState)
def set_feature_state(world: World, command: r.RefFeatureState) -> None:
    set_state(world, command.feature, command.state, command.on)


@ruling(r.RefEmpty)
def empty(world: World, command: r.RefEmpty) -> None:
    fixture = world.get(command.feature, Fixture)
    for item in fixture.contents:
        lay(world, item, fixture.level, squares_under(world, command.feature)[0])
    fixture.contents = []


@ruling(r.RefSpring)
def spring(world: World, command: r.RefSpring) -> Resolution[None]:
    event = next(
        (each for each in ("enter", "open", "touched", "taken") if answers_to(world, command.feature, each)), "near"
    )
    for creature in targets_of(world, command):
        yield from send(creature, command.feature, event)


def trap_underfoot(walker: Creature) -> Entity:
    """One that is armed, that a step sets off, and that the party has not spotted."""
    world = walker.world
    for entity in fixtures_on(world, walker.position.level):
        if mask_under(world, entity) & walker.mask and answers_to(world, entity, "enter"):
            states = states_of(world, entity)
            if "armed" in states and "spotted" not in states:
                return entity
    return NOBODY


def describe_the_room(member: Creature) -> None:
    """The first time that one of the party is in it."""
    world, level = member.world, member.position.level
    site = site_of(world)
    if (room := room_at(site, level, member.square)) and room_key(level, room) not in site.entered:
        site.entered.append(room_key(level, room))
        world.emit(PlaceEntered(NOBODY, room.name, room.text))
