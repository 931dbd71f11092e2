"""Whether an attack can be made at all, and what making it uses up."""

from components.base import NOBODY, Entity, Resolution
from maps.grid import Square
from systems.abilities import is_exhausted
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import granted
from systems.effects.registry import passes
from systems.effects.uses import is_used_up, spend_use
from systems.inventory.carrying import destroy, lay
from systems.inventory.slots import ammunition_at_hand
from systems.inventory.usage import roll_on_use
from systems.loadout import Attack


def ammunition(attacker: Creature, attack: Attack) -> Entity:
    known, kind = attacker.loadout.ammunition, attack.spec.ammo
    if kind not in known:
        known[kind] = next(iter(ammunition_at_hand(attacker, kind)), NOBODY)
    return known[kind]


def attack_refusal(attacker: Creature, attack: Attack) -> str | None:
    if attack.plain:
        return None
    spec = attack.spec
    context = Context(attacker, None, attack.tags, attack, attack.item, source=attack.source)
    if spec.ammo and not ammunition(attacker, attack) and not granted("no_ammo", context):
        return "no_ammunition"
    if spec.uses and is_used_up(spec.uses, attack.key, context):
        return "no_uses_left"
    if "spell" in attack.tags and attack.item and is_exhausted(context):
        return "no_usage_dice"
    if granted("cannot_attack", context):
        return "weapon_not_ready"
    return None if passes(spec.if_, context) else "needs_not_met"


def use_up(context: Context, attack: Attack, landing: Square) -> Resolution[None]:
    """Ammunition rolls its dice, a book its own, a vial is gone, and what was thrown lies where it fell."""
    attacker, spec = context.actor, attack.spec
    world = attacker.world
    if spec.uses:
        spend_use(spec.uses, attack.key, attacker)
    if spec.ammo:
        yield from roll_on_use(world, ammunition(attacker, attack))
    if context.spared or not world.exists(attack.item):
        return
    if spec.spends:
        destroy(world, attack.item)
    elif "thrown" in attack.tags and not granted("returns", context):
        lay(world, attack.item, attacker.position.level, landing)
    elif "spell" in attack.tags:
        yield from roll_on_use(world, attack.item)
