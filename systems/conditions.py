"""The six conditions."""

from components.base import Entity, Resolution
from components.events import ConditionEnded, ConditionGained
from content.schema.basics import Condition
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import fire, granted, has_flag
from systems.holds import bind_to, break_stretched_holds, release, release_victims
from systems.inventory.carrying import drop_held
from systems.signals import Signal

END_WITH_THE_DUNGEON_TURN: tuple[Condition, ...] = ("blessed", "weakened", "vulnerable")

condition_gained: Signal[Creature, Condition] = Signal()


def inflict(victim: Creature, condition: Condition, cause: Context | None = None) -> Resolution[bool]:
    """False if the victim has it already, or cannot have it. Immunities see the cause's tags and roll."""
    health = victim.health
    if condition in health.conditions or health.dead or victim.body.type == "object":
        return False
    culprit = cause.culprit if cause else None
    suffered = Context(victim, culprit, cause.tags, roll=cause.roll) if cause else Context(victim)
    if granted(f"immune_{condition}", suffered):
        return False
    health.conditions.append(condition)
    victim.take_pulse()
    victim.world.emit(ConditionGained(victim.id, condition))
    if condition in ("prone", "unconscious"):
        release_victims(victim)
    if condition == "unconscious":
        drop_held(victim)
        yield from inflict(victim, "prone")
    yield from condition_gained.send(victim, condition)
    yield from fire("gained", Context(victim, culprit, suffered.tags | {condition}))
    if cause and culprit and culprit is not victim:
        tags = cause.tags | {condition}
        yield from fire("inflicted", Context(culprit, victim, tags, cause.attack, cause.item, roll=cause.roll))
    return True


def cure(creature: Creature, condition: Condition) -> None:
    if condition == "grabbed":
        release(creature)
    elif condition in creature.health.conditions:
        creature.health.conditions.remove(condition)
        creature.take_pulse()
        creature.world.emit(ConditionEnded(creature.id, condition))
        if condition == "unconscious":
            creature.health.knocked_out = False
            creature.awareness.state = "alert"


def seize(victim: Creature, holder: Entity, reach: int, cause: Context | None = None) -> Resolution[bool]:
    """Grabs a creature that nothing holds yet."""
    seized_at = victim.square
    if not (yield from inflict(victim, "grabbed", cause)) or "grabbed" not in victim.health.conditions:
        return False
    bind_to(victim, holder, reach)
    if victim.square != seized_at:  # thrown from the saddle
        break_stretched_holds(victim)
    return "grabbed" in victim.health.conditions


def ended_by_getting_up(creature: Creature) -> tuple[Condition, ...]:
    return ("unconscious",) if has_flag(creature, "cannot_stand") else ("unconscious", "prone")


def put_to_sleep(creature: Creature) -> None:
    """A sleeper is unconscious, but lay down with its things about it."""
    creature.awareness.state = "asleep"
    conditions = creature.health.conditions
    conditions += [each for each in ("unconscious", "prone") if each not in conditions]
    creature.take_pulse()
