"""Everything that bears on an attack. The roll, the tooltip and the AI all ask here."""

from functools import lru_cache

from components.rolls import Modifier
from systems.combat.threat import is_flanking
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import adjust, granted
from systems.light import DARK, DIM, MURK, concealment, gloom
from systems.loadout import Attack
from systems.movement.footing import is_squeezed
from systems.perception import has_cover
from systems.power_roll import Trial, add_common_modifiers
from systems.space import distance

ADJACENT = Modifier("adjacent", banes=1)
COVER = Modifier("cover", banes=1)
FLANKING = Modifier("flanking", edges=1)
HIDDEN = Modifier("hidden", edges=1)
HIGH_GROUND = Modifier("high_ground", edges=1)
PRONE = Modifier("prone", banes=1)
TARGET_GRABBED = Modifier("target_grabbed", edges=1)
TARGET_PRONE_IN_MELEE = Modifier("target_prone", edges=1)
TARGET_PRONE_AT_RANGE = Modifier("target_prone", banes=1)
TARGET_SQUEEZING = Modifier("target_squeezing", add=1)
TARGET_SURPRISED = Modifier("target_surprised", add=1)
TARGET_UNCONSCIOUS = Modifier("target_unconscious")  # it adds nothing, but tells why the tier is certain
TAUNTED = Modifier("taunted", banes=1)
PENALTY_A_SQUARE_PAST_RANGE = 2


def attack_trial(
    attacker: Creature, attack: Attack, target: Creature, all_targets: list[Creature] | None = None, tag: str = ""
) -> Trial:
    context = Context(attacker, target, attack.tags | {tag} if tag else attack.tags, attack, attack.item)
    found = [attack.roll]
    if attack.ranged:
        _add_for_range(found, context, attack, target)
    else:
        if is_flanking(attacker, target, attacker.allies):
            found.append(FLANKING)
        if "prone" in attacker.health.conditions:
            found.append(PRONE)
    if attacker.awareness.hidden:
        found.append(HIDDEN)
    if attacker.position.z > target.position.z:
        found.append(HIGH_GROUND)
    if attacker.ties.taunters:
        _add_for_taunts(found, attacker, all_targets or [target])
    if target.health.conditions:
        _add_for_conditions(found, attack, target)
    if target.turn.surprised:
        found.append(TARGET_SURPRISED)
    if target.turn.squeezing and is_squeezed(target):
        found.append(TARGET_SQUEEZING)
    if has_cover(target, attacker) and not granted("ignores_cover", context):
        found.append(COVER)
    if MURK in attacker.world.kinds_in_play:
        add_for_murk(found, context, target)
    return Trial(context, attack.name, add_common_modifiers(found, context), (attack.spec.weapon,))


def _add_for_taunts(found: list[Modifier], attacker: Creature, targets: list[Creature]) -> None:
    for taunter in map(attacker.world.handles.__getitem__, attacker.ties.taunters):
        if taunter not in targets and not (taunter.health.dead or taunter.allegiance.gone):
            found.append(TAUNTED)


def _add_for_range(found: list[Modifier], context: Context, attack: Attack, target: Creature) -> None:
    if attack.aim.area:
        return
    gap = distance(context.actor, target)
    if gap <= 1 and not granted("ignores_adjacent", context):
        found.append(ADJACENT)
    if gap > attack.aim.range:
        found.append(Modifier("past_range", -PENALTY_A_SQUARE_PAST_RANGE * (gap - attack.aim.range)))


def _add_for_conditions(found: list[Modifier], attack: Attack, target: Creature) -> None:
    if "grabbed" in target.health.conditions:
        found.append(TARGET_GRABBED)
    if "prone" in target.health.conditions and not attack.aim.area:
        found.append(TARGET_PRONE_AT_RANGE if attack.ranged else TARGET_PRONE_IN_MELEE)
    if "unconscious" in target.health.conditions:
        found.append(TARGET_UNCONSCIOUS)


def add_for_murk(found: list[Modifier], context: Context, target: Creature) -> None:
    darkness, haze = gloom(context.actor, target.mask), concealment(target)
    if not (darkness or haze) or granted("senses", context):
        return
    pierced = granted("pierces_gloom", context)
    if darkness > pierced:
        found.append(Modifier("dim_light" if darkness == DIM else "darkness", banes=darkness - pierced))
    if haze > pierced:
        found.append(Modifier("heavy_concealment" if haze == DARK else "light_concealment", banes=haze - pierced))


def hit_damage(context: Context, attack: Attack, tier: int, cards: list[str] | None = None) -> int:
    """The context's amount is any damage that was added as the attack was declared."""
    attacker, damage = context.actor, attack.damage_before_floor[tier] + context.amount
    if "blessed" in attacker.health.conditions:
        damage += max(attacker.loadout.stat(attack.stat), 0)
    if attacker.has.attack_damage:
        damage = adjust("attack_damage", context, damage, cards)
    return damage if damage > 0 else 0


def counter_damage(
    defender: Creature, attack: Attack, offender: Creature, tier: int, cards: list[str] | None = None
) -> int:
    if not defender.has.counter_damage:
        return attack.damage[tier]
    context = Context(defender, offender, counter_tags(attack.tags), attack, attack.item, attack.damage[tier])
    return max(adjust("counter_damage", context, attack.damage_before_floor[tier], cards), 0)


@lru_cache(maxsize=256)
def counter_tags(of_the_attack: frozenset[str]) -> frozenset[str]:
    return (of_the_attack - {"attack"}) | {"counter"}
