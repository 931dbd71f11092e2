"""The checks, states and variables that the arms trees and enchantments ask about."""

from msgspec.structs import replace

from components.base import Entity
from components.items import Armor, Item
from components.lasting import LastingEffect
from components.site import Light
from content.schema.effects import Checks
from content.vocabulary import arms as words
from systems.combat.readiness import attack_refusal
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.registry import STATES, VARIABLES, check, passes, state, variable
from systems.effects.variables import item_in_question
from systems.effects.worth import vitality
from systems.inventory.items import bonus_of, card_of, dice_left, tags_of
from systems.inventory.slots import ammunition_at_hand, carried, carried_with
from systems.movement.speed import unhindered_speed
from systems.movement.striding import shift_distance
from systems.perception import known_foes
from systems.space import within

FEET_A_SQUARE = 5


def held_passing(checks: Checks, context: Context) -> list[Entity]:
    actor, world = context.actor, context.actor.world
    items = actor.loadout.wielded if world.fight else carried(actor)
    return [item for item in items if passes(checks, replace(context, item=item, tags=tags_of(world, item)))]


def wielded_with(creature: Creature, tags: frozenset[str]) -> list[Entity]:
    return [item for item in creature.loadout.wielded if tags <= tags_of(creature.world, item)]


@check(words.Holds)
def _holds(word: words.Holds, context: Context) -> bool:
    return bool(held_passing(word.holds, context))


@check(words.Ablaze)
def _ablaze(word: words.Ablaze, context: Context) -> bool:
    return (context.actor.world.find(item_in_question(context), Light) is not None) == word.ablaze


@check(words.Paired)
def _paired(word: words.Paired, context: Context) -> bool:
    return len(wielded_with(context.actor, frozenset(word.paired))) > 1


@check(words.Poised)
def _poised(word: words.Poised, context: Context) -> bool:
    actor, turn = context.actor, context.actor.turn
    return bool(turn.maneuvers and (turn.actions or turn.crit_actions)) and any(
        within(actor, foe, attack.aim.range)
        for attack in actor.loadout.worthwhile
        if attack.tags.issuperset(word.poised) and not attack_refusal(actor, attack)
        for foe in known_foes(actor)
    )


@check(words.Into)
def _into(word: words.Into, context: Context) -> bool:
    return (context.other is None or context.other.body.type == "object") == (word.into == "object")


@check(words.AnyTarget)
def _any_target(word: words.AnyTarget, context: Context) -> bool:
    return any(passes(word.any_target, replace(context, target=each)) for each in context.aimed())


@check(words.Lacks)
def _lacks(word: words.Lacks, context: Context) -> bool:
    return word.lacks not in context.actor.body.traits


@state("named")
def _named(creature: Creature, context: Context) -> bool:
    lasting = creature.world.find(context.source.lasting, LastingEffect)
    return lasting is not None and lasting.value == creature.id


@state("prey")
def _prey(creature: Creature, context: Context) -> bool:
    item = creature.world.find(item_in_question(context), Item)
    return item is not None and item.variant == creature.body.type


STATES.update(
    slain=lambda creature, _: creature.health.dead,
    on_liquid=lambda creature, _: bool(creature.mask & creature.board.liquid),
)

VARIABLES.update(
    life=lambda c, _: vitality(c.actor),
    target_life=lambda c, _: vitality(c.target) if c.target else 0,
    ad=lambda c, _: sum(armor.ad for _, armor in c.actor.armor),
    pace=lambda c, _: unhindered_speed(c.actor),
    shift=lambda c, _: shift_distance(c.actor),
    size_gap=lambda c, _: c.target.loadout.size - c.actor.loadout.size if c.target else 0,
    foes=lambda c, _: len(known_foes(c.actor)),
    attack_range=lambda c, _: c.attack.aim.range if c.attack else 0,
    best_damage=lambda c, _: c.attack.t3 if c.attack else 0,
    item_stack=lambda c, _: card_of(c.actor.world, item).stack if (item := item_in_question(c)) else 0,
)


@variable("ammo_dice")
def _ammo_dice(context: Context, _: str) -> int:
    actor, attack = context.actor, context.attack
    return sum(dice_left(actor.world, item) for item in ammunition_at_hand(actor, attack.spec.ammo)) if attack else 0


@variable("rope")
def _rope(context: Context, _: str) -> int:
    actor = context.actor
    return max((bonus_of(actor.world, rope) for rope in carried_with(actor, "rope")), default=0) // FEET_A_SQUARE


@variable("ward")
def _ward(context: Context, _: str) -> int:
    world = context.actor.world
    return sum(
        armor.ad
        for entity in context.actor.ties.lasting
        if world.get(entity, LastingEffect).card == context.source.card and (armor := world.find(entity, Armor))
    )
