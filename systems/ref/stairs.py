"""Rulings on levels, and on the stairs between them."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from components import ref as r
from components.site import Level
from maps.grid import Square, apart
from maps.layout import terrain_of
from maps.mapfile import MAX_LEVELS, MapLevel, Stairs
from maps.terrain import FLOOR, WALL
from systems.delve.party import site_of
from systems.delve.vetting import stairways_of
from systems.ref.table import needs_floor, ruling, square_of, table_of
from systems.world import World


def _link(world: World, levels: Sequence[MapLevel], stairs: Sequence[tuple[Stairs, ...]]) -> None:
    table = table_of(world)
    top, *lower = (replace(level, stairs=own) for level, own in zip(levels, stairs, strict=True))
    table.map = replace(table.map, stairs=top.stairs, levels=tuple(lower))
    site_of(world).stairs = stairways_of(table.map)


def remove_stairs(world: World, level: int, squares: Collection[Square]) -> None:
    """Those that have either end on the squares."""

    def is_hit(index: int, each: Stairs) -> bool:
        return (index == level and each.at in squares) or (each.level == level and each.to in squares)

    levels = table_of(world).map.all_levels
    _link(world, levels, [tuple(s for s in each.stairs if not is_hit(n, s)) for n, each in enumerate(levels)])


def _too_deep(world: World, command: r.RefLevel) -> str | None:
    return "too_many_levels" if len(table_of(world).map.levels) >= MAX_LEVELS else needs_floor(world, command)


@ruling(r.RefLevel, unless=_too_deep)
def add_level(world: World, command: r.RefLevel) -> None:
    """As large as the level above, and solid rock but for a landing under the stairs."""
    table, site, above, (x, y) = table_of(world), site_of(world), world.levels[command.level], square_of(command)
    rows = (
        "".join(FLOOR if apart((across, down), (x, y)) <= 1 else WALL for across in range(above.terrain.width))
        for down in range(above.terrain.height)
    )
    level, index = MapLevel(grid="\n".join(rows)), len(table.map.all_levels)
    table.map = replace(table.map, levels=(*table.map.levels, level))
    world.create(Level(index, terrain_of(level), above.light))
    world.reshape()
    site.texts.append("")
    site.rooms.append(())
    site.ways_out.append([])
    build_stairs(world, r.RefStairs(index, (x, y), at=(x, y), level=command.level))


def _leads_nowhere(world: World, command: r.RefStairs) -> str | None:
    foot = r.Ruling(at=command.to, level=command.to_level)
    if foot.level not in world.levels or not world.levels[foot.level].terrain.holds(*command.to):
        return "off_the_map"
    return needs_floor(world, command) or needs_floor(world, foot)


@ruling(r.RefStairs, unless=_leads_nowhere)
def build_stairs(world: World, command: r.RefStairs) -> None:
    """In place of any at either end."""
    remove_stairs(world, command.level, [square_of(command)])
    remove_stairs(world, command.to_level, [command.to])
    levels = table_of(world).map.all_levels
    stairs = [each.stairs for each in levels]
    stairs[command.level] += (Stairs(square_of(command), command.to, command.to_level),)
    _link(world, levels, stairs)
