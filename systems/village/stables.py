"""What the stables deal in: pets, barding and vehicles."""

from collections.abc import Iterable

from msgspec.structs import replace

from components.base import Resolution
from components.crafting import Outlay
from components.rest import Stabled
from components.village import Vehicle
from components.village_commands import BuyBarding, BuyPet, BuyVehicle, GivePet, SellToStables, Stable
from components.village_events import Dealt, Joined
from content.schema.basics import SIZES, Gear
from content.schema.village import Barding
from systems.commands import governs
from systems.company import company, vehicles_of
from systems.creation.creatures import make_pet
from systems.creation.naming import number_on_its_side
from systems.creature import Creature
from systems.inventory.arranging import BARDING, wear
from systems.inventory.carrying import give
from systems.inventory.items import make_item
from systems.village import standing
from systems.village.buying import (
    finds_in_stock,
    known_shortage,
    pay_for_gear,
    pay_for_goods,
    shortfall_for_gear,
    unavailability,
)
from systems.village.errands import Errand, receive
from systems.village.hirelings import has_room_for_a_follower, part_with
from systems.village.tables import here, is_at_home, prices, provider
from systems.village.treasury import bearers, earn, shortfall_at
from systems.village.vehicles import make_vehicle
from systems.village.wares import catalogue
from systems.world import World


def pets_of(world: World) -> list[Creature]:
    """Those left at home count only there."""
    return [each for each in (bearers(world) if is_at_home(world) else company(world)) if each.body.type == "animal"]


def pet_price(world: World, power: int) -> int:
    by_power = prices(world.library).pets
    return by_power[min(power, len(by_power) - 1)]


def _stables(world: World) -> str:
    return provider(world.library, "pets")


def _has_stables(actor: Creature) -> bool:
    return _stables(actor.world) in here(actor.world).institutions


def _discounted(actor: Creature, merchant: str, price: int) -> int:
    return price - price * standing.favor_at(actor, "discount", merchant, "discount") // 100


def price_of_pet(actor: Creature, creature: str) -> int:
    return _discounted(
        actor, _stables(actor.world), pet_price(actor.world, actor.world.library.creatures[creature].power)
    )


def price_of_vehicle(actor: Creature, kind: str) -> int:
    return _discounted(actor, _stables(actor.world), prices(actor.world.library).vehicles[kind].price)


@governs(BuyPet)
class BuyPetRule(Errand[BuyPet]):
    def offers(self, actor: Creature) -> Iterable[BuyPet]:
        cards = actor.world.library.creatures.values() if _has_stables(actor) else ()
        animals = [card for card in cards if card.type == "animal"]
        return [BuyPet(card.id) for card in sorted(animals, key=lambda card: card.power)]

    def obstacle(self, actor: Creature, command: BuyPet) -> str | None:
        world = actor.world
        if reason := standing.closure_of(world, "pets") or known_shortage(world, _stables(world), command.creature):
            return reason
        if world.library.creatures[command.creature].power > standing.limit_at(actor, "pets"):
            return "level_too_low"
        if not has_room_for_a_follower(world):
            return "too_many_followers"
        return shortfall_at(actor, _stables(world), price_of_pet(actor, command.creature))

    def perform(self, actor: Creature, command: BuyPet) -> Resolution[None]:
        world, card = actor.world, actor.world.library.creatures[command.creature]
        if not (yield from finds_in_stock(actor, _stables(world), card.id, card.name)):
            return
        pet = make_pet(world, card.id, actor)
        world.add(pet.id, Outlay(pay_for_goods(actor, _stables(world), price_of_pet(actor, card.id))))
        number_on_its_side(pet)
        world.emit(Joined(pet.id, "bought"))


@governs(BuyVehicle)
class BuyVehicleRule(Errand[BuyVehicle]):
    def offers(self, actor: Creature) -> Iterable[BuyVehicle]:
        return map(BuyVehicle, prices(actor.world.library).vehicles) if _has_stables(actor) else ()

    def obstacle(self, actor: Creature, command: BuyVehicle) -> str | None:
        world, price = actor.world, price_of_vehicle(actor, command.kind)
        closed = standing.closure_of(world, "pets") or known_shortage(world, _stables(world), command.kind)
        return closed or shortfall_at(actor, _stables(world), price)

    def perform(self, actor: Creature, command: BuyVehicle) -> Resolution[None]:
        world, price = actor.world, price_of_vehicle(actor, command.kind)
        name = prices(world.library).vehicles[command.kind].name
        if not (yield from finds_in_stock(actor, _stables(world), command.kind, name)):
            return
        vehicle = make_vehicle(world, command.kind)
        world.add(vehicle.id, Outlay(pay_for_goods(actor, _stables(world), price)))
        world.emit(Dealt(actor.id, "bought", vehicle.body.name, price))


