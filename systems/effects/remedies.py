"""Whether an ability that only heals would find anything to heal."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from components.base import Command
from components.commands import UseAbility
from components.lasting import Expiry
from content.schema.effects import Step, Steps
from content.vocabulary import core_steps as words
from content.vocabulary.magic import Cast
from systems.abilities import context_for, powers_of
from systems.aiming import point
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.registry import passes
from systems.wounds import MENDABLE

Ailment = Literal["stamina", "wounds", "conditions"]


class Waste(NamedTuple):
    patient: Creature
    lacks: tuple[Ailment, ...]  # what the ability would have treated


def wasted_on(actor: Creature, command: Command) -> list[Waste]:
    """Those of its targets whom an aimed command would not help. None, if it does anything besides healing."""
    if not isinstance(command, UseAbility):
        return []
    power, wastes = powers_of(actor)[command.ability], []
    if power.aim.area:  # it may hold those whom the actor does not know of
        return []
    context = point(context_for(actor, power), power.aim, command)
    for patient in context.aimed():
        with context.aiming_at([patient]):
            remedies = [(each.to, _remedy(each, patient)) for each in _possible_steps(power.ability.do, context)]
        own = [remedy for whom, remedy in remedies if remedy and (whom == "target" or patient is actor)]
        if own and len(own) == len(remedies) and not any(needed for _, needed in own):
            wastes.append(Waste(patient, tuple(dict.fromkeys(ailment for ailment, _ in own))))
    return wastes


def _possible_steps(steps: Steps, context: Context) -> Iterator[Step]:
    """Those of every tier and every choice, and of the branch that would be taken."""
    for each in steps:
        match each:
            case Cast():
                yield from _possible_steps(each.cast + each.t1 + each.t2 + each.t3, context)
            case words.Choose():
                yield from _possible_steps(sum(each.choose.values(), ()), context)
            case words.OnlyIf():
                yield from _possible_steps(each.do if passes(each.only_if, context) else each.else_, context)
            case words.Roll():
                yield from _possible_steps(each.do, context)
            case _:
                yield each


def _remedy(step: Step, patient: Creature) -> tuple[Ailment, bool] | None:
    """What a step treats, and whether the patient suffers from that."""
    health = patient.health
    match step:
        case words.Heal():
            expiries = (patient.world.find(each, Expiry) for each in patient.ties.lasting)
            lamed = any(each and each.until == "healed" for each in expiries)
            return "stamina", lamed or health.stamina < patient.loadout.stamina
        case words.Mend():
            return "wounds", any(kind in MENDABLE for kind in health.wounds.values())
        case words.Cure():
            return "conditions", any(each in health.conditions for each in step.cure)
    return None
