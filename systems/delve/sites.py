"""Raising a site from its map file."""

from msgspec.structs import asdict, replace

from components.base import Entity
from components.creature import NEUTRAL
from components.delve import Fixture, Hoard, Pack, Site
from components.height import Toppleable
from components.site import Door, Light, Position
from content.errors import InputError
from content.schema.basics import SIZES, Names
from content.schema.dungeon import Feature, FeatureKind, Group, TastesByType
from maps.board import FAR, Board
from maps.grid import DIRECTIONS, SPAN_OF_SIZE, Square
from maps.mapfile import MapFile
from systems.creation.bodies import make_object
from systems.creation.levels import raise_map
from systems.creature import Creature
from systems.delve.disguises import disguise_the_sleepers
from systems.delve.fixtures import answers_to, first_of, makeup, stamina_of
from systems.delve.packs import make_pack, set_down_all
from systems.delve.stairways import mark_exits
from systems.delve.treasure import make_loot
from systems.delve.triggers import BY_STEPS, BY_THE_WORLD
from systems.delve.vetting import entrances_of, first_fault, stairways_of
from systems.delve.wardens import entrust_the_loot
from systems.doors import squares_of
from systems.inventory.carrying import lay
from systems.inventory.slots import carried
from systems.world import TABLE, World

DANGER_STEP = 0.35  # more creatures, for each level of danger past the first


def with_danger(crows: float, danger: int) -> float:
    """The party that packs are sized for."""
    return crows * (1 + DANGER_STEP * (danger - 1))


def raise_site(world: World, map: MapFile, crows: float = 4, danger: int = 1) -> Site:
    """The map and all that is keyed in it, with packs sized for a party worth so many new crows."""
    raise_map(world, map)
    return key_site(world, map, crows, danger)


def key_site(world: World, map: MapFile, crows: float = 4, danger: int = 1) -> Site:
    """What is keyed in a map that is raised already."""
    if fault := first_fault(world.library, map):
        raise InputError(fault[0], map.name)
    levels = map.all_levels
    site = Site(map.name, [each.text for each in levels], map.dungeon, danger, [each.rooms for each in levels])
    site.entrances, site.stairs = entrances_of(map), stairways_of(map)
    world.add(TABLE, site)
    for index, level in enumerate(levels):
        raised = world.levels[index]
        site.ways_out.append(
            raised.exits or ([] if index else world.board(0).squares(world.board(0).rim) or site.entrances)
        )
        doors = [each for each, _ in world.all(Door) if world.get(each, Position).level == index]
        for spec in fit_doors(world, site, doors, level.features):
            raise_feature(world, site, spec, index)
        for loot in level.loot:
            for item in make_loot(world, loot.items, loot.coins, loot.finds):
                lay(world, item, index, loot.at)
        packs = [_raise_group(world, site, group, index, with_danger(crows, danger)) for group in level.groups]
        set_down_all(world, list(filter(None, packs)))
        mark_exits(world, index)
        entrust_the_loot(world, index)
    disguise_the_sleepers(world)
    return site


def grows_with_danger(map: MapFile) -> bool:
    bands = (band for level in map.all_levels for group in level.groups for band in group.creatures)
    return bool(map.dungeon.encounters) or any(band.per_crow for band in bands)


def fit_doors(world: World, site: Site, doors: list[Entity], features: tuple[Feature, ...]) -> list[Feature]:
    """Each door becomes a feature, with any that is keyed on its square. Returns the others."""
    first_at, fitted = {each.at: index for index, each in reversed(list(enumerate(features)))}, set()
    for entity in doors:
        door, at = world.get(entity, Door), world.get(entity, Position)
        fitted.add(index := first_at.pop((at.x, at.y), None))
        spec = Feature(at=(at.x, at.y)) if index is None else features[index]
        lock = (door.lock or "lock",) if door.locked else ()
        fixture = _attach(world, site, entity, replace(spec, kind=Names((*spec.kind, door.kind, *lock))), at.level)
        fixture.state = [each for each in fixture.state if each != "locked"]
        if door.barred or door.locked:
            fixture.behind = _far_side(world, site, entity)
    return [each for index, each in enumerate(features) if index not in fitted]


