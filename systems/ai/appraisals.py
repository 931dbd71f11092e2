"""What the core's steps are worth. Conditions and lasting effects are priced in damage too."""

from collections.abc import Callable

from components.items import Armor
from components.lasting import LastingEffect
from content.schema.basics import Glow
from content.schema.effects import Effect, Steps
from content.vocabulary import core_steps as words
from systems.ai.blinking import is_cornered, short_cut
from systems.ai.gifts import AN_AD, USES_IN_A_FIGHT, worth_of_flag
from systems.ai.judging import is_near_death
from systems.awareness import earshot
from systems.creature import Creature
from systems.effects.amounts import expected
from systems.effects.context import Context
from systems.effects.flow_steps import branch_of, gathered_by
from systems.effects.hooks import has_flag
from systems.effects.worth import appraises, as_harm, prospects, vitality, worth_of_steps
from systems.lasting import lasting_named
from systems.light import DIM, gloom
from systems.odds import odds_of
from systems.perception import known_foes

HARM_OF = {"blessed": -4.0, "weakened": 3.0, "vulnerable": 5.0, "grabbed": 2.5, "prone": 1.5, "unconscious": 10.0}
A_WOUND = 2.0
A_SQUARE = 0.3
A_WAY_OUT = 4.0
AN_AFFLICTION = 2.0
_GOOD_TO_ADD = {"attack_damage": 0.6, "weapon_damage": 0.7, "test": 0.4, "speed": 0.2, "damage_taken": -0.7}


@appraises(words.Damage)
def _damage(word: words.Damage, context: Context, victims: list[Creature]) -> float:
    damage = expected(word.damage, context)
    return sum(as_harm(context, victim, min(damage, vitality(victim) + 2)) for victim in victims)


@appraises(words.Wound)
def _wound(word: words.Wound, context: Context, victims: list[Creature]) -> float:
    return sum(as_harm(context, victim, A_WOUND * expected(word.wound, context)) for victim in victims)


@appraises(words.Kill)
def _kill(word: words.Kill, context: Context, victims: list[Creature]) -> float:
    return sum(as_harm(context, victim, vitality(victim)) for victim in victims)


@prospects(words.Heal)
def _is_anyone_hurt(word: words.Heal, actor: Creature, foes: list[Creature]) -> bool:
    return any(ally.health.stamina < ally.loadout.stamina for ally in actor.allies)


@appraises(words.Heal)
def _heal(word: words.Heal, context: Context, patients: list[Creature]) -> float:
    """Stamina is worth more to one who has none."""
    amount = expected(word.heal, context)
    return sum(
        as_harm(
            context,
            each,
            -min(amount, each.loadout.stamina - each.health.stamina) * (1 if each.health.stamina else 1.5),
        )
        for each in patients
    )


@prospects(words.Mend)
def _is_anyone_wounded(word: words.Mend, actor: Creature, foes: list[Creature]) -> bool:
    return any(ally.health.wounds for ally in actor.allies)


@appraises(words.Mend)
def _mend(word: words.Mend, context: Context, patients: list[Creature]) -> float:
    """A wound is worth twice as much to one whom a few more would kill."""
    amount = A_WOUND * expected(word.mend, context)
    return sum(
        as_harm(context, each, -min(amount, A_WOUND * len(each.health.wounds)) * (1 + is_near_death(each)))
        for each in patients
    )


@appraises(words.Inflict)
def _inflict(word: words.Inflict, context: Context, victims: list[Creature]) -> float:
    condition = word.inflict
    open_to_it = [v for v in victims if condition not in v.health.conditions and not has_flag(v, f"immune_{condition}")]
    return sum(as_harm(context, victim, HARM_OF[condition]) for victim in open_to_it)


@appraises(words.Cure)
def _cure(word: words.Cure, context: Context, patients: list[Creature]) -> float:
    return sum(
        as_harm(context, each, -max((HARM_OF[c] for c in word.cure if c in each.health.conditions), default=0))
        for each in patients
    )


@appraises(words.Grab)
def _grab(word: words.Grab, context: Context, victims: list[Creature]) -> float:
    return sum(as_harm(context, victim, HARM_OF["grabbed"]) for victim in victims if not victim.ties.holder)


@appraises(words.Push)
def _push(word: words.Push, context: Context, victims: list[Creature]) -> float:
    return sum(as_harm(context, victim, A_SQUARE * expected(word.push, context)) for victim in victims)


@appraises(words.Slide)
def _slide(word: words.Slide, context: Context, victims: list[Creature]) -> float:
    harm = expected(word.slide, context) * A_SQUARE * (2 if word.vertical else 1)
    return sum(as_harm(context, victim, harm) for victim in victims)


@appraises(words.Teleport)
def _teleport(word: words.Teleport, context: Context, travellers: list[Creature]) -> float:
    """It is a way out or, with the action left for a blow, a way in."""
    actor, squares = context.actor, int(expected(word.teleport, context))
    if travellers == [actor] and actor.turn.maneuvers and short_cut(actor, squares, actor.view()):
        return actor.loadout.menace
    return sum(as_harm(context, each, -A_WAY_OUT) for each in travellers if is_cornered(each))


@appraises(words.Stride)
def _stride(word: words.Stride, context: Context, movers: list[Creature]) -> float:
    """One who has yet to act stays where it is."""
    leaving = [each for each in movers if not (each.ties.holder or each.turn.actions) and is_cornered(each)]
    return sum(as_harm(context, each, -A_WAY_OUT / 2) for each in leaving)


