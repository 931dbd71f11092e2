"""What the party does next, in order of urgency."""

from collections.abc import Iterator

from components.base import Command
from components.delve_commands import (
    Ambush,
    AutoExplore,
    LeaveSite,
    Linger,
    RestHere,
    SearchArea,
    Sneak,
    StayPut,
    TakeBest,
    WalkOut,
)
from maps.board import FAR
from systems.ai.plans import plays
from systems.commands import refusal
from systems.creature import Creature
from systems.delve.ai.hunting import hunt, menace, might_of, senses_danger, those_about, threats_seen
from systems.delve.ai.roving import WORTH_A_WALK, fetch_loot, is_barred_by, march_along, try_stairs, unbar
from systems.delve.ai.tackling import PLAIN_SAILING, tackle
from systems.delve.ai.upkeep import (
    WINDED,
    conjure_light,
    drink,
    freshness_of,
    get_moving,
    has_time_to_glean,
    should_leave,
    should_rest,
)
from systems.delve.ai.wiles import guarded_riches, lure_away, spring_a_trap
from systems.delve.looting import prize
from systems.delve.packs import NOTICE
from systems.delve.party import delve_of, marching_with
from systems.delve.scouting import foes_in_sight
from systems.delve.searching import has_a_hunch
from systems.delve.wayfinding import (
    Ways,
    flooded_ground,
    forbidden_ground,
    guarded_ground,
    is_at_a_way_out,
    stairs_at,
    way_out,
)
from systems.group_test import leaders_sneak
from systems.inventory.handling import within_reach
from systems.power_roll import odds

AT_HAND = 8  # steps that it goes for loot, such as that of the fallen, when it has other cares
SOFT_FOOTED = 0.6  # the chance of passing sleepers unheard that is worth a try


@plays("explore")
def _play(actor: Creature) -> Command:
    """The first thing that it wants and may do."""
    return next(command for command in _wishes(actor) if not refusal(actor, command))


def _wishes(actor: Creature) -> Iterator[Command]:
    party, delve = marching_with(actor), delve_of(actor.world)
    yield from (StayPut(each) for each in delve.staying)
    yield from drink(actor, party)
    yield from conjure_light(actor, party)
    yield from get_moving(actor)
    yield from _back_off(actor)
    if senses_danger(actor) != delve.sneaking:
        yield Sneak()
    if any(prize(actor.world, item) >= WORTH_A_WALK for item in within_reach(actor)):
        yield TakeBest()
    if should_rest(actor, party) and not foes_in_sight(actor):
        yield from fetch_loot(actor, party, Ways(actor, careful=True), AT_HAND)  # while the greed bonus lasts
        yield RestHere()
    if not should_leave(actor, party):
        yield from _delve_on(actor, party)
    elif not foes_in_sight(actor):
        yield from _glean(actor, party)
    if is_at_a_way_out(actor):
        yield LeaveSite()
    path, flood = way_out(actor), flooded_ground(actor)
    if flood and not flood & actor.mask and (path is None or flood & actor.board.mask_of(path)):
        yield Linger()  # it will drain
    elif path is None:
        yield from _break_out(actor)
    else:
        if not path and (stairs := stairs_at(actor)):
            yield from unbar(actor, stairs)
        yield WalkOut()
    yield Linger()


def _glean(actor: Creature, party: list[Creature]) -> Iterator[Command]:
    """Before it goes home it takes what it has already won."""
    ways = Ways(actor, careful=True)
    if has_time_to_glean(actor, party):
        yield from fetch_loot(actor, party, ways)
        yield from tackle(actor, ways, PLAIN_SAILING)
    else:
        yield from fetch_loot(actor, party, ways, AT_HAND)


def _back_off(actor: Creature) -> Iterator[Command]:
    """From forbidden ground, unless it is on its way out."""
    ground = forbidden_ground(actor)
    if ground & actor.mask and not should_leave(actor, marching_with(actor)):
        ways = Ways(actor, careful=False)
        clear = ways.board.floor & ~ways.unknown & ~ground
        yield from march_along(ways.to(clear & ~_verge(actor, ground)) or ways.to(clear))
        yield from tackle(actor, ways, 0.1, shut_in=True)


def _verge(actor: Creature, ground: int) -> int:
    """Where the leader would leave those behind it still on that ground."""
    return actor.board.spread(ground & actor.board.floor, len(marching_with(actor)) - 1)


def _delve_on(actor: Creature, party: list[Creature]) -> Iterator[Command]:
    if has_a_hunch(actor):
        yield SearchArea()
    yield from spring_a_trap(actor)
    yield from hunt(actor, party, NOTICE["asleep"])
    ways = Ways(actor, careful=True)
    yield from fetch_loot(actor, party, ways)
    yield from tackle(actor, ways, PLAIN_SAILING)
    if ways.to_the_unknown():
        yield AutoExplore()
    if guarded_riches(actor) or is_barred_by(actor, guarded_ground(actor)):
        yield from hunt(actor, party, FAR)
        yield from lure_away(actor)
    yield from tackle(actor, ways, 0.1 if freshness_of(party) > WINDED else 1.5)
    yield from try_stairs(actor, ways)
    yield from _sneak_past(actor, party)


def _sneak_past(actor: Creature, party: list[Creature]) -> Iterator[Command]:
    """When sleepers bar the only way on. It must be soft-footed, and a match for them should they wake."""
    might, seen = might_of(party), threats_seen(actor)
    sleepers = [each for each, at in seen if not each.conscious and menace(those_about(at, seen)) <= might]
    if sleepers and 1 - odds(leaders_sneak(party)).t1 >= SOFT_FOOTED:
        ways = Ways(actor, careful=True, passing=sleepers)
        yield from march_along(ways.to_the_unknown())
        yield from try_stairs(actor, ways)


def _break_out(actor: Creature) -> Iterator[Command]:
    """With no way home known, it takes any risk to find one."""
    ways = Ways(actor, careful=False)
    yield from march_along(ways.to_the_unknown())
    yield from try_stairs(actor, ways)
    yield from tackle(actor, ways, 0.1, shut_in=True)
    yield Ambush()
    yield SearchArea()
