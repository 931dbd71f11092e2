"""What a casting risks, for a caster who has yet to roll."""

from typing import NamedTuple

from components.base import Command
from components.commands import UseAbility
from components.rolls import Odds
from content.vocabulary.magic import Cast
from systems.abilities import powers_of
from systems.creature import Creature
from systems.inventory.items import adjust_for_item, card_of, dice_left
from systems.inventory.usage import LOST_ON
from systems.magic.backlash import backlash_chance
from systems.magic.casting import steps_at
from systems.magic.spells import spell_in
from systems.power_roll import Trial, odds


class Risks(NamedTuple):
    backlash: float
    spent: float  # that the book loses its last usage die


def risks_of(test: Trial) -> Risks | None:
    """None if the test is no casting. No expertise is counted on."""
    context = test.context
    if not (spell_in(context) and (context.attack or "casting" in context.tags)):
        return None
    chances = odds(test)
    return Risks(backlash_chance(context, chances), _chance_spent(test, chances))


def _chance_spent(test: Trial, chances: Odds) -> float:
    world, book = test.context.actor.world, test.context.item
    dice, usage = dice_left(world, book), card_of(world, book).usage
    if not dice or usage is None or usage.roll != "activate":
        return 0
    lost_on = adjust_for_item("usage_loss", world, book, LOST_ON, amount=dice)
    return (1 - chances.crit) * (min(max(lost_on, 0), 6) / 6) ** dice


def tiers_that_work(actor: Creature, command: Command) -> list[bool]:
    """For each tier of a spell that is no attack, whether it does anything. Empty for any other command."""
    steps = powers_of(actor)[command.ability].ability.do if isinstance(command, UseAbility) else ()
    return [bool(steps_at(word, tier)) for word in steps[:1] if isinstance(word, Cast) for tier in (1, 2, 3)]
