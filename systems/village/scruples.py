"""What a hireling will not do, whoever asks."""

from components.base import Command
from components.commands import Jump, Move, Shift, Strike, UseAbility
from components.village import Contract
from content.vocabulary.core_steps import Damage, Wound
from systems.abilities import powers_of
from systems.commands import VETOES
from systems.creature import Creature
from systems.zones import known_hazards


def _strikes_a_friend(hireling: Creature, strike: Strike | None) -> bool:
    return strike is not None and any(ally.id in strike.targets for ally in hireling.allies)


def _goes_first_into_harm(hireling: Creature, command: Move | Shift | Jump) -> bool:
    hazards = known_hazards(hireling)
    squares = [*getattr(command, "path", ()), *filter(None, [command.at])]
    return bool(hazards & hireling.board.mask_of(squares)) and not any(each.mask & hazards for each in hireling.allies)


def _hurts_itself(hireling: Creature, command: UseAbility) -> bool:
    steps = powers_of(hireling)[command.ability].ability.do
    return any(isinstance(each, Damage | Wound) and each.to == "self" for each in steps)


def _scruple(actor: Creature, command: Command) -> str | None:
    if not actor.body.card or not actor.world.find(actor.id, Contract):
        return None
    if _strikes_a_friend(actor, command if isinstance(command, Strike) else getattr(command, "then", None)):
        return "will_not_strike_a_friend"
    if isinstance(command, Move | Shift | Jump) and _goes_first_into_harm(actor, command):
        return "will_not_go_first"
    return "will_not_bleed" if isinstance(command, UseAbility) and _hurts_itself(actor, command) else None


VETOES.append(_scruple)
