"""The foes that a creature knows of, in the order that it would like them dead."""

from collections.abc import Callable

from msgspec import Struct

from content.schema.tactics import TacticsCard
from systems.creature import Creature
from systems.effects.hooks import has_flag
from systems.effects.worth import vitality
from systems.space import distance

MOST_FOES = 6  # in a crowd, only the nearest are thought about
ORDINARY_RATIO = 0.25  # of the damage that a foe deals in a turn to the damage that fells it
GRUDGE, FLEEING = 2.0, 0.2

# Whether a creature of instinct goes for a foe before all others, as a monster does for one that bears what it hates.
GRUDGES: list[Callable[[Creature, Creature], bool]] = []


class Quarry(Struct, gc=False):
    priority: float  # what a point of damage to it is worth
    gap: int
    foe: Creature


def size_up(actor: Creature, foes: list[Creature], tactics: TacticsCard) -> list[Quarry]:
    if len(foes) > MOST_FOES:
        foes = sorted(foes, key=lambda foe: distance(actor, foe))[:MOST_FOES]
    focus, quarries = tactics.weights.focus / 2, []
    for foe in foes:
        priority = (foe.loadout.menace / (ORDINARY_RATIO * (vitality(foe) + 3))) ** focus
        quarries.append(Quarry(FLEEING * priority if foe.awareness.fleeing else priority, distance(actor, foe), foe))
    if "hunts_the_strong" in actor.hooks and has_flag(actor, "hunts_the_strong") and quarries:
        max(quarries, key=lambda quarry: quarry.foe.loadout.menace * quarry.foe.loadout.stamina).priority *= GRUDGE
    if tactics.morale == "kind":
        for begrudges in GRUDGES:
            for quarry in quarries:
                quarry.priority *= GRUDGE if begrudges(actor, quarry.foe) else 1
    if actor.allegiance.order == "guard" and (ward := actor.world.handles.get(actor.allegiance.ward)):
        for quarry in quarries:
            quarry.priority *= GRUDGE if distance(ward, quarry.foe) <= 2 else 1
    quarries.sort(key=_preference)
    return quarries


def _preference(quarry: Quarry) -> tuple[float, int]:
    return -quarry.priority, quarry.gap
