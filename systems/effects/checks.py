"""What each key of `if` asks."""

from msgspec.structs import replace

from content.schema.basics import SIZES
from content.vocabulary import core_checks as words
from systems.combat.threat import is_flanking
from systems.effects.amounts import figure
from systems.effects.context import Context
from systems.effects.registry import check, passes
from systems.effects.states import is_in
from systems.inventory.items import tags_of
from systems.inventory.slots import carried
from systems.lasting import lasting_named
from systems.space import distance


@check(words.With)
def _with(word: words.With, context: Context) -> bool:
    return context.tags.issuperset(word.with_)


@check(words.WithAny)
def _with_any(word: words.WithAny, context: Context) -> bool:
    return not context.tags.isdisjoint(word.with_any)


@check(words.Without)
def _without(word: words.Without, context: Context) -> bool:
    return context.tags.isdisjoint(word.without)


@check(words.This)
def _this(word: words.This, context: Context) -> bool:
    return (context.item != 0 and context.item == context.source.item) == word.this


@check(words.SelfIs)
def _self_is(word: words.SelfIs, context: Context) -> bool:
    return is_in(context.actor, word.self_is, context)


@check(words.SelfNot)
def _self_not(word: words.SelfNot, context: Context) -> bool:
    return not is_in(context.actor, word.self_not, context)


@check(words.TargetIs)
def _target_is(word: words.TargetIs, context: Context) -> bool:
    return context.target is not None and is_in(context.target, word.target_is, context)


@check(words.TargetNot)
def _target_not(word: words.TargetNot, context: Context) -> bool:
    return context.target is not None and not is_in(context.target, word.target_not, context)


@check(words.MaxSize)
def _max_size(word: words.MaxSize, context: Context) -> bool:
    return context.target is not None and context.target.loadout.size <= SIZES.index(word.max_size)


@check(words.Within)
def _within(word: words.Within, context: Context) -> bool:
    return context.target is not None and distance(context.actor, context.target) <= word.within


@check(words.Wielding)
def _wielding(word: words.Wielding, context: Context) -> bool:
    return not context.actor.loadout.wielded_tags.isdisjoint(word.wielding)


@check(words.Carrying)
def _carrying(word: words.Carrying, context: Context) -> bool:
    actor = context.actor
    return any(not tags_of(actor.world, item).isdisjoint(word.carrying) for item in carried(actor))


@check(words.Tier)
def _tier(word: words.Tier, context: Context) -> bool:
    roll = context.roll
    return roll is not None and (roll.tier == word.tier if isinstance(word.tier, int) else roll.tier in word.tier)


@check(words.Crit)
def _crit(word: words.Crit, context: Context) -> bool:
    return (context.roll is not None and context.roll.crit) == word.crit


@check(words.Doom)
def _doom(word: words.Doom, context: Context) -> bool:
    return (context.roll is not None and context.roll.doom) == word.doom


@check(words.Harmed)
def _harmed(word: words.Harmed, context: Context) -> bool:
    return context.harmed == word.harmed


@check(words.Advantaged)
def _advantaged(word: words.Advantaged, context: Context) -> bool:
    modifiers = context.roll.modifiers if context.roll else []
    return (any(each.edges for each in modifiers) and not any(each.banes for each in modifiers)) == word.advantaged


@check(words.FlankingWith)
def _flanking_with(word: words.FlankingWith, context: Context) -> bool:
    actor = context.actor
    partners = (ally for ally in actor.allies if is_in(ally, word.flanking_with, context))
    return context.target is not None and is_flanking(actor, context.target, partners)


@check(words.Under)
def _under(word: words.Under, context: Context) -> bool:
    return any(lasting_named(context.actor, name) for name in word.under)


@check(words.AtLeast)
def _at_least(word: words.AtLeast, context: Context) -> bool:
    return figure(word.at_least[0], context) >= figure(word.at_least[1], context)


@check(words.Either)
def _either(word: words.Either, context: Context) -> bool:
    return any(passes(checks, context) for checks in word.either)


@check(words.Unless)
def _unless(word: words.Unless, context: Context) -> bool:
    return not passes(word.unless, context)


@check(words.AsTarget)
def _as_target(word: words.AsTarget, context: Context) -> bool:
    target = context.target
    return target is not None and passes(word.as_target, replace(context, actor=target, target=context.actor))
