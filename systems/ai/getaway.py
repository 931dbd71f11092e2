"""Gear that helps one who is running."""

from components.commands import UseAbility, Wield
from content.vocabulary.core_steps import Lasting
from systems.abilities import context_for, power_refusal
from systems.ai.plans import Plan
from systems.ai.spares import spares_of
from systems.commands import refusal
from systems.creature import Creature
from systems.effects.amounts import expected
from systems.inventory.handling import hands_with
from systems.lasting import lasting_named
from systems.loadout import Power
from systems.movement.speed import speed_of


def _speed_gained(actor: Creature, power: Power) -> float:
    if power.aim.of != "self" or power.ability.cost != "maneuver" or power_refusal(actor, power):
        return 0
    fresh = [step for step in power.ability.do if isinstance(step, Lasting) and not lasting_named(actor, step.lasting)]
    context = context_for(actor, power)
    return sum(expected(effect.add, context) for step in fresh for effect in step.effects if effect.when == "speed")


def quicken(actor: Creature, squares_to_go: int) -> Plan | None:
    """Only if the speed makes up, before the way out, for the maneuvers that it takes to draw and drink."""
    speed = speed_of(actor)
    means: list[tuple[int, Power, UseAbility | Wield]] = [
        (1, power, UseAbility(key)) for key, power in actor.loadout.powers.items()
    ]
    if any(actor.inventory.belt):
        means += [(2, use, Wield(hands_with(actor, item))) for item, use in spares_of(actor) if isinstance(use, Power)]
    for maneuvers, power, command in means:
        saved = squares_to_go / speed - squares_to_go / (speed + max(_speed_gained(actor, power), 0))
        if saved >= maneuvers and not refusal(actor, command):
            return Plan(9, command, "use" if maneuvers == 1 else "draw")
    return None
