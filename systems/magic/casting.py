"""A casting: the roll, then the spell or a backlash, then what the caster's cards add.

An ability casts with the step `cast`. An attack casts through the calls that the quality `spellbook` makes.
"""

from components.base import Resolution
from components.rolls import Roll
from content.schema.effects import Steps
from content.vocabulary import core_steps
from content.vocabulary.core_steps import Call
from content.vocabulary.magic import Cast
from systems.abilities import OPENING_TRIALS
from systems.clock import pass_time
from systems.combat.modifiers import hit_damage
from systems.creature import Creature
from systems.damage import deal_damage
from systems.effects.context import Context
from systems.effects.hooks import applies, fire, fire_nearby, riders_of, run_triggers
from systems.effects.registry import call, run_steps, step
from systems.effects.worth import appraises, has_prospects, prospects, worth_of_steps
from systems.magic.backlash import backlash_chance, goes_wrong, suffer_backlash
from systems.magic.spells import has_step, spell_in, steps_in
from systems.magic.sustaining import sustain_since
from systems.perception import known_foes
from systems.phases import phase_of
from systems.power_roll import Trial, attempt, odds, trial
from systems.space import distance

A_BACKLASH = 8.0  # to the AI, in points of damage
MINUTES, MINUTES_OUT_OF_COMBAT = 1, 10
_HURTING = (core_steps.Damage, core_steps.Wound, core_steps.Kill)


def casting_trial(word: Cast, context: Context) -> Trial:
    spell = spell_in(context)
    return trial(
        context.actor,
        spell.name if spell else context.source.name,
        "mind",
        [spell.discipline] if spell else [],
        tags=context.tags | {"casting"},
        target=context.target,
        item=context.item,
    )


OPENING_TRIALS[Cast] = casting_trial


def _as_riders_see(casting: Context, damaging: bool) -> Context:
    """What a card adds to a casting is not itself the spell, so it lacks that tag."""
    spell, covers = spell_in(casting), bool(casting.area or (casting.attack and casting.attack.aim.area))
    tags = {"magic", spell.discipline if spell else "", "damaging" * damaging, "area" * covers} - {""}
    alive = [each for each in casting.aimed() if not each.health.dead]
    first = alive[0] if alive else None
    return Context(casting.actor, first, frozenset(tags), item=casting.item, roll=casting.roll, targets=alive)


def _begin(casting: Context, damaging: bool) -> Resolution[None]:
    """The caster's cards may change whom it is aimed at."""
    riding = _as_riders_see(casting, damaging)
    yield from fire("casting", riding)
    casting.targets = riding.aimed()
    yield from fire_nearby("nearby_casting", riding)


def _end(casting: Context, damaging: bool, resolved: bool) -> Resolution[None]:
    for hook in ("cast", "casting_over") if resolved else ("casting_over",):
        if hook in casting.actor.hooks and not casting.actor.health.dead:
            yield from fire(hook, _as_riders_see(casting, damaging))


def steps_at(word: Cast, tier: int) -> Steps:
    return (word.cast if word.by_tier[tier - 1] is not None else ()) + (word.t1, word.t2, word.t3)[tier - 1]


@step(Cast)
def _cast(word: Cast, context: Context, _: list[Creature]) -> Resolution[None]:
    caster, world, damaging = context.actor, context.actor.world, has_step((word,), *_HURTING)
    yield from _begin(context, damaging)
    if caster.health.dead:
        return
    test = casting_trial(word, context)
    result = context.roll = yield from attempt(test)
    context.spared |= result.crit
    context.tags |= {"casting"}
    resolved = not (yield from goes_wrong(context, result))
    if resolved:
        yield from _take_effect(word, context, result.tier, test.purpose)
    elif (row := (yield from suffer_backlash(context))) and row.turns_spell and context.aimed():
        yield from _turn_about(word, context, test.purpose)
    yield from _end(context, damaging, resolved)
    if phase_of(world) == "explore":
        powers = spell.abilities if (spell := spell_in(context)) else ()
        slow = any(each.cost == "out_of_combat" and word in each.do for each in powers)
        yield from pass_time(world, MINUTES_OUT_OF_COMBAT if slow else MINUTES)


def _take_effect(word: Cast, context: Context, tier: int, name: str) -> Resolution[None]:
    first_new, context.amount = context.actor.world.next_id, word.by_tier[tier - 1] or 0
    yield from run_steps(steps_at(word, tier), context)
    sustain_since(context, first_new, name)


def _is_harmful(word: Cast) -> bool:
    return any(
        isinstance(each, _HURTING)
        or (isinstance(each, core_steps.Inflict) and each.inflict != "blessed")
        or (isinstance(each, core_steps.Lasting) and each.harmful)
        for each in steps_in(word)
    )


def _turn_about(word: Cast, context: Context, name: str) -> Resolution[None]:
    """A harmful spell falls on its caster, and any other on the nearest known foe. An area shrinks to its space."""
    caster = context.actor
    candidates = [caster] if _is_harmful(word) else known_foes(caster)
    if (wrong := min(candidates, key=lambda each: distance(caster, each), default=None)) is None:
        return
    if context.area:
        context.at, context.area = wrong.square, wrong.mask
    with context.aiming_at([wrong]):
        yield from _take_effect(word, context, 2, name)


@prospects(Cast)
def _may_be_worth_casting(word: Cast, caster: Creature, foes: list[Creature]) -> bool:
    return word.worth > 0 or caster.has.cast or has_prospects(word.cast + word.t1 + word.t2 + word.t3, caster, foes)


@appraises(Cast)
def _cast_worth(word: Cast, context: Context, _: list[Creature]) -> float:
    chances, before = odds(casting_trial(word, context)), context.amount
    worth = word.worth
    for tier, chance in enumerate((chances.t1, chances.t2, chances.t3), 1):
        context.amount = word.by_tier[tier - 1] or 0
        worth += chance * worth_of_steps(steps_at(word, tier), context)
    context.amount = before
    return worth + (_riders_worth(context) if worth >= 0 else 0) - A_BACKLASH * backlash_chance(context, chances)


def _riders_worth(casting: Context) -> float:
    if not casting.actor.has.cast:
        return 0
    riding = _as_riders_see(casting, False)
    free = [bound for bound in casting.actor.hooks["cast"] if not bound.effect.may]
    return sum(worth_of_steps(bound.effect.do, riding) for bound in free if applies(bound, riding))


@call("begin_casting")
def _begin_attack(_: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    return _begin(context, True)


@call("risk_backlash")
def _risk_backlash(_: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    """The roll in question is the best against any target, so only a miss of them all can go wrong."""
    if context.roll is None:
        return
    context.spared |= context.roll.crit
    if (yield from goes_wrong(context, context.roll)):
        context.cancelled = True
        if (row := (yield from suffer_backlash(context))) and row.turns_spell:
            yield from _strike_the_caster(context)


def _strike_the_caster(casting: Context) -> Resolution[None]:
    caster, attack = casting.actor, casting.attack
    if attack:
        blow = Context(caster, caster, attack.tags, attack, attack.item, roll=Roll((), [], 0, 0, 2, False, False))
        yield from deal_damage(caster, hit_damage(blow, attack, 2), caster, attack.name, attack.tags - {"melee"})
        yield from run_triggers(riders_of(caster), blow)


@call("end_casting")
def _end_attack(_: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    return _end(context, True, not context.cancelled)
