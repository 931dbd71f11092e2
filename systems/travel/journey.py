"""The phase of travel, and the commands that are given on the road."""

from collections.abc import Iterable

from components.base import Entity, Resolution
from components.decisions import Act
from components.rest import Rest
from components.travel import Day, Journey, Meeting, Place
from components.travel_commands import AskAround, EnterPlace, PitchCamp, PressOn, SetOut
from maps.grid import Square
from systems.calendar import today
from systems.commands import Rule, governs, perform
from systems.company import company, crows_of
from systems.creature import Creature
from systems.phases import phase
from systems.rest.resting import rest_disturbed, rest_ended, start_rest
from systems.travel.bargains import reward
from systems.travel.fellows import part_company
from systems.travel.march import march_on, route_to, set_out
from systems.travel.meetings import encounter, open_meeting
from systems.travel.miasma import is_in_miasma, leave_the_miasma, resist_the_miasma, shed_cruelty
from systems.travel.party import (
    ON_THE_ROAD,
    humans_of,
    is_in_region,
    journey_of,
    party_items,
    places_at,
    region_of,
    rouse,
    spokesman,
    travel_table,
)
from systems.travel.region import RUMOURED, dungeons_waiting, hear_of, home_hex, survey
from systems.travel.roadside import gather_what_fell
from systems.travel.roles import duties_refusal, set_lost
from systems.travel.sites import come_out, go_into
from systems.travel.spoils import offer_spoils
from systems.travel.weather import come_in_from_the_cold
from systems.village.tables import here, home_of
from systems.village.visiting import arrive, party_left
from systems.world import World

_ASKED = "asked around"


@phase("travel", Journey, depth=10)
def _advance(world: World) -> Resolution[None]:
    journey = journey_of(world)
    if journey.inside:
        come_out(world, journey)
    elif gather_what_fell(world, but_food=has_marched(world)):  # the day's forage is carried in the arms till supper
        return
    elif not crows_of(world):
        journey.at, journey.marching, journey.stalkers, journey.escorting = home_hex(world), False, [], []
        yield from _come_to_a_village(world, home_of(world).village)
    elif journey.marching:
        yield from march_on(world, journey)
    else:
        rouse(company(world))
        speaker = spokesman(world)
        yield from perform(speaker, (yield Act(speaker.id)))


def has_marched(world: World) -> bool:
    return journey_of(world).day.number == today(world)


def day_is_spent(world: World) -> bool:
    return has_marched(world) and not journey_of(world).day.hexes_left


def _goal_refusal(world: World, at: Square | None) -> str | None:
    return None if at is None or is_in_region(region_of(world), at) else "needs_a_square"


@governs(SetOut)
class SetOutRule(Rule[SetOut]):
    phases = ON_THE_ROAD

    def refusal(self, actor: Creature, command: SetOut) -> str | None:
        world = actor.world
        return (
            "day_is_spent"
            if has_marched(world)
            else _goal_refusal(world, command.at) or duties_refusal(world, command.duties)
        )

    def perform(self, actor: Creature, command: SetOut) -> Resolution[None]:
        return set_out(actor.world, command)


@governs(PressOn)
class PressOnRule(Rule[PressOn]):
    phases = ON_THE_ROAD

    def refusal(self, actor: Creature, command: PressOn) -> str | None:
        journey = journey_of(actor.world)
        if not has_marched(actor.world) or not journey.day.hexes_left:
            return "day_is_spent"
        return "needs_a_square" if command.at in (None, journey.believed) else _goal_refusal(actor.world, command.at)

    def perform(self, actor: Creature, command: PressOn) -> None:
        journey = journey_of(actor.world)
        journey.route = route_to(region_of(actor.world), journey.believed, command.at or journey.believed)
        journey.marching = True


@governs(EnterPlace)
class EnterPlaceRule(Rule[EnterPlace]):
    phases = ON_THE_ROAD

    def offers(self, actor: Creature) -> Iterable[EnterPlace]:
        journey = journey_of(actor.world)
        return [EnterPlace(e) for e, place in places_at(actor.world, journey.at) if place.known and not journey.lost]

    def refusal(self, actor: Creature, command: EnterPlace) -> str | None:
        world = actor.world
        if command not in self.offers(actor):
            return "no_such_option"
        buried = world.get(command.place, Place).kind == "cache"
        return "needs_a_shovel" if buried and not party_items(world, travel_table(world).gear.spade) else None

    def perform(self, actor: Creature, command: EnterPlace) -> Resolution[None]:
        world, place = actor.world, actor.world.get(command.place, Place)
        place.visits += 1
        if place.village:
            yield from _come_to_a_village(world, place.village)
        elif place.kind in ("cache", "remains", "goods"):
            offer_spoils(world, place.items, command.place)
        else:
            yield from go_into(world, command.place)


