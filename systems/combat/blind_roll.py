"""The roll of an attack on an area or a square, which must not show whether anybody unknown is there."""

from msgspec.structs import replace

from components.base import Entity, Resolution
from components.rolls import Roll
from systems.effects.context import Context
from systems.loadout import Attack
from systems.power_roll import Trial, add_common_modifiers, attempt_together, judge, look_behind


def roll_blind(whole: Context, attack: Attack, trials: list[Trial], known: tuple[Entity, ...]) -> Resolution[Roll]:
    """It is made against those who are known or, with none, against nobody. The rest are judged in secret."""
    shown = [test for test in trials if test.context.target and test.context.target.id in known]
    shown = shown or [_at_nobody(whole, attack)]
    result = yield from attempt_together(shown)
    for test in trials:
        if test.roll is None:
            look_behind(whole)
            test.roll = _in_secret(test, shown[0])
    return result


def _at_nobody(whole: Context, attack: Attack) -> Trial:
    context = Context(whole.actor, None, attack.tags, attack, attack.item)
    return Trial(context, attack.name, add_common_modifiers([attack.roll], context), (attack.spec.weapon,))


def _in_secret(test: Trial, shown: Trial) -> Roll:
    """The same dice with its own modifiers, and any tiers that an expertise or a card gave the roll that was shown."""
    seen = shown.roll
    gained = seen.tier - judge(replace(shown.context), seen.dice, seen.modifiers).tier
    roll = judge(test.context, seen.dice, test.modifiers)
    roll.tier = seen.tier if seen.called else min(max(roll.tier + gained, 1), 3)
    return roll
