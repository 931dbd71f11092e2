"""Searching a room, or the stretch of passage about the party."""

from collections.abc import Iterable

from components.base import Entity, Resolution
from components.delve import Delve, Fixture
from components.delve_commands import SearchArea
from components.delve_events import FoundNothing
from components.rolls import Modifier
from systems.awareness import reveal
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.delve.fixtures import fixtures_on, is_concealed, mask_under, send, set_state, squares_under, states_of
from systems.delve.journal import spot
from systems.delve.party import aids_of, best_of, first_gear, hands_with, place_key, room_at, room_mask, site_of
from systems.delve.pressure import spend_minutes
from systems.inventory.items import name_of
from systems.light import gloom
from systems.power_roll import Trial, attempt, trial
from systems.space import distance_to

RADIUS, HUNCH = 4, 3
MINUTES, FUMBLING, BLUNDERING = 3, 2, 3


def chance_score(test: Trial) -> int:
    """A task can be tried again only with a better one."""
    edges, banes = sum(each.edges for each in test.modifiers), sum(each.banes for each in test.modifiers)
    return sum(each.add for each in test.modifiers) + 2 * (min(edges, 2) - min(banes, 2))


def has_a_hunch(actor: Creature) -> bool:
    """Whether it stands where a hint was noticed, and has not yet been explained."""
    world = actor.world
    return any(
        "suspected" in (fixture := world.get(entity, Fixture)).state
        and "spotted" not in fixture.state
        and fixture.level == actor.position.level
        and actor.mask & mask_under(world, entity, HUNCH)
        and is_concealed(world, entity)
        for entity in site_of(world).sensitive
    )


def search_area(actor: Creature) -> int:
    """With the walls that bound it."""
    level, near = actor.position.level, actor.around(RADIUS) & actor.view()
    room = room_at(site_of(actor.world), level, actor.square)
    return near | actor.board.faces(near) | (room_mask(actor.world, level, room, 1) if room else 0)


def _record(searcher: Creature, actor: Creature) -> str:
    return f"{searcher.id} {place_key(site_of(actor.world), actor.position.level, actor.square)}"


@governs(SearchArea)
class SearchAreaRule(Rule[SearchArea]):
    """The sharpest eyes that have not yet tried here make the test."""

    price = "action"

    def offers(self, actor: Creature) -> Iterable[SearchArea]:
        return [SearchArea()] if actor.world.single(Delve) else []

    def refusal(self, actor: Creature, command: SearchArea) -> str | None:
        return None if actor.world.single(Delve) and self.trial(actor, command) else "already_searched"

    def trial(self, actor: Creature, command: SearchArea) -> Trial | None:
        world, darkness = actor.world, gloom(actor, actor.mask)
        aid, searched = first_gear(actor, aids_of(world).searching), site_of(world).searched
        modifiers = [Modifier("dim_light" if darkness == 1 else "darkness", banes=darkness)] if darkness else []
        modifiers += [Modifier(name_of(world, aid), edges=1)] if aid else []
        modifiers += [Modifier("hunch", edges=1)] if has_a_hunch(actor) else []
        tests = (trial(each, "search", "mind", ["search"], modifiers=modifiers, item=aid) for each in hands_with(actor))
        return best_of(t for t in tests if chance_score(t) > searched.get(_record(t.context.actor, actor), -99))

    def perform(self, actor: Creature, command: SearchArea) -> Resolution[None]:
        world, area, test = actor.world, search_area(actor), self.trial(actor, command)
        assert test
        searcher = test.context.actor
        site_of(world).searched[_record(searcher, actor)] = chance_score(test)
        result = yield from attempt(test)
        here = [e for e in fixtures_on(world, actor.position.level) if mask_under(world, e) & area]
        concealed = [each for each in here if is_concealed(world, each)]
        traps = [each for each in concealed if "armed" in states_of(world, each)]
        lurkers = [foe for foe in actor.foes if foe.awareness.hidden and foe.conscious and foe.mask & area]
        if result.doom and traps:
            nearest = min(traps, key=lambda each: distance_to(searcher, squares_under(world, each)[0]))
            yield from send(searcher, nearest, "blundered")
        elif result.tier == 1 or not (concealed or lurkers):
            world.emit(FoundNothing(searcher.id))
        else:
            _find(searcher, concealed, lurkers, disarming=result.crit)
        for each in here:
            yield from send(searcher, each, "searched")
        yield from spend_minutes(
            world, MINUTES + FUMBLING * (result.tier == 2) + BLUNDERING * (result.doom and not traps)
        )


def _find(searcher: Creature, concealed: list[Entity], lurkers: list[Creature], disarming: bool) -> None:
    for entity in concealed:
        spot(searcher.world, entity, searcher.id)
        if disarming:
            set_state(searcher.world, entity, "armed", False)
    for lurker in lurkers:
        reveal(lurker)
