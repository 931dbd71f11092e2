"""What single backlashes do to belongings."""

from components.base import NOBODY, Entity, Resolution
from components.events import ItemMoved
from components.items import AREAS, Corpse, Item
from components.magic import Duster, Swallowed
from components.site import Light
from content.schema.rest import RestTable
from content.vocabulary.core_steps import Call
from content.vocabulary.magic import Snatch
from systems.company import companions
from systems.creature import Creature
from systems.death import creature_died
from systems.dice import roll_among
from systems.effects.amounts import figure, rolled
from systems.effects.arms_steps import wreck
from systems.effects.context import Context
from systems.effects.registry import STATES, call, run_steps, step
from systems.effects.uses import add_to_tally
from systems.inventory.carrying import detach, drop, give_or_drop, refresh, refresh_holder, strip_corpse
from systems.inventory.items import card_of
from systems.inventory.money import coins_of, take_coins
from systems.inventory.slots import carried, stacks
from systems.lasting import expiring, set_expiry
from systems.magic.spells import bewitch
from systems.phases import phase_of
from systems.space import distance
from systems.travel.mislaid import mislay
from systems.village.treasury import funds, pay
from systems.world import World

POUNDS_OF_SIZE = (5, 40, 150, 600, 1_000, 1_000)
POUNDS_A_RATION = 1


def _can_pay(creature: Creature, coins: int) -> bool:
    return phase_of(creature.world) == "village" and funds(creature.world) >= coins


STATES.update(
    can_pay_a_butcher=lambda creature, _: _can_pay(creature, 100),
    can_pay_a_smith=lambda creature, _: _can_pay(creature, 50),
)


@step(Snatch)
def _snatch(word: Snatch, context: Context, _: list[Creature]) -> Resolution[None]:
    owner = context.actor
    if cards := list(dict.fromkeys(tuple(stack) for area in AREAS for stack in stacks(owner, area) if stack)):
        context.things = yield from roll_among(owner.world, cards, "item", owner.id)
        yield from run_steps(word.snatch, context)


@call("swallow_items")
def _swallow_items(_: Call, context: Context, keepers: list[Creature]) -> None:
    world = context.actor.world
    bewitch(context.actor, context.things[0], "goat")
    for item in context.things:
        detach(world, item)
    world.add(keepers[0].id, Swallowed(list(context.things)))


@creature_died.connect_with(Swallowed)
def _give_back(dead: Creature, _: Creature | None) -> None:
    if swallowed := dead.world.find(dead.id, Swallowed):
        for item in filter(dead.world.exists, swallowed.items):
            drop(dead, item)


@call("pass_items")
def _pass_items(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    owner, world, reach = context.actor, context.actor.world, figure(word.amount, context)
    near = [each for each in world.creatures if each.position.level == owner.position.level]
    if others := [each for each in near if each is not owner and distance(owner, each) <= reach]:
        taker = yield from roll_among(world, others, "taker", owner.id)
        bewitch(owner, context.things[0], "sent")
        for item in context.things:
            give_or_drop(taker, item)


@call("dust_items")
def _dust_items(_: Call, context: Context, targets: list[Creature]) -> None:
    owner, world = context.actor, context.actor.world
    bewitch(owner, context.things[0], "duster")
    for entity in context.things:
        if (item := world.items[entity]).card != "blank":
            was = Duster(entity, item.card, item.name, item.slots, item.broken)
            item.slots = item.slots or card_of(world, entity).slots
            item.card, item.name, item.broken = "blank", "Feather Duster", True
            world.remove(entity, Light)
            set_expiry(world.create(was), owner, "dungeon_turn")
    refresh(owner)


@expiring.connect
def _restore_dusters(world: World, entity: Entity) -> None:
    if (was := world.find(entity, Duster)) and (item := world.find(was.item, Item)):
        item.card, item.name, item.slots, item.broken = was.card, was.name, was.slots, was.broken
        refresh_holder(world, item)


@call("exile_items")
def _exile_items(_: Call, context: Context, targets: list[Creature]) -> None:
    bewitch(context.actor, context.things[0], "exiled")
    mislay(context.actor.world, list(context.things))


@call("devour_rations")
def _devour_rations(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    caster, world = context.actor, context.actor.world
    near = [each for each in world.creatures if each.position.level == caster.position.level] or companions(caster)
    food = world.library.table("rest", RestTable).food
    rations = [
        (each, item)
        for each in sorted(near, key=lambda each: (each is not caster, distance(caster, each)))
        for item in carried(each)
        if world.items[item].card in food
    ]
    for owner, ration in rations[: (yield from rolled(word.amount, context))]:
        wreck(owner, ration)


@call("melt_wealth")
def _melt_wealth(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    owner, world = context.actor, context.actor.world
    loot = [item for item in carried(owner) if card_of(world, item).kind == "treasure" and not world.items[item].coins]
    if not (wealth := [NOBODY] * bool(coins_of(owner)) + loot):
        return
    if treasure := (yield from roll_among(world, wealth, "treasure", owner.id)):
        wreck(owner, treasure)
    else:
        melted = take_coins(owner, 100 * (yield from rolled(word.amount, context)))
        world.emit(ItemMoved(owner.id, f"{melted} gc", "destroyed"))


@call("feed_swarm")
def _feed_swarm(_: Call, context: Context, targets: list[Creature]) -> None:
    """What a corpse had on it is left behind."""
    feeder, world = context.actor, context.actor.world
    for meal in context.things:
        corpse = world.find(meal, Corpse)
        body = world.handles.get(corpse.of) if corpse else None
        strip_corpse(feeder, meal)
        size = body.loadout.size if body else 2
        pounds = POUNDS_OF_SIZE[size] if world.items[meal].card == "corpse" else POUNDS_A_RATION
        add_to_tally(feeder, "flesh", pounds, "ever")
        wreck(feeder, meal)


@call("spend_coins")
def _spend_coins(word: Call, context: Context, targets: list[Creature]) -> None:
    if _can_pay(context.actor, coins := figure(word.amount, context)):
        pay(context.actor.world, coins, "services")
    else:
        take_coins(context.actor, coins)
