"""What a hireling will not do, whoever asks."""

from components.base import Command
from components.commands import Jump, Move, Shift, Strike, UseAbility
from components.delve import Delve
from components.village import Contract
from content.vocabulary.core_steps import Damage, Wound
from systems.abilities import context_for, powers_of
from systems.aiming import point
from systems.commands import VETOES
from systems.creature import Creature
from systems.effects.worth import worth_of_steps
from systems.movement.routes import find_path
from systems.zones import known_hazards


def _strikes_a_friend(hireling: Creature, strike: Strike | None) -> bool:
    return strike is not None and any(ally.id in strike.targets for ally in hireling.allies)


def _harms_a_friend(hireling: Creature, command: UseAbility) -> bool:
    """With a bomb, a spell or anything else, aimed at one or over one."""
    power = powers_of(hireling)[command.ability]
    context = point(context_for(hireling, power), power.aim, command)
    friends = [each for each in context.aimed() if each in hireling.allies and each is not hireling]
    with context.aiming_at(friends):
        return bool(friends) and worth_of_steps(power.ability.do, context) < 0


def _goes_first_into_harm(hireling: Creature, command: Move | Shift | Jump) -> bool:
    hazards = known_hazards(hireling)
    squares = [*getattr(command, "path", ()), *filter(None, [command.at])]
    if hazards and isinstance(command, Move) and command.at and not command.path:
        squares += find_path(hireling, command.at) or ()
    return bool(hazards & hireling.board.mask_of(squares)) and not any(each.mask & hazards for each in hireling.allies)


def _hurts_itself(hireling: Creature, command: UseAbility) -> bool:
    steps = powers_of(hireling)[command.ability].ability.do
    return any(isinstance(each, Damage | Wound) and each.to == "self" for each in steps)


def _is_hired(actor: Creature) -> bool:
    """In a delve outside any campaign, the humans who go with crows have no contract to show."""
    if actor.is_crow or actor.body.type != "human":
        return False
    delving = actor.world.single(Delve) and any(ally.is_crow for ally in actor.allies)
    return bool(delving or actor.world.find(actor.id, Contract))


def _scruple(actor: Creature, command: Command) -> str | None:
    if not _is_hired(actor):
        return None
    if _strikes_a_friend(actor, command if isinstance(command, Strike) else getattr(command, "then", None)):
        return "will_not_strike_a_friend"
    if isinstance(command, UseAbility) and _harms_a_friend(actor, command):
        return "will_not_strike_a_friend"
    if isinstance(command, Move | Shift | Jump) and _goes_first_into_harm(actor, command):
        return "will_not_go_first"
    return "will_not_bleed" if isinstance(command, UseAbility) and _hurts_itself(actor, command) else None


VETOES.append(_scruple)
