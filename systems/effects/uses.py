"""Counts kept on a creature: limited uses and charges."""

from content.schema.basics import Period
from content.schema.effects import Uses
from systems.creature import Creature
from systems.effects.amounts import figure
from systems.effects.context import Context


def tally(creature: Creature, name: str) -> int:
    return sum(counts.get(name, 0) for counts in creature.training.tallies.values())


def add_to_tally(creature: Creature, name: str, amount: int, per: Period) -> None:
    counts = creature.training.tallies.setdefault(per, {})
    counts[name] = counts.get(name, 0) + amount


def reset_tally(creature: Creature, name: str) -> None:
    for counts in creature.training.tallies.values():
        counts.pop(name, None)


def is_used_up(uses: Uses, key: str, context: Context) -> bool:
    if uses.per_turn and tally(context.actor, f"{key} this turn") >= uses.per_turn:
        return True
    return tally(context.actor, key) >= figure(uses.count, context)


def spend_use(uses: Uses, key: str, creature: Creature) -> None:
    add_to_tally(creature, key, 1, uses.per)
    if uses.per_turn:
        add_to_tally(creature, f"{key} this turn", 1, "turn")
