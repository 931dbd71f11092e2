"""What there is to show of a site: its landmarks as the party knows them, and its clock."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from components.base import NOBODY, Entity
from components.delve import Delve, Fixture, Site
from components.site import Door
from maps.grid import Square
from systems.clock import POINTS_A_DUNGEON_TURN
from systems.delve.fixtures import (
    approaches_of,
    first_of,
    fixtures_on,
    is_known,
    is_known_trap,
    mask_under,
    parts_of,
    squares_under,
    states_of,
)
from systems.delve.party import known_squares, leader_of, room_at
from systems.delve.riches import greed_percent
from systems.delve.stairways import open_stairs
from systems.world import World


class Landmark(NamedTuple):
    """Stairs and exits have no entity or words of their own: their `kind` says it all."""

    kind: Literal["feature", "danger", "up", "down", "exit"]
    at: Square
    id: Entity = NOBODY
    name: str = ""
    icon: str = ""
    text: str = ""
    spent: bool = False  # nothing is left to try


class Outlook(NamedTuple):
    turn: int
    spent: float  # of this dungeon turn; 0 unless the clock runs on points
    greed: int  # percent
    room: str
    sneaking: bool
    warned: bool  # a sign has said that something is coming


def describe(world: World, entity: Entity) -> str:
    """A feature's text, and how it looks now."""
    parts, states = parts_of(world, entity), states_of(world, entity)
    looks = {state: text for part in reversed(parts) for state, text in part.looks.items()}
    shown = [text for state, text in looks.items() if state in states and (state != "spotted" or "armed" in states)]
    return " ".join(filter(None, (first_of(part.text for part in parts), *shown)))


def _has_an_approach(world: World, entity: Entity) -> bool:
    """One that waits on a check, such as breaking down what is locked, is not counted once the thing is open."""
    is_open = "open" in states_of(world, entity)
    return any(not (is_open and each.if_.each) for each in approaches_of(world, entity))


def landmarks(
    world: World, level: int, everything: bool = False, among: Iterable[Entity] | None = None
) -> list[Landmark]:
    """Doors and creatures are left out, unless a door is known to be trapped. With `everything`, secrets too."""
    if (site := world.single(Site)) is None or level < 0:
        return []
    known, board = -1 if everything else known_squares(world, level), world.board(level)
    found = [Landmark("exit", at) for at in site.ways_out[level]]
    stairs = [each for each in site.stairs if each.level == level] if everything else open_stairs(world, level)
    found += [Landmark("down" if each.to_level > level else "up", each.at) for each in stairs]
    for entity in fixtures_on(world, level) if among is None else among:
        if not known & mask_under(world, entity, 1):
            continue
        fixture = world.get(entity, Fixture)
        danger = is_known_trap(world, entity) or "hazard" in fixture.state or (everything and "armed" in fixture.state)
        if entity in world.handles or not fixture.name or (world.find(entity, Door) and not danger):
            continue
        if everything or is_known(world, entity):
            icon, text = first_of(part.icon for part in parts_of(world, entity)), describe(world, entity)
            kind: Literal["feature", "danger"] = "danger" if danger else "feature"
            spent = not danger and bool(fixture.uses) and not _has_an_approach(world, entity)
            found += [
                Landmark(kind, at, entity, fixture.name, icon, text, spent) for at in squares_under(world, entity)
            ]
    return [each for each in found if known & board.mask(*each.at)]


def outlook(world: World) -> Outlook | None:
    delve, site = world.single(Delve), world.single(Site)
    if delve is None or site is None:
        return None
    leader, clock = leader_of(world), world.clock
    room = room_at(site, leader.position.level, leader.square) if leader else None
    spent = min(clock.points / POINTS_A_DUNGEON_TURN, 1) if clock.points_end_turns else 0
    name = room.name if room else ""
    return Outlook(clock.dungeon_turn, spent, greed_percent(world), name, delve.sneaking, bool(delve.due))
