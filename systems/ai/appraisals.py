"""What the core's steps are worth. Conditions and lasting effects are priced in damage too."""

from collections.abc import Callable

from content.schema.effects import Effect, Steps
from content.vocabulary import core_steps as words
from systems.ai.spares import spares_of
from systems.creature import Creature
from systems.effects.amounts import expected
from systems.effects.context import Context
from systems.effects.flow_steps import gathered_by
from systems.effects.hooks import has_flag
from systems.effects.registry import passes
from systems.effects.worth import appraises, as_harm, vitality, worth_of_steps
from systems.lasting import lasting_named
from systems.loadout import Attack
from systems.odds import odds_of
from systems.perception import known_foes
from systems.space import distance

HARM_OF = {"blessed": -4.0, "weakened": 3.0, "vulnerable": 5.0, "grabbed": 2.5, "prone": 1.5, "unconscious": 10.0}
USES_IN_A_FIGHT = 2.5  # how often a lasting effect comes into play
A_WOUND = 2.0
A_SQUARE = 0.3
SHOTS_SPOILED = 0.5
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


@appraises(words.Mend)
def _mend(word: words.Mend, context: Context, patients: list[Creature]) -> float:
    amount = expected(word.mend, context)
    return sum(as_harm(context, each, -A_WOUND * min(amount, len(each.health.wounds))) for each in patients)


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
    """It is a way out, for one who is held or near death with a foe at hand."""
    return sum(
        as_harm(context, each, -4)
        for each in travellers
        if each.ties.holder
        or any(distance(each, foe) <= 1 and vitality(each) < 3 * foe.loadout.menace for foe in each.foes)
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
    return _each(
        targets, context, lambda _: worth_of_steps(word.do if passes(word.only_if, context) else word.else_, context)
    )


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


def _benefit(effect: Effect, context: Context) -> float:
    """To its bearer, each time that it comes into play."""
    added = expected(effect.add, context) * _GOOD_TO_ADD.get(effect.when, 0)
    return added + (effect.edge - effect.bane) * (
        1 if effect.when == "test" else -1 if effect.when == "targeted" else 0
    )


@appraises(words.Lasting)
def _lasting(word: words.Lasting, context: Context, bearers: list[Creature]) -> float:
    times = 1 if word.until in ("turn", "next_turn_start", "next_turn_end", "round") else USES_IN_A_FIGHT
    benefit = 0.7 * expected(word.ad, context) + times * sum(_benefit(effect, context) for effect in word.effects)
    benefit = min(benefit, -1) if word.harmful else benefit
    fresh = [each for each in bearers if word.again == "stack" or not lasting_named(each, word.lasting)]
    return sum(as_harm(context, bearer, -benefit) for bearer in fresh)


@appraises(words.Zone)
def _zone(word: words.Zone, context: Context, _: list[Creature]) -> float:
    """A hazard is worth part of what it would do to a foe that may come that way."""
    actor = context.actor
    if not context.area or any(actor.board.mask_of(zone.squares) & context.area for zone in actor.world.zones.values()):
        return 0
    coming = [foe for foe in actor.foes if not foe.mask & context.area and distance(actor, foe) > 2][:1]
    steps = tuple(step for effect in word.effects for step in effect.do)
    share = USES_IN_A_FIGHT if steps and coming and _shot_of(actor) and _bars_the_way(context, coming[0]) else 0.4
    screen = _screening(context) if word.conceals == "heavy" else 0
    return screen + share * _each(coming, context, lambda _: worth_of_steps(steps, context))


def _shot_of(creature: Creature) -> float:
    """The damage of its best bow or spell, in hand or on the belt."""
    uses = [*creature.loadout.worthwhile, *(use for _, use in spares_of(creature))]
    return max((a.mean for a in uses if isinstance(a, Attack) and a.ranged and "thrown" not in a.tags), default=0)


def _bars_the_way(context: Context, foe: Creature) -> bool:
    """Whether a foe that cannot shoot has no short way to the actor but through the area."""
    board, steps = foe.board, 2 * distance(context.actor, foe)
    reached = board.flood(*foe.square, steps, foe.span, 0, board.anchors_touching(context.area, foe.span))[-1]
    return not _shot_of(foe) and not reached & board.anchors_touching(context.actor.beside, foe.span)


def _screening(context: Context) -> float:
    """Smoke spoils some of the shots at those who can stay in it and shoot back, and any at a foe inside."""
    actor, foes = context.actor, known_foes(context.actor)
    if any(foe.mask & context.area for foe in foes):
        return 0
    hidden = sum(1 for ally in actor.allies if not ally.mask & ~context.area and _shot_of(ally))
    incoming = sum(_shot_of(foe) for foe in foes if foe.view() & context.area)
    return SHOTS_SPOILED * USES_IN_A_FIGHT * incoming * hidden / len(actor.allies)


@appraises(words.Call)
def _call(word: words.Call, context: Context, targets: list[Creature]) -> float:
    return word.worth
