"""Coveting: a creature that senses a kind of item through walls, and is gone as soon as it has one."""

from collections.abc import Iterator

from components.base import Entity
from components.events import ItemMoved
from components.items import Item
from components.lasting import LastingEffect
from components.site import Position
from content.vocabulary.core_steps import Call
from maps.grid import Square
from systems.ai.advancing import advance_on
from systems.ai.plans import Plan, habit
from systems.ai.simple import simple_plan
from systems.combat.turns import leave
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import adjust
from systems.effects.registry import call, state
from systems.inventory.carrying import destroy
from systems.inventory.items import name_of, tags_of
from systems.inventory.slots import carried
from systems.movement.speed import movement_left
from systems.space import distance_to, reaches, within

A_TOSS = 5  # squares
FOR_THE_PRIZE, FOR_ITS_BEARER = 3, 2  # times the worth of its best attack


def _sensed_within(coveter: Creature, item: Entity) -> int:
    """0 if it does not want the item."""
    return adjust("covets", Context(coveter, None, tags_of(coveter.world, item), item=item), 0)


def loose_prizes(coveter: Creature) -> list[tuple[Entity, Square]]:
    """What it wants and senses lying about, the nearest first."""
    world, found = coveter.world, []
    for item, _ in world.all(Item):
        at = world.find(item, Position)
        if at and at.level == coveter.position.level and (radius := _sensed_within(coveter, item)):
            if (gap := distance_to(coveter, (at.x, at.y))) <= radius:
                found.append((gap, item, (at.x, at.y)))
    return [(item, square) for _, item, square in sorted(found)]


def make_off_with(coveter: Creature, item: Entity) -> None:
    world = coveter.world
    world.emit(ItemMoved(coveter.id, name_of(world, item), "vanishes_with"))
    destroy(world, item)
    leave(coveter, "fled")


def giver_of(context: Context) -> Creature | None:
    """Whoever gave the lasting effect that is acting."""
    world = context.actor.world
    lasting = world.find(context.source.lasting, LastingEffect)
    return world.handles.get(lasting.maker) if lasting else None


@state("near_my_asker")
def _is_near_its_asker(creature: Creature, context: Context) -> bool:
    asker = giver_of(context)
    return asker is not None and asker.conscious and within(creature, asker, A_TOSS)


@call("make_off")
def _make_off(word: Call, context: Context, _: list[Creature]) -> None:
    for item in context.things[:1]:
        make_off_with(giver_of(context) or context.actor, item)


@habit("covets")
def _go_for_the_prize(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """For one that lies loose, or else for those who carry one."""
    menace, budget = actor.loadout.menace, movement_left(actor)
    squares = tuple(square for _, square in loose_prizes(actor))
    if squares and budget and not any(reaches(actor, square, 1) for square in squares):
        if move := advance_on(actor, foes, squares, movement_left(actor, keeping_action=True) or budget):
            yield Plan(FOR_THE_PRIZE * menace, move, "close_in")
    bearers = [foe for foe in foes if any(_sensed_within(actor, item) for item in carried(foe))]
    if 0 < len(bearers) < len(foes) and (plan := simple_plan(actor, bearers, moves=True)).score:
        yield Plan(FOR_ITS_BEARER * menace, plan.command, plan.reason)