@appraises(words.Noise)
def _noise(word: words.Noise, context: Context, _: list[Creature]) -> float:
    """It is worth a turn of each sleeper that it wakes."""
    actor = context.actor
    known = (*actor.allies, *known_foes(actor))
    sleepers = [each for each in known if each.awareness.state == "asleep" and not each.health.knocked_out]
    radius = int(expected(word.noise, context))
    heard_in = earshot(actor.world, actor.position.level, context.at or actor.square, radius) if sleepers else 0
    return sum(as_harm(context, each, -each.loadout.menace) for each in sleepers if each.mask & heard_in)


@appraises(words.Mark)
def _mark(word: words.Mark, context: Context, _: list[Creature]) -> float:
    return max(expected(word.worth, context), 0)


@appraises(words.End)
def _end(word: words.End, context: Context, bearers: list[Creature]) -> float:
    ended = [(each, each.world.find(lasting_named(each, word.end), LastingEffect)) for each in bearers]
    return sum(
        as_harm(context, each, -AN_AFFLICTION if lasting.spec.harmful else AN_AFFLICTION)
        for each, lasting in ended
        if lasting
    )


def by_tier(tiers: tuple[Steps, Steps, Steps], bonus: int, context: Context) -> float:
    chances = odds_of(bonus)
    return sum(
        p * worth_of_steps(steps, context) for p, steps in zip((chances.t1, chances.t2, chances.t3), tiers, strict=True)
    )


@appraises(words.Test)
def _test(word: words.Test, context: Context, targets: list[Creature]) -> float:
    bonus = max(map(context.actor.loadout.stat, (word.test,) if isinstance(word.test, str) else word.test))
    with context.aiming_at(targets):
        return by_tier((word.t1, word.t2, word.t3), bonus, context)


def _each(targets: list[Creature], context: Context, appraise: Callable[[Creature], float]) -> float:
    total = 0.0
    for target in targets:
        with context.aiming_at([target]):
            total += appraise(target)
    return total


@appraises(words.Resist)
def _resist(word: words.Resist, context: Context, victims: list[Creature]) -> float:
    tiers = word.t1, word.t2, word.t3
    return _each(victims, context, lambda victim: by_tier(tiers, victim.loadout.stat(word.resist), context))


@appraises(words.OnlyIf)
def _only_if(word: words.OnlyIf, context: Context, targets: list[Creature]) -> float:
    return _each(targets, context, lambda _: worth_of_steps(branch_of(word, context), context))


@appraises(words.Around)
def _around(word: words.Around, context: Context, centres: list[Creature]) -> float:
    near = [other for centre in centres for other in gathered_by(word, context, centre)]
    worths = [_each([other], context, lambda _: worth_of_steps(word.do, context)) for other in near]
    return sum(sorted((max(worth, 0) for worth in worths), reverse=True)[: word.pick]) if word.pick else sum(worths)


@appraises(words.Choose)
def _choose(word: words.Choose, context: Context, targets: list[Creature]) -> float:
    with context.aiming_at(targets):
        return max((worth_of_steps(steps, context) for steps in word.choose.values()), default=0)


@appraises(words.Roll)
def _roll(word: words.Roll, context: Context, targets: list[Creature]) -> float:
    before, context.amount = context.amount, int(expected(word.roll, context))
    with context.aiming_at(targets):
        worth = worth_of_steps(word.do, context)
    context.amount = before
    return worth


def _benefit(effect: Effect, bearer: Creature, context: Context) -> float:
    """To its bearer, each time that it comes into play."""
    if effect.do and effect.when in ("turn_start", "turn_end") and not effect.if_.each:
        return worth_of_steps(effect.do, Context(bearer, bearer))
    added = expected(effect.add, context) * _GOOD_TO_ADD.get(effect.when, 0)
    return added + (effect.edge - effect.bane) * (
        1 if effect.when == "test" else -1 if effect.when == "targeted" else 0
    )


def worth_of_light(bearer: Creature, glow: Glow) -> float:
    return min(2 + glow.bright, 6) if (glow.bright or glow.dim) and gloom(bearer, bearer.mask) > DIM else 0


def _has_already(bearer: Creature, word: words.Lasting) -> bool:
    """A ward that has been worn away is worth renewing."""
    entity = lasting_named(bearer, word.lasting)
    ward = bearer.world.find(entity, Armor) if entity and not word.effects else None
    return bool(entity) and word.again != "stack" and (ward is None or ward.ad > 0)


def _benefit_of_lasting(word: words.Lasting, bearer: Creature, context: Context) -> float:
    """AD that outlasts the fight is sure to be used."""
    times = 1 if word.until in ("turn", "next_turn_start", "next_turn_end", "round") else USES_IN_A_FIGHT
    benefit = expected(word.ad, context) * (1 if word.until in ("rest", "ever") else AN_AD)
    benefit += worth_of_light(bearer, word.light) if word.light else 0
    for effect in word.effects:
        benefit += times * _benefit(effect, bearer, context) + sum(worth_of_flag(flag, bearer) for flag in effect.grant)
    return min(benefit, -1) if word.harmful else benefit


@prospects(words.Lasting)
def _does_anything(word: words.Lasting, actor: Creature, foes: list[Creature]) -> bool:
    return bool(word.effects or word.ad or word.light or word.harmful)


@appraises(words.Lasting)
def _lasting(word: words.Lasting, context: Context, bearers: list[Creature]) -> float:
    fresh = [each for each in bearers if not _has_already(each, word)]
    return sum(as_harm(context, bearer, -_benefit_of_lasting(word, bearer, context)) for bearer in fresh)
