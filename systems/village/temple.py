"""The temple's prayers."""

from collections.abc import Iterable
from copy import deepcopy

from msgspec.structs import replace

from components.base import NOBODY, Entity, Resolution
from components.crafting import Outlay
from components.travel import Place
from components.village import LostItem
from components.village_commands import Donate, RecallItem
from components.village_events import Dealt
from content.schema.amount import Amount
from content.schema.basics import Gear
from content.schema.effects import Effect
from content.vocabulary.core_steps import Lasting
from systems.calendar import today
from systems.commands import governs
from systems.company import company, consume, withdraw
from systems.creature import Creature
from systems.inventory.items import card_of, make_item, name_of, price_of
from systems.village import standing
from systems.village.errands import Errand, bestow, is_own_good, receive
from systems.village.selling import is_unique
from systems.village.stables import pets_of
from systems.village.tables import fee, here, home_of, provider
from systems.village.treasury import charge, shortfall_at
from systems.world import World
from systems.wounds import mend

MOUNTS_PRAYER = Lasting("Mount's Prayer", "Speed +3.", effects=(Effect("speed", add=Amount(3)),))
DAYS_LOST_A_LEVEL = 5
UNIQUE_FEE_A_PIP = 1_000


def temple_of(world: World) -> str:
    return provider(world.library, "prayers")


def temple_level(world: World) -> int:
    return standing.service_level(world, here(world), temple_of(world))


def value_of(world: World, item: Entity) -> int:
    """A unique item counts at its XP."""
    return card_of(world, item).xp or price_of(world.library, world.items[item])


def _offering_refusal(actor: Creature, item: Entity, gc: int) -> str | None:
    """Coins, or an item worth as much, with no change given."""
    world = actor.world
    if reason := standing.closure_of(world, "prayers"):
        return reason
    if not item:
        return shortfall_at(actor, temple_of(world), gc)
    if not is_own_good(actor, item) or world.items[item].coins:
        return "not_in_hand"
    if world.items[item].origin == "conjured":
        return "not_for_sale"
    return None if value_of(world, item) >= gc else "offering_too_small"


def _make_offering(actor: Creature, item: Entity, gc: int) -> int:
    if item:
        actor.world.emit(Dealt(actor.id, "donated", name_of(actor.world, item)))
        consume(actor.world, item)
        return 0
    charge(actor, temple_of(actor.world), gc, "services")
    return gc


@governs(Donate)
class DonateRule(Errand[Donate]):
    def offers(self, actor: Creature) -> Iterable[Donate]:
        wounded = [Donate("heal", each.id) for each in company(actor.world) if each.health.wounds]
        return wounded + [Donate("mount", pet.id) for pet in pets_of(actor.world)]

    def refusal(self, actor: Creature, command: Donate) -> str | None:
        if replace(command, item=NOBODY) not in self.offers(actor):
            return "no_such_option"
        return _offering_refusal(actor, command.item, fee(actor.world, "donation"))

    def perform(self, actor: Creature, command: Donate) -> Resolution[None]:
        world, patient = actor.world, actor.world.handles[command.patient]
        gc = _make_offering(actor, command.item, fee(world, "donation"))
        world.emit(Dealt(actor.id, command.prayer, patient.body.name, gc))
        if command.prayer == "heal":
            yield from mend(patient, temple_level(world))
        else:
            yield from bestow(patient, MOUNTS_PRAYER, temple_level(world))


def lost_item(world: World, entity: Entity) -> LostItem:
    return next(each for each in home_of(world).lost if each.entity == entity)


def recall_fee(world: World, lost: LostItem) -> int:
    """Half its price. For a unique item the d10 is fixed by the game's seed, so asking again changes nothing."""
    if is_unique(world.library.item(lost.item.card)):
        return UNIQUE_FEE_A_PIP * ((world.dice.seed + lost.entity) % 10 + 1)
    return price_of(world.library, lost.item) // 2


@governs(RecallItem)
class RecallItemRule(Errand[RecallItem]):
    def offers(self, actor: Creature) -> Iterable[RecallItem]:
        return [RecallItem(each.entity) for each in home_of(actor.world).lost]

    def refusal(self, actor: Creature, command: RecallItem) -> str | None:
        world = actor.world
        if RecallItem(command.lost) not in self.offers(actor):
            return "no_such_option"
        lost = lost_item(world, command.lost)
        if command.item and not is_unique(world.library.item(lost.item.card)):
            return "no_such_option"
        too_long = today(world) - lost.day > DAYS_LOST_A_LEVEL * temple_level(world) > 0
        return "lost_too_long" if too_long else _offering_refusal(actor, command.item, recall_fee(world, lost))

    def perform(self, actor: Creature, command: RecallItem) -> None:
        """What lies in a stored site is copied, and the original struck out when the site is next opened."""
        world, home, lost = actor.world, home_of(actor.world), lost_item(actor.world, command.lost)
        gc, entity = _make_offering(actor, command.item, recall_fee(world, lost)), lost.entity
        home.lost.remove(lost)
        del home.last_held[entity]
        if world.exists(entity):
            withdraw(world, entity)
            for _, place in world.all(Place):
                place.items = [each for each in place.items if each != entity]
        else:
            home.recalled.append(entity)
            entity = make_item(world, Gear(lost.item.card, material=lost.item.material or None))
            world.add(entity, replace(deepcopy(lost.item), holder=NOBODY, coins=0))
            if lost.outlay is not None:
                world.add(entity, Outlay(lost.outlay))
        receive(actor, [entity], "recalled", gc)
