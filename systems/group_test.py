"""A group test: all assist, and the leader's roll stands for everyone."""

from collections.abc import Sequence

from components.base import Resolution
from components.rolls import Modifier, Roll
from systems.power_roll import Trial, assist_bonus, attempt, odds


def leader_of_group(tests: Sequence[Trial]) -> Trial:
    return min(tests, key=lambda test: odds(test).t1)


def attempt_as_group(tests: Sequence[Trial]) -> Resolution[Roll]:
    """Given each member's own test. The likeliest to pass leads."""
    lead = leader_of_group(tests)
    for test in tests:
        if test is not lead:
            bonus = assist_bonus((yield from attempt(test)).tier)
            lead.modifiers.append(Modifier(test.context.actor.body.name, bonus))
    return (yield from attempt(lead))
