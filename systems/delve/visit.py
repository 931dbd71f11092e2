"""A visit to a site: going in, the phase of exploring, and coming out."""

from collections.abc import Iterable

from components.base import NOBODY, Resolution
from components.creature import MEDIUM, PARTY
from components.decisions import Act
from components.delve import Delve, DelveSettings, Ending, LastDelve
from components.delve_commands import AutoExplore, Bide, LeaveNow, LeaveSite, March, PickEntrance, WalkOut
from components.delve_events import DelveEnded, PlaceEntered
from components.site import Light
from maps.grid import Square
from systems.clock import POINTS_A_DUNGEON_TURN, end_dungeon_turn, pass_time
from systems.commands import Rule, governs, perform
from systems.conditions import cure
from systems.creature import Creature
from systems.delve.conduct import keep_low
from systems.delve.conjuring import loose_the_bound
from systems.delve.contact import look_out, roam
from systems.delve.descending import relocate, take_stairs
from systems.delve.encounters import bring_on_the_due
from systems.delve.fastenings import try_the_doors
from systems.delve.hauling import unload
from systems.delve.lures import scent_bait
from systems.delve.marching import immobility, march, say_why
from systems.delve.party import delve_of, halt, is_misshapen, leader_of, marching_with, members, room_mask, site_of
from systems.delve.pressure import is_lit, light_up, note_room, offer_a_spare, set_the_clock, spare_lights
from systems.delve.progress import rooms_entered
from systems.delve.riches import STAMPED
from systems.delve.stairways import barred_by
from systems.delve.wayfinding import is_at_a_way_out, stairs_at, way_out
from systems.dice import ask
from systems.inventory.items import price_of
from systems.inventory.money import coins_of
from systems.inventory.slots import carried
from systems.perception import memory_of
from systems.phases import phase, phase_of
from systems.signals import Signal
from systems.world import TABLE, World

STEPS_A_MINUTE, MOST_STEPS = 10, 40  # that packs take while the party is busy
NEAR_AN_ENTRANCE = 12  # steps
LONGEST_WAIT = 360  # minutes

delve_ended: Signal[World, LastDelve] = Signal()


def begin_delve(world: World, party: Iterable[Creature], settings: DelveSettings = DelveSettings()) -> None:  # noqa: B008
    """The party goes into the site that is raised, in this order. Animals too big for a corridor wait outside."""
    site, party = site_of(world), list(party)
    inside = [each for each in party if each.loadout.size <= MEDIUM or not each.allegiance.owner]
    site.visits, site.climbed = site.visits + 1, []
    world.remove(TABLE, LastDelve)
    purses = {each.id: coins_of(each) for each in party}
    world.add(TABLE, Delve(list(purses), settings, coins_brought=sum(purses.values()), purses=purses))
    set_the_clock(world, running=not any(room.outside for rooms in site.rooms for room in rooms))
    memory_of(world, PARTY).explored = dict(site.explored)
    relocate(inside, 0, site.entrances[0])


def _go_in(world: World, leader: Creature) -> Resolution[None]:
    site, party = site_of(world), members(world)
    delve_of(world).begun = True
    world.emit(PlaceEntered(NOBODY, site.name, site.texts[0]))
    rooms = [_room_near(world, at) for at in site.entrances]
    names = [each if each and rooms.count(each) == 1 else f"{each} {n}".strip() for n, each in enumerate(rooms, 1)]
    if number := names.index((yield from ask(PickEntrance(leader.id, tuple(names), 0)))):
        memory_of(world, PARTY).explored = dict(site.explored)
        relocate(party, 0, site.entrances[number])
    if world.levels[0].light != "bright" and not is_lit(party):
        for bearer, item in spare_lights(party)[:1]:
            yield from light_up(bearer, item)
    yield from note_room(leader)
    yield from look_out(world)


def _room_near(world: World, entrance: Square) -> str:
    site, rings = site_of(world), world.open_plan(0).flood(*entrance, NEAR_AN_ENTRANCE, cliffs=True)
    rooms = (room for ring in rings for room in site.rooms[0] if ring & room_mask(world, 0, room))
    return next((room.name for room in rooms), "")


def _enlist_new_pets(world: World) -> None:
    """What is bonded or summoned on the way falls in at the rear."""
    party = delve_of(world).party
    party += [each.id for each in world.creatures if each.allegiance.owner in party and each.id not in party]


@phase("explore", Delve, depth=50)
def _explore(world: World) -> Resolution[None]:
    _enlist_new_pets(world)
    delve, leader = delve_of(world), leader_of(world)
    if _is_over(world):
        yield from end_delve(world)
    elif leader is None:
        yield from _lie_senseless(world)
    elif not delve.begun:
        yield from _go_in(world, leader)
    elif not delve.settled:
        yield from _settle(world, leader, 0)
    else:
        command, delve.halt, minute = (yield Act(leader.id)), "", world.clock.minute
        yield from perform(leader, command)
        if world.single(Delve):
            try_the_doors(world)
            caught_up = isinstance(command, March | AutoExplore | WalkOut | Bide)
            yield from _settle(world, leader, 0 if caught_up else world.clock.minute - minute)


