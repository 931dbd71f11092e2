"""Tests: 2d10 and modifiers make a tier, which an expertise may then raise."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from components.base import NOBODY, Entity, Resolution, often_changed
from components.creature import Training
from components.decisions import RollTest, SpendExpertise
from components.events import Tested
from components.rolls import Modifier, Odds, Roll
from content.schema.basics import Expertise, Stat
from systems.creature import Creature
from systems.dice import ask, throw
from systems.effects.context import Context
from systems.effects.hooks import adjust, bystanders, card_modifiers, fire, granted, has_flag
from systems.odds import CRIT, DOOM, odds_with, read_dice

NOMINAL_DICE = ((1, 1), (5, 6), (5, 6), (5, 6), (10, 10))  # for each result that can be called
BLESSED = Modifier("blessed", edges=1)
WEAKENED = Modifier("weakened", banes=1)
SUBMERGED = Modifier("submerged", banes=1)
UNCONSCIOUS = Modifier("unconscious")  # it adds nothing, but tells why the tier is certain
_TIER = attrgetter("roll.tier")


@often_changed
class Trial(Struct, gc=False):
    """A test that is set up: what both `odds` and `attempt` take."""

    context: Context
    purpose: str
    modifiers: list[Modifier]
    expertises: tuple[Expertise, ...]
    roll: Roll = cast(Roll, None)  # once it has been attempted


def trial(
    roller: Creature,
    purpose: str,
    stats: Stat | Iterable[Stat],
    expertises: Iterable[Expertise] = (),
    *,
    tags: Iterable[str] = (),
    modifiers: Iterable[Modifier] = (),
    target: Creature | None = None,
    item: Entity = NOBODY,
) -> Trial:
    """Sets up a test with the best of the characteristics. Cards see the stat and the expertises as tags."""
    stat = stats if isinstance(stats, str) else max(stats, key=roller.loadout.stat)
    expertises = tuple(expertises)
    context = Context(roller, target, frozenset((stat, *expertises, *tags)), item=item)
    found = [Modifier(stat, roller.loadout.stat(stat)), *modifiers]
    return Trial(context, purpose, add_common_modifiers(found, context), expertises)


def add_common_modifiers(found: list[Modifier], context: Context) -> list[Modifier]:
    """What bears on any test, attacks included."""
    roller, target = context.actor, context.target
    if conditions := roller.health.conditions:
        if "blessed" in conditions:
            found.append(BLESSED)
        if "weakened" in conditions:
            found.append(WEAKENED)
        if _is_helpless(context):
            found.append(UNCONSCIOUS)
    if roller.ties.assist and _is_assistable(context):
        found.append(Modifier("assisted", roller.ties.assist))
    if roller.board.deep and "mind" not in context.tags and is_floundering(roller):
        found.append(SUBMERGED)
    if roller.has.test:
        found += card_modifiers("test", context)
    if target is not None and target.has.targeted:
        found += card_modifiers("targeted", Context(target, roller, context.tags, context.attack))
    if "nearby_test" in roller.world.kinds_in_play:
        for bystander in bystanders("nearby_test", roller):
            found += card_modifiers("nearby_test", Context(bystander, roller, context.tags, other=target))
    return found


def _is_assistable(context: Context) -> bool:
    """Whether this is the test that the roller's assist was given for."""
    ties, tags = context.actor.ties, context.tags
    if "resistance" in tags or (ties.assisted_with and ties.assisted_with not in tags):
        return False
    if ties.assisted_against and not (context.target and context.target.id in ties.assisted_against):
        return False
    is_maneuver = context.attack.spec.cost == "maneuver" if context.attack else "maneuver" in tags
    return context.actor.world.fight is None or is_maneuver == ties.assisted_maneuver


def is_floundering(creature: Creature) -> bool:
    """In deep water, with no way to swim well or to keep out of it."""
    at = creature.position
    if creature.mask & ~creature.board.deep or at.z > creature.board.elevation(at.x, at.y, creature.span):
        return False
    return not (creature.body.swim or has_flag(creature, "swims") or has_flag(creature, "walks_on_water"))


def uses_of(creature: Creature, expertise: Expertise) -> int:
    """Like `look_behind`: the tiers of its tests do not tell how many it has spent."""
    creature.world.note(Roll)
    return _uses_left(creature.training, expertise)


def _uses_left(training: Training, expertise: Expertise) -> int:
    return training.expertises.get(expertise, 0) - training.spent.get(expertise, 0)


def spendable(test: Trial) -> tuple[Expertise, ...]:
    roller = test.context.actor
    found: tuple[Expertise, ...] = ()
    for expertise in test.expertises:
        if expertise in roller.training.expertises and _uses_left(roller.training, expertise) > 0:
            found += (expertise,)
    return () if found and has_flag(roller, "untrained") else found


def crit_number(context: Context) -> int:
    return CRIT - adjust("crit_range", context, 0)


def odds(test: Trial, expertise: bool = False) -> Odds:
    """With `expertise`: if a use that the roller has is spent whenever it helps."""
    context = test.context
    if _is_helpless(context):
        return Odds(1, 0, 0, 0, 1)
    if expertise:
        look_behind(context)
        expertise = bool(spendable(test))
    chances = odds_with(test.modifiers, crit_number(context), expertise, granted("rolls_twice", context))
    if _cannot_miss(context):
        chances = Odds(0, 0, 1, chances.crit, 0)
    return _with_tiers_shifted(chances, context) if context.actor.has.tier else chances


def _shifted_tier(context: Context, tier: int) -> int:
    return min(max(adjust("tier", context, tier), 1), 3)


