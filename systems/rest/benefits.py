"""What a finished rest gives."""

from components.advancement import Experience
from components.base import NOBODY, Entity, Resolution
from components.items import Item
from components.lasting import Expiry, LastingEffect
from components.rest import Rest, RestWasted, Tend, Tended
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import adjust, fire_for, has_flag
from systems.inventory.items import card_of
from systems.inventory.slots import carried
from systems.lasting import expire
from systems.rest.activity import carry_out_plans
from systems.rest.food import eat, larder, meal_for
from systems.rest.studies import forget_studies
from systems.world import World
from systems.wounds import heal, mend


def can_rest(creature: Creature) -> bool:
    """Two magic items in one slot allow no sleep."""
    clashing = any(len(items) > 1 for items in creature.inventory.worn.values())
    return not (clashing or has_flag(creature, "cannot_rest"))


def finish_rest(world: World, rest: Rest, resters: list[Creature]) -> Resolution[None]:
    """What lasted until this rest ends before the activities begin anything that lasts until the next."""
    healing = yield from _dine(rest, resters)
    rested = [each for each in resters if each.id in healing]
    rest.rested = [each.id for each in rested]
    nurses = [each for each in rested if isinstance(rest.plans.get(each.id), Tend)]
    yield from carry_out_plans(rest, nurses)
    yield from _end_what_a_rest_ends(world, {each.id for each in resters} - set(rest.rested))
    for each in rested:
        yield from _recover(rest, each, healing[each.id])
    yield from carry_out_plans(rest, [each for each in rested if each not in nurses])
    for each in resters:
        world.remove(each.id, Tended)
    for each in rested:
        yield from fire_for("rest_finished", each)


def _dine(rest: Rest, resters: list[Creature]) -> Resolution[dict[Entity, int]]:
    """Those who have eaten and slept, each with the wounds that it will heal."""
    humans = [each for each in resters if each.body.type == "human"]
    portions = max(len(humans) // 2, 1)
    pot = larder(humans[0])[:portions] if rest.shared_meal and not rest.provided else []
    if shared := len(pot) == portions:
        yield from eat(humans[0], pot)
    healing = {}
    for each in resters:
        meal = [] if rest.provided or (shared and each in humans) else meal_for(each)
        if meal is None or not can_rest(each):
            each.world.emit(RestWasted(each.id, "no_food" if meal is None else "cannot_rest"))
        else:
            healing[each.id] = _wounds_healed(rest, each, meal[0] if meal else NOBODY)
        if meal is not None:
            yield from eat(each, meal)
    return healing


def _wounds_healed(rest: Rest, diner: Creature, dish: Entity) -> int:
    """A dish speaks for itself, whoever was carrying it."""
    world, tags = diner.world, frozenset({rest.place})
    wounds = adjust("rest_wounds", Context(diner, diner, tags), 1)
    if owner := world.handles.get(diner.allegiance.owner):
        wounds = adjust("pet_rest_wounds", Context(owner, diner, tags), wounds)
    if dish:
        wounds += sum(each.add.constant for each in card_of(world, dish).effects if each.when == "meal_wounds")
    return wounds


def _end_what_a_rest_ends(world: World, sleepless: set[Entity]) -> Resolution[None]:
    for entity, expiry in world.all(Expiry):
        lasting, item = world.find(entity, LastingEffect), world.find(entity, Item)
        bearer = lasting.bearer if lasting else item.holder if item else NOBODY
        if expiry.until == "rest" and bearer not in sleepless:
            yield from expire(world, entity)
    for creature in world.handles.values():
        if creature.id not in sleepless:
            creature.training.tallies.pop("rest", None)


def _recover(rest: Rest, creature: Creature, wounds: int) -> Resolution[None]:
    world = creature.world
    forget_studies(creature)
    if rest.refreshes:
        creature.training.spent.clear()
    for item in carried(creature):
        if (usage := card_of(world, item).usage) and usage.refill == "rest":
            world.items[item].dice_lost = min(world.items[item].dice_lost, 0)  # a bonus die stays
    yield from heal(creature, creature.loadout.stamina, frozenset({"rest"}))
    yield from mend(creature, wounds + (world.find(creature.id, Tended) or Tended(0)).wounds)
    if (record := world.find(creature.id, Experience)) and record.unsettled:
        record.unsettled = 0
        rest.advancing.append(creature.id)
