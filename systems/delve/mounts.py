"""Large pets in a dungeon: they are led in on purpose, and keep to single file between fights."""

from collections.abc import Iterable

from components.base import Resolution
from components.creature import MEDIUM
from components.delve import Delve, LastDelve
from components.game import Outcome
from components.pets import LeadIn, LedIn, Rider
from components.site import NOWHERE
from systems.combat.fight import fight_ended
from systems.combat.turns import turn_started
from systems.commands import Rule, governs
from systems.creation.deploying import deploy
from systems.creature import Creature
from systems.delve.party import delve_of, members
from systems.delve.visit import delve_ended
from systems.delve.wayfinding import is_at_a_way_out
from systems.movement.footing import squeeze_as_needed
from systems.pets.riding import rider_of, sit, unseat
from systems.world import World

LARGE = MEDIUM + 1  # anything bigger could not squeeze along a corridor


def _large_pets(world: World) -> list[Creature]:
    party = filter(None, map(world.handles.get, delve_of(world).party))
    return [each for each in party if each.allegiance.owner and each.loadout.size == LARGE and each.conscious]


def _set_squeezing(pet: Creature, squeezing: bool) -> None:
    pet.turn.squeezing = squeezing
    pet.settle()
    if rider := rider_of(pet):
        sit(rider, pet)


@governs(LeadIn)
class LeadInRule(Rule[LeadIn]):
    phases = ("explore",)

    def offers(self, actor: Creature) -> Iterable[LeadIn]:
        waiting = [each for each in _large_pets(actor.world) if each.position.level == NOWHERE]
        return [LeadIn(each.id) for each in waiting] if waiting and is_at_a_way_out(actor) else []

    def refusal(self, actor: Creature, command: LeadIn) -> str | None:
        return None if command in self.offers(actor) else "not_at_an_exit"

    def perform(self, actor: Creature, command: LeadIn) -> None:
        pet = actor.world.handles[command.pet]
        _set_squeezing(pet, True)
        if deploy([pet], [actor.square], actor.position.level):
            actor.world.emit(LedIn(actor.id, pet.id))
        else:
            _set_squeezing(pet, False)


@turn_started.connect_with(Delve)
def _spread_out(creature: Creature) -> None:
    """In a fight it takes its whole space, if there is room."""
    if creature.turn.squeezing and creature.allegiance.owner:
        squeeze_as_needed(creature)
        _set_squeezing(creature, creature.turn.squeezing)


@fight_ended.connect_with(Delve)
def _fall_in(world: World, outcome: Outcome) -> None:
    for pet in _large_pets(world) if world.single(Delve) else ():
        if pet in members(world):
            _set_squeezing(pet, True)


@delve_ended.connect
def _come_out(world: World, last: LastDelve) -> Resolution[None]:
    for entity, _ in world.all(Rider):
        yield from unseat(world.handles[entity], thrown=False)
    for pet in world.handles.values():
        if pet.allegiance.owner and pet.turn.squeezing:
            _set_squeezing(pet, False)
