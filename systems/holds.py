"""Who holds whom. The holder is a creature, an object or a zone."""

from components.base import NOBODY, Entity
from components.events import ConditionEnded
from systems.creature import Creature
from systems.space import within


def release(victim: Creature) -> None:
    if holder := victim.world.handles.get(victim.ties.holder):
        holder.ties.held.remove(victim.id)
    victim.ties.holder = NOBODY
    if "grabbed" in victim.health.conditions:
        victim.health.conditions.remove("grabbed")
        victim.world.emit(ConditionEnded(victim.id, "grabbed"))


def victims_of(holder: Creature) -> list[Creature]:
    return [holder.world.handles[victim] for victim in holder.ties.held]


def release_victims(holder: Creature) -> None:
    if holder.ties.held:
        for victim in victims_of(holder):
            release(victim)


def bind_to(victim: Creature, holder: Entity, reach: int) -> None:
    victim.ties.holder, victim.ties.hold_reach = holder, reach
    if creature := victim.world.handles.get(holder):
        creature.ties.held.append(victim.id)


def break_stretched_holds(creature: Creature) -> None:
    """After it is moved against its will, ends each grab that no longer reaches."""
    world = creature.world
    for victim in [creature, *victims_of(creature)]:
        if zone := world.zones.get(victim.ties.holder):
            if not victim.mask & victim.board.covered_by(zone.squares):
                release(victim)
        elif (holder := world.handles.get(victim.ties.holder)) and not within(holder, victim, victim.ties.hold_reach):
            release(victim)
