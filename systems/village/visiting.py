"""The phase of a stay in a village: arriving, the nights, and leaving."""

from collections.abc import Iterable

from components.advancement import Lessons
from components.base import NOBODY, Entity, Resolution
from components.crafting import Stash
from components.decisions import Act
from components.rest import Rest, Stabled
from components.site import NOWHERE, Light
from components.village import Resident, Village, Visit
from components.village_commands import Attend, Leave, Sleep
from components.village_events import Arrived, Dealt, LeftVillage
from maps.grid import Square
from systems.advancement.experience import claim_loot
from systems.calendar import today
from systems.commands import governs, perform
from systems.company import company, crows_of, lying_off_the_map, stow, vehicles_of, withdraw
from systems.creation.bodies import place
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import fire, fire_for
from systems.inventory.money import coins_of, share_coins, take_coins
from systems.inventory.slots import carried
from systems.phases import phase
from systems.rest.resting import start_rest
from systems.signals import Signal
from systems.village import standing, treasury
from systems.village.commissions import collect_commissions
from systems.village.errands import Errand
from systems.village.hirelings import daily_wages, hirelings_of, part_with
from systems.village.kit import remember_kit
from systems.village.lost import review_losses
from systems.village.succession import open_recruiting
from systems.village.tables import fee, here, home_of, is_at_home
from systems.village.vehicles import hitch_teams
from systems.world import TABLE, World

MOST_NIGHTS = 30
DAYS_OF_WAGES_TAKEN = 10

party_left: Signal[World, Entity, Square | None] = Signal()  # the village, and where the beacon sent them


def arrive(world: World, village: Entity) -> Resolution[None]:
    """With no crow left, the hirelings go their ways and the pets wait for the next."""
    world.add(TABLE, Visit(village, arrived=today(world)))
    open_the_door(world)
    world.emit(Arrived(NOBODY, here(world).name, is_at_home(world)))
    for member in company(world):
        member.allegiance.gone, member.awareness.hidden, member.awareness.fleeing = "", False, False
        place(member, (0, 0), NOWHERE)
        for item in carried(member):
            world.remove(item, Light)
    for hireling in [] if crows_of(world) else hirelings_of(world):
        part_with(hireling, "dismissed")
    claim_loot(world, treasury.belongings(world), crows_of(world))
    treasury.settle_accounts(world, "expeditions")
    treasury.settle_lost_bets(world)
    review_losses(world)
    for item in lying_off_the_map(world):  # food that there was no room for
        world.delete(item)
    if is_at_home(world):
        world.get(TABLE, Stash).coins += sum(take_coins(each, coins_of(each)) for each in treasury.bearers(world))
        delves, home_of(world).delves_away = home_of(world).delves_away, 0
        for crow in crows_of(world):
            yield from fire("came_home", Context(crow, crow, amount=delves))


def open_the_door(world: World) -> None:
    """The stash and the retired crows' lessons are to be had only at home."""
    world.get(TABLE, Stash).open = is_at_home(world)
    world.add(TABLE, Lessons(list(home_of(world).taught) if is_at_home(world) else []))


@phase("village", Visit, 30)
def _advance(world: World) -> Resolution[None]:
    visit, home = world.get(TABLE, Visit), home_of(world)
    if not crows_of(world) and not is_at_home(world):
        yield from arrive(world, home.village)
    elif home.vacancies and is_at_home(world):
        open_recruiting(world)
    elif visit.nights:
        visit.nights -= 1
        _go_to_bed(world)
    else:
        treasury.take_stock(world, "time")
        collect_commissions(world)
        shopper = _shopper(world, visit)
        command = yield Act(shopper.id)
        yield from perform(shopper, command)
        _pick_up_after(shopper)
        treasury.take_stock(world, type(command).__name__)


