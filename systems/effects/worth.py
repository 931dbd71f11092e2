"""What steps are worth to whoever sets them off, in points of damage. This is how the AI reads a card."""

from collections.abc import Callable
from typing import Any, TypeVar

from content.schema.effects import Step, Steps
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.misfits import MISFITS, blame_homebrew
from systems.effects.registry import entering

S = TypeVar("S", bound=Step)
Appraisal = Callable[[S, Context, list[Creature]], float]
Prospect = Callable[[S, Creature, list[Creature]], bool]

APPRAISALS: dict[type, Appraisal[Any]] = {}
PROSPECTS: dict[type, Prospect[Any]] = {}
HARM_TO_AN_ALLY = 1.5  # weighs this much more than the same harm to a foe


def appraises(verb: type[S]) -> Callable[[Appraisal[S]], Appraisal[S]]:
    """Like `step`, but pure. A step with no appraisal is worth nothing."""
    return entering(APPRAISALS, verb)


def prospects(verb: type[S]) -> Callable[[Prospect[S]], Prospect[S]]:
    """A quick test that spares the aiming: whether, against these foes, the step could be worth anything anywhere.

    Another step of the card may pass in its stead, so the appraisal cannot count on it.
    """
    return entering(PROSPECTS, verb)


def has_prospects(steps: Steps, actor: Creature, foes: list[Creature]) -> bool:
    for each in steps:
        if PROSPECTS[type(each)](each, actor, foes) if type(each) in PROSPECTS else type(each) in APPRAISALS:
            return True
    return False


def worth_of_steps(steps: Steps, context: Context) -> float:
    total = 0.0
    for each in steps:
        if appraisal := APPRAISALS.get(type(each)):
            try:
                total += appraisal(each, context, context.recipients(each.to))
            except MISFITS as error:
                blame_homebrew(each, error, context)
                raise
    return total


def as_harm(context: Context, creature: Creature, points: float) -> float:
    """The worth of harming a creature by so much: good if it is a foe. A kindness is a negative harm."""
    if creature.allegiance.side == context.actor.allegiance.side:
        return -points * (HARM_TO_AN_ALLY if points > 0 else 1)
    return points if creature in context.actor.foes else 0


def vitality(creature: Creature) -> int:
    """The damage that would kill it."""
    health = creature.health
    left = health.stamina + creature.loadout.pack
    if creature.armor:
        for _, armor in creature.armor:
            if armor.most > armor.lost:
                left += armor.most - armor.lost
    return left - len(health.wounds) if health.wounds else left
