"""The Command maneuver: a pet takes a whole turn inside its owner's, once a round."""

from collections.abc import Iterable

from components.base import NOBODY, Resolution
from components.decisions import PickEntity
from components.pets import Commanded, CommandPet
from systems.awareness import reveal
from systems.combat.fight import join_fight
from systems.combat.turns import start_turn
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.dice import ask
from systems.effects.context import Context
from systems.effects.hooks import adjusted, fire, granted, has_flag
from systems.effects.uses import add_to_tally, tally
from systems.inventory.slots import items_in, worn
from systems.movement.speed import speed_of
from systems.space import distance, in_line

COMMAND_RANGE = 10
_COMMANDED = "commanded"


def pets_in_play(owner: Creature) -> list[Creature]:
    """Its pets and summons on its level."""
    return [ally for ally in owner.allies if ally.allegiance.owner == owner.id]


def is_spared(pet: Creature) -> bool:
    """Whether the AI keeps it out of harm's way: it is taking wounds, or carries the party's goods."""
    return not pet.health.stamina or not set(items_in(pet, "pack")) <= set(worn(pet))


def command_refusal(owner: Creature, pet: Creature | None) -> str | None:
    fight = owner.world.fight
    if pet is None or pet.allegiance.owner != owner.id or pet not in owner.allies:
        return "not_your_pet"
    if fight is None or fight.active != owner.id:
        return "not_now"
    if tally(pet, _COMMANDED):
        return "already_commanded"
    if not pet.conscious or pet.turn.surprised:
        return "pet_cannot_act"
    if granted("commands_afar", Context(owner, pet)):
        return None
    if has_flag(owner, "mute"):
        return "cannot_speak"
    if distance(owner, pet) > COMMAND_RANGE:
        return "out_of_range"
    return None if in_line(owner, pet) else "no_line"


def _with_others(owner: Creature, first: Creature) -> Resolution[list[Creature]]:
    """The pets that act on one command, in order."""
    pets = [first]
    while len(pets) < adjusted("pets_commanded", owner, 1):
        others = [pet.id for pet in pets_in_play(owner) if pet not in pets and not command_refusal(owner, pet)]
        if not others or not (other := (yield from ask(PickEntity(owner.id, (*others, NOBODY), 0, "command_too")))):
            break
        pets.append(owner.world.handles[other])
    return pets


@governs(CommandPet)
class CommandPetRule(Rule[CommandPet]):
    phases = ("fight",)
    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[CommandPet]:
        return [CommandPet(pet.id) for pet in pets_in_play(actor)]

    def refusal(self, actor: Creature, command: CommandPet) -> str | None:
        return command_refusal(actor, actor.world.handles.get(command.pet))

    def perform(self, actor: Creature, command: CommandPet) -> Resolution[None]:
        world, fight = actor.world, actor.world.fight
        assert fight is not None
        pets = yield from _with_others(actor, world.handles[command.pet])
        for pet in pets:
            world.emit(Commanded(actor.id, pet.id))
        if not all(granted("commands_afar", Context(actor, pet)) for pet in pets):
            reveal(actor)
            yield from fire("spoke", Context(actor, pets[0]))
        if has_flag(actor, "moves_on_command"):
            actor.turn.movement += speed_of(actor)
        for pet in reversed(pets):  # suspended turns go on last first
            join_fight(pet)
            add_to_tally(pet, _COMMANDED, 1, "round")
            fight.suspended.append(fight.active)
            pet.turn.begun = False
            yield from start_turn(fight, pet)
