"""The slots that a rider fills, and loading an animal without taking them."""

from components.base import Entity
from components.items import Area
from components.pets import Overladen
from systems.creature import Creature
from systems.inventory.slots import width

RIDER_SLOTS = 6
MEDIUM = 2


def _free_slots(bearer: Creature) -> int:
    return sum(not stack and slot not in bearer.health.wounds for slot, stack in enumerate(bearer.inventory.pack))


def room_for_riders(bearer: Creature) -> int:
    return _free_slots(bearer) // RIDER_SLOTS


def can_be_ridden(animal: Creature) -> bool:
    return animal.body.type == "animal" and animal.loadout.size > MEDIUM and room_for_riders(animal) > 0


def takes_the_saddle(bearer: Creature, item: Entity, area: Area, slot: int) -> bool:
    """Whether a mount would have no room for a rider with the item there."""
    if area != "pack" or bearer.inventory.pack[slot] or not can_be_ridden(bearer):
        return False
    return _free_slots(bearer) - width(bearer, item, area) < RIDER_SLOTS


def warn_of_the_saddle(bearer: Creature, item: Entity, area: Area, slot: int) -> None:
    """Before the item is put there."""
    if takes_the_saddle(bearer, item, area, slot):
        bearer.world.emit(Overladen(bearer.id, RIDER_SLOTS))
