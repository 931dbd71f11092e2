"""Sneaking as a group: all who can assist, and the leader's roll stands for everyone."""

from collections.abc import Sequence

from components.base import Resolution
from components.rolls import Modifier, Roll
from systems.assisting import assist_refusal, help_given
from systems.creature import Creature
from systems.power_roll import Trial, attempt, odds, trial


def _sneak_trial(member: Creature, watcher: Creature | None, *tags: str) -> Trial:
    return trial(member, "sneak", "agility", ["stealth"], tags=["sneak", *tags], target=watcher)


def _taking_part(party: Sequence[Creature]) -> Sequence[Creature]:
    """Pets have no part in it."""
    return [each for each in party if not each.allegiance.owner] or party


def leaders_sneak(party: Sequence[Creature], watcher: Creature | None = None) -> Trial:
    """The test of the likeliest to pass, who leads."""
    return min((_sneak_trial(each, watcher) for each in _taking_part(party)), key=lambda test: odds(test).t1)


def sneak_as_group(
    party: Sequence[Creature], watcher: Creature | None = None
) -> Resolution[tuple[Roll, list[Creature]]]:
    """The roll, and who bears any cost of it: the leader, and each helper who hindered."""
    lead = leaders_sneak(party, watcher)
    leader, clumsy = lead.context.actor, []
    for helper in _taking_part(party):
        if helper is not leader and not helper.health.dead and not assist_refusal(helper, leader):
            test = _sneak_trial(helper, watcher, "assist")
            bonus = yield from help_given(test, (yield from attempt(test)), leader)
            lead.modifiers.append(Modifier(helper.body.name, bonus))
            if bonus < 0:
                clumsy.append(helper)
    return (yield from attempt(lead)), [leader, *clumsy]
