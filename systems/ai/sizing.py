"""The foes that a creature knows of, in the order that it would like them dead."""

from collections.abc import Callable
from operator import attrgetter

from msgspec import Struct

from content.schema.tactics import TacticsCard
from systems.creature import Creature
from systems.effects.hooks import has_flag
from systems.effects.worth import vitality
from systems.space import distance, gaps_to

MOST_FOES = 6  # in a crowd, only the nearest are thought about
ORDINARY_RATIO = 0.25  # of the damage that a foe deals in a turn to the damage that fells it
GRUDGE, FLEEING = 2.0, 0.2
_GAP, _PRIORITY = attrgetter("gap"), attrgetter("priority")

# The foes that a creature of instinct goes for before all others, as a monster does for those who bear what it hates.
GRUDGES: list[Callable[[Creature, list[Creature]], list[Creature]]] = []


class Quarry(Struct, gc=False):
    priority: float  # what a point of damage to it is worth
    gap: int
    foe: Creature


def size_up(actor: Creature, foes: list[Creature], tactics: TacticsCard) -> list[Quarry]:
    if len(foes) > MOST_FOES:
        foes = _nearest(actor, foes)
    focus, quarries = tactics.weights.focus / 2, []
    for foe in foes:
        priority = (foe.loadout.menace / (ORDINARY_RATIO * (vitality(foe) + 3))) ** focus
        quarries.append(Quarry(FLEEING * priority if foe.awareness.fleeing else priority, distance(actor, foe), foe))
    if actor.has.hunts_the_strong and has_flag(actor, "hunts_the_strong") and quarries:
        max(quarries, key=_might).priority *= GRUDGE
    if tactics.morale == "kind":
        for grudges_of in GRUDGES:
            if hated := grudges_of(actor, foes):
                _prefer(quarries, hated)
    if actor.allegiance.order == "guard" and (ward := actor.world.handles.get(actor.allegiance.ward)):
        _prefer(quarries, _about(ward, foes))
    if len(quarries) > 1:
        quarries.sort(key=_GAP)
        quarries.sort(key=_PRIORITY, reverse=True)
    return quarries


def _nearest(actor: Creature, foes: list[Creature]) -> list[Creature]:
    gaps = gaps_to(actor, foes)
    return [foes[index] for index in sorted(range(len(foes)), key=gaps.__getitem__)[:MOST_FOES]]


def _might(quarry: Quarry) -> float:
    return quarry.foe.loadout.menace * quarry.foe.loadout.stamina


def _about(ward: Creature, foes: list[Creature]) -> list[Creature]:
    return [foe for foe in foes if distance(ward, foe) <= 2]


def _prefer(quarries: list[Quarry], foes: list[Creature]) -> None:
    for quarry in quarries:
        if quarry.foe in foes:
            quarry.priority *= GRUDGE
