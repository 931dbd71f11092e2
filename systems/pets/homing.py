"""Sending a homing pet back to the village, with what it carries."""

from collections.abc import Iterable

from components.pets import SendHome, SentHome
from components.rest import Stabled
from systems.commands import Rule, governs
from systems.company import company
from systems.creature import Creature
from systems.effects.hooks import has_flag


@governs(SendHome)
class SendHomeRule(Rule[SendHome]):
    """It waits there like any pet that was left at home, and so outlives a party that is lost."""

    phases = ("travel",)

    def offers(self, actor: Creature) -> Iterable[SendHome]:
        return [
            SendHome(each.id) for each in company(actor.world) if each.allegiance.owner and has_flag(each, "homing")
        ]

    def refusal(self, actor: Creature, command: SendHome) -> str | None:
        return None if command in self.offers(actor) else "not_your_pet"

    def perform(self, actor: Creature, command: SendHome) -> None:
        world = actor.world
        world.emit(SentHome(world.handles[command.pet].allegiance.owner, command.pet))
        world.add(command.pet, Stabled())
