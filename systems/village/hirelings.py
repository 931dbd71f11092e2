"""Hirelings: hiring, wages, debts, and what they will not do."""

from collections.abc import Iterable
from functools import lru_cache

from components.base import NOBODY, Entity
from components.creature import NEUTRAL, PARTY
from components.items import Item
from components.site import NOWHERE
from components.village import Contract, Debt, Departed, Home
from components.village_commands import Dismiss, Hire, PayDebt
from components.village_events import Dealt, Joined, Parted, Parting
from content.library import Library
from content.schema.cards import CreatureCard
from systems.calendar import day_began
from systems.commands import governs
from systems.company import company, consume, crows_of, stores, stow
from systems.creation.bodies import place
from systems.creation.creatures import make_creature
from systems.creation.naming import number_on_its_side
from systems.creature import Creature
from systems.death import creature_died
from systems.inventory.carrying import detach, give_or_drop
from systems.inventory.items import make_items, worth_of
from systems.inventory.slots import carried
from systems.village import standing
from systems.village.errands import Errand
from systems.village.investing import new_name
from systems.village.tables import here, home_of, provider
from systems.village.terms import barracks_level, death_payment, humans_for_hire, wage
from systems.village.treasury import bearers, charge, funds, pay, shortfall_at
from systems.world import World
from systems.wounds import STARVATION

MOST_FOLLOWERS = 12  # hirelings and pets together


@lru_cache(maxsize=4)
def hireable(library: Library) -> list[CreatureCard]:
    humans = [card for card in humans_for_hire(library) if barracks_level(library, card.power)]
    return sorted(humans, key=lambda card: card.power)


def hirelings_of(world: World) -> list[Creature]:
    return [each for each in company(world) if world.find(each.id, Contract)]


def daily_wages(world: World) -> int:
    return sum(wage(each.body.power) for each in hirelings_of(world))


def has_room_for_a_follower(world: World) -> bool:
    return sum(not each.is_crow for each in company(world)) < MOST_FOLLOWERS


def part_with(member: Creature, how: Parting) -> None:
    """It goes with its own things, whoever has them, and hands back the rest."""
    world = member.world
    kit, heirs = (world.find(member.id, Contract) or Contract(NOBODY, {})).kit, crows_of(world)
    world.emit(Parted(member.id, member.body.name, how))
    for item in dict.fromkeys([*stores(member), *(item for each in bearers(world) for item in carried(each))]):
        if item in kit:
            consume(world, item)
    member.allegiance.side = member.allegiance.group = NEUTRAL
    for item in carried(member):
        detach(world, item)
        stow(heirs[0] if heirs else world.handles[home_of(world).elder], item)
    for pet in company(world):
        if pet.allegiance.owner == member.id and heirs:
            pet.allegiance.owner = heirs[0].id
    world.remove(member.id, Contract)
    world.add(member.id, Departed())
    place(member, (0, 0), NOWHERE)


@governs(Hire)
class HireRule(Errand[Hire]):
    def offers(self, actor: Creature) -> Iterable[Hire]:
        has_barracks = provider(actor.world.library, "hirelings") in here(actor.world).institutions
        return [Hire(card.id) for card in hireable(actor.world.library) if has_barracks and actor.is_crow]

    def obstacle(self, actor: Creature, command: Hire) -> str | None:
        world, power = actor.world, actor.world.library.creatures[command.creature].power
        if reason := standing.closure_of(world, "hirelings"):
            return reason
        if home_of(world).debts:
            return "hirelings_are_owed"
        if power > standing.limit_at(actor, "hirelings"):
            return "level_too_low"
        if not has_room_for_a_follower(world):
            return "too_many_followers"
        return shortfall_at(actor, provider(world.library, "hirelings"), wage(power))

    def perform(self, actor: Creature, command: Hire) -> None:
        world, barracks = actor.world, provider(actor.world.library, "hirelings")
        hireling = make_creature(world, command.creature, PARTY, actor.allegiance.group, new_name(world))
        hireling.allegiance.played = actor.allegiance.played
        number_on_its_side(hireling)
        kit, due = {item: worth_of(world, item) for item in carried(hireling)}, wage(hireling.body.power)
        if (perk := standing.perk_of(world, here(world), barracks)) and perk.gift:
            for item in make_items(world, perk.gift):
                give_or_drop(hireling, item)
                kit[item] = 0
        charge(actor, barracks, due, "wages")
        world.add(hireling.id, Contract(actor.id, kit, due))
        world.emit(Joined(hireling.id, "hired"))


@governs(Dismiss)
class DismissRule(Errand[Dismiss]):
    def offers(self, actor: Creature) -> Iterable[Dismiss]:
        return [Dismiss(each.id) for each in hirelings_of(actor.world)]

    def perform(self, actor: Creature, command: Dismiss) -> None:
        part_with(actor.world.handles[command.hireling], "dismissed")


@day_began.connect
def _pay_wages(world: World, day: int) -> None:
    """One who is not paid, or not fed, walks off with a day's wage owing."""
    for hireling in hirelings_of(world) if world.single(Home) else ():
        due, starving = wage(hireling.body.power), STARVATION in hireling.health.wounds.values()
        if starving or due > funds(world):
            home_of(world).debts.append(Debt(hireling.body.name, due))
            part_with(hireling, "unfed" if starving else "unpaid")
        else:
            pay(world, due, "wages")
            world.get(hireling.id, Contract).paid += due


@creature_died.connect_with(Home)
def _owe_the_family(victim: Creature, killer: Creature | None) -> None:
    world = victim.world
    if victim.allegiance.side == PARTY and (contract := world.find(victim.id, Contract)):
        debt = Debt(victim.body.name, death_payment(victim.body.power) + contract.paid, _lasting_kit(world, contract))
        home_of(world).debts.append(debt)
        world.remove(victim.id, Contract)


def _lasting_kit(world: World, contract: Contract) -> dict[Entity, int]:
    """What was used up in service is not owed."""
    return {item: value for item, value in contract.kit.items() if world.find(item, Item)}


def amount_owed(actor: Creature, debt: Debt) -> int:
    at_hand = stores(actor)
    return debt.gc + sum(value for item, value in debt.kit.items() if item not in at_hand)


@governs(PayDebt)
class PayDebtRule(Errand[PayDebt]):
    def offers(self, actor: Creature) -> Iterable[PayDebt]:
        return map(PayDebt, range(len(home_of(actor.world).debts)))

    def obstacle(self, actor: Creature, command: PayDebt) -> str | None:
        owed = amount_owed(actor, home_of(actor.world).debts[command.index])
        return "too_little_coin" if owed > funds(actor.world) else None

    def perform(self, actor: Creature, command: PayDebt) -> None:
        world, debt = actor.world, home_of(actor.world).debts.pop(command.index)
        pay(world, owed := amount_owed(actor, debt), "debts")
        for item in stores(actor):
            if item in debt.kit:
                consume(world, item)
        world.emit(Dealt(actor.id, "debt_paid", debt.name, owed))
