"""What reaches into the region: the beacon, and founding a new village."""

from collections.abc import Callable, Iterable

from components.base import NOBODY, Entity, Resolution
from components.village import Destination, Home, Village
from components.village_commands import EnterBeacon, FoundVillage
from components.village_events import Dealt
from maps.grid import Square
from systems.calendar import day_began, today
from systems.commands import governs
from systems.company import company
from systems.creature import Creature
from systems.signals import Signal
from systems.village.errands import Errand
from systems.village.founding import new_village, possible_sixths
from systems.village.standing import beacon_radius, closure_of
from systems.village.succession import LONGEST_NAME
from systems.village.tables import fee, here, provider
from systems.village.treasury import charge, funds, pay, shortfall_at
from systems.village.visiting import depart, open_the_door
from systems.world import World

MOST_IN_THE_FLAME = 5
DAYS_TO_BUILD = 10

DESTINATION_FINDERS: list[Callable[[World], Iterable[Destination]]] = []  # near hexes, and known ruins
village_founded: Signal[World, Entity, Square] = Signal()


def destinations(world: World) -> dict[Square | None, Destination]:
    return {each.at: each for finder in DESTINATION_FINDERS for each in finder(world)}


def fare_to(world: World, at: Square | None) -> int:
    return fee(world, "beacon") * destinations(world)[at].hexes


@governs(EnterBeacon)
class EnterBeaconRule(Errand[EnterBeacon]):
    def offers(self, actor: Creature) -> Iterable[EnterBeacon]:
        radius = beacon_radius(actor.world, here(actor.world))
        return (
            [EnterBeacon(at=at) for at, each in destinations(actor.world).items() if 0 < each.hexes <= radius]
            if radius
            else []
        )

    def obstacle(self, actor: Creature, command: EnterBeacon) -> str | None:
        world = actor.world
        if len(company(world)) > MOST_IN_THE_FLAME:
            return "too_many_for_the_beacon"
        return closure_of(world, "beacon") or shortfall_at(
            actor, provider(world.library, "beacon"), fare_to(world, command.at)
        )

    def perform(self, actor: Creature, command: EnterBeacon) -> Resolution[None]:
        world, fare = actor.world, fare_to(actor.world, command.at)
        charge(actor, provider(world.library, "beacon"), fare, "services")
        world.emit(Dealt(actor.id, "beacon", destinations(world)[command.at].name, fare))
        return depart(world, command.at)


@governs(FoundVillage)
class FoundVillageRule(Errand[FoundVillage]):
    def offers(self, actor: Creature) -> Iterable[FoundVillage]:
        return [FoundVillage(at=at) for at, each in destinations(actor.world).items() if each.ruin]

    def refusal(self, actor: Creature, command: FoundVillage) -> str | None:
        world = actor.world
        if FoundVillage(at=command.at) not in self.offers(actor) or command.sixth not in possible_sixths(world.library):
            return "no_such_option"
        if len(command.name) > LONGEST_NAME:
            return "name_too_long"
        if any(village.opens for _, village in world.all(Village)):
            return "being_built"
        return "too_little_coin" if fee(world, "new_village") > funds(world) else None

    def perform(self, actor: Creature, command: FoundVillage) -> Resolution[None]:
        world = actor.world
        assert command.at is not None
        pay(world, fee(world, "new_village"), "investment")
        village = world.get(entity := new_village(world, command.name, [command.sixth]), Village)
        village.opens = today(world) + DAYS_TO_BUILD
        world.emit(Dealt(actor.id, "village_founded", village.name, fee(world, "new_village")))
        yield from village_founded.send(world, entity, command.at)


def _move_legacies(old: Village, new: Village) -> None:
    """A retired crow takes up the same work, if the new village has a place for it."""
    for id in old.institutions.keys() & new.institutions.keys():
        was, now = old.institutions[id], new.institutions[id]
        now.craft_bonus, was.craft_bonus = was.craft_bonus, 0
        if was.run_by_a_crow:
            now.steward, was.steward = was.steward, now.steward
            now.run_by_a_crow, was.run_by_a_crow = True, False


@day_began.connect
def _move_house(world: World, day: int) -> None:
    """The stash, connections, graves and retired crows all move. The old village stays as it stands."""
    for entity, village in world.all(Village):
        if 0 < village.opens <= day and (home := world.single(Home)):
            old = world.get(home.village, Village)
            old.boycott = village.opens = 0
            _move_legacies(old, village)
            home.village, village.thriving = entity, True
            open_the_door(world)
            world.emit(Dealt(NOBODY, "village_opened", village.name))
