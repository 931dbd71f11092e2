"""The abilities that cost a rest activity. Range means nothing in a camp: they reach anyone or anything in it."""

from collections.abc import Iterable

from msgspec.structs import replace

from components.base import NOBODY, Entity, Resolution
from components.decisions import PickEntity
from components.events import AbilityUsed
from components.rest import TakeUp
from systems.abilities import context_for, power_refusal, powers_of
from systems.commands import governs
from systems.company import companions, consume, stores
from systems.creature import Creature
from systems.dice import ask
from systems.effects.context import Context
from systems.effects.registry import passes, run_steps
from systems.effects.uses import spend_use
from systems.inventory.items import tags_of, worth_of
from systems.inventory.usage import roll_on_use
from systems.loadout import Power
from systems.rest.activity import ActivityRule
from systems.rest.chores import body_in, corpses_at_hand


def subjects_for(actor: Creature, power: Power) -> list[Entity]:
    """What it may be aimed at, the dearest item first."""
    world, aim = actor.world, power.ability.aim
    if aim.of in ("item", "corpse"):
        things = stores(actor) if aim.of == "item" else corpses_at_hand(actor)
        fitting = [t for t in things if passes(aim.if_, Context(actor, body_in(world, t), tags_of(world, t), item=t))]
        return sorted(fitting, key=lambda thing: -worth_of(world, thing))
    if aim.of == "self" and aim.area is None:
        return [actor.id]
    camp = companions(actor)[aim.of in ("creature", "any") :]
    return [each.id for each in camp if passes(aim.if_, Context(actor, each))]


def aimed_context(actor: Creature, power: Power, subjects: tuple[Entity, ...]) -> Context:
    """A lone item that it is aimed at is also the item in use."""
    context = context_for(actor, power)
    if power.ability.aim.of in ("item", "corpse"):
        context.things, context.targets = subjects, []
        if power.ability.aim.count == 1:
            context.item = subjects[0]
    else:
        context.targets = [actor.world.handles[each] for each in subjects]
        context.target = context.targets[0]
    return context


@governs(TakeUp)
class TakeUpRule(ActivityRule[TakeUp]):
    def candidates(self, actor: Creature) -> Iterable[TakeUp]:
        distinct = {power.name: power for power in powers_of(actor).values() if power.ability.cost == "rest_activity"}
        return [TakeUp(power.key) for power in distinct.values()]

    def obstacle(self, actor: Creature, command: TakeUp) -> str | None:
        power = powers_of(actor).get(command.ability)
        if power is None or power.ability.cost != "rest_activity":
            return "not_in_hand"
        subjects, chosen = subjects_for(actor, power), command.targets
        if reason := power_refusal(actor, power):
            return reason
        if not subjects or not set(chosen) <= set(subjects):
            return "nothing_to_use_it_on"
        too_many = len(chosen) > power.aim.count and power.aim.area is None
        return "too_many_targets" if too_many or len(set(chosen)) < len(chosen) else None

    def settle(self, actor: Creature, command: TakeUp) -> Resolution[TakeUp]:
        power = powers_of(actor)[command.ability]
        left, chosen = subjects_for(actor, power), list[Entity]()
        if command.targets or power.aim.area or len(left) <= power.aim.count:
            return replace(command, targets=command.targets or tuple(left))
        while len(chosen) < power.aim.count:
            options = (*left, NOBODY) if chosen else tuple(left)
            if not (subject := (yield from ask(PickEntity(actor.id, options, 0, power.name)))):
                break
            chosen.append(subject)
            left.remove(subject)
        return replace(command, targets=tuple(chosen))

    def at_dusk(self, actor: Creature, command: TakeUp) -> bool:
        power = powers_of(actor).get(command.ability)
        return power is not None and "at_dusk" in power.tags

    def take_effect(self, actor: Creature, command: TakeUp) -> Resolution[None]:
        world, power = actor.world, powers_of(actor)[command.ability]
        context, ability = aimed_context(actor, power, command.targets), power.ability
        if ability.uses:
            spend_use(ability.uses, power.key, actor)
        world.emit(AbilityUsed(actor.id, power.name, tuple(each.id for each in context.aimed()), ()))
        yield from run_steps(ability.do, context)
        if world.exists(item := power.source.item) and not context.spared:
            if ability.spends == "item":
                consume(world, item)
            elif ability.spends == "dice":
                yield from roll_on_use(world, item)
