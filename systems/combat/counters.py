"""Counters."""

from components.base import Resolution
from components.decisions import Counter
from components.events import Countered
from components.rolls import Roll
from systems.budget import has_reaction, spend
from systems.combat.modifiers import counter_damage, counter_tags
from systems.combat.readiness import attack_refusal
from systems.creature import Creature
from systems.damage import deal_damage
from systems.dice import ask
from systems.effects.context import Context
from systems.effects.hooks import fire, riders_of, run_triggers
from systems.loadout import Attack
from systems.space import within


def reactions_against(defender: Creature, offender: Creature) -> dict[str, Attack]:
    """The melee attacks that the defender could answer with now, the strongest first."""
    return ready_melee(defender, offender) if has_reaction(defender) and not offender.health.dead else {}


def ready_melee(attacker: Creature, target: Creature) -> dict[str, Attack]:
    """The attacks that reach and can be made, by key."""
    attacks = {}
    for attack in attacker.loadout.melee:
        if within(attacker, target, attack.aim.range) and not attack_refusal(attacker, attack):
            attacks[attack.key] = attack
    return attacks


def offer_counter(defender: Creature, offender: Creature, opening: Roll) -> Resolution[None]:
    """A miss at close quarters leaves an opening; a doom leaves a wider one."""
    if attacks := reactions_against(defender, offender):
        key = yield from ask(Counter(defender.id, (None, *attacks), 1, offender.id))
        if key is not None:
            spend(defender, "reaction")
            yield from counter(defender, attacks[key], offender, opening)


def counter(defender: Creature, attack: Attack, offender: Creature, opening: Roll) -> Resolution[None]:
    """It needs no roll and is not an attack, though it carries the riders printed on its tier."""
    tier, tags = 3 if opening.doom else 2, counter_tags(attack.tags)
    defender.world.emit(Countered(defender.id, offender.id, attack.name))
    cards: list[str] = []
    amount = counter_damage(defender, attack, offender, tier, cards)
    harm = yield from deal_damage(offender, amount, defender, attack.name, tags, cards, attack.item)
    context = Context(defender, offender, tags, attack, attack.item, harm.taken, harmed=harm.past_armor > 0)
    if attack.spec.effects:
        context.roll = Roll((), [], 0, 0, tier, False, False)
        yield from run_triggers(riders_of(defender), context)
    context.roll = opening
    yield from fire("countered", context)
