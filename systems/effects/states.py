"""The states that a creature can be in, as `self_is` and `target_is` name them."""

from collections.abc import Iterable

from content.schema.basics import SIZES
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.registry import STATES
from systems.inventory.slots import free_hands
from systems.movement.footing import is_aloft
from systems.movement.forced import is_small_enough


def is_in(creature: Creature, states: Iterable[str], context: Context) -> bool:
    """Whether it is in any of them. Its conditions, type, size and stat block are states too."""
    body = creature.body
    for state in states:
        if state in STATES:
            if STATES[state](creature, context):
                return True
        elif state in creature.health.conditions or state in (body.type, body.card, SIZES[creature.loadout.size]):
            return True
    return False


STATES.update(
    armored=lambda creature, _: bool(creature.inventory.suit),
    hand_free=lambda creature, _: free_hands(creature) > 0,
    wounded=lambda creature, _: bool(creature.health.wounds),
    hurt=lambda creature, _: creature.health.stamina < creature.loadout.stamina,
    hidden=lambda creature, _: creature.awareness.hidden,
    aloft=lambda creature, _: is_aloft(creature),
    holding=lambda creature, _: bool(creature.ties.held),
    held_by_me=lambda creature, context: creature.ties.holder == context.actor.id,
    no_larger=is_small_enough,
    ally=lambda creature, context: creature.allegiance.side == context.actor.allegiance.side,
    enemy=lambda creature, context: creature in context.actor.foes,
    me=lambda creature, context: creature is context.actor,
    monster=lambda creature, _: creature.body.type not in ("human", "animal", "object"),
    fighting=lambda creature, _: creature.world.fight is not None,
    active=lambda creature, _: creature.world.fight is not None and creature.world.fight.active == creature.id,
    busy=lambda creature, _: creature.turn.acted and creature.turn.maneuvered,
    crow=lambda creature, _: creature.is_crow,
)
