"""What draws on the treasure tables and the journal: the greed exchange, a benefactor's gift, and research."""

from collections.abc import Iterable

from components.base import Resolution
from components.crafting import Outlay
from components.delve_commands import PickSubject
from components.village import Resident
from components.village_commands import Exchange, Research, VisitBenefactor
from components.village_events import Dealt
from systems.calendar import day_began
from systems.commands import governs
from systems.company import consume, crows_of
from systems.crafting.materials import outlay_on
from systems.creature import Creature
from systems.delve.journal import disclose, subjects
from systems.delve.treasure import roll_find
from systems.dice import ask
from systems.inventory.items import name_of, tags_of
from systems.village import standing
from systems.village.connections import calls_on
from systems.village.errands import Errand, own_goods, receive
from systems.village.tables import here, home_of, is_at_home
from systems.village.temple import temple_level, temple_of, value_of
from systems.world import World

DEAREST_MINOR_OFFERING = 1_000


@governs(Exchange)
class ExchangeRule(Errand[Exchange]):
    def offers(self, actor: Creature) -> Iterable[Exchange]:
        return [Exchange(item) for item in own_goods(actor) if "magic" in tags_of(actor.world, item)]

    def refusal(self, actor: Creature, command: Exchange) -> str | None:
        if command.item not in own_goods(actor) or "magic" not in tags_of(actor.world, command.item):
            return "no_such_option"
        if actor.world.items[command.item].origin == "conjured":
            return "not_for_sale"
        return standing.closure_of(actor.world, "prayers")

    def perform(self, actor: Creature, command: Exchange) -> None:
        """What comes out can be sold for no more than what went in."""
        world, item = actor.world, command.item
        bonus = temple_level(world) + standing.prosperity_at(here(world), temple_of(world))
        find = roll_find(
            world, "major" if value_of(world, item) > DEAREST_MINOR_OFFERING else "minor", bonus, "claimed"
        )
        if (outlay := outlay_on(world, item)) is not None:
            world.add(find, Outlay(outlay))
        world.emit(Dealt(actor.id, "donated", name_of(world, item)))
        consume(world, item)
        receive(actor, [find], "given")


@governs(VisitBenefactor)
class VisitBenefactorRule(Errand[VisitBenefactor]):
    def offers(self, actor: Creature) -> Iterable[VisitBenefactor]:
        return map(VisitBenefactor, home_of(actor.world).benefactors) if is_at_home(actor.world) else ()

    def obstacle(self, actor: Creature, command: VisitBenefactor) -> str | None:
        return "once_a_cycle" if f"gift of {command.name}" in here(actor.world).done else None

    def perform(self, actor: Creature, command: VisitBenefactor) -> None:
        here(actor.world).done[f"gift of {command.name}"] = True
        receive(actor, [roll_find(actor.world, "minor", origin="gift")], "given")


@governs(Research)
class ResearchRule(Errand[Research]):
    def offers(self, actor: Creature) -> Iterable[Research]:
        return [Research()] if calls_on(actor, "knows_a_scholar") else []

    def obstacle(self, actor: Creature, command: Research) -> str | None:
        if actor.world.get(actor.id, Resident).question:
            return "enough_for_today"
        return None if subjects(actor.world) else "nothing_to_ask"

    def perform(self, actor: Creature, command: Research) -> Resolution[None]:
        subject = yield from ask(PickSubject(actor.id, tuple(subjects(actor.world)), 0))
        actor.world.get(actor.id, Resident).question = subject
        actor.world.emit(Dealt(actor.id, "asked", subject.name))


@day_began.connect
def _answer_questions(world: World, day: int) -> None:
    for crow in crows_of(world):
        if (resident := world.find(crow.id, Resident)) and resident.question:
            disclose(crow, resident.question)
            resident.question = None
