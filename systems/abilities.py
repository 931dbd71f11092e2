"""Using an ability: of a trait, a stat block, an item or a spellbook."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from components.base import Entity, Resolution
from components.commands import UseAbility
from components.events import AbilityUsed
from components.items import Item
from content.schema.basics import Cost
from content.schema.effects import Aim
from systems.aiming import aim_refusal, point
from systems.arming import QUICK, power_from
from systems.awareness import reveal
from systems.commands import ANYWHERE, Rule, governs
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import fire, fire_nearby, granted, has_flag
from systems.effects.registry import passes, run_steps
from systems.effects.uses import is_used_up, spend_use
from systems.gathering import abilities_of_item
from systems.inventory.carrying import destroy, lying_in
from systems.inventory.items import card_of, is_spent
from systems.inventory.slots import items_in
from systems.inventory.usage import roll_on_use
from systems.loadout import Power
from systems.power_roll import Trial
from systems.rest.identifying import identify
from systems.space import standing_in

OPENING_TRIALS: dict[type, Callable[[Any, Context], Trial]] = {}  # the test that an ability's first step rolls


def powers_of(actor: Creature) -> dict[str, Power]:
    """Outside rounds, drawing an item is free, so all that is carried can be used."""
    if actor.world.fight is not None or not actor.inventory.hands or has_flag(actor, "handless"):
        return actor.loadout.powers
    stowed = {
        power.key: power
        for item in items_in(actor, "belt", "pack")
        if not (card := card_of(actor.world, item)).worn and not card.suit
        for ability, source in abilities_of_item(actor, item)
        for power in (power_from(actor, ability, source),)
    }
    return actor.loadout.powers | stowed


def context_for(actor: Creature, power: Power) -> Context:
    return Context(actor, None, power.tags, item=power.source.item, source=power.source)


def power_refusal(actor: Creature, power: Power) -> str | None:
    ability, context = power.ability, context_for(actor, power)
    if ability.uses and is_used_up(ability.uses, power.key, context):
        return "no_uses_left"
    if ability.spends == "dice" and context.item and is_exhausted(context):
        return "no_usage_dice"
    return None if passes(ability.if_, context) else "needs_not_met"


def _shows_when_closed(actor: Creature, power: Power) -> bool:
    """What has only run out keeps its button. What does not suit the moment has none."""
    return not power.ability.if_.each or passes(power.ability.if_, context_for(actor, power))


def is_exhausted(context: Context) -> bool:
    return is_spent(context.actor.world, context.item) and not granted("casts_when_empty", context)


def _meant_by(actor: Creature, item: Entity, tried: UseAbility) -> Iterator[tuple[Power, UseAbility]]:
    """What an item that has been tried blind can do to the square that it was pointed at, or to what is there."""
    world, level, there = actor.world, actor.position.level, actor.board.mask(*tried.at or actor.square)
    things = [each.id for each in standing_in(world, level, there)] + lying_in(world, level, there)
    for power in powers_of(actor).values():
        if power.source.item == item and power.ability.cost in QUICK and not power_refusal(actor, power):
            aimings = [UseAbility(power.key, at=tried.at if power.aim.of == "square" else None)]
            aimings += [UseAbility(power.key, targets=(each,)) for each in things]
            yield from ((power, each) for each in aimings if not aim_refusal(actor, power.aim, each))


def use_power(actor: Creature, power: Power, command: UseAbility) -> Resolution[None]:
    """Its cost is the caller's to pay."""
    world = actor.world
    if (thing := world.find(power.source.item, Item)) and not thing.identified and not power.source.lasting:
        identify(actor, power.source.item)
        if power.ability.cost in QUICK:
            power, command = next(_meant_by(actor, power.source.item, command), (power, command))
    ability, context = power.ability, point(context_for(actor, power), power.aim, command)
    if ability.uses:
        spend_use(ability.uses, power.key, actor)
    targets = tuple(target.id for target in context.aimed())
    world.emit(AbilityUsed(actor.id, power.name, targets, tuple(actor.board.squares(context.area))))
    yield from fire("using", context)
    yield from run_steps(ability.do, context)
    if actor.awareness.hidden and power.aim.of != "self" and any(foe.id in targets for foe in actor.foes):
        reveal(actor)
    if not actor.health.dead:
        yield from fire("used", context)
    yield from fire_nearby("nearby_used", context)
    if world.exists(item := power.source.item) and not context.spared:
        if ability.spends == "item":
            destroy(world, item)
        elif ability.spends == "dice":
            yield from roll_on_use(world, item)


@governs(UseAbility)
class UseAbilityRule(Rule[UseAbility]):
    phases = ANYWHERE

    def offers(self, actor: Creature) -> Iterable[UseAbility]:
        # Copies of an item are one offer.
        distinct = {
            power.name: power for power in reversed(powers_of(actor).values()) if not power_refusal(actor, power)
        }
        closed = {power.name: power for power in powers_of(actor).values() if _shows_when_closed(actor, power)}
        return [
            UseAbility(p.key)
            for p in (closed | distinct).values()
            if p.ability.cost not in ("rest_activity", "reaction")
        ]

    def cost(self, actor: Creature, command: UseAbility) -> Cost:
        return powers_of(actor)[command.ability].ability.cost

    def aim(self, actor: Creature, command: UseAbility) -> Aim:
        return powers_of(actor)[command.ability].aim

    def refusal(self, actor: Creature, command: UseAbility) -> str | None:
        power = powers_of(actor).get(command.ability)
        return power_refusal(actor, power) if power else "not_in_hand"

    def trial(self, actor: Creature, command: UseAbility) -> Trial | None:
        power = powers_of(actor)[command.ability]
        first = next(iter(power.ability.do), None)
        set_up = OPENING_TRIALS.get(type(first))
        return set_up(first, context_for(actor, power)) if set_up else None

    def perform(self, actor: Creature, command: UseAbility) -> Resolution[None]:
        return use_power(actor, powers_of(actor)[command.ability], command)
