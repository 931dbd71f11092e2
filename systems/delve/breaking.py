"""Attacks on a feature that has Stamina but no square of its own to fill, such as a door or a chest."""

from components.base import Entity, Resolution
from components.delve import Fixture
from components.delve_events import Battered
from systems.combat.modifiers import hit_damage
from systems.combat.readiness import attack_refusal
from systems.creature import Creature
from systems.delve.fixtures import parts_of, send, set_state, stamina_of
from systems.effects.context import Context
from systems.power_roll import Trial, add_common_modifiers
from systems.world import World


def stamina_left(world: World, entity: Entity) -> int:
    return max(stamina_of(parts_of(world, entity)) - world.get(entity, Fixture).damage, 0)


def blow_trial(attacker: Creature) -> Trial | None:
    """With the hardest melee attack that it has ready."""
    ready = [e for e in attacker.loadout.attacks.values() if e.plain and not (e.ranged or attack_refusal(attacker, e))]
    if (attack := max(ready, key=lambda each: each.mean, default=None)) is None:
        return None
    context = Context(attacker, None, attack.tags, attack, attack.item)
    return Trial(context, attack.name, add_common_modifiers([attack.roll], context), (attack.spec.weapon,))


def land_a_blow(blow: Context, entity: Entity) -> Resolution[None]:
    """Once it has been rolled for."""
    attacker, world = blow.actor, blow.actor.world
    if blow.attack is None or blow.roll is None or blow.roll.tier == 1:
        return
    damage = hit_damage(blow, blow.attack, blow.roll.tier)
    world.get(entity, Fixture).damage += damage
    world.emit(Battered(attacker.id, entity, damage, stamina_left(world, entity)))
    yield from send(attacker, entity, "damaged")
    if not stamina_left(world, entity):
        set_state(world, entity, "broken", True)
        yield from send(attacker, entity, "broken")