def _come_to_a_village(world: World, village: Entity) -> Resolution[None]:
    journey = journey_of(world)
    journey.hexes_owed = 0
    set_lost(world, False)
    part_company(world)
    yield from leave_the_miasma(world)
    escorts, journey.escorting, journey.stalkers = journey.escorting.count("escort"), [], []
    journey.escorted = []
    yield from arrive(world, village)
    for _ in range(escorts):
        reward(world)


@party_left.connect
def _take_the_road(world: World, village: Entity, by_beacon_to: Square | None) -> None:
    if journey := world.single(Journey):
        gate = next(place.at for _, place in world.all(Place) if place.village == village)
        journey.at = journey.believed = by_beacon_to or gate
        journey.left_village, journey.homeward = today(world), False
        survey(world, journey.at)
        if not any(place.known and place.danger == 1 for place in dungeons_waiting(world)):
            hear_of(world, ["dungeon"], mildest=True)  # nobody is let go without word of somewhere to try


@governs(AskAround)
class AskAroundRule(Rule[AskAround]):
    phases = ("village",)

    def offers(self, actor: Creature) -> Iterable[AskAround]:
        return [AskAround()] if actor.world.single(Journey) else []

    def refusal(self, actor: Creature, command: AskAround) -> str | None:
        world = actor.world
        if not any(not place.known and place.kind in RUMOURED for _, place in world.all(Place)):
            return "no_rumours"
        return "asked_today" if here(world).done.get(f"{_ASKED} {today(world)}") else None

    def perform(self, actor: Creature, command: AskAround) -> None:
        here(actor.world).done[f"{_ASKED} {today(actor.world)}"] = True
        hear_of(actor.world, ["dungeon"], mildest=True) or hear_of(actor.world, mildest=True)


@governs(PitchCamp)
class PitchCampRule(Rule[PitchCamp]):
    """A day on which the party has not marched is spent in place, with its own check. A meeting puts off the camp."""

    phases = ON_THE_ROAD

    def offers(self, actor: Creature) -> Iterable[PitchCamp]:
        return [PitchCamp()]

    def perform(self, actor: Creature, command: PitchCamp) -> Resolution[None]:
        world, journey = actor.world, journey_of(actor.world)
        if not has_marched(world):
            usual_pace = journey.pace
            yield from set_out(world, SetOut("slow", ()))
            journey.pace = usual_pace
            journey.marching = bool(journey.day.meeting_in)
        if not journey.marching:
            yield from come_in_from_the_cold(world)
            _make_camp(world, journey, journey.day.by_night)


def _make_camp(world: World, journey: Journey, encounter_number: int) -> None:
    day, resters = journey.day, [each.id for each in company(world)]
    clear = day.warded or not is_in_miasma(world)
    stalked = bool(journey.stalkers)
    start_rest(world, Rest(resters, "wild", encounter_number, stalked, clear, day.fed, True, day.crafting))


@rest_disturbed.connect
def _disturb_the_camp(world: World, rest: Rest) -> Resolution[None] | None:
    if (journey := world.single(Journey)) is None or rest.place != "wild" or journey.inside or not crows_of(world):
        return None
    if stalkers := journey.stalkers:
        journey.stalkers = []
        return open_meeting(world, Meeting("monsters", "ambush", stalkers))
    return encounter(world, rest.warned)


@rest_ended.connect
def _wake(world: World, rest: Rest, finished: bool) -> Resolution[None] | None:
    journey = world.single(Journey)
    return _after_a_rest(world, journey, rest, finished) if journey else None


def _after_a_rest(world: World, journey: Journey, rest: Rest, finished: bool) -> Resolution[None]:
    """A broken night begins again, with no new check."""
    if not finished:
        if rest.stage == "broken" and not journey.inside and crows_of(world):
            _make_camp(world, journey, 0)
    elif not rest.refreshes:
        yield from resist_the_miasma(world, journey.day.miasma_edges)
    else:
        yield from leave_the_miasma(world)
        for human in (each for each in humans_of(world) if each.id in rest.rested):
            yield from shed_cruelty(human)
    if finished and not journey.inside:
        journey.day = Day()
