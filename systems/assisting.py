"""What every assist shares, in a fight, in a group test or on the road."""

from components.base import Resolution
from components.rolls import Roll
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import fire, has_flag
from systems.power_roll import Trial, assist_bonus


def are_linked(helper: Creature, ally: Creature) -> bool:
    return has_flag(helper, "mind_linked") and has_flag(ally, "mind_linked")


def assist_refusal(helper: Creature, ally: Creature) -> str | None:
    if has_flag(helper, "untrusted"):
        return "unwilling"
    return "cannot_speak" if has_flag(helper, "mute") and not are_linked(helper, ally) else None


def help_given(test: Trial, result: Roll, ally: Creature, aloud: bool = True) -> Resolution[int]:
    """What an assist that has been rolled adds to the ally's test, once the helper's cards have had their say."""
    helper = test.context.actor
    context = Context(helper, ally, test.context.tags, amount=assist_bonus(result.tier))
    if aloud and not has_flag(helper, "mute"):
        yield from fire("spoke", context)
    return context.amount
