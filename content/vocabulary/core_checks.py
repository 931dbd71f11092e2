"""The keys of `if`."""

from content.schema.amount import Amount
from content.schema.basics import Names, Size, Squares, States, Tags
from content.schema.effects import Check, Checks


class With(Check):
    """What is happening has all of these tags."""

    with_: Tags


class WithAny(Check):
    """What is happening has one of these tags."""

    with_any: Tags


class Without(Check):
    """What is happening has none of these tags."""

    without: Tags


class This(Check):
    """The item in use is (or is not) the one that bears this card."""

    this: bool


class SelfIs(Check):
    """The bearer is in one of these states."""

    self_is: States


class SelfNot(Check):
    """The bearer is in none of these states."""

    self_not: States


class TargetIs(Check):
    """The target is in one of these states."""

    target_is: States


class TargetNot(Check):
    """The target is in none of these states."""

    target_not: States


class MaxSize(Check):
    """The target is of this size or smaller."""

    max_size: Size


class Within(Check):
    """The target is within so many squares."""

    within: Squares


class Wielding(Check):
    """The bearer holds or wears an item with one of these tags."""

    wielding: Tags


class Carrying(Check):
    """The bearer has an item with one of these tags."""

    carrying: Tags


class Tier(Check):
    """The roll came to this tier, or one of these."""

    tier: int | tuple[int, ...]


class Crit(Check):
    """The roll is (or is not) a crit."""

    crit: bool


class Doom(Check):
    """The roll is (or is not) a doom."""

    doom: bool


class Harmed(Check):
    """The damage got past AD (or did not)."""

    harmed: bool


class Advantaged(Check):
    """The roll has an edge and no bane (or not)."""

    advantaged: bool


class FlankingWith(Check):
    """The bearer flanks the target with a partner in one of these states."""

    flanking_with: States


class Under(Check):
    """The bearer has a lasting effect of one of these names."""

    under: Names


class AtLeast(Check):
    """The first amount is at least the second."""

    at_least: tuple[Amount, Amount]


class Either(Check):
    """One of these sets of checks passes."""

    either: tuple[Checks, ...]


class Unless(Check):
    """These checks do not all pass."""

    unless: Checks


class AsTarget(Check):
    """These checks pass with bearer and target swapped."""

    as_target: Checks
