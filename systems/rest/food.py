"""Meals, feed and starvation."""

from collections.abc import Sequence

from components.base import Entity, Resolution
from components.creature import MEDIUM
from components.rest import Rest, Starved
from components.site import NOWHERE
from content.library import Library
from content.schema.basics import NOT_MONSTERS
from content.schema.rest import RestTable
from systems.calendar import day_ending
from systems.company import company, consume, lying_off_the_map, stores
from systems.creature import Creature
from systems.effects.hooks import adjusted, has_flag
from systems.effects.uses import add_to_tally, reset_tally, tally
from systems.world import World
from systems.wounds import STARVATION, mend, take_wounds

_ATE, _HALF_LEFT = "ate today", "half a ration"


def rest_table(library: Library) -> RestTable:
    return library.table("rest", RestTable)


def appetite(creature: Creature) -> int:
    """Rations or feed for one rest. An animal's doubles with each size above Medium."""
    if creature.body.type not in NOT_MONSTERS:
        return 0
    portions = 2 ** max(creature.body.size - MEDIUM, 0) if creature.body.type == "animal" else 1
    return max(adjusted("food_needed", creature, portions), 0)


def forages(creature: Creature) -> bool:
    """An animal feeds itself anywhere but in a dungeon."""
    level = creature.position.level
    return creature.body.type == "animal" and (level == NOWHERE or creature.world.levels[level].wild)


def larder(creature: Creature) -> list[Entity]:
    """What it could eat, its own first. The wounded take the heartiest, and the whole leave that for them."""
    world, table = creature.world, rest_table(creature.world.library)
    kinds = table.feed if creature.body.type == "animal" else table.food
    if has_flag(world.handles.get(creature.allegiance.owner, creature), "shares_food"):
        kinds = (*table.food, *table.feed)
    loose = lying_off_the_map(world) if creature.position.level == NOWHERE else []  # forage that no slot had room for
    edible = [item for item in loose + stores(creature) if world.items[item].card in kinds]
    edible.sort(key=lambda item: kinds.index(world.items[item].card), reverse=not creature.health.wounds)
    rest = world.single(Rest)
    to_be_cooked = [item for plan in rest.plans.values() for item in plan.targets] if rest else []
    return sorted(edible, key=to_be_cooked.__contains__)


def meal_for(creature: Creature) -> list[Entity] | None:
    """The items that it needs for a rest; None if there are too few."""
    if forages(creature) or tally(creature, _HALF_LEFT):
        return []
    food, wanted = larder(creature), appetite(creature)
    return food[:wanted] if len(food) >= wanted else None


def eat(creature: Creature, meal: Sequence[Entity] = ()) -> Resolution[None]:
    """With no items, the food is somebody else's."""
    for item in meal:
        consume(creature.world, item)
    reset_tally(creature, _HALF_LEFT)
    if meal and has_flag(creature, "eats_by_halves"):
        add_to_tally(creature, _HALF_LEFT, 1, "ever")
    add_to_tally(creature, _ATE, 1, "day")
    yield from mend(creature, len(creature.health.wounds), STARVATION)


@day_ending.connect
def _eat_or_starve(world: World) -> Resolution[None]:
    """Whoever has not eaten today does so now. One ration keeps any human from starving."""
    for member in company(world):
        if tally(member, _ATE) or not appetite(member):
            continue
        meal = meal_for(member)
        if meal is None and member.body.type == "human":
            meal = larder(member)[:1] or None
        if meal is None:
            world.emit(Starved(member.id))
            yield from take_wounds(member, 1, STARVATION, kind=STARVATION)
        else:
            yield from eat(member, meal)
