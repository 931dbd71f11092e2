"""Making another creature's attack, with its figures."""

from msgspec.structs import replace

from components.base import Resolution
from components.commands import Strike
from components.decisions import PickOption
from components.lasting import LastingEffect
from content.schema.amount import Amount
from content.schema.effects import ALWAYS, Ability, AttackSpec
from content.vocabulary.core_steps import Call, Lasting
from systems.commands import RULES
from systems.creature import Creature
from systems.dice import ask
from systems.effects.call_worth import appraises_call
from systems.effects.context import Context
from systems.effects.flow_steps import pick_creatures
from systems.effects.registry import call
from systems.lasting import begin, expire
from systems.perception import known_foes
from systems.space import within

_LATER = Lasting(
    "Borrowed Attack",
    "One of the victim's attacks can be made freely this turn.",
    "turn",
    value=Amount("amount"),
    abilities=(Ability((Call("use_borrowed_attack"),), "Borrowed Attack", cost="free", spends="nothing"),),
)


def _as_borrowed(victim: Creature, spec: AttackSpec) -> AttackSpec:
    score = max(map(victim.loadout.stat, spec.stat), default=0)
    spec = replace(spec, stat=(), bonus=spec.bonus + score, t2=spec.t2 + score, t3=spec.t3 + score)
    return replace(spec, item=None, ammo=None, spends=False, uses=None, if_=ALWAYS)


def _in_range(actor: Creature, victim: Creature) -> dict[str, tuple[AttackSpec, list[Creature]]]:
    """The victim's attacks that would reach a foe, the strongest first. One with no stat block lends what it wields."""
    block = actor.world.library.creatures.get(victim.body.card)
    specs = block.attacks if block else [replace(each.spec, name=each.name) for each in victim.loadout.attacks.values()]
    return {
        spec.name: (_as_borrowed(victim, spec), near)
        for spec in sorted(specs, key=lambda spec: -spec.t3)
        if (near := [foe for foe in known_foes(actor) if within(actor, foe, max(spec.melee or 0, spec.ranged or 0))])
    }


def _attack_as(actor: Creature, victim: Creature, reason: str) -> Resolution[bool]:
    """It is lent for a moment as a lasting effect, so that its riders come with it. False if none is made."""
    if not actor.conscious or not (choices := _in_range(actor, victim)):
        return False
    spec, near = choices[(yield from ask(PickOption(actor.id, tuple(choices), 0, reason)))]
    if targets := (yield from pick_creatures(actor, near, spec.targets, reason, kindly=False)):
        spec = replace(spec, name=f"Borrowed {spec.name}")
        lent = Lasting(spec.name, "Makes this attack as its victim would.", "turn", attacks=(spec,))
        loan = yield from begin(actor, lent, Context(actor))
        forms = [each for each in actor.loadout.attacks.values() if each.source.lasting == loan]
        attack = next(each for each in forms if each is forms[-1] or within(actor, targets[0], each.aim.range))
        strike = Strike(attack.key, targets=tuple(each.id for each in targets), at=targets[0].square)
        yield from RULES[Strike].perform(actor, strike) or ()
        yield from expire(actor.world, loan)
    return bool(targets)


@call("borrow_attack")
def _borrow_attack(word: Call, context: Context, victims: list[Creature]) -> Resolution[None]:
    actor = context.actor
    for victim in (each for each in victims[:1] if each.body.type != "object"):
        made = yield from _attack_as(actor, victim, context.source.name)
        if not made and actor.world.fight and actor.world.fight.active == actor.id:
            yield from begin(actor, _LATER, replace(context, amount=victim.id))


def _lender(context: Context) -> Creature | None:
    world = context.actor.world
    return world.handles.get(world.get(context.source.lasting, LastingEffect).value)


@call("use_borrowed_attack")
def _use_borrowed_attack(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    if (victim := _lender(context)) and (yield from _attack_as(context.actor, victim, context.source.name)):
        yield from expire(context.actor.world, context.source.lasting)


@appraises_call("use_borrowed_attack")
def _borrowed_attack_worth(word: Call, context: Context, _: list[Creature]) -> float:
    choices = _in_range(context.actor, victim) if (victim := _lender(context)) else {}
    return max((spec.t2 for spec, _near in choices.values()), default=0)
