"""Which features and doors to try, and how."""

from collections.abc import Iterator

from components.base import Command, Entity
from components.delve import Fixture
from components.delve_commands import (
    Interact,
)
from components.site import Door
from content.schema.dungeon import Approach
from content.vocabulary.core_steps import Noise
from systems.awareness import earshot
from systems.creature import Creature
from systems.delve.ai.hunting import HEALTHY_CROW, is_near_a_terror
from systems.delve.ai.roving import is_barred_by, march_along
from systems.delve.ai.upkeep import TIRED, freshness_of
from systems.delve.approaches import hindrance, is_within
from systems.delve.fastenings import only_seems_to_open
from systems.delve.fixtures import (
    approaches_of,
    fixtures_on,
    is_concealed,
    is_known,
    is_underfoot_danger,
    squares_under,
)
from systems.delve.packs import living, packs_on
from systems.delve.party import delve_of, marching_with, site_of
from systems.delve.scouting import OVERHEARD
from systems.delve.stairways import BARRING, stairs_under
from systems.delve.wayfinding import (
    Ways,
    known_dangers,
    way_out,
)
from systems.effects.worth import vitality
from systems.world import opens_freely

PLAIN_SAILING = 3  # approaches worth less than this are left until there is nothing else to do
MOST_TRIES = 3
SMALL_PARTY = 2
QUIET_WORTH = 5  # of a door's approaches, those that need no force


def _has_too_much_to_lose(actor: Creature) -> bool:
    """A small party with loot in hand, and a way home, does not risk the din of forcing a door."""
    few = sum(not each.allegiance.owner for each in marching_with(actor)) <= SMALL_PARTY
    return few and delve_of(actor.world).coins_found > 0 and way_out(actor) is not None


def _hears_something_at(actor: Creature, entity: Entity) -> bool:
    """Something that the party has heard and never seen, and would hear again from the door."""
    world, level, seen = actor.world, actor.position.level, site_of(actor.world).sighted
    unseen = [
        each
        for pack in packs_on(world, level)
        if pack.heard and pack.sound and pack.conduct != "lurking" and seen.keys().isdisjoint(pack.members)
        for each in living(world, pack)
    ]
    near = earshot(world, level, squares_under(world, entity)[0], OVERHEARD) if unseen else 0
    return any(each.mask & near for each in unseen)


def _would_wake_something(actor: Creature, entity: Entity) -> bool:
    """It dares that only when it has nothing to show for the delve, and is fit for a fight."""
    is_ready = not delve_of(actor.world).coins_found and freshness_of(marching_with(actor)) >= TIRED
    return not is_ready and _hears_something_at(actor, entity) and way_out(actor) is not None


def _is_loud(approach: Approach) -> bool:
    """Even when it goes well."""
    return any(isinstance(step, Noise) for step in (*approach.do, *approach.t3))


def _best_approach(actor: Creature, entity: Entity, least: float) -> Approach | None:
    fixture = actor.world.get(entity, Fixture)
    wary = "suspected" in fixture.state and is_concealed(actor.world, entity) and vitality(actor) < HEALTHY_CROW - 3
    wanted = [
        e for e in approaches_of(actor.world, entity) if e.worth >= least and fixture.uses.get(e.name, 0) < MOST_TRIES
    ]
    if actor.world.find(entity, Door) and _has_too_much_to_lose(actor):
        wanted = [each for each in wanted if each.worth >= QUIET_WORTH]
    if actor.world.find(entity, Door) and any(map(_is_loud, wanted)) and _would_wake_something(actor, entity):
        wanted = [each for each in wanted if not _is_loud(each)]
    wanted.sort(key=lambda each: -each.worth)
    if wary or "forbidding" in fixture.state:
        return None
    return next((each for each in wanted if not hindrance(actor, entity, each)), None)


def _bars_stairs(actor: Creature, entity: Entity) -> bool:
    """Such a feature is left until the party means to take them."""
    return BARRING in actor.world.get(entity, Fixture).state and stairs_under(actor.world, entity) is not None


def tackle(actor: Creature, ways: Ways, least: float, shut_in: bool = False) -> Iterator[Command]:
    """Features, the nearest first. A door is left alone while there is open ground to see, or if it hides nothing.

    A party that is `shut_in` tries any door that will not open.
    """
    world, goals = actor.world, 0
    for entity in fixtures_on(world, actor.position.level):
        door = world.find(entity, Door)
        if _bars_stairs(actor, entity):
            continue
        if door and (least >= PLAIN_SAILING or door.open or opens_freely(door)):
            continue
        if not shut_in and only_seems_to_open(world, entity):
            continue
        if is_underfoot_danger(world, entity) and (
            least >= PLAIN_SAILING or not is_barred_by(actor, known_dangers(actor))
        ):
            continue
        at = squares_under(world, entity)[0]
        if not is_known(world, entity) or (door and not shut_in and not actor.board.around(*at, 1, 1) & ways.unknown):
            continue
        if (approach := _best_approach(actor, entity, least)) and not is_near_a_terror(actor, at):
            if is_within(actor, entity, approach.reach):
                yield Interact(entity, approach.name)
            else:
                goals |= ways.beside(at) & ~actor.board.mask(*at)
    yield from march_along(ways.to(goals & ~actor.mask))
