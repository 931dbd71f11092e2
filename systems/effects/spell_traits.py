"""The rules that only one trait of the spell trees has."""

from components.base import Resolution
from components.commands import UseAbility
from components.decisions import PickEntity
from content.schema.basics import Glow
from content.vocabulary.core_steps import Call, Heal, Lasting
from systems.abilities import power_refusal, use_power
from systems.aiming import target_refusal
from systems.conditions import cure
from systems.creature import Creature
from systems.dice import ask
from systems.effects.amounts import figure
from systems.effects.context import Context
from systems.effects.flow_steps import pick_creatures
from systems.effects.hooks import adjust, fire, granted
from systems.effects.registry import STATES, call
from systems.inventory.carrying import destroy
from systems.lasting import begin
from systems.loadout import Power
from systems.magic.spells import has_step
from systems.space import within

AT_HAND = 5
FREE_LIGHT_DIM = 5


def _friends_at_hand(creature: Creature) -> list[Creature]:
    """It comes first."""
    return [creature, *(each for each in creature.allies if each is not creature and within(creature, each, AT_HAND))]


def _pick_a_friend(chooser: Creature, among: list[Creature], reason: str) -> Resolution[Creature]:
    return chooser.world.handles[(yield from ask(PickEntity(chooser.id, tuple(each.id for each in among), 0, reason)))]


def _blessed_at_hand(creature: Creature) -> list[Creature]:
    return [each for each in _friends_at_hand(creature) if "blessed" in each.health.conditions]


def _healing_spell(healer: Creature, patient: Creature) -> Power | None:
    for power in healer.loadout.powers.values():
        if {"spell", "benefaction"} <= power.tags and has_step(power.ability.do, Heal):
            if not power_refusal(healer, power) and not target_refusal(healer, power.aim, patient.id):
                return power
    return None


STATES.update(
    against_a_thing=lambda _, context: context.other is None or context.other.body.type == "object",
    within_my_healing=lambda creature, context: _healing_spell(context.actor, creature) is not None,
    near_a_blessing=lambda creature, _: bool(_blessed_at_hand(creature)),
)


@call("respond")
def _respond(_: Call, context: Context, patients: list[Creature]) -> Resolution[None]:
    for patient in patients:
        if power := _healing_spell(context.actor, patient):
            yield from use_power(context.actor, power, UseAbility(power.key, targets=(patient.id,)))


@call("spare_allies")
def _spare_allies(word: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    caster, most = context.actor, figure(word.amount, context)
    spared = [each for each in targets if each not in caster.foes and each.body.type != "object"]
    if len(spared) > most:
        spared = yield from pick_creatures(caster, spared, most, context.source.name, kindly=True)
    context.targets = [each for each in targets if each not in spared]


@call("spend_blessing")
def _spend_blessing(_: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    if blessed := _blessed_at_hand(context.actor):
        cure((yield from _pick_a_friend(context.actor, blessed, "whose_blessing")), "blessed")


@call("shed_glow")
def _shed_glow(_: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    caster = context.actor
    yield from fire("glowing", instead := Context(caster, caster, context.tags))
    if not instead.cancelled:
        bearer = yield from _pick_a_friend(caster, _friends_at_hand(caster), "who_carries_the_light")
        glow = Glow(adjust("glow", context, 0), FREE_LIGHT_DIM)
        yield from begin(
            bearer, Lasting(context.source.name, "Something carried glows.", "dungeon_turn", light=glow), context
        )


@call("pick_who_vanishes")
def _pick_who_vanishes(_: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    if granted("lends_invisibility", context):
        context.target = yield from _pick_a_friend(context.actor, _friends_at_hand(context.actor), "who_vanishes")


@call("void_pocket")
def _void_pocket(_: Call, context: Context, targets: list[Creature]) -> None:
    owner = context.actor
    for slot, holster in enumerate(owner.hooks["belt_slots"], owner.body.belt):
        if holster.source.card == context.source.card:
            for item in list(owner.inventory.belt[slot]):
                destroy(owner.world, item)
