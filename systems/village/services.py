"""The services that have a fixed fee: identifying, repairs, workshops, honing, wards and extra dice."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from components.base import Entity, Resolution
from components.items import Armor
from components.village_commands import BuyService
from components.village_events import Dealt
from content.schema.amount import Amount
from content.schema.basics import Names
from content.schema.effects import Checks, Effect
from content.schema.village import Service
from content.vocabulary.core_checks import With
from content.vocabulary.core_steps import Lasting
from systems.commands import governs
from systems.company import company, stores, vehicles_of
from systems.creature import Creature
from systems.inventory.carrying import refresh
from systems.inventory.items import card_of, name_of, tags_of
from systems.lasting import lasting_named
from systems.rest.chores import damaged_items, repair
from systems.rest.identifying import identify, unknown_items
from systems.village import standing
from systems.village.errands import Errand, bestow
from systems.village.tables import fee, here, institutions
from systems.village.treasury import charge, shortfall_at

WARD = Lasting("Ward", "An enchanter's ward, which lasts until it is worn away.", ad=Amount(10))
HONED = "honed"


@dataclass(frozen=True)
class Terms:
    """Each function gets the customer and the merchant."""

    subjects: Callable[[Creature, str], Iterable[Entity]]
    render: Callable[[Creature, str, Entity], Resolution[None] | None]
    perk: bool = False


def _brews(customer: Creature, merchant: str) -> list[Entity]:
    world = customer.world
    crafts = institutions(world.library)[merchant].crafts
    return [item for item in unknown_items(customer) if not tags_of(world, item).isdisjoint((*crafts, "potion"))]


def _workshop_name(customer: Creature, merchant: str) -> str:
    return f"{institutions(customer.world.library)[merchant].name}'s Workshop"


def _rent_workshop(customer: Creature, merchant: str, _: Entity) -> Resolution[None]:
    world = customer.world
    bonus = standing.crafting_bonus(world, here(world), merchant)
    bonus += standing.favor_at(customer, "crafting", merchant, "artisan_levels")
    crafts = institutions(world.library)[merchant].crafts
    aids = tuple(Effect("test", Checks(With(Names(("crafting", craft)))), add=Amount(bonus)) for craft in crafts)
    return bestow(
        customer, Lasting(_workshop_name(customer, merchant), f"+{bonus} to crafting today.", "day", effects=aids)
    )


def _dull_weapons(customer: Creature, _: str) -> list[Entity]:
    world = customer.world
    return [i for i in stores(customer) if card_of(world, i).kind == "weapon" and HONED not in tags_of(world, i)]


def _hone(customer: Creature, _: str, weapon: Entity) -> None:
    item = customer.world.items[weapon]
    item.qualities.append(HONED)
    if holder := customer.world.handles.get(item.holder):
        refresh(holder)


def _unwarded(customer: Creature, _: str) -> list[Entity]:
    world = customer.world
    wards = {each.id: world.find(lasting_named(each, WARD.lasting), Armor) for each in company(world)}
    return [entity for entity, ward in wards.items() if ward is None or ward.lost]


def _plain_books(customer: Creature, _: str) -> list[Entity]:
    world = customer.world
    return [item for item in stores(customer) if card_of(world, item).spell and world.items[item].dice_lost >= 0]


def _add_a_die(customer: Creature, _: str, book: Entity) -> None:
    customer.world.items[book].dice_lost -= 1


def _mend_vehicle(customer: Creature, _: str, entity: Entity) -> None:
    vehicle = customer.world.handles[entity]
    vehicle.health.stamina = vehicle.loadout.stamina


SERVICES: dict[Service, Terms] = {
    "identify": Terms(_brews, lambda customer, _, item: identify(customer, item)),
    "repair": Terms(lambda customer, _: damaged_items(customer), lambda customer, _, item: repair(customer, item)),
    "workshop": Terms(
        lambda c, merchant: [] if lasting_named(c, _workshop_name(c, merchant)) else [c.id], _rent_workshop
    ),
    "hone": Terms(_dull_weapons, _hone, perk=True),
    "ward": Terms(_unwarded, lambda customer, _, who: bestow(customer.world.handles[who], WARD), perk=True),
    "extra_die": Terms(_plain_books, _add_a_die, perk=True),
    "pets": Terms(
        lambda c, _: [v.id for v in vehicles_of(c.world) if v.health.stamina < v.loadout.stamina], _mend_vehicle
    ),
}


def service_fee(customer: Creature, command: BuyService) -> int:
    """The stables' service is mending a vehicle, which is priced by the damage."""
    if command.service != "pets":
        return fee(customer.world, command.service)
    vehicle = customer.world.handles[command.subject]
    return fee(customer.world, "vehicle_repair") * (vehicle.loadout.stamina - vehicle.health.stamina)


def _subjects(customer: Creature, merchant: str, service: Service) -> Iterable[Entity]:
    world, terms = customer.world, SERVICES.get(service)
    if terms is None or service not in institutions(world.library)[merchant].services:
        return ()
    return (
        terms.subjects(customer, merchant) if not terms.perk or standing.perk_of(world, here(world), merchant) else ()
    )


@governs(BuyService)
class BuyServiceRule(Errand[BuyService]):
    def offers(self, actor: Creature) -> Iterable[BuyService]:
        return [
            BuyService(merchant, service, subject)
            for merchant in here(actor.world).institutions
            for service in SERVICES
            for subject in _subjects(actor, merchant, service)
        ]

    def refusal(self, actor: Creature, command: BuyService) -> str | None:
        merchant = command.merchant
        if merchant not in here(actor.world).institutions or command.subject not in _subjects(
            actor, merchant, command.service
        ):
            return "no_such_option"
        return standing.closure(actor.world, merchant) or shortfall_at(actor, merchant, service_fee(actor, command))

    def perform(self, actor: Creature, command: BuyService) -> Resolution[None] | None:
        world, subject, price = actor.world, command.subject, service_fee(actor, command)
        charge(actor, command.merchant, price, "services")
        name = world.handles[subject].body.name if subject in world.handles else name_of(world, subject)
        world.emit(Dealt(actor.id, command.service, name, price))
        return SERVICES[command.service].render(actor, command.merchant, subject)
