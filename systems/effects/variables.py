"""The variables that a card's amounts may name."""

from components.base import Entity
from components.items import Armor, Item
from components.lasting import LastingEffect, ZoneEffect
from systems.effects.context import Context
from systems.effects.registry import VARIABLES, variable
from systems.effects.uses import tally
from systems.inventory.items import bonus_of, dice_left
from systems.inventory.slots import free_hands
from systems.movement.speed import speed_of
from systems.space import distance


def _at_least_one_for_a_trait(context: Context, score: int) -> int:
    return max(score, 1) if context.source.trait else score


def item_in_question(context: Context) -> Entity:
    """The item that bears the card, or else the one in use, if it still exists."""
    item = context.source.item or context.item
    return item if context.actor.world.exists(item) else 0


VARIABLES.update(
    agility=lambda context, _: _at_least_one_for_a_trait(context, context.actor.loadout.agility),
    mind=lambda context, _: _at_least_one_for_a_trait(context, context.actor.loadout.mind),
    strength=lambda context, _: _at_least_one_for_a_trait(context, context.actor.loadout.strength),
    might=lambda c, _: _at_least_one_for_a_trait(c, max(c.actor.loadout.agility, c.actor.loadout.strength)),
    speed=lambda context, _: speed_of(context.actor),
    stamina=lambda context, _: context.actor.health.stamina,
    moved=lambda context, _: context.actor.turn.moved,
    target_mind=lambda context, _: context.target.loadout.mind if context.target else 0,
    target_power=lambda context, _: context.target.body.power if context.target else 0,
    distance=lambda context, _: distance(context.actor, context.target) if context.target else 0,
    amount=lambda context, _: context.amount,
    tally=lambda context, name: tally(context.actor, name),
    bonus=lambda c, _: bonus_of(c.actor.world, item) if (item := item_in_question(c)) else 0,
    item_dice=lambda c, _: dice_left(c.actor.world, item) if (item := item_in_question(c)) else 0,
    item_ad=lambda c, _: armor.ad if (armor := c.actor.world.find(item_in_question(c), Armor)) else 0,
    mark=lambda c, name: item.marks.get(name, 0) if (item := c.actor.world.find(item_in_question(c), Item)) else 0,
    stacks=lambda c, _: lasting.stacks if (lasting := c.actor.world.find(c.source.lasting, LastingEffect)) else 1,
)


@variable("value")
def _value(context: Context, _: str) -> int:
    world, entity = context.actor.world, context.source.lasting
    made = world.find(entity, LastingEffect) or world.find(entity, ZoneEffect)
    return made.value if made else 0


@variable("off_hand")
def _off_hand(context: Context, _: str) -> int:
    """An empty hand counts as a light weapon, with the best bare-handed blow that the bearer has."""
    actor = context.actor
    has_spare_hand = free_hands(actor) > (context.item == 0)
    return max(
        (
            attack.spec.t2
            for attack in actor.loadout.melee
            if (
                "light" in attack.tags and attack.item != context.item
                if attack.item
                else has_spare_hand and "strike" in attack.tags
            )
        ),
        default=0,
    )
