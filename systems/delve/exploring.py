"""Walking on into the unknown, until there is a reason to stop."""

from collections.abc import Iterable

from components.base import NOBODY, Resolution
from components.delve import Fixture
from components.delve_commands import AutoExplore
from components.delve_events import Noticed
from components.site import Door
from maps.grid import Square
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.delve.fastenings import TRIED, is_fastened
from systems.delve.fixtures import fixtures_on, is_known, mask_under, squares_under, states_of
from systems.delve.looting import loot_on
from systems.delve.marching import MOST_STEPS, immobility, keeps_going, say_why, take_a_step
from systems.delve.party import delve_of, halt, known_squares
from systems.delve.stairways import open_stairs
from systems.delve.wayfinding import Ways
from systems.inventory.items import name_of
from systems.world import World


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
            elif not number or (yield from keeps_going(actor)):
                yield from take_a_step(actor, path.pop(0))
                _remark_on(world, level, unseen)
            if delve_of(world).halt or not actor.conscious:
                break
        say_why(actor)
