"""The crypt: burial, and the boons of the dead."""

from collections.abc import Iterable

from components.base import NOBODY, Entity, Resolution
from components.decisions import PickOption
from components.items import Corpse
from components.village import Fallen, Home
from components.village_commands import Inter, Pray
from components.village_events import Dealt
from content.vocabulary.core_steps import Call
from systems.advancement.experience import claim_loot
from systems.commands import governs
from systems.company import consume, crows_of, deliver, stores, withdraw
from systems.creature import Creature
from systems.dice import ask, roll
from systems.effects.amounts import figure
from systems.effects.context import Context
from systems.effects.registry import call, variable
from systems.effects.uses import reset_tally
from systems.inventory.slots import carried
from systems.lasting import expire, lasting_named
from systems.village import standing
from systems.village.errands import Errand, as_effect, bestow
from systems.village.tables import boons, here, home_of, home_village, is_at_home, provider
from systems.village.treasury import belongings, settle_accounts
from systems.world import World

ADVISED_BOON = "rescue"
CHARGES_SPENT = "boon_charges"


@variable("crypt_level")
def _crypt_level(context: Context, _: str) -> int:
    """Read when a boon is spent. With the crypt shut or gone, a boon already given still does its least."""
    world = context.actor.world
    if world.single(Home) is None:
        return 1
    return max(standing.service_level(world, home_village(world), provider(world.library, "graves")), 1)


@call("aid_more")
def _aid_more(word: Call, context: Context, _: list[Creature]) -> None:
    context.amount += figure(word.amount, context)


@call("add_d6s")
def _add_d6s(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    actor = context.actor
    context.amount += yield from roll(actor.world, figure(word.amount, context), 6, context.source.name, actor.id)


def fallen_in(world: World, corpse: Entity) -> Fallen | None:
    remains = world.find(corpse, Corpse)
    return next((each for each in home_of(world).chronicle if remains and each.crow == remains.of), None)


@governs(Inter)
class InterRule(Errand[Inter]):
    def offers(self, actor: Creature) -> Iterable[Inter]:
        return [Inter(item) for item in stores(actor) if is_at_home(actor.world) and fallen_in(actor.world, item)]

    def refusal(self, actor: Creature, command: Inter) -> str | None:
        if Inter(command.corpse) not in self.offers(actor) or command.boon not in ("", *boons(actor.world.library)):
            return "no_such_option"
        return standing.closure_of(actor.world, "graves")

    def perform(self, actor: Creature, command: Inter) -> Resolution[None]:
        """What was on the body goes to the living."""
        world, options = actor.world, tuple(boons(actor.world.library))
        fallen, advice = fallen_in(world, command.corpse), options.index(ADVISED_BOON) if ADVISED_BOON in options else 0
        assert fallen is not None
        fallen.boon = command.boon or (yield from ask(PickOption(actor.id, options, advice, "which_boon")))
        consume(world, command.corpse)
        world.emit(Dealt(actor.id, "interred", fallen.name))
        effects = carried(body) if (body := world.handles.get(fallen.crow)) else []
        for item in effects:
            withdraw(world, item)
        deliver(actor, effects)
        claim_loot(world, belongings(world), crows_of(world))
        settle_accounts(world, "expeditions")


def graves(world: World) -> list[Fallen]:
    return [each for each in home_of(world).chronicle if each.boon]


def _is_held(world: World, grave: Fallen) -> bool:
    holder = world.handles.get(grave.favored)
    return bool(holder and not holder.health.dead and lasting_named(holder, boons(world.library)[grave.boon].name))


@governs(Pray)
class PrayRule(Errand[Pray]):
    def offers(self, actor: Creature) -> Iterable[Pray]:
        return [Pray(grave.crow) for grave in graves(actor.world) if actor.is_crow and is_at_home(actor.world)]

    def obstacle(self, actor: Creature, command: Pray) -> str | None:
        world = actor.world
        if _is_held(world, next(each for each in graves(world) if each.crow == command.grave)):
            return "boon_is_held"
        return standing.closure_of(world, "graves") or (
            "once_a_cycle" if f"grave {command.grave}" in here(world).done else None
        )

    def perform(self, actor: Creature, command: Pray) -> Resolution[None]:
        """A crow bears one boon at a time."""
        world, table = actor.world, boons(actor.world.library)
        reset_tally(actor, CHARGES_SPENT)
        for boon in table.values():
            if earlier := lasting_named(actor, boon.name):
                yield from expire(world, earlier)
        for grave in graves(world):
            if grave.crow == command.grave:
                grave.favored = actor.id
                here(world).done[f"grave {grave.crow}"] = True
                world.emit(Dealt(actor.id, "prayed", grave.name))
                yield from bestow(actor, as_effect(table[grave.boon]))
            elif grave.favored == actor.id:
                grave.favored = NOBODY
