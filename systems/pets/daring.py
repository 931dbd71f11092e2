"""Dangerous orders: a pet that is sent into a known hazard, or to jump, climb or swim, may refuse."""

from itertools import pairwise

from components.base import Command, Resolution
from components.commands import Jump, Move, Shift
from components.delve import Site
from components.height import LetGo, Rise
from components.lasting import Expiry
from components.pets import Balked, Shaken, Urge
from maps.grid import Square
from systems.combat.turns import give_up_turn, turn_ended
from systems.commands import BALKS
from systems.conditions import inflict
from systems.creature import Creature
from systems.delve.wayfinding import known_dangers
from systems.dice import ask
from systems.effects.hooks import has_flag
from systems.effects.uses import add_to_tally, tally
from systems.movement.footing import can_climb, can_fly, can_swim, ground_under
from systems.movement.perching import lands_unhurt
from systems.movement.routes import plan_move
from systems.power_roll import Trial, attempt, odds, trial
from systems.zones import known_hazards

_URGED = "urged"


def _way(pet: Creature, command: Move | Shift) -> list[Square]:
    if isinstance(command, Move) and command.path:
        return list(command.path)
    plan = plan_move(pet, command.at) if command.at else None
    return plan.path if plan else []


def is_dangerous(pet: Creature, command: Command) -> bool:
    if isinstance(command, Jump):
        return not (has_flag(pet, "leaps") or can_fly(pet))
    if isinstance(command, Rise):
        return command.squares > 0 and not (can_fly(pet) or can_climb(pet))
    if isinstance(command, LetGo):
        return not lands_unhurt(pet, pet.position.z - ground_under(pet))
    if not isinstance(command, Move | Shift):
        return False
    board, way = pet.board, _way(pet, command)
    feared = known_dangers(pet) if pet.world.single(Site) else known_hazards(pet)
    if not (can_fly(pet) or can_swim(pet) or pet.mask & board.deep):
        feared |= board.deep
    if any(board.mask(*square, pet.span) & feared & ~pet.mask for square in way):
        return True
    if board.level_ground or can_fly(pet) or can_climb(pet):
        return False
    heights = [board.elevation(*square, pet.span) for square in (pet.square, *way)]
    return any(abs(after - before) > 1 for before, after in pairwise(heights))


def command_trial(owner: Creature, pet: Creature) -> Trial:
    return trial(owner, "command", "mind", ("handle_pet",), tags=("command", "maneuver"), target=pet)


def _balks(pet: Creature, command: Command) -> Resolution[bool]:
    """One test covers the turn, and a refusal ends it. A person may first think again. A summons never refuses."""
    world, owner = pet.world, pet.world.handles.get(pet.allegiance.owner)
    if not world.fight or world.fight.active != pet.id or owner is None or world.find(pet.id, Expiry):
        return False
    if tally(pet, _URGED) or not is_dangerous(pet, command):
        return False
    test = command_trial(owner, pet)
    chances = odds(test)
    if pet.allegiance.played and not (yield from ask(Urge(owner.id, (False, True), 1, pet.id, chances.t1, chances.t2))):
        return True
    tier = (yield from attempt(test)).tier
    add_to_tally(pet, _URGED, 1, "turn")
    if tier == 1:
        world.emit(Balked(pet.id))
        give_up_turn(pet)
    elif tier == 2:
        world.add(pet.id, Shaken())
    return tier == 1


BALKS.append(_balks)


@turn_ended.connect_with(Shaken)
def _weaken_the_reluctant(pet: Creature) -> Resolution[None]:
    if pet.world.find(pet.id, Shaken):
        pet.world.remove(pet.id, Shaken)
        yield from inflict(pet, "weakened")