def stables_offer(subject: Creature) -> int:
    world, vehicle = subject.world, subject.world.find(subject.id, Vehicle)
    price = prices(world.library).vehicles[vehicle.kind].price if vehicle else pet_price(world, subject.body.power)
    gc = price * standing.sale_percent(world, here(world), _stables(world)) // 100
    return min(gc, (world.find(subject.id, Outlay) or Outlay(gc)).gc)


@governs(SellToStables)
class SellToStablesRule(Errand[SellToStables]):
    def offers(self, actor: Creature) -> Iterable[SellToStables]:
        return [SellToStables(e.id) for e in (*pets_of(actor.world), *vehicles_of(actor.world)) if _has_stables(actor)]

    def obstacle(self, actor: Creature, command: SellToStables) -> str | None:
        subject = actor.world.handles[command.subject]
        return standing.closure_of(actor.world, "pets") or (None if stables_offer(subject) else "not_for_sale")

    def perform(self, actor: Creature, command: SellToStables) -> None:
        world, subject = actor.world, actor.world.handles[command.subject]
        earn(world, gc := stables_offer(subject), "sales")
        world.emit(Dealt(actor.id, "sold", subject.body.name, gc))
        world.remove(subject.id, Vehicle)
        world.remove(subject.id, Stabled)
        part_with(subject, "sold")


def _barding(pet: Creature) -> Barding | None:
    return prices(pet.world.library).barding.get(SIZES[pet.body.size])


def price_of_barding(actor: Creature, pet: Creature, gear: Gear) -> int:
    """The pet's size multiplies the armor and its material, but not an enchantment."""
    wares, barding = catalogue(actor.world.library), _barding(pet)
    plain = wares[replace(gear, enchantments=())]
    price = wares[gear] + plain * (barding.times - 1 if barding else 0)
    return _discounted(actor, provider(actor.world.library, "repair"), price)


@governs(BuyBarding)
class BuyBardingRule(Errand[BuyBarding]):
    """Plain suits are offered; any that the smith stocks may be asked for."""

    def offers(self, actor: Creature) -> Iterable[BuyBarding]:
        suits = [Gear(card.id) for card in actor.world.library.items.values() if card.suit and card.base is None]
        return [BuyBarding(pet.id, suit) for pet in pets_of(actor.world) if _barding(pet) for suit in suits]

    def refusal(self, actor: Creature, command: BuyBarding) -> str | None:
        world, gear, smith = actor.world, command.gear, provider(actor.world.library, "repair")
        pet = next((each for each in pets_of(world) if each.id == command.pet), None)
        if pet is None or not (barding := _barding(pet)) or gear not in catalogue(world.library):
            return "no_such_option"
        card = world.library.item(gear.item)
        if not card.suit or card.slots + barding.slots > pet.loadout.pack:
            return "no_room"
        reason = standing.closure(world, smith) or unavailability(actor, smith, gear)
        return reason or shortfall_for_gear(actor, smith, price_of_barding(actor, pet, gear))

    def perform(self, actor: Creature, command: BuyBarding) -> Resolution[None]:
        world, pet, smith = actor.world, actor.world.handles[command.pet], provider(actor.world.library, "repair")
        card, barding = world.library.item(command.gear.item), _barding(pet)
        assert barding is not None
        if not (yield from finds_in_stock(actor, smith, card.id, card.name)):
            return
        price = price_of_barding(actor, pet, command.gear)
        entity = make_item(world, replace(command.gear, name=f"{card.name} Barding", value=price), "bought")
        world.items[entity].slots = card.slots + barding.slots
        world.items[entity].marks[BARDING] = 1
        world.add(entity, Outlay(pay_for_gear(actor, smith, price)))
        if give(pet, entity, ["pack"]):
            wear(pet, entity)
            world.emit(Dealt(actor.id, "bought", f"{card.name} Barding", price))
        else:
            receive(actor, [entity], "bought", price)


@governs(Stable)
class StableRule(Errand[Stable]):
    def offers(self, actor: Creature) -> Iterable[Stable]:
        return [Stable(pet.id) for pet in pets_of(actor.world) if is_at_home(actor.world)]

    def obstacle(self, actor: Creature, command: Stable) -> str | None:
        fetching = actor.world.find(command.pet, Stabled)
        return "too_many_followers" if fetching and not has_room_for_a_follower(actor.world) else None

    def perform(self, actor: Creature, command: Stable) -> None:
        if actor.world.find(command.pet, Stabled):
            actor.world.remove(command.pet, Stabled)
        else:
            actor.world.add(command.pet, Stabled())


@governs(GivePet)
class GivePetRule(Errand[GivePet]):
    def offers(self, actor: Creature) -> Iterable[GivePet]:
        others = [each for each in company(actor.world) if each.body.type == "human" and each is not actor]
        pets = [pet for pet in pets_of(actor.world) if pet.allegiance.owner == actor.id]
        return [GivePet(pet.id, owner.id) for pet in pets for owner in others]

    def perform(self, actor: Creature, command: GivePet) -> None:
        actor.world.handles[command.pet].allegiance.owner = command.owner
