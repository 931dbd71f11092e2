"""A heavy feature, carried between two of the party who have nothing else in their hands."""

from msgspec.structs import replace

from components.base import Command, Entity, Resolution
from components.creature import MEDIUM
from components.delve import Fixture, Hauled
from components.delve_events import Altered
from components.site import Door, Light, Position
from content.vocabulary import delve as words
from systems.commands import command_done
from systems.creature import Creature
from systems.delve.fixtures import named, set_state
from systems.delve.looting import take_the_best
from systems.delve.party import halt, leader_of, marching_with
from systems.delve.steps import uncover
from systems.effects.context import Context
from systems.effects.hooks import has_flag
from systems.effects.registry import check, step
from systems.inventory.handling import take_in_hand
from systems.inventory.slots import carried, held
from systems.movement.stepping import stepped
from systems.world import World

BEARERS = 2


def _able(actor: Creature) -> list[Creature]:
    """Those of the party who could take an end."""
    return [
        each
        for each in marching_with(actor)
        if each.conscious and each.inventory.hands and each.body.type == "human" and each.loadout.size >= MEDIUM
        if not (has_flag(each, "handless") or each.ties.seat)
    ]


def is_bearing(creature: Creature) -> bool:
    return any(creature.id in load.bearers for _, load in creature.world.all(Hauled))


def _volunteers(actor: Creature) -> list[Creature]:
    """From the rear, and whoever holds a light last."""
    free = [each for each in reversed(_able(actor)) if not is_bearing(each)]
    return sorted(free, key=lambda each: any(actor.world.find(item, Light) for item in held(each)))[:BEARERS]


def _is_loose(world: World, entity: Entity) -> bool:
    return not (entity in world.handles or world.find(entity, Door) or world.find(entity, Hauled))


@step(words.Haul)
def _haul(word: words.Haul, context: Context, _: list[Creature]) -> Resolution[None]:
    """The bearers stow what they hold, and take it up again when they set the load down."""
    world = context.actor.world
    for entity in named(context, ""):
        if word.haul and _is_loose(world, entity) and len(bearers := _volunteers(context.actor)) == BEARERS:
            world.add(entity, Hauled({each.id: held(each) for each in bearers}))
            _mark(bearers[0], entity, True)
            for each in bearers:
                yield from take_in_hand(each, (), ("belt", "pack"))
        elif not word.haul and (load := world.find(entity, Hauled)):
            _let_go(context.actor, entity)
            for bearer, items in ((world.handles[id], items) for id, items in load.bearers.items()):
                yield from take_in_hand(bearer, [each for each in items if each in carried(bearer)])


@check(words.Bearers)
def _bearers(word: words.Bearers, context: Context) -> bool:
    return (len(_volunteers(context.actor)) == BEARERS) == word.bearers


def _mark(bearer: Creature, entity: Entity, on: bool) -> None:
    set_state(bearer.world, entity, "carried", on)
    bearer.world.emit(Altered(bearer.id, entity, "carried", on))


def _let_go(bearer: Creature, entity: Entity) -> None:
    bearer.world.remove(entity, Hauled)
    _mark(bearer, entity, False)


def _keep_up(mover: Creature, _: str | Command) -> None:
    """It goes with the party's leader. It is dropped for a fight, and when a bearer is called away or fills a hand."""
    world = mover.world
    for entity, load in world.all(Hauled):
        bearers = [world.handles[each] for each in load.bearers]
        if any(held(each) or each not in _able(other) for each, other in zip(bearers, bearers[::-1], strict=True)):
            _let_go(bearers[0], entity)
            halt(world, "event")
        elif lead := leader_of(world):
            fixture, at = world.get(entity, Fixture), lead.position
            fixture.level, fixture.spec = at.level, replace(fixture.spec, at=lead.square)
            world.add(entity, Position(at.x, at.y, at.z, at.level))


stepped.connect_with(Hauled)(_keep_up)
command_done.connect_with(Hauled)(_keep_up)


def unload(world: World) -> Resolution[None]:
    """What is carried out is broken open at leisure. Whatever the party has no room for is left at the way out."""
    for entity, load in world.all(Hauled):
        bearer, fixture = world.handles[next(iter(load.bearers))], world.get(entity, Fixture)
        _let_go(bearer, entity)
        if bearer.conscious:
            items, fixture.contents, fixture.state = fixture.contents, [], ["broken", "open"]
            uncover(bearer, items, bearer.position.level, bearer.square)
            yield from take_the_best(bearer)
