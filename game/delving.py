"""Starting a delve that stands alone, outside any campaign."""

from collections.abc import Sequence

from msgspec.structs import replace

from components.delve import DelveSettings
from content.errors import InputError
from content.library import Library
from content.reading import Document
from content.tidying import Fault
from game.setup.mustering import muster
from game.setup.schema import Entry
from maps.checking import overpeopled
from maps.generator.dungeons import USUAL_ROOMS, generate
from maps.generator.furnishing import AnyLevel
from maps.generator.stocking import needs_stocking, stocked
from maps.mapfile import MapFile
from systems.delve.party import crows_worth
from systems.delve.sites import raise_site, with_danger
from systems.delve.vetting import crowded_out
from systems.delve.visit import begin_delve
from systems.engine import new_world
from systems.world import World


def start_delve(
    library: Library,
    seed: int,
    party: Sequence[Entry],
    map: MapFile | None = None,
    settings: DelveSettings | None = None,
    played: bool = False,
    extra: Sequence[Entry] = (),
    theme: str = "",
    danger: int = 1,
    rooms: int = USUAL_ROOMS,
    inhabitant: str = "",
) -> World:
    """With no map, one is generated from the seed; an empty one is stocked. With `played`, a person has the party.

    The dungeon's packs are sized to the party, not counting the `extra` creatures who bring up its rear.
    An `inhabitant` takes the place of every creature that is keyed in it.
    """
    world = new_world(library, seed)
    try:
        members = muster(world, [*party, *extra])
    except Fault as fault:
        raise Document(None).error(fault.error, *fault.keys) from None
    own = len(members) - sum(entry.count for entry in extra)
    for member in members:
        member.allegiance.played = played
    crows, keyed = crows_worth(members[:own]), map is not None and not needs_stocking(map)
    map = stocked(library, map, seed, theme, danger) if map else generate(library, seed, theme, danger, rooms)
    if problem := overpeopled(map, with_danger(crows, danger)):
        raise InputError(f"for this party and danger, {problem}", map.name)
    if inhabitant:
        map = replace(_peopled(map, inhabitant), levels=tuple(_peopled(each, inhabitant) for each in map.levels))
    raise_site(world, map, crows, danger)
    if keyed and (problem := crowded_out(world)):
        raise InputError(problem, map.name)
    begin_delve(world, members, settings or DelveSettings())
    world.events.clear()
    return world


def _peopled(level: AnyLevel, creature: str) -> AnyLevel:
    groups = [
        replace(group, creatures=tuple(replace(band, creature=creature) for band in group.creatures))
        for group in level.groups
    ]
    return replace(level, groups=tuple(groups))
