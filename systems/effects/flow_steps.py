"""The steps that roll, branch and choose among other steps, or change what is in question."""

from components.base import NOBODY, Resolution
from components.decisions import PickEntity, PickOption
from components.rolls import Roll
from content.schema.amount import Amount
from content.schema.effects import Steps
from content.vocabulary import core_steps as words
from systems.abilities import OPENING_TRIALS
from systems.aiming import is_affected
from systems.awareness import reveal
from systems.creature import Creature
from systems.dice import ask
from systems.effects.amounts import rolled
from systems.effects.context import Context
from systems.effects.hooks import fire
from systems.effects.registry import CALLS, entering, passes, run_steps, step
from systems.effects.worth import worth_of_steps
from systems.perception import knows_of
from systems.power_roll import Trial, attempt, look_behind, resistance, trial
from systems.space import within


def run_tier(
    word: words.Test | words.Resist, result: Roll, context: Context, targets: list[Creature]
) -> Resolution[None]:
    before, context.roll = context.roll, result
    with context.aiming_at(targets):
        yield from run_steps((word.t1, word.t2, word.t3)[result.tier - 1], context)
    context.roll = before


@entering(OPENING_TRIALS, words.Test)
def trial_for(word: words.Test, context: Context) -> Trial:
    tags, name = context.tags.union(word.tags) - {"attack"}, context.source.name
    target = None if context.target is context.actor else context.target
    return trial(context.actor, name, word.test, word.expertise, tags=tags, target=target, item=context.item)


@step(words.Test)
def _test(word: words.Test, context: Context, targets: list[Creature]) -> Resolution[None]:
    yield from run_tier(word, (yield from attempt(trial_for(word, context))), context, targets)


@step(words.Resist)
def _resist(word: words.Resist, context: Context, victims: list[Creature]) -> Resolution[None]:
    """A crit saves the worst-off ally as well; a doom adds a die to whatever damage is due."""
    tags, results = context.tags - {"attack", "agility", "mind", "strength"}, {}
    for victim in (each for each in victims if each.has.resisting):
        yield from fire("resisting", Context(victim, None, tags | {word.resist}, targets=victims))
    for victim in (each for each in victims if not each.health.dead):
        if victim.body.type == "object" or (victim is context.actor and "irresistible" in tags):
            results[victim] = Roll((), [], 0, 0, 1, False, False)
        else:
            test = resistance(victim, word.resist, context.source.name, context.culprit, tags)
            results[victim] = yield from attempt(test)
    for hero in [victim for victim, result in results.items() if result.crit]:
        friends = [results[each] for each in results if each.allegiance.side == hero.allegiance.side]
        worst = min(friends, key=lambda result: result.tier)
        results = {each: Roll((), [], 0, 0, 3, False, False) if r is worst else r for each, r in results.items()}
    if context.culprit and "ground" not in tags and any(victim in context.actor.foes for victim in results):
        reveal(context.actor)
    before, context.tags = context.tags, tags | {"resistance"}
    for victim, result in results.items():
        if result.doom and (blow := _first_damage(word.t1)):
            yield from _suffer_doom(word, blow, context, victim, result)
        else:
            yield from run_tier(word, result, context, [victim])
    context.tags = before


def _first_damage(steps: Steps) -> words.Damage | None:
    return next((each for each in steps if isinstance(each, words.Damage) and each.to == "target"), None)


def _suffer_doom(
    word: words.Resist, blow: words.Damage, context: Context, victim: Creature, result: Roll
) -> Resolution[None]:
    worse = words.Damage(Amount(f"{blow.damage} + 1d10"), blow.piercing)
    steps = tuple(worse if each is blow else each for each in word.t1)
    yield from run_tier(words.Resist(word.resist, steps), result, context, [victim])


def gathered_by(word: words.Around, context: Context, centre: Creature) -> list[Creature]:
    actor, world = context.actor, context.actor.world
    return [
        other
        for other in world.creatures
        if within(centre, other, word.around)
        and (other is not centre if word.affects == "others" else is_affected(actor, word.affects, other))
        and passes(word.if_, Context(actor, other, context.tags, other=centre, source=context.source))
    ]


@step(words.Around)
def _around(word: words.Around, context: Context, centres: list[Creature]) -> Resolution[None]:
    for centre in centres:
        near = [
            each
            for each in gathered_by(word, context, centre)
            if not word.pick
            or (knows_of(context.actor, each) and (word.affects != "enemies" or each is not context.target))
        ]
        if word.pick:
            near = yield from pick_creatures(
                context.actor, near, word.pick, context.source.name, word.affects == "allies"
            )
        with context.aiming_at(near):
            yield from run_steps(word.do if near else (), context)


def pick_creatures(
    picker: Creature, among: list[Creature], most: int, reason: str, kindly: bool
) -> Resolution[list[Creature]]:
    """Up to so many. The advice is the weakest ally if it is meant kindly, and otherwise the weakest foe."""
    among, picked = sorted(among, key=lambda each: each.health.stamina), list[Creature]()
    while among and len(picked) < most:
        suitable = [index for index, each in enumerate(among, 1) if (each in picker.foes) != kindly]
        options = (NOBODY, *(each.id for each in among))
        if (
            entity := (yield from ask(PickEntity(picker.id, options, suitable[0] if suitable else 0, reason)))
        ) == NOBODY:
            break
        picked.append(among.pop(options.index(entity) - 1))
    return picked


def branch_of(word: words.OnlyIf, context: Context) -> Steps:
    return word.do if passes(word.only_if, context) else word.else_


@step(words.OnlyIf)
def _only_if(word: words.OnlyIf, context: Context, targets: list[Creature]) -> Resolution[None]:
    for each in [[target] for target in targets] or [[]]:
        with context.aiming_at(each):
            yield from run_steps(branch_of(word, context), context)


@step(words.Choose)
def _choose(word: words.Choose, context: Context, targets: list[Creature]) -> Resolution[None]:
    options = tuple(word.choose)
    with context.aiming_at(targets):
        worths = [worth_of_steps(word.choose[option], context) for option in options]
        chosen = yield from ask(PickOption(context.actor.id, options, worths.index(max(worths)), context.source.name))
        yield from run_steps(word.choose[chosen], context)


@step(words.Roll)
def _roll(word: words.Roll, context: Context, targets: list[Creature]) -> Resolution[None]:
    before, context.amount = context.amount, (yield from rolled(word.roll, context))
    with context.aiming_at(targets):
        yield from run_steps(word.do, context)
    context.amount = before


@step(words.Change)
def _change(word: words.Change, context: Context, _: list[Creature]) -> Resolution[None]:
    added = yield from rolled(word.change, context)
    context.amount = int((context.amount + added) * word.times)


@step(words.Improve)
def _improve(word: words.Improve, context: Context, _: list[Creature]) -> None:
    if (result := look_behind(context)) and not result.doom:
        result.tier = min(max(result.tier + word.improve, 1), 3)


@step(words.Cancel)
def _cancel(word: words.Cancel, context: Context, _: list[Creature]) -> None:
    context.cancelled = True


@step(words.Call)
def _call(word: words.Call, context: Context, targets: list[Creature]) -> Resolution[None] | None:
    return CALLS[word.call](word, context, targets)
