"""Attacks on a feature that has Stamina but no square of its own to fill, such as a door or a chest."""

from components.base import Entity, Resolution
from components.decisions import PickOption
from components.delve import Fixture
from components.delve_events import Battered
from components.rolls import Roll
from maps.grid import Square
from systems.combat.modifiers import ADJACENT, hit_damage
from systems.combat.readiness import attack_refusal, use_up
from systems.creature import Creature
from systems.delve.fixtures import mask_under, parts_of, send, set_state, squares_under, stamina_of
from systems.dice import ask
from systems.effects.context import Context
from systems.effects.hooks import fire, granted
from systems.loadout import Attack
from systems.power_roll import Trial, add_common_modifiers, attempt
from systems.space import distance_to
from systems.world import World


def stamina_left(world: World, entity: Entity) -> int:
    return max(stamina_of(parts_of(world, entity)) - world.get(entity, Fixture).damage, 0)


def _gap(attacker: Creature, entity: Entity) -> int:
    return min(distance_to(attacker, square) for square in squares_under(attacker.world, entity))


def _is_a_swing(attack: Attack) -> bool:
    return attack.plain and not attack.ranged


def _trial(attacker: Creature, attack: Attack, entity: Entity) -> Trial:
    context = Context(attacker, None, attack.tags, attack, attack.item)
    cramped = attack.ranged and _gap(attacker, entity) <= 1 and not granted("ignores_adjacent", context)
    modifiers = add_common_modifiers([attack.roll, *[ADJACENT] * cramped], context)
    return Trial(context, attack.name, modifiers, (attack.spec.weapon,))


def blow_trial(attackers: list[Creature], entity: Entity) -> Trial | None:
    """With the hardest melee weapon that any of them has ready."""
    ready = [(each, attack) for each in attackers for attack in each.loadout.attacks.values() if _is_a_swing(attack)]
    best = max(ready, key=lambda pair: pair[1].mean, default=None)
    return _trial(*best, entity) if best else None


def shot_trials(attacker: Creature, entity: Entity) -> list[Trial]:
    """One for each missile and spell in range: the hardest first, but what leaves the hand last."""
    gap = _gap(attacker, entity)
    ready = [
        each
        for each in attacker.loadout.attacks.values()
        if not (_is_a_swing(each) or each.aim.area) and gap <= each.aim.range and not attack_refusal(attacker, each)
    ]
    ready.sort(key=lambda each: (bool(each.spec.spends) or "thrown" in each.tags, -each.mean))
    return [_trial(attacker, each, entity) for each in ready]


def pick_a_shot(attacker: Creature, entity: Entity) -> Resolution[Trial]:
    shots = {each.purpose: each for each in shot_trials(attacker, entity)}
    return shots[(yield from ask(PickOption(attacker.id, tuple(shots), 0, "attack_with")))]


def attack_feature(test: Trial, entity: Entity) -> Resolution[Roll]:
    """It takes damage and nothing else. The attack uses up what it always does, and a spell can go wrong."""
    blow, attacker, attack = test.context, test.context.actor, test.context.attack
    assert attack
    landing = _foot_of(attacker, entity)
    yield from fire("before_attack", blow)
    result = blow.roll = yield from attempt(test)
    yield from fire("attack_rolled", blow)
    if result.tier > 1 and not blow.cancelled:
        yield from _harm(attacker, entity, hit_damage(blow, attack, result.tier))
    yield from fire("attack_done", blow)
    yield from use_up(blow, attack, landing)
    return result


def _foot_of(attacker: Creature, entity: Entity) -> Square:
    """Where what is thrown at it falls: on the thrower's side."""
    near = mask_under(attacker.world, entity, 1) & attacker.view() & attacker.board.floor
    return min(attacker.board.squares(near), key=lambda at: distance_to(attacker, at), default=attacker.square)


def _harm(attacker: Creature, entity: Entity, damage: int) -> Resolution[None]:
    """What a trap does to whoever touches it, it does not do to one who stands off."""
    world, touching = attacker.world, _gap(attacker, entity) <= 1
    world.get(entity, Fixture).damage += damage
    world.emit(Battered(attacker.id, entity, damage, stamina_left(world, entity)))
    yield from send(attacker, entity, "damaged", touching)
    if not stamina_left(world, entity):
        set_state(world, entity, "broken", True)
        yield from send(attacker, entity, "broken", touching)
