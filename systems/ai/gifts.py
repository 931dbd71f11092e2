"""What a flag would be worth to a creature over the rest of a fight, in points of damage."""

from collections.abc import Callable

from systems.ai.ranks import prefers_range
from systems.creature import Creature
from systems.light import CLEAR, DARK, gloom
from systems.movement.footing import can_fly, headroom
from systems.perception import known_foes, memory_of
from systems.space import distance, distance_to

USES_IN_A_FIGHT = 2.5  # how often a lasting effect comes into play
AN_AD = 0.7
A_BANE = 0.25  # of an attack's damage
A_FOE_FOUND, NEARBY = 3.0, 10


def _flight(bearer: Creature) -> float:
    """To shoot from where no blade reaches, or to get at a foe overhead."""
    foes, blows = known_foes(bearer), USES_IN_A_FIGHT * bearer.loadout.menace
    if can_fly(bearer) or not foes:
        return 0
    if not prefers_range(bearer):
        return blows if all(foe.position.z - bearer.position.z > bearer.loadout.threat for foe in foes) else 0
    if any(can_fly(foe) or prefers_range(foe) or foe.span + foe.loadout.threat > headroom(bearer) for foe in foes):
        return 0
    free_to_rise = all(distance(bearer, foe) > foe.loadout.threat for foe in foes)
    return USES_IN_A_FIGHT * sum(foe.loadout.menace for foe in foes) / len(bearer.allies) if free_to_rise else 0


def _night_sight(bearer: Creature) -> float:
    darkest = max((gloom(bearer, foe.mask) for foe in known_foes(bearer)), default=CLEAR)
    return USES_IN_A_FIGHT * A_BANE * bearer.loadout.menace * ((darkest > CLEAR) + (darkest >= DARK))


def _finding(bearer: Creature) -> float:
    """When it has lost track of a foe that was near."""
    last_seen, located = memory_of(bearer.world, bearer.allegiance.group).last_seen, known_foes(bearer)
    lost = (last_seen[foe.id] for foe in bearer.foes if foe.id in last_seen and foe not in located)
    return A_FOE_FOUND if any(distance_to(bearer, square) <= NEARBY for square in lost) else 0


def _invisibility(bearer: Creature) -> float:
    return 2 * A_BANE * (bearer.loadout.menace + max((foe.loadout.menace for foe in known_foes(bearer)), default=0))


_FLAGS: dict[str, Callable[[Creature], float]] = {
    "flies": _flight,
    "sees_dark": _night_sight,
    "pinpoints": _finding,
    "senses": lambda bearer: _finding(bearer) + _night_sight(bearer),
    "invisible": _invisibility,
    "cannot_attack": lambda bearer: -bearer.loadout.menace,
    "rooted": lambda bearer: -A_BANE * bearer.loadout.menace,
}


def worth_of_flag(flag: str, bearer: Creature) -> float:
    return _FLAGS[flag](bearer) if flag in _FLAGS else 0
