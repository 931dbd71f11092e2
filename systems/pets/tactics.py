"""When the AI commands a pet. The pet's own tactics then play its turn."""

from collections.abc import Iterator

from components.pets import CommandPet, Mount
from systems.ai.plans import Plan, proposes
from systems.combat.turns import ways_out
from systems.commands import refusal
from systems.creature import Creature
from systems.movement.speed import speed_of
from systems.pets.commanding import is_spared, pets_in_play
from systems.pets.horsemanship import is_worth_mounting, mounting_plans, saddle_plans
from systems.space import distance, distance_to, within

FIRST_THING = 0.6  # of a pet's blow, while the maneuver might still carry its owner to a blow of its own
IDLE = 0.1  # of a pet's blow, when it can only draw nearer
AT_HEEL = 4  # squares


def _has_pets_or_a_rider(actor: Creature) -> bool:
    for ally in actor.allies:
        if ally.allegiance.owner == actor.id:
            return True
    return bool(actor.ties.saddle)


def _can_strike(pet: Creature, foes: list[Creature]) -> bool:
    reach = max((attack.aim.range for attack in pet.loadout.worthwhile), default=0)
    reach += 0 if is_spared(pet) else speed_of(pet)
    return any(within(pet, foe, reach) for foe in foes)


@proposes(_has_pets_or_a_rider, needing=CommandPet)
def _pet_plans(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    yield from command_plans(actor, foes)
    if actor.ties.saddle:
        yield from saddle_plans(actor, foes)
    else:
        for pet in pets_in_play(actor):
            yield from mounting_plans(actor, pet, foes)


def command_plans(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """A pet that cannot strike this turn is moved if it lags, or with a spare maneuver once battle is joined."""
    share = FIRST_THING if actor.turn.actions else 1
    for pet in pets_in_play(actor):
        command = CommandPet(pet.id)
        if refusal(actor, command):
            continue
        if _can_strike(pet, foes):
            yield Plan(share * pet.loadout.menace, command, "command_pet")
        elif not is_spared(pet) and (_lags(pet, actor, foes) or (actor.turn.acted and is_joined(actor, foes))):
            yield Plan(IDLE * pet.loadout.menace, command, "command_pet")


def _lags(pet: Creature, owner: Creature, foes: list[Creature]) -> bool:
    behind = all(distance(pet, foe) > distance(owner, foe) for foe in foes)
    return behind and distance(pet, owner) > AT_HEEL


def is_joined(actor: Creature, foes: list[Creature]) -> bool:
    """Whether its side has come to blows. Until then a pet keeps to heel, so that none runs ahead alone."""
    return any(distance(ally, foe) <= 2 for ally in actor.allies for foe in foes)


def call_away(owner: Creature) -> Plan | None:
    """One who flees rides if it can. On foot it spends half of each turn on the hindmost pet, or all at the way out."""
    if CommandPet not in owner.world.kinds_in_play:
        return None
    exits = ways_out(owner)
    for pet in pets_in_play(owner) if owner.awareness.fleeing and not owner.mask & exits else ():
        if speed_of(pet) > speed_of(owner) and is_worth_mounting(owner, pet):
            return Plan(9, Mount(pet.id), "flee")
    if not owner.awareness.fleeing or not (owner.mask & exits or (owner.turn.actions and owner.turn.maneuvers)):
        return None
    pets = [pet for pet in pets_in_play(owner) if speed_of(pet) and not refusal(owner, CommandPet(pet.id))]
    if not pets or not exits:
        return None
    doors = owner.board.squares(exits)
    hindmost = max(pets, key=lambda pet: min(distance_to(pet, door) for door in doors))
    return Plan(9, CommandPet(hindmost.id), "command_pet")
