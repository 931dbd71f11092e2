"""What lies within a creature's reach, as cards."""

import math
from functools import partial

from components.base import Entity
from components.items import Corpse
from game.scene.data import Thing
from game.scene.sheets import thing_of
from systems.creature import Creature
from systems.inventory.handling import within_reach
from systems.inventory.items import name_of, worth_of
from systems.world import World


def _least_tempting(world: World, item: Entity) -> tuple[bool, float]:
    """What has not been identified comes first, so that its place says nothing of its worth."""
    return bool(world.find(item, Corpse)), -worth_of(world, item) if world.items[item].identified else -math.inf


def loot_in_reach(actor: Creature) -> list[Thing]:
    stacks: dict[str, list[Entity]] = {}
    for item in sorted(within_reach(actor), key=partial(_least_tempting, actor.world)):
        stacks.setdefault(name_of(actor.world, item), []).append(item)
    return [thing_of(actor.world, stack) for stack in stacks.values()]
