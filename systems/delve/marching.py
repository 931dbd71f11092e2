"""Moving the party in marching order."""

from collections.abc import Iterable
from itertools import pairwise

from components.base import NOBODY, Resolution
from components.delve_commands import KeepGoing, March
from components.delve_events import Halted
from maps.grid import Square, apart
from systems.commands import Rule, governs
from systems.conditions import cure
from systems.creature import Creature
from systems.delve.contact import look_out, roam
from systems.delve.encounters import bring_on_the_due
from systems.delve.packs import pack_of, rouse
from systems.delve.party import delve_of, halt, marching_with, site_of
from systems.delve.pressure import count_step, note_room, offer_a_spare
from systems.delve.triggers import end_a_round
from systems.delve.wayfinding import is_a_stray, path_to, planning_board
from systems.dice import ask
from systems.doors import open_the_way
from systems.movement.footing import height_at
from systems.movement.speed import unhindered_speed
from systems.movement.stepping import step_to
from systems.movement.walking import walk
from systems.pets.riding import mount_of
from systems.space import distance, distance_to, level_with, on_map, standing_in, taken_squares
from systems.zones import known_hazards, zones_known_to

MOST_STEPS = 600  # in one command
STRAGGLES = (6, 30, 300)  # how far to look for the way back to the party
STEPS_A_ROUND = 5  # for the features that count rounds
CATCHING_UP = 2  # steps that a straggler takes for each of the leader's


def _trade_places(leader: Creature, to: Square) -> Resolution[None]:
    (x, y), board = leader.square, leader.board
    for other in [each for each in level_with(leader, 1) if each.mask & board.mask(*to)]:
        if (
            other is not leader
            and (other in leader.allies or is_a_stray(other))
            and other.conscious
            and not other.ties.seat
            and board.can_step(x, y, to[0] - x, to[1] - y)
        ):
            other.position.z = height_at(other, leader.square)
            yield from step_to(other, leader.square, "walk")


def _tread(walker: Creature, path: list[Square]) -> Resolution[bool]:
    """It steps over any trap that the party has set."""
    traps = [at for zone in zones_known_to(walker) if zone.spec.once for at in zone.squares]
    if not any(each in traps for each in path):
        return bool((yield from walk(walker, path, paying=False, provoking=False)))
    for to in path:
        x, y = walker.square
        yield from open_the_way(walker, to)
        if not walker.board.can_step(x, y, to[0] - x, to[1] - y):
            return False
        walker.position.z = height_at(walker, to)
        yield from step_to(walker, to, "walk", touching_ground=to not in traps)
    return True


def _follow(follower: Creature, ahead: Creature, vacated: Square) -> Resolution[None]:
    """Into the square just left or, for a straggler, by the shortest way."""
    (x, y), board = follower.square, planning_board(follower)
    dx, dy = vacated[0] - x, vacated[1] - y
    if max(abs(dx), abs(dy)) == 1 and board.can_step(x, y, dx, dy):
        path = [vacated]
    else:
        shunned = dict.fromkeys((known_hazards(follower) & ~ahead.mask, 0))
        floods = (board.flood(x, y, budget, barred=each, cliffs=True) for budget in STRAGGLES for each in shunned)
        rings = next((each for each in floods if each[-1] & board.mask(*ahead.square)), None)
        path = board.path(rings, ahead.square, cliffs=True)[:-1] if rings else []
    taken = taken_squares(follower, level_with(follower, len(path))) if path else 0
    stops = [steps for steps, square in enumerate(path, 1) if not board.mask(*square) & taken]
    if stops:  # it passes those who stand in its way, as it must when the party turns about in a corridor
        steps = next((each for each in stops if each >= CATCHING_UP), stops[-1])
        yield from _tread(follower, path[:steps])


def take_a_step(leader: Creature, to: Square) -> Resolution[bool]:
    """The party takes one step, and so does the dungeon. False if the march cannot go on."""
    world, party = leader.world, marching_with(leader)
    ahead, vacated, level = leader, leader.square, leader.position.level
    for member in party:
        if member.health.conditions and unhindered_speed(member):
            cure(member, "prone")
    walker = mount_of(leader) or leader
    yield from _trade_places(walker, to)
    if distance_to(walker, to) > 1 or not (yield from _tread(walker, [to])) or leader.square != to:
        halt(world, "blocked")
        for other in standing_in(world, level, leader.board.mask(*to)):
            if other not in leader.allies:  # felt, if not seen
                site_of(world).sighted[other.id] = level, other.square
                if not other.conscious and (pack := pack_of(other)):
                    rouse(world, pack)
    for follower in (each for each in party[1:] if each is not walker and not each.ties.seat):
        here = follower.square
        if follower.conscious and follower.position.level == level == ahead.position.level and not world.fight:
            if not follower.ties.holder and (distance(follower, ahead) > 1 or not follower.view() & ahead.mask):
                yield from _follow(follower, ahead, vacated)
            if distance(follower, ahead) <= CATCHING_UP:  # nobody waits on one who is stuck
                ahead, vacated = follower, here
    if leader.conscious:
        yield from note_room(leader)
        yield from count_step(leader)
        if delve_of(world).steps % STEPS_A_ROUND == 0:
            yield from end_a_round(world) or ()
    yield from look_out(world)
    yield from roam(world, 1)
    if leader.conscious and not world.fight:
        yield from offer_a_spare(leader)
        yield from bring_on_the_due(world)
    return leader.conscious and not (world.fight or delve_of(world).halt)


def keeps_going(leader: Creature) -> Resolution[bool]:
    if not (going := (yield from ask(KeepGoing(leader.id, (False, True), 1)))):
        halt(leader.world, "called_off")
    return going


def march(leader: Creature, path: Iterable[Square]) -> Resolution[bool]:
    """False if something stopped it."""
    for number, square in enumerate(path):
        if (number and not (yield from keeps_going(leader))) or not (yield from take_a_step(leader, square)):
            return False
    return True


def say_why(leader: Creature) -> None:
    if (reason := delve_of(leader.world).halt) and not leader.world.fight:
        leader.world.emit(Halted(NOBODY, reason))


def immobility(actor: Creature) -> str | None:
    return None if unhindered_speed(mount_of(actor) or actor) else "no_speed"


@governs(March)
class MarchRule(Rule[March]):
    phases = ("explore",)

    def refusal(self, actor: Creature, command: March) -> str | None:
        return immobility(actor)

    def misaimed(self, actor: Creature, command: March) -> str | None:
        if path := command.path:  # each step is vetted further as it is taken
            joined = all(apart(a, b) == 1 for a, b in pairwise((actor.square, *path)))
            return None if joined and len(path) <= MOST_STEPS and on_map(actor, path[-1]) else "no_way_there"
        if command.at is None or not on_map(actor, command.at):
            return "needs_a_square"
        return None if path_to(actor, command.at) else "no_way_there"

    def perform(self, actor: Creature, command: March) -> Resolution[None]:
        path = command.path or path_to(actor, command.at or actor.square) or ()
        if not (yield from march(actor, path)) and actor.square != path[-1]:
            say_why(actor)
