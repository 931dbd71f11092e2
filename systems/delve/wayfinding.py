"""Ways through a site, planned over what the party knows."""

from collections.abc import Container

from components.creature import NEUTRAL
from components.delve import Fixture, Stairway
from components.site import Door, Position
from maps.board import Board, board_for
from maps.grid import Square
from maps.layout import barrier
from systems.creature import Creature
from systems.delve.fastenings import is_fastened, only_seems_to_open
from systems.delve.fixtures import is_underfoot_danger, mask_under
from systems.delve.packs import pack_of
from systems.delve.party import known_squares, site_of
from systems.delve.stairways import is_covered
from systems.delve.wardens import warned_off
from systems.doors import squares_of
from systems.space import distance_to
from systems.zones import known_hazards

BERTH = 4  # squares kept from a creature that has been seen
BUDGETS = (24, 96, 400, 4_000)


def planning_board(actor: Creature) -> Board:
    return actor.world.board(actor.position.level, doors_opened=True)


def _board_as_it_seems(actor: Creature) -> Board:
    """With a way through each door that the party has seen, and does not know to be fastened."""
    world, board, level = actor.world, planning_board(actor), actor.position.level
    known, seeming = known_squares(world, level), set()
    for entity, door in world.all(Door):
        if is_fastened(door) and (at := world.get(entity, Position)).level == level:
            if known & board.mask_of(squares_of(world, entity)) and only_seems_to_open(world, entity):
                seeming.add(barrier(at.x, at.y, door.side, door.kind))
    return board_for(board.terrain, board.barriers - seeming) if seeming else board


def known_dangers(actor: Creature) -> int:
    """The squares that the party knows will do something to whoever steps there."""
    world, dangers = actor.world, known_hazards(actor)
    for entity in site_of(world).sensitive:
        fixture = world.get(entity, Fixture)
        if fixture.level == actor.position.level and is_underfoot_danger(world, entity):
            dangers |= mask_under(world, entity)
    return dangers


def sighted_here(actor: Creature) -> list[tuple[Creature, Square]]:
    """The creatures that the party has seen on this level, and where it last saw them."""
    world = actor.world
    return [
        (other, at)
        for id, (level, at) in site_of(world).sighted.items()
        if level == actor.position.level and (other := world.handles.get(id)) and not other.health.dead
    ]


def flooded_ground(actor: Creature) -> int:
    level = actor.position.level
    floods = (each for _, each in actor.world.all(Fixture) if each.beneath and each.level == level)
    return actor.board.mask_of(at for each in floods for at, _ in each.beneath)


def forbidden_ground(actor: Creature) -> int:
    """Where the party had better not stay."""
    return warned_off(actor) | flooded_ground(actor)


def guarded_ground(actor: Creature, passing: Container[Creature] = ()) -> int:
    """The squares near enough to a known foe to disturb it. From inside that ground, only going nearer is barred.

    Those that the party means to sneak past are kept only at arm's length.
    """
    board, forbidden = actor.board, forbidden_ground(actor)
    ground = 0 if forbidden & actor.mask else forbidden
    for other, at in sighted_here(actor):
        if other.allegiance.side != NEUTRAL:
            near = board.around(*at, other.span, 1 if other in passing else BERTH) & board.sight(*at, other.span)
            closer = board.around(*at, other.span, max(distance_to(actor, at) - other.span, 0))
            ground |= near & closer if near & actor.mask else near
    return ground


def is_a_stray(creature: Creature) -> bool:
    """A bystander with no post to keep, or one that is at the party's heels. It makes way."""
    if creature.allegiance.side != NEUTRAL or creature.body.type == "object":
        return False
    return not (pack := pack_of(creature)) or (pack.errand in ("follow", "hunt") and creature.span == 1)


def _occupied(actor: Creature) -> int:
    taken = 0
    for other, at in sighted_here(actor):
        taken |= 0 if is_a_stray(other) else actor.board.mask(*at, other.span)
    for thing in actor.world.objects:
        if thing.position.level == actor.position.level and thing.id not in actor.world.zones:  # a trap is stepped over
            taken |= thing.mask
    return taken


