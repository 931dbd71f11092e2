"""The roll of an area attack, which must not show whether anybody unknown is in the area."""

from components.base import Entity, Resolution
from components.rolls import Roll
from systems.effects.context import Context
from systems.loadout import Attack
from systems.odds import tally_up, tier_of
from systems.power_roll import Trial, add_common_modifiers, attempt, crit_number, judge, look_behind


def roll_for_an_area(
    whole: Context, attack: Attack, trials: list[Trial], known: tuple[Entity, ...]
) -> Resolution[Roll]:
    """It is made against those who are known or, with none, against nobody. The rest are judged in secret."""
    shown = [test for test in trials if test.context.target and test.context.target.id in known]
    result = yield from attempt(*shown or [_at_nobody(whole, attack)])
    for test in trials:
        if test.roll is None:
            look_behind(whole)
            test.roll = _in_secret(test, result)
    return result


def _at_nobody(whole: Context, attack: Attack) -> Trial:
    context = Context(whole.actor, None, attack.tags, attack, attack.item)
    return Trial(context, attack.name, add_common_modifiers([attack.roll], context), (attack.spec.weapon,))


def _in_secret(test: Trial, shown: Roll) -> Roll:
    """The same dice with its own modifiers, and any tiers that an expertise or a card gave the roll that was shown."""
    roll = judge(test.context, shown.dice, test.modifiers)
    gained = shown.tier - tier_of(sum(shown.dice), *tally_up(shown.modifiers), crit_number(test.context))
    roll.tier = shown.tier if shown.called else min(max(roll.tier + gained, 1), 3)
    return roll
