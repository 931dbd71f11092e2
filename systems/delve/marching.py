"""Moving the party in marching order: to a square, into the unknown, and between levels."""

from collections.abc import Iterable
from itertools import pairwise

from components.base import NOBODY, Resolution
from components.delve import Fixture, Stairway
from components.delve_commands import AutoExplore, KeepGoing, March, TakeStairs
from components.delve_events import Halted, Noticed, PlaceEntered, StairsTaken
from components.site import Door
from maps.grid import Square
from systems.commands import Rule, governs
from systems.conditions import cure
from systems.creation.deploying import deploy
from systems.creature import Creature
from systems.delve.contact import look_out, roam
from systems.delve.encounters import bring_on_the_due
from systems.delve.fastenings import TRIED, is_fastened
from systems.delve.fixtures import fixtures_on, is_known, mask_under, send, squares_under, states_of
from systems.delve.looting import loot_on
from systems.delve.packs import pack_of, rouse
from systems.delve.party import delve_of, halt, known_squares, marching_with, site_of
from systems.delve.pressure import count_step, note_room, offer_a_spare, spend_minutes
from systems.delve.stairways import barred_by, open_stairs
from systems.delve.triggers import end_a_round
from systems.delve.wayfinding import Ways, is_a_stray, path_to, planning_board, stairs_at
from systems.dice import ask
from systems.doors import open_the_way
from systems.inventory.items import name_of
from systems.movement.footing import height_at
from systems.movement.speed import unhindered_speed
from systems.movement.stepping import step_to
from systems.movement.walking import walk
from systems.pets.riding import mount_of
from systems.space import distance, distance_to, level_with, on_map, standing_in, taken_squares
from systems.world import World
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


def _keeps_going(leader: Creature) -> Resolution[bool]:
    if not (going := (yield from ask(KeepGoing(leader.id, (False, True), 1)))):
        halt(leader.world, "called_off")
    return going


def march(leader: Creature, path: Iterable[Square]) -> Resolution[bool]:
    """False if something stopped it."""
    for number, square in enumerate(path):
        if (number and not (yield from _keeps_going(leader))) or not (yield from take_a_step(leader, square)):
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
            joined = all(max(abs(a - x), abs(b - y)) == 1 for (x, y), (a, b) in pairwise((actor.square, *path)))
            return None if joined and len(path) <= MOST_STEPS and on_map(actor, path[-1]) else "no_way_there"
        if command.at is None or not on_map(actor, command.at):
            return "needs_a_square"
        return None if path_to(actor, command.at) else "no_way_there"

    def perform(self, actor: Creature, command: March) -> Resolution[None]:
        path = command.path or path_to(actor, command.at or actor.square) or ()
        if not (yield from march(actor, path)) and actor.square != path[-1]:
            say_why(actor)


def _unseen_sights(world: World, level: int) -> list[tuple[int, str]]:
    """The loot, stairs and features in plain view that the party has yet to see: their squares, and their names."""
    board, known = world.board(level), known_squares(world, level)
    sights = [(board.mask(*at), name_of(world, item)) for item, at in loot_on(world, level)]
    sights += [(board.mask(*each.at), "Stairs") for each in open_stairs(world, level)]
    for entity in fixtures_on(world, level):
        name = world.get(entity, Fixture).name
        if name and not (world.find(entity, Door) or entity in world.handles or "hidden" in states_of(world, entity)):
            sights.append((mask_under(world, entity), name))
    return [(mask, name) for mask, name in sights if not mask & known]


def _remark_on(world: World, level: int, sights: list[tuple[int, str]]) -> None:
    known = known_squares(world, level)
    if not world.fight and (names := tuple(name for mask, name in sights if mask & known)):
        world.emit(Noticed(NOBODY, names))
        halt(world, "something_new")


def _way_on(actor: Creature) -> list[Square]:
    """A fastened door looks like any other, so the party walks up to it, and only then learns better."""
    world, ways = actor.world, Ways(actor, careful=True)
    goals = ways.unknown
    for entity, door in world.all(Door):
        fixture = world.find(entity, Fixture)
        if not fixture or not is_fastened(door) or TRIED in fixture.state:
            continue
        if fixture.level == actor.position.level and is_known(world, entity):
            beside = ways.beside(squares_under(world, entity)[0]) & ~ways.unknown
            goals |= beside
            if beside & actor.mask:
                halt(world, "door")  # `try_the_doors` follows each command
    return ways.to(goals, past_the_known=True) or []


@governs(AutoExplore)
class AutoExploreRule(Rule[AutoExplore]):
    """It takes nothing, and keeps clear of known traps, hazards and creatures."""

    phases = ("explore",)

    def offers(self, actor: Creature) -> Iterable[AutoExplore]:
        return [AutoExplore()]

    def refusal(self, actor: Creature, command: AutoExplore) -> str | None:
        return immobility(actor)

    def perform(self, actor: Creature, command: AutoExplore) -> Resolution[None]:
        world, level = actor.world, actor.position.level
        unseen, path = _unseen_sights(world, level), list[Square]()
        for number in range(MOST_STEPS):
            if not path or known_squares(world, level) & actor.board.mask(*path[-1]):
                path = _way_on(actor)
            if delve_of(world).halt:
                break
            if not path:
                halt(world, "only_danger_left" if Ways(actor, careful=False).to_the_unknown() else "nothing_left")
            elif not number or (yield from _keeps_going(actor)):
                yield from take_a_step(actor, path.pop(0))
                _remark_on(world, level, unseen)
            if delve_of(world).halt or not actor.conscious:
                break
        say_why(actor)


def relocate(party: list[Creature], level: int, square: Square) -> None:
    world, site = party[0].world, site_of(party[0].world)
    deploy(party, [square], level)
    if level and (key := f"level {level}") not in site.entered:
        site.entered.append(key)
        world.emit(PlaceEntered(NOBODY, world.levels[level].name, site.texts[level]))


def go_by(stairs: Stairway, party: list[Creature]) -> Resolution[None]:
    """What bars the far end is told that the party has come through it."""
    world, site = party[0].world, site_of(party[0].world)
    back = [each for each in site.stairs if (each.to_level, each.to) == (stairs.level, stairs.at)]
    site.climbed += [each for each in (stairs, *back) if each not in site.climbed]
    world.emit(StairsTaken(party[0].id, stairs.to_level > stairs.level))
    relocate(party, stairs.to_level, stairs.to)
    for cover in filter(None, (barred_by(world, each) for each in back)):
        yield from send(party[0], cover, "emerged")


def take_stairs(actor: Creature) -> Resolution[None]:
    world, stairs = actor.world, stairs_at(actor)
    assert stairs
    yield from go_by(stairs, marching_with(actor))
    yield from spend_minutes(world, 1)
    yield from note_room(actor)
    yield from look_out(world)


@governs(TakeStairs)
class TakeStairsRule(Rule[TakeStairs]):
    phases = ("explore",)

    def offers(self, actor: Creature) -> Iterable[TakeStairs]:
        return [TakeStairs()] if (stairs := stairs_at(actor)) and not barred_by(actor.world, stairs) else []

    def refusal(self, actor: Creature, command: TakeStairs) -> str | None:
        if (stairs := stairs_at(actor)) is None:
            return "no_stairs"
        return "stairs_barred" if barred_by(actor.world, stairs) else immobility(actor)

    def perform(self, actor: Creature, command: TakeStairs) -> Resolution[None]:
        return take_stairs(actor)
