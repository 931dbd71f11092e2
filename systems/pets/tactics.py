"""When the AI commands a pet. The pet's own tactics then play its turn."""

from collections.abc import Iterator

from components.pets import CommandPet
from systems.ai.plans import Plan, proposes
from systems.commands import refusal
from systems.creature import Creature
from systems.inventory.slots import items_in, worn
from systems.movement.speed import speed_of
from systems.pets.commanding import pets_in_play
from systems.space import within

FIRST_THING = 0.6  # of a pet's blow, while the maneuver might still carry its owner to a blow of its own


def _has_pets(actor: Creature) -> bool:
    for ally in actor.allies:  # noqa: SIM110 (asked before every command, where a generator would show)
        if ally.allegiance.owner == actor.id:
            return True
    return False


def _is_spared(pet: Creature) -> bool:
    """It is taking wounds, or carries the party's goods."""
    return not pet.health.stamina or not set(items_in(pet, "pack")) <= set(worn(pet))


def _can_strike(pet: Creature, foes: list[Creature]) -> bool:
    reach = max((attack.aim.range for attack in pet.loadout.worthwhile), default=0)
    reach += 0 if _is_spared(pet) else speed_of(pet)
    return any(within(pet, foe, reach) for foe in foes)


@proposes(_has_pets)
def command_plans(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """Only a pet that can strike this turn is sent in, so that none runs ahead alone."""
    share = FIRST_THING if actor.turn.actions else 1
    for pet in pets_in_play(actor):
        command = CommandPet(pet.id)
        if not refusal(actor, command) and _can_strike(pet, foes):
            yield Plan(share * pet.loadout.menace, command, "command_pet")