def _shopper(world: World, visit: Visit) -> Creature:
    """A person who plays any of the party does the errands of all."""
    members = company(world)
    if world.handles[home_of(world).elder].allegiance.played:
        for member in [each for each in members if not each.allegiance.played]:
            member.allegiance.played = True
            visit.lent.append(member.id)
    shopper = next((each for each in members if each.id == visit.shopper), crows_of(world)[0])
    visit.shopper = shopper.id
    return shopper


def _pick_up_after(shopper: Creature) -> None:
    """Nothing is left lying in the street."""
    world = shopper.world
    for item in lying_off_the_map(world):
        withdraw(world, item)
        stow(shopper if shopper in company(world) else world.handles[home_of(world).elder], item)


def lodging_cost(world: World) -> int | None:
    """For one night with board. None if the party must bed down in a corner and eat its own food."""
    if is_at_home(world):
        return 0
    cost = fee(world, "lodging") * sum(each.body.type == "human" for each in company(world))
    return None if standing.closure_of(world, "lodging") or cost > treasury.funds(world) else cost


def _go_to_bed(world: World) -> None:
    cost = lodging_cost(world)
    treasury.pay(world, cost or 0, "lodging")
    sleepers = treasury.bearers(world) if is_at_home(world) else company(world)
    resters = [each.id for each in sleepers if each.body.type != "object"]
    start_rest(world, Rest(resters, "town", provided=cost is not None, overnight=True))


def depart(world: World, by_beacon_to: Square | None = None) -> Resolution[None]:
    """A vehicle with no team stays behind, as all do when the party goes by the beacon."""
    visit = world.get(TABLE, Visit)
    stranded = vehicles_of(world) if by_beacon_to else hitch_teams(world)
    for vehicle in vehicles_of(world):
        world.remove(vehicle.id, Stabled)
        if vehicle in stranded:
            world.add(vehicle.id, Stabled())
            world.emit(Dealt(vehicle.id, "stranded", vehicle.body.name))
    if is_at_home(world):
        yield from _set_out(world)
    for entity in visit.lent:
        if member := world.handles.get(entity):
            member.allegiance.played = False
    world.emit(LeftVillage(NOBODY, world.get(visit.village, Village).name))
    world.remove(TABLE, Visit)
    open_the_door(world)
    yield from party_left.send(world, visit.village, by_beacon_to)


def _set_out(world: World) -> Resolution[None]:
    """Coin for the hirelings' wages goes along without being asked for."""
    stash, crows = world.get(TABLE, Stash), crows_of(world)
    wanted = DAYS_OF_WAGES_TAKEN * daily_wages(world) - sum(map(coins_of, crows))
    drawn = max(min(wanted, stash.coins), 0)
    stash.coins -= drawn - share_coins(crows, drawn)
    for crow in crows:
        remember_kit(crow)
        world.get(crow.id, Resident).allowance = 0
        yield from fire_for("leaving_home", crow)
        _pick_up_after(crow)
    review_losses(world)


@governs(Attend)
class AttendRule(Errand[Attend]):
    def offers(self, actor: Creature) -> Iterable[Attend]:
        return [Attend(each.id) for each in company(actor.world) if each is not actor and each.body.type == "human"]

    def perform(self, actor: Creature, command: Attend) -> None:
        actor.world.get(TABLE, Visit).shopper = command.member


@governs(Sleep)
class SleepRule(Errand[Sleep]):
    def offers(self, actor: Creature) -> Iterable[Sleep]:
        return [Sleep()]

    def refusal(self, actor: Creature, command: Sleep) -> str | None:
        return None if 1 <= command.nights <= MOST_NIGHTS else "no_such_option"

    def perform(self, actor: Creature, command: Sleep) -> None:
        actor.world.get(TABLE, Visit).nights = command.nights


@governs(Leave)
class LeaveRule(Errand[Leave]):
    def offers(self, actor: Creature) -> Iterable[Leave]:
        return [Leave()]

    def perform(self, actor: Creature, command: Leave) -> Resolution[None]:
        return depart(actor.world)