def _settle(world: World, leader: Creature, minutes: int) -> Resolution[None]:
    """The dungeon has its turn. After a fight or a rest it has another, before the party acts again."""
    if not world.fight:
        keep_low(world)
        yield from scent_bait(world)
        yield from look_out(world)
        yield from roam(world, min(minutes * STEPS_A_MINUTE, MOST_STEPS))
    if not world.fight and leader.conscious:
        yield from note_room(leader)
        yield from offer_a_spare(leader)
        yield from bring_on_the_due(world)
    delve_of(world).settled = phase_of(world) == "explore"


def _is_over(world: World) -> bool:
    """When nobody is left inside who could give an order; or no crow, of a party that had any."""
    able = [each for each in members(world) if not each.allegiance.owner]
    had_crows = any(world.handles[each].is_crow for each in delve_of(world).party if each in world.handles)
    return not any(each.is_crow or not had_crows for each in able)


def _lie_senseless(world: World) -> Resolution[None]:
    yield from pass_time(world, POINTS_A_DUNGEON_TURN) if world.clock.points_end_turns else end_dungeon_turn(world)
    for member in members(world):
        cure(member, "unconscious")


def end_delve(world: World) -> Resolution[None]:
    """Whoever is alive gets out. The site stays raised until it is put away."""
    yield from unload(world)
    yield from loose_the_bound(world)
    delve, site = delve_of(world), site_of(world)
    party = [world.handles[each] for each in delve.party if each in world.handles]
    alive = [each for each in party if not each.health.dead]
    had_crows = any(each.is_crow for each in party)
    returned = any(each.is_crow if had_crows else not each.allegiance.owner for each in alive)
    ending: Ending = "returned" if returned else "wiped"
    haul = [item for each in alive for item in carried(each) if world.items[item].origin == "found"] * returned
    brought = max(delve.coins_brought - sum(delve.purses.get(each.id, 0) for each in party if each.health.dead), 0)
    coins = max(min(sum(map(coins_of, alive)) - brought, delve.coins_found), 0) * returned
    worth = coins + sum(price_of(world.library, world.items[item]) for item in haul)
    for heap in (world.items[item] for item in haul):
        if heap.card == "coins" and STAMPED in heap.marks:
            heap.origin = "claimed"  # with the rest of the coins
    last = LastDelve(
        site.name,
        ending,
        world.clock.dungeon_turn,
        *rooms_entered(world),
        delve.fights,
        delve.slain,
        coins,
        [item for item in haul if world.items[item].card != "coins"],
        worth,
    )
    world.emit(DelveEnded(NOBODY, ending))
    for each in alive:
        each.allegiance.gone, each.awareness.hidden = "", False
        for item in carried(each):
            world.remove(item, Light)
    world.regroup()
    world.remove(TABLE, Delve)
    world.add(TABLE, last)
    world.clock.points_end_turns = True
    yield from delve_ended.send(world, last)


@governs(Bide)
class BideRule(Rule[Bide]):
    """The dungeon has its turn each minute, and whatever would halt a march ends the wait."""

    phases = ("explore",)

    def offers(self, actor: Creature) -> Iterable[Bide]:
        return self.if_open(actor, Bide())

    def refusal(self, actor: Creature, command: Bide) -> str | None:
        return None if any(map(is_misshapen, marching_with(actor))) else "not_now"

    def perform(self, actor: Creature, command: Bide) -> Resolution[None]:
        world = actor.world
        for minute in range(1, LONGEST_WAIT + 1):
            yield from pass_time(world, 1)
            if not world.clock.points_end_turns and minute % POINTS_A_DUNGEON_TURN == 0:
                yield from end_dungeon_turn(world)
            yield from _settle(world, actor, 1)
            if world.fight or delve_of(world).halt or not actor.conscious or self.refusal(actor, command):
                break
        say_why(actor)


@governs(LeaveSite)
class LeaveSiteRule(Rule[LeaveSite]):
    phases = ("explore",)

    def offers(self, actor: Creature) -> Iterable[LeaveSite]:
        return [LeaveSite()] if is_at_a_way_out(actor) else []

    def refusal(self, actor: Creature, command: LeaveSite) -> str | None:
        return None if is_at_a_way_out(actor) else "not_at_an_exit"

    def perform(self, actor: Creature, command: LeaveSite) -> Resolution[None]:
        return end_delve(actor.world)


@governs(WalkOut)
class WalkOutRule(Rule[WalkOut]):
    """By remembered squares, so it works in the dark. At the exit it asks before leaving."""

    phases = ("explore",)

    def offers(self, actor: Creature) -> Iterable[WalkOut]:
        return [] if is_at_a_way_out(actor) else [WalkOut()]

    def refusal(self, actor: Creature, command: WalkOut) -> str | None:
        return immobility(actor)

    def perform(self, actor: Creature, command: WalkOut) -> Resolution[None]:
        world = actor.world
        for _ in range(2 * len(site_of(world).ways_out)):
            if (path := way_out(actor)) is None:
                halt(world, "no_way_out")
            if path is None or not (yield from march(actor, path)):
                break
            if is_at_a_way_out(actor):
                if (yield from ask(LeaveNow(actor.id, (False, True), 1))):
                    yield from end_delve(world)
                return
            if (stairs := stairs_at(actor)) and barred_by(world, stairs):
                halt(world, "stairs_barred")
            elif stairs:
                yield from take_stairs(actor)
            if world.fight or delve_of(world).halt:
                break
        say_why(actor)
