"""Weighing the foes that the party has seen, and falling on those that it can beat."""

from collections.abc import Iterator

from components.base import Command
from components.creature import NEUTRAL
from components.delve_commands import (
    Ambush,
)
from maps.grid import Square, apart
from systems.creation.crows import power_of
from systems.creature import Creature
from systems.delve.ai.roving import march_along
from systems.delve.ai.wiles import set_a_trap, topple_a_statue
from systems.delve.packs import living, pack_of, packs_on
from systems.delve.party import marching_with
from systems.delve.scouting import foes_in_sight
from systems.delve.wayfinding import (
    Ways,
    sighted_here,
)
from systems.effects.worth import vitality
from systems.space import distance, distance_to

DARING = 0.62  # the share of its own power that the party will take on
EARSHOT = 10
STRIKING_DISTANCE = 6
HEALTHY_CROW = 17  # vitality


def senses_danger(actor: Creature) -> bool:
    """Whether anything that the party has heard or seen on this level is not yet accounted for."""
    world = actor.world
    return any(pack.heard and living(world, pack) for pack in packs_on(world, actor.position.level))


def menace(foes: list[Creature]) -> float:
    """One strong monster is worse than its power in weak ones, and a sleeper is half beaten."""
    return sum((each.body.power + max(each.body.power - 4, 0)) * (1 if each.conscious else 0.7) for each in foes)


def might_of(party: list[Creature]) -> float:
    return sum(power_of(each) * min(vitality(each) / HEALTHY_CROW, 1.3) for each in party if not each.allegiance.owner)


def is_near_a_terror(actor: Creature, square: Square) -> bool:
    """Within earshot of a creature that the party has seen, and could not hope to beat."""
    might = might_of(marching_with(actor))
    return any(menace([each]) > might for each in those_about(square, threats_seen(actor)))


def threats_seen(actor: Creature) -> list[tuple[Creature, Square]]:
    return [(each, at) for each, at in sighted_here(actor) if each.allegiance.side != NEUTRAL]


def those_about(square: Square, seen: list[tuple[Creature, Square]]) -> list[Creature]:
    """Who would hear a fight there."""
    return [each for each, at in seen if apart(at, square) <= EARSHOT]


def hunt(actor: Creature, party: list[Creature], farthest: int) -> Iterator[Command]:
    """It falls on what it can beat, with whatever stands near that."""
    might, seen = might_of(party), threats_seen(actor)
    for quarry, (x, y) in sorted(seen, key=lambda each: distance_to(actor, each[1])):
        if distance_to(actor, (x, y)) > farthest:
            return
        pack = those_about((x, y), seen)
        if menace(pack) > DARING * might or ((its := pack_of(quarry)) and its.truce > actor.world.clock.minute):
            continue
        in_sight = foes_in_sight(actor)
        if quarry in in_sight and distance(actor, quarry) <= STRIKING_DISTANCE:
            if all(each in pack or distance(actor, each) > distance(actor, quarry) for each in in_sight):
                yield from topple_a_statue(actor, quarry)
                yield from set_a_trap(actor, quarry)
                yield Ambush()
        else:
            path = Ways(actor, careful=False).to(actor.board.around(x, y, quarry.span, 1) & actor.board.sight(x, y))
            yield from march_along(path and path[: max(len(path) - STRIKING_DISTANCE + 1, 1)])
