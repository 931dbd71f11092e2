"""Working out a card's amounts."""

from components.base import Resolution
from content.schema.amount import MAX_NUMBER, Amount
from systems.dice import roll
from systems.effects.context import Context
from systems.effects.misfits import MISFITS, blame_homebrew
from systems.effects.registry import VARIABLES


def _without_dice(amount: Amount, context: Context) -> int:
    total = amount.constant
    for factor, word in amount.variables:
        name, _, argument = word.partition(":")
        try:
            total += factor * VARIABLES[name](context, argument)
        except MISFITS as error:
            blame_homebrew(name, error, context)
            raise
    return MAX_NUMBER if total > MAX_NUMBER else -MAX_NUMBER if total < -MAX_NUMBER else total


def expected(amount: Amount, context: Context) -> float:
    """The amount with its dice at their mean, for previews and the AI."""
    if amount.fixed:
        return amount.constant
    total: float = _without_dice(amount, context)
    for dice in amount.dice:
        total += dice.factor * dice.count * (dice.sides + 1) / 2
    return total


def figure(amount: Amount, context: Context) -> int:
    """The amount where no die may be rolled: in modifiers and checks."""
    return amount.constant if amount.fixed else int(expected(amount, context))


def rolled(amount: Amount, context: Context) -> Resolution[int]:
    total = _without_dice(amount, context)
    for dice in amount.dice:
        faces = yield from roll(context.actor.world, dice.count, dice.sides, context.source.name, context.actor.id)
        total += dice.factor * faces
    return total
