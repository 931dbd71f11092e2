"""Where to walk: to loot, to stairs, and on into the unknown."""

from collections.abc import Iterator

from components.base import Command
from components.delve import Stairway
from components.delve_commands import (
    Interact,
    March,
    TakeStairs,
)
from maps.board import FAR
from maps.grid import Square
from systems.creature import Creature
from systems.delve.fixtures import (
    approaches_of,
)
from systems.delve.looting import is_worth_taking, loot_on, prize
from systems.delve.party import site_of
from systems.delve.stairways import barred_by
from systems.delve.wayfinding import (
    Ways,
    known_stairs,
    stairs_at,
)
from systems.space import distance_to

WORTH_A_WALK = 10  # gc


def march_along(path: list[Square] | None) -> Iterator[Command]:
    if path:
        yield March(tuple(path))


def fetch_loot(actor: Creature, party: list[Creature], ways: Ways, farthest: int = FAR) -> Iterator[Command]:
    world, goals = actor.world, 0
    for item, at in loot_on(world, actor.position.level):
        known = actor.board.mask(*at) & ~ways.unknown & ~goals
        if known and prize(world, item) >= WORTH_A_WALK and is_worth_taking(party, item):
            goals |= ways.beside(at) if distance_to(actor, at) > 1 else actor.board.mask(*at) & ~actor.mask
    path = ways.to(goals & ~actor.mask) or []
    yield from march_along(path if len(path) <= farthest else None)


def is_barred_by(actor: Creature, danger: int) -> bool:
    """Whether the nearest way on, to unseen ground or untried stairs, lies through a danger."""
    ways = Ways(actor, careful=False)
    goals = ways.unknown | actor.board.mask_of(each.at for each in _untried_stairs(actor))
    return bool(danger and danger & actor.board.mask_of(ways.to(goals, past_the_known=True) or []))


def _untried_stairs(actor: Creature) -> list[Stairway]:
    return [e for e in known_stairs(actor) if e.level == actor.position.level and e not in site_of(actor.world).climbed]


def unbar(actor: Creature, stairs: Stairway) -> Iterator[Command]:
    """However many tries it takes."""
    if cover := barred_by(actor.world, stairs):
        for approach in sorted(approaches_of(actor.world, cover), key=lambda each: -each.worth):
            if approach.worth:
                yield Interact(cover, approach.name)


def try_stairs(actor: Creature, ways: Ways) -> Iterator[Command]:
    untried = _untried_stairs(actor)
    if (stairs := stairs_at(actor)) and stairs in untried:
        yield TakeStairs()
        yield from unbar(actor, stairs)
    yield from march_along(ways.to(actor.board.mask_of(each.at for each in untried)))
