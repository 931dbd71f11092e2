"""Asking a creature's cards. Modifiers and flags are pure, so previews may call them; triggers may roll and ask."""

from collections.abc import Iterable

from components.base import NOBODY, Decision, Resolution
from components.decisions import UseCard
from components.events import CardActed
from components.rolls import Modifier
from systems.budget import has_reaction, spend
from systems.creature import Creature
from systems.dice import ask
from systems.effects.amounts import figure
from systems.effects.context import Context
from systems.effects.misfits import MISFITS, blame_homebrew
from systems.effects.registry import MAX_STEPS_AN_ACTION, passes, run_steps
from systems.effects.uses import is_used_up, spend_use
from systems.loadout import Bound

MAX_TRIGGER_DEPTH = 12


def applies(bound: Bound, context: Context) -> bool:
    """Leaves the effect's source in the context, for its amounts and steps."""
    source = context.source = bound.source
    if source.attack and (context.attack is None or context.attack.name != source.attack):
        return False
    try:
        for rule, word in bound.checks:  # a generator expression would double the cost of every hook
            if not rule(word, context):
                return False
    except MISFITS as error:
        blame_homebrew(word, error, context)
        raise
    return True


def adjust(hook: str, context: Context, base: int, cards: list[str] | None = None) -> int:
    """`base`, plus every `add`, then times every `times`. The names of the cards that spoke join `cards`."""
    if hook not in context.actor.hooks:
        return base
    running, factor = context.source, 1.0
    for bound in context.actor.hooks[hook]:
        if applies(bound, context):
            added = figure(bound.effect.add, context)
            base += added
            factor *= bound.effect.times
            if cards is not None and (added or bound.effect.times != 1):
                cards.append(bound.source.name)
    context.source = running
    return base if factor == 1 else int(base * factor)


def adjusted(hook: str, creature: Creature, base: int) -> int:
    """`adjust`, for a figure of the creature alone."""
    if hook not in creature.hooks:
        return base
    sums = creature.loadout.sums
    return base + sums[hook] if hook in sums else adjust(hook, Context(creature), base)


def card_modifiers(hook: str, context: Context) -> list[Modifier]:
    running = context.source
    found = [
        Modifier(bound.source.name, figure(bound.effect.add, context), bound.effect.edge, bound.effect.bane)
        for bound in context.actor.hooks.get(hook, ())
        if applies(bound, context)
    ]
    context.source = running
    return found


def granted(flag: str, context: Context) -> bool:
    if flag not in context.actor.hooks:
        return False
    running = context.source
    found = any(applies(bound, context) for bound in context.actor.hooks[flag])
    context.source = running
    return found


def has_flag(creature: Creature, flag: str) -> bool:
    return flag in creature.hooks and granted(flag, Context(creature))


def fire(hook: str, context: Context) -> Iterable[Decision]:
    """Runs the actor's triggers: `yield from fire("hit", context)`."""
    hooks = context.actor.hooks
    return run_triggers(hooks[hook], context) if hook in hooks else ()


def fire_for(hook: str, creature: Creature) -> Iterable[Decision]:
    """`fire`, for a moment that concerns the creature alone."""
    return run_triggers(creature.hooks[hook], Context(creature, creature)) if hook in creature.hooks else ()


def riders_of(creature: Creature) -> list[Bound]:
    """The `hit` triggers that are printed on its attacks, and not those of its other cards."""
    return [bound for bound in creature.hooks.get("hit", ()) if bound.source.attack]


def bystanders(hook: str, subject: Creature) -> list[Creature]:
    """The others on the subject's level who have a `nearby_` hook."""
    found = []
    for each in subject.world.creatures:
        if hook in each.hooks and each is not subject and each.position.level == subject.position.level:
            found.append(each)
    return found


def fire_nearby(hook: str, context: Context) -> Iterable[Decision]:
    """Tells bystanders what is happening to the actor, who becomes their target."""
    if hook in context.actor.world.kinds_in_play and (others := bystanders(hook, context.actor)):
        return _fire_nearby(hook, context, others)
    return ()


def _fire_nearby(hook: str, context: Context, others: list[Creature]) -> Resolution[None]:
    subject, other, third, targets = context.actor, context.target, context.other, context.targets
    for bystander in others:
        context.actor, context.target, context.other, context.targets = bystander, subject, other, None
        yield from fire(hook, context)
    context.actor, context.target, context.other, context.targets = subject, other, third, targets


def run_triggers(triggers: list[Bound], context: Context) -> Resolution[None]:
    world, running = context.actor.world, context.source
    for bound in triggers:
        if not applies(bound, context):
            continue
        if world.trigger_depth >= MAX_TRIGGER_DEPTH or world.steps_run >= MAX_STEPS_AN_ACTION:
            break
        effect = bound.effect
        if (effect.may or effect.uses or effect.cost != "free") and not (yield from _pay_for(bound, context)):
            continue
        world.trigger_depth += 1
        if not effect.quiet:
            world.emit(CardActed(context.actor.id, bound.source.name))
        yield from run_steps(effect.do, context)
        world.trigger_depth -= 1
    context.source = running


def _pay_for(bound: Bound, context: Context) -> Resolution[bool]:
    """Whether the bearer can, and will, use a trigger that is optional or limited."""
    effect, bearer, name = bound.effect, context.actor, bound.source.name
    if effect.uses and is_used_up(effect.uses, name, context):
        return False
    if effect.cost == "reaction" and not has_reaction(bearer):
        return False
    if effect.may or effect.cost == "reaction":
        target = context.target.id if context.target else NOBODY
        advice = passes(effect.advised, context)
        if not (yield from ask(UseCard(bearer.id, (False, True), advice, name, target, bound.source.text))):
            return False
    if effect.uses:
        spend_use(effect.uses, name, bearer)
    spend(bearer, effect.cost)
    return True
