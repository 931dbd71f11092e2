"""A crit with a dismembering weapon takes a limb."""

from components.base import Resolution
from components.creature import Maiming
from components.decisions import PickOption
from components.events import Dismembered
from content.counting import counted
from content.schema.amount import Amount
from content.schema.basics import Names
from content.schema.effects import Checks, Effect
from content.vocabulary.core_checks import With, Without
from content.vocabulary.core_steps import Call, Lasting
from systems.conditions import inflict
from systems.creature import Creature
from systems.death import die
from systems.dice import ask, roll
from systems.effects.context import Context
from systems.effects.hooks import granted
from systems.effects.registry import call
from systems.holds import release_victims
from systems.lasting import begin

LIMBS = {"biped": (2, 2), "quadruped": (0, 4)}  # arms and legs
LIMB_ON = {1: ("arm",), 2: ("arm",), 3: ("leg",), 4: ("leg",), 5: ("arm", "leg"), 6: ("head",)}


@call("dismember")
def dismember(word: Call, context: Context, victims: list[Creature]) -> Resolution[None]:
    """Where there is no limb to take, the damage is doubled instead."""
    attacker, victim = context.actor, victims[0]
    options: list[str] = []
    if victim.body.anatomy != "formless" and victim.body.type != "object":
        for _ in range(2 if granted("chooses_limb", context) else 1):
            face = yield from roll(attacker.world, 1, 6, "dismember", attacker.id)
            options += _limbs_left(victim, LIMB_ON[face])
    if not options:
        context.amount *= 2
        return
    choices = tuple(limb for limb in ("head", "arm", "leg") if limb in options)
    limb = yield from ask(PickOption(attacker.id, choices, 0, "dismember"))
    attacker.world.emit(Dismembered(victim.id, limb))
    if limb == "head":
        yield from die(victim, attacker, "beheaded", context.tags, context.item)
    else:
        yield from _maim(victim, limb, context)


def _limbs_left(victim: Creature, rolled: tuple[str, ...]) -> list[str]:
    """Those rolled that it still has; failing that, the other kind."""
    arms, legs = LIMBS.get(victim.body.anatomy, (0, 0))
    lost = victim.world.find(victim.id, Maiming) or Maiming()
    left = ["arm"] * (arms > lost.arms_lost) + ["leg"] * (legs > lost.legs_lost)
    return [limb for limb in rolled if limb in (*left, "head")] or left


def _maim(victim: Creature, limb: str, context: Context) -> Resolution[None]:
    lost = victim.world.find(victim.id, Maiming) or Maiming()
    victim.world.add(victim.id, lost)
    if limb == "arm":
        lost.arms_lost += 1
        release_victims(victim)
        fewer, natural = Amount(-lost.arms_lost), Checks(With(Names(["unarmed"])), Without(Names(["ranged"])))
        effects = [Effect("hands", add=fewer), Effect("weapon_damage", natural, add=fewer)]
        text = f"{counted(lost.arms_lost, 'hand')} fewer, and {lost.arms_lost} less damage with natural weapons."
    else:
        lost.legs_lost += 1
        share = 1 - lost.legs_lost / LIMBS[victim.body.anatomy][1]
        effects = [Effect("speed", times=share)]
        text = f"Has {share:.0%} of its speed." if share else "Cannot walk or stand."
        if not share:
            effects.append(Effect(grant=Names(["cannot_stand"])))
            yield from inflict(victim, "prone")
    yield from begin(victim, Lasting(f"Lost {limb}", text, harmful=True, effects=tuple(effects)), Context(victim))