class Ways:
    """Paths from where the actor stands. A `careful` one keeps clear of every known danger, or is not found."""

    def __init__(self, actor: Creature, careful: bool, passing: Container[Creature] = ()) -> None:
        self.actor, self.board = actor, _board_as_it_seems(actor)
        self.unknown = self.board.everywhere & ~known_squares(actor.world, actor.position.level)
        taken, dangers = _occupied(actor), known_dangers(actor)
        shunned = (dangers | guarded_ground(actor, passing),) if careful else (dangers, 0)
        self._barred = list(dict.fromkeys(taken | each for each in shunned))

    def to(self, goals: int, past_the_known: bool = False) -> list[Square] | None:
        """To the nearest of the goals; empty if the actor is on one. Climbing is a last resort."""
        if goals & self.actor.mask:
            return []
        for barred in self._barred if goals else ():
            for cliffs in (True,) if self.board.level_ground else (False, True):
                path = self._nearest(goals, barred if past_the_known else barred | self.unknown, cliffs)
                if path is not None:
                    return path
        return None

    def _nearest(self, goals: int, barred: int, cliffs: bool) -> list[Square] | None:
        board, (x, y) = self.board, self.actor.square
        for budget in BUDGETS:
            rings = board.flood(x, y, budget, barred=barred, cliffs=cliffs)
            if rings[-1] & goals:
                reached = board.squares(next(ring for ring in rings if ring & goals) & goals)
                return board.path(rings, min(reached, key=lambda at: abs(at[0] - x) + abs(at[1] - y)), cliffs=cliffs)
            if rings[-1] == rings[-2]:
                break
        return None

    def to_the_unknown(self) -> list[Square] | None:
        """Its last square is the nearest that has not been seen."""
        return self.to(self.unknown, past_the_known=True)

    def beside(self, square: Square) -> int:
        """The squares from which one can be touched."""
        board = self.actor.board
        return board.around(*square, 1, 1) & (board.sight(*square) or board.everywhere)


def path_to(actor: Creature, square: Square) -> list[Square] | None:
    """To a known square or, failing that, to beside it."""
    ways = Ways(actor, careful=False)
    goal = actor.board.mask(*square) & ~ways.unknown
    if not goal:
        return None
    path = ways.to(goal)
    return ways.to(ways.beside(square)) if path is None else path


def stairs_at(actor: Creature) -> Stairway | None:
    """Those that it stands on or beside."""
    level = actor.position.level
    near = [e for e in site_of(actor.world).stairs if e.level == level and actor.board.mask(*e.at) & actor.view()]
    near = [each for each in near if not is_covered(actor.world, each)]
    nearest = min(near, key=lambda each: distance_to(actor, each.at), default=None)
    return nearest if nearest and distance_to(actor, nearest.at) <= 1 else None


def known_stairs(actor: Creature) -> list[Stairway]:
    world = actor.world
    seen = [e for e in site_of(world).stairs if known_squares(world, e.level) & world.board(e.level).mask(*e.at)]
    return [each for each in seen if not is_covered(world, each)]


def is_at_a_way_out(actor: Creature) -> bool:
    return bool(actor.beside & actor.view() & actor.board.mask_of(site_of(actor.world).ways_out[actor.position.level]))


def way_out(actor: Creature) -> list[Square] | None:
    """To the nearest known exit, or to the stairs that lead toward one. It passes danger only if it must."""
    site, level, stairs = site_of(actor.world), actor.position.level, known_stairs(actor)
    wanted = [actor.board.mask_of(site.ways_out[level])]
    nearer = {index for index, exits in enumerate(site.ways_out) if exits and index != level}
    for _ in site.ways_out:
        wanted.append(
            actor.board.mask_of(each.at for each in stairs if each.level == level and each.to_level in nearer)
        )
        nearer |= {each.level for each in stairs if each.to_level in nearer and each.level != level}
    plans = (Ways(actor, careful=True), Ways(actor, careful=False))
    paths = (ways.to(goals & ~ways.unknown) for goals in dict.fromkeys(wanted) for ways in plans)
    return next((path for path in paths if path is not None), None)