def _far_side(world: World, site: Site, door: Entity) -> Square | None:
    level, squares = world.get(door, Position).level, squares_of(world, door)
    ways_in = site.entrances[:1] if level == 0 else [each.to for each in site.stairs if each.to_level == level]
    board, (x, y) = world.open_plan(level), squares[0]
    sides = squares if len(squares) == 2 else [(x + dx, y + dy) for dx, dy in DIRECTIONS[::2]]
    steps = board.distances(tuple(ways_in or squares), 1, True)
    sides = [at for at in sides if board.floor & board.mask(*at)]
    return max(sides, key=lambda at: min(steps[at[1]][at[0]], FAR), default=None)


def _attach(world: World, site: Site, entity: Entity, spec: Feature, level: int) -> Fixture:
    world.pause()
    parts = makeup(world.library, spec)
    state = list(dict.fromkeys(each for part in parts for each in part.state))
    contents = make_loot(world, spec.items, spec.coins, spec.finds)
    spec = replace(spec, items=(), coins=0, finds=())
    world.add(entity, fixture := Fixture(spec, first_of(part.name for part in parts), level, state, contents))
    if any(part.hint for part in parts) or any(answers_to(world, entity, each) for each in BY_STEPS + BY_THE_WORLD):
        site.sensitive.append(entity)
    return fixture


def _footing(board: Board, at: Square, size: int) -> tuple[int, Square]:
    """The size and corner of an object that covers a square and overlaps no wall. It is smaller if it must be."""
    span = SPAN_OF_SIZE[size]
    corners = board.squares(board.fits(span) & board.anchors_touching(board.mask(*at), span))
    return (size, max(corners, default=at)) if corners or span == 1 else _footing(board, at, size - 1)


def raise_feature(world: World, site: Site, spec: Feature, level: int) -> None:
    parts = makeup(world.library, spec)
    name, stamina = first_of(part.name for part in parts), stamina_of(parts)
    if size := first_of(part.topples or "" for part in parts):
        fitted, corner = _footing(world.open_plan(level), spec.at, SIZES.index(size))
        entity = make_object(world, name, stamina or 10 * fitted, level, corner, fitted).id
        world.add(entity, Toppleable())
    elif stamina and not any(each.attack for part in parts for each in part.approaches):
        entity = make_object(world, name, stamina, level, spec.at).id
    else:
        entity = world.create(Position(*spec.at, level=level))
    if glow := next((part.light for part in parts if part.light), None):
        world.add(entity, Light(glow.bright, glow.dim))
    _attach(world, site, entity, spec, level)


def _raise_group(world: World, site: Site, group: Group, level: int, crows: float) -> Pack | None:
    """Its creatures are off the map until it is set down."""
    world.pause()
    cards = [(band.creature, band.name) for band in group.creatures for _ in range(band.size_for(crows))]
    if not cards:
        return None
    pack = make_pack(world, cards, level, group.at, group.side)
    first = world.handles[pack.members[0]]
    tastes = world.library.table("dungeon_tastes", TastesByType).get(first.body.type)
    pack.id, pack.leash, pack.answers = group.id, group.leash, list(group.answers)
    pack.habit = "unaware" if group.state in ("alert", "contained") else group.state
    pack.sound = group.sound or (tastes.sound if tastes else "")
    pack.conduct = group.state
    hoard = make_loot(world, group.carries)
    goods = hoard.copy()
    for creature in (world.handles[each] for each in pack.members):
        creature.allegiance.tactics = group.tactics
        goods += carried(creature)
    if hoard:
        world.add(first.id, Hoard(hoard))
    innocent = group.side == NEUTRAL and first.body.type == "human"
    for item in goods:
        world.items[item].origin = "claimed" if innocent else "found"  # robbing the innocent earns no XP
    fit_talk(world, site, first, group, level)
    return pack


def fit_talk(world: World, site: Site, first: Creature, group: Group, level: int) -> None:
    """A group's first creature is a feature too, if there is any way to deal with it."""
    if group.carries or group.talk:
        talk = asdict(group.talk or FeatureKind())
        talk |= {"name": first.body.name, "kind": Names((*talk["kind"], *["bearer"] * bool(group.carries)))}
        _attach(world, site, first.id, Feature(at=group.at, **talk), level)