def _with_tiers_shifted(chances: Odds, context: Context) -> Odds:
    """No card moves a doom."""
    tiers = [chances.doom, 0, 0]
    for tier, chance in enumerate((chances.t1 - chances.doom, chances.t2, chances.t3), 1):
        supposed = replace(context, roll=Roll((), [], 0, 0, tier, crit=False, doom=False))
        tiers[_shifted_tier(supposed, tier) - 1] += chance
    t1, t2, t3 = (round(chance, 4) for chance in tiers)
    return Odds(t1, t2, t3, min(chances.crit, t3), chances.doom)


def attempt(test: Trial) -> Resolution[Roll]:
    return attempt_together([test])


def attempt_together(tests: list[Trial]) -> Resolution[Roll]:
    """Returns the best roll. Several targets, each with its own modifiers, share one throw and one expertise."""
    first = tests[0]
    roller = first.context.actor
    world, has = roller.world, roller.has
    if has.before_test:
        yield from _prepare(tests)
    said = (yield RollTest(roller.id, 2, 10, first.purpose, first.modifiers)) if world.dice.typed else None
    if said is not None and isinstance(said, int):
        for test in tests:
            test.roll = _as_called(test, said)
    else:
        dice = (world.rules.die(10), world.rules.die(10)) if said is None else tuple(said)
        if has.rolls_twice and granted("rolls_twice", first.context):
            dice = max(dice, (yield from throw(world, 2, 10, first.purpose, roller.id)), key=sum)
        for test in tests:
            test.roll = judge(test.context, dice, test.modifiers)
    if roller.ties.assist and any(_is_assistable(test.context) for test in tests):
        roller.ties.assist = 0
    if has.rolled:
        for test in tests:
            yield from fire("rolled", test.context)
            test.roll = test.context.roll or test.roll
    if roller.training.expertises:
        worst = min(tests, key=_TIER).roll if len(tests) > 1 else first.roll
        if worst.tier < 3 and not (worst.doom or worst.called) and (expertises := spendable(first)):
            if expertise := (yield from ask(_offer_of_expertise(first, worst, expertises))):
                _spend_expertise(tests, expertise)
    for test in tests:
        context = test.context
        if has.tier and not test.roll.doom:
            test.roll.tier = _shifted_tier(context, test.roll.tier)
        world.emit(Tested(roller.id, first.purpose, context.target.id if context.target else NOBODY, test.roll))
    if has.tested:
        yield from fire("tested", first.context)
    return max(tests, key=_TIER).roll if len(tests) > 1 else first.roll


def judge(context: Context, dice: tuple[int, ...], modifiers: list[Modifier]) -> Roll:
    """Reads the dice, and leaves the roll in the context. A card that rerolls calls this again."""
    natural, crit_at = dice[0] + dice[1], crit_number(context) if context.actor.has.crit_range else CRIT
    total, edge, tier = read_dice(natural, crit_at, *modifiers)
    roll = context.roll = Roll(dice, modifiers, total, edge, tier, natural >= crit_at, natural <= DOOM)
    if context.actor.health.conditions and _is_helpless(context):
        roll.tier, roll.crit, roll.doom = 1, False, True
    elif context.target is not None and context.target.health.conditions and _cannot_miss(context):
        roll.tier, roll.doom = 3, False
    return roll


def look_behind(context: Context) -> Roll | None:
    """The roll, for a card that reads its dice or alters it. Its tier then no longer tells all that came of it."""
    context.actor.world.note(Roll)
    return context.roll


def _as_called(test: Trial, result: int) -> Roll:
    roll = judge(test.context, NOMINAL_DICE[result], test.modifiers)
    roll.tier, roll.called = min(max(result, 1), 3), True
    return roll


def _is_helpless(context: Context) -> bool:
    return "unconscious" in context.actor.health.conditions and "mind" not in context.tags


def _cannot_miss(context: Context) -> bool:
    return "attack" in context.tags and context.target is not None and "unconscious" in context.target.health.conditions


def _prepare(tests: Sequence[Trial]) -> Resolution[None]:
    context = tests[0].context
    pending, context.amount = context.amount, 0
    yield from fire("before_test", context)
    if context.amount:
        for test in tests:
            test.modifiers.append(Modifier("prepared", context.amount))
    context.amount = pending


def _offer_of_expertise(test: Trial, worst: Roll, expertises: tuple[Expertise, ...]) -> SpendExpertise:
    context, attack = test.context, test.context.attack
    stakes = (attack.damage[worst.tier], attack.damage[worst.tier + 1]) if attack else None
    target = context.target.id if context.target else NOBODY
    return SpendExpertise(context.actor.id, (None, *expertises), worst.tier == 1, worst, test.purpose, target, stakes)


def _spend_expertise(tests: Sequence[Trial], expertise: Expertise) -> None:
    spent = tests[0].context.actor.training.spent
    spent[expertise] = spent.get(expertise, 0) + 1
    for test in tests:
        test.roll.tier, test.roll.expertise = min(test.roll.tier + 1, 3), expertise


def resistance(
    victim: Creature, stat: Stat, purpose: str, source: Creature | None = None, tags: Iterable[str] = ()
) -> Trial:
    unseen = [Modifier("unseen_source", banes=1)] if source and source.awareness.hidden else []
    expertise: Expertise = "gymnastics" if stat == "agility" else "endurance"
    return trial(victim, purpose, stat, (expertise,), tags=("resistance", *tags), modifiers=unseen, target=source)


def assist_bonus(tier: int) -> int:
    return (-1, 1, 2)[tier - 1]
