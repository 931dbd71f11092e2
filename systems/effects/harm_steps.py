"""The steps that hurt, heal, hold and move creatures."""

from components.base import Resolution
from components.decisions import PickOption, PickSquare
from content.vocabulary import core_steps as words
from systems.ai.blinking import best_landing
from systems.conditions import cure, inflict, seize
from systems.creature import Creature
from systems.damage import deal_damage
from systems.death import die
from systems.dice import ask
from systems.effects.amounts import rolled
from systems.effects.context import Context
from systems.effects.hooks import adjust, fire
from systems.effects.registry import step
from systems.holds import release, victims_of
from systems.map_memory import known_ground
from systems.movement.forced import push, slide, teleport
from systems.movement.striding import safest, stride
from systems.perception import known_others
from systems.space import taken_squares
from systems.wounds import heal, mend, take_wounds

# Damage that merely follows from an attack is not itself that attack's.
_NOT_INHERITED = frozenset({"attack", "counter", "melee", "piercing", "opportunity"})


def _toward(context: Context, other: Creature) -> Context:
    return Context(
        context.actor, other, context.tags, context.attack, context.item, roll=context.roll, source=context.source
    )


@step(words.Damage)
def _damage(word: words.Damage, context: Context, victims: list[Creature]) -> Resolution[None]:
    base = (yield from rolled(word.damage, context)) if victims else 0
    tags = context.tags - _NOT_INHERITED | {"piercing"} if word.piercing else context.tags - _NOT_INHERITED
    for victim in victims:
        cards: list[str] = []
        amount = adjust("effect_damage", _toward(context, victim), base, cards) if context.culprit else base
        harm = yield from deal_damage(victim, amount, context.culprit, context.source.name, tags, cards, context.item)
        context.harmed |= harm.past_armor > 0


@step(words.Wound)
def _wound(word: words.Wound, context: Context, victims: list[Creature]) -> Resolution[None]:
    for victim in victims:
        yield from take_wounds(victim, (yield from rolled(word.wound, context)), context.source.name, context.culprit)


@step(words.Kill)
def _kill(word: words.Kill, context: Context, victims: list[Creature]) -> Resolution[None]:
    for victim in victims:
        yield from die(victim, context.culprit, context.source.name, context.tags, context.item)


@step(words.Heal)
def _heal(word: words.Heal, context: Context, patients: list[Creature]) -> Resolution[None]:
    base = yield from rolled(word.heal, context)
    for patient in patients:
        care = _toward(context, patient)
        if (yield from heal(patient, adjust("healing_given", care, base), context.tags)):
            yield from fire("gave_healing", care)


@step(words.Mend)
def _mend(word: words.Mend, context: Context, patients: list[Creature]) -> Resolution[None]:
    base = yield from rolled(word.mend, context)
    for patient in patients:
        care = _toward(context, patient)
        if (yield from mend(patient, adjust("wounds_mended", care, base))):
            yield from fire("gave_healing", care)


@step(words.Inflict)
def _inflict(word: words.Inflict, context: Context, victims: list[Creature]) -> Resolution[None]:
    for victim in victims:
        yield from inflict(victim, word.inflict, context)


@step(words.Cure)
def _cure(word: words.Cure, context: Context, patients: list[Creature]) -> Resolution[None]:
    for patient in patients:
        if suffered := [condition for condition in word.cure if condition in patient.health.conditions]:
            chosen = yield from ask(PickOption(patient.id, tuple(suffered), 0, context.source.name))
            cure(patient, next(condition for condition in suffered if condition == chosen))


@step(words.Grab)
def _grab(word: words.Grab, context: Context, victims: list[Creature]) -> Resolution[None]:
    holder, world = context.actor, context.actor.world
    for victim in victims:
        if context.source.lasting in world.zones:
            yield from seize(victim, context.source.lasting, 0, context)
        elif context.impersonal or victim is holder:
            yield from seize(victim, 0, 0, context)
        elif not victim.ties.holder and not victim.health.dead and holder.conscious:
            if word.grab and len(holder.ties.held) >= word.grab:
                release(victims_of(holder)[0])
            yield from seize(victim, holder.id, context.attack.aim.range if context.attack else holder.reach, context)


@step(words.Push)
def _push(word: words.Push, context: Context, victims: list[Creature]) -> Resolution[None]:
    squares = yield from rolled(word.push, context)
    for victim in victims:
        yield from push(victim, squares, context, word.vertical)


@step(words.Slide)
def _slide(word: words.Slide, context: Context, victims: list[Creature]) -> Resolution[None]:
    squares = yield from rolled(word.slide, context)
    for victim in victims:
        yield from slide(victim, squares, context, word.vertical)


@step(words.Stride)
def _stride(word: words.Stride, context: Context, movers: list[Creature]) -> Resolution[None]:
    squares = yield from rolled(word.stride, context)
    for mover in movers:
        yield from stride(mover, squares, context.source.name)


@step(words.Teleport)
def _teleport(word: words.Teleport, context: Context, travellers: list[Creature]) -> Resolution[None]:
    actor, base = context.actor, (yield from rolled(word.teleport, context))
    for traveller in travellers:
        if traveller.health.dead or traveller.position.level < 0:
            continue
        sending, board, span = _toward(context, traveller), traveller.board, traveller.span
        taken = taken_squares(traveller, [actor, *known_others(actor)], sharing=False)
        free = board.fits(span) & ~board.anchors_touching(taken, span) & actor.view() & known_ground(actor)
        options = board.squares(
            free & traveller.around(adjust("teleport", sending, base)) | board.mask(*traveller.square)
        )
        advice = safest(traveller, options) if traveller in actor.foes else best_landing(traveller, options)
        to = yield from ask(PickSquare(actor.id, tuple(options), advice, "teleport", traveller.id))
        if to != traveller.square:
            yield from teleport(traveller, to)
            yield from fire("teleported", sending)
