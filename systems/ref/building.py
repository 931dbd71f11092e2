"""Rulings on the ground: its squares, walls, doors, lamps and notes."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from components import ref as r
from components.base import Component, Entity, Resolution
from components.creature import PARTY, Memory
from components.delve import Fixture
from components.items import Item
from components.site import NOWHERE, Door, Light, Position
from maps.grid import Edge, Square
from maps.layout import terrain_of
from maps.terrain import FLOOR, WALL, Terrain
from systems.creation.bodies import place, position
from systems.creation.deploying import deploy
from systems.creation.levels import raise_map
from systems.delve.party import party_of, site_of
from systems.delve.storing import put_site_away
from systems.holds import release, release_victims
from systems.inventory.carrying import destroy
from systems.lasting import expire
from systems.perception import memory_of
from systems.phases import phase_of
from systems.ref.keying import dismantle, fit_door, furnish, unkey
from systems.ref.stairs import remove_stairs
from systems.ref.table import light_up, needs_floor, ruling, square_of, table_of
from systems.space import nearest_free
from systems.world import World


def fixtures(world: World, level: int) -> list[tuple[Entity, Position]]:
    """All that has a place on a level and is not a creature."""
    return [(entity, at) for entity, at in world.all(Position) if at.level == level and entity not in world.handles]


def fixture_at(world: World, level: int, square: Square, kind: type[Component]) -> Entity | None:
    there = (entity for entity, at in fixtures(world, level) if (at.x, at.y) == square)
    return next(
        (
            entity
            for entity in there
            if world.find(entity, kind) and not world.find(entity, Item) and not world.find(entity, Fixture)
        ),
        None,
    )


def _clear(world: World, level: int, squares: Collection[Square], edges: Collection[Edge] = ()) -> None:
    for entity, at in fixtures(world, level):
        door = world.find(entity, Door)
        if (at.x, at.y, door.side) in edges if door and door.side else (at.x, at.y) in squares:
            if world.find(entity, Item):
                destroy(world, entity)
            else:
                dismantle(world, entity)
                world.delete(entity)
    unkey(world, level, squares)
    remove_stairs(world, level, squares)
    _set_exits(world, level, [at for at in world.levels[level].exits if at not in squares])


def _set_exits(world: World, level: int, exits: list[Square]) -> None:
    world.levels[level].exits, site_of(world).ways_out[level] = exits, list(exits)


def _reshape(world: World, level: int, terrain: Terrain) -> None:
    """Whoever no longer fits steps aside, and whoever stood on the floor still does."""
    here = [each for each in world.creatures + world.objects if each.position.level == level]
    aloft = [each.position.z - each.board.elevation(*each.square, each.span) for each in here]
    world.levels[level].terrain = terrain
    world.reshape()
    for creature, height in zip(here, aloft, strict=True):
        if creature.board.fits(creature.span) & creature.board.mask(*creature.square):
            position(creature, creature.square, level)
        else:
            square = nearest_free(creature, creature.square)
            place(creature, square or (0, 0), level if square else NOWHERE)
        creature.position.z += height


def _on_map(terrain: Terrain, squares: Iterable[Square]) -> set[Square]:
    return {at for at in squares if terrain.holds(*at)}


def _leaves_no_room(world: World, command: r.RefPaint) -> str | None:
    board = world.board(command.level)
    left = board.floor & ~board.mask_of(command.squares) if command.char == WALL else board.everywhere
    return None if left.bit_count() > sum(each.span**2 for each in world.creatures) else "no_room_left"


@ruling(r.RefPaint, unless=_leaves_no_room)
def paint(world: World, command: r.RefPaint) -> None:
    terrain = world.levels[command.level].terrain
    squares, rows = _on_map(terrain, command.squares), [list(row) for row in terrain.rows]
    for x, y in squares:
        rows[y][x] = command.char
    if command.char == WALL:
        _clear(world, command.level, squares)
    _reshape(world, command.level, replace(terrain, rows=tuple(map("".join, rows))))


@ruling(r.RefRaise)
def raise_floor(world: World, command: r.RefRaise) -> None:
    terrain = world.levels[command.level].terrain
    _reshape(world, command.level, terrain.with_height(_on_map(terrain, command.squares), command.height))


@ruling(r.RefWall)
def build_wall(world: World, command: r.RefWall) -> None:
    """It leaves a way for any door that is in its line."""
    terrain = world.levels[command.level].terrain
    doors = {(at.x, at.y, d.side) for e, at in fixtures(world, command.level) if (d := world.find(e, Door))}
    _reshape(world, command.level, terrain.with_edges({*terrain.edges, *command.edges}.difference(doors)))


@ruling(r.RefErase)
def erase(world: World, command: r.RefErase) -> None:
    terrain = world.levels[command.level].terrain
    _clear(world, command.level, set(command.squares), set(command.edges))
    _reshape(world, command.level, terrain.with_edges(set(terrain.edges) - set(command.edges)))


def door_at(world: World, level: int, square: Square, side: str | None) -> Entity | None:
    there = (entity for entity, at in fixtures(world, level) if (at.x, at.y) == square)
    return next((entity for entity in there if (door := world.find(entity, Door)) and door.side == side), None)


@ruling(r.RefDoor)
def hang_door(world: World, command: r.RefDoor) -> None:
    (x, y), side, terrain = square_of(command), command.door.side, world.levels[command.level].terrain
    entity = door_at(world, command.level, (x, y), side) or world.create(Position(x, y, level=command.level))
    before = world.find(entity, Door)
    world.add(entity, replace(command.door))
    if side:
        terrain = terrain.with_edges(set(terrain.edges) - {(x, y, side)})
    elif terrain.at(x, y) == WALL:
        terrain = terrain.with_square(x, y, FLOOR)
    _reshape(world, command.level, terrain)
    if not before or (before.kind, before.locked) != (command.door.kind, command.door.locked):
        fit_door(world, entity)


def _set_down(world: World, command: r.Ruling, thing: Component) -> None:
    """In place of any of its kind that is there."""
    square = square_of(command)
    entity = fixture_at(world, command.level, square, type(thing))
    world.add(entity or world.create(Position(*square, level=command.level)), thing)


@ruling(r.RefLamp, unless=needs_floor)
def set_lamp(world: World, command: r.RefLamp) -> None:
    _set_down(world, command, Light(command.bright, command.dim))


@ruling(r.RefNote)
def jot(world: World, command: r.RefNote) -> None:
    _set_down(world, command, r.Jotting(command.text, command.shown))


@ruling(r.RefExit, unless=needs_floor)
def toggle_exit(world: World, command: r.RefExit) -> None:
    exits, square = world.levels[command.level].exits, square_of(command)
    _set_exits(world, command.level, [at for at in exits if at != square] if square in exits else [*exits, square])


@ruling(r.RefAmbient)
def set_ambient(world: World, command: r.RefAmbient) -> None:
    world.levels[command.level].light = command.light
    world.note(Light)
    world.reshape()
    light_up(world)


def _crops_everyone_out(world: World, command: r.RefReframe) -> str | None:
    board = world.board(command.level)
    outside = board.everywhere & ~board.rectangle(0, 0, command.width, command.height)
    return _leaves_no_room(world, r.RefPaint(tuple(board.squares(outside)), WALL, level=command.level))


@ruling(r.RefReframe, unless=_crops_everyone_out)
def reframe(world: World, command: r.RefReframe) -> None:
    """What was remembered of the level is forgotten, since its squares are numbered anew."""
    level = world.levels[command.level]
    terrain = level.terrain.resized(command.width, command.height)
    placed = {(at.x, at.y) for _, at in fixtures(world, command.level)}.union(level.exits)
    for each in site_of(world).stairs:
        placed |= {at for index, at in ((each.level, each.at), (each.to_level, each.to)) if index == command.level}
    lost = placed - _on_map(terrain, placed)
    _clear(world, command.level, lost, [(x, y, side) for x, y in lost for side in ("n", "w")])
    level.art = command.art
    for _, memory in world.all(Memory):
        memory.last_seen.clear()
        (memory.explored or {}).pop(command.level, None)
    _reshape(world, command.level, terrain)


def _cannot_change_map(world: World, command: r.RefChangeMap) -> str | None:
    if phase_of(world) != "table":
        return "in_a_fight" if world.fight else "not_now"
    floor = sum(len(row) - row.count(WALL) for row in terrain_of(command.map).rows)
    return "no_room_left" if floor < len(party_of(world)) else None


@ruling(r.RefChangeMap, unless=_cannot_change_map)
def change_map(world: World, command: r.RefChangeMap) -> Resolution[None]:
    table, party = table_of(world), party_of(world)
    for zone in list(world.zones):
        yield from expire(world, zone)
    for member in party:
        release(member)
        release_victims(member)
    put_site_away(world)
    for memory in world.memories.values():
        memory.last_seen.clear()
    memory_of(world, PARTY).explored, table.map = {}, command.map
    raise_map(world, command.map)
    board = world.board(0)
    deploy(party, command.map.starts.party or world.levels[0].exits or board.squares(board.everywhere)[:1])
    furnish(world)
    light_up(world)
