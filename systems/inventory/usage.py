"""Usage dice, and the lights that burn them."""

from components.base import NOBODY, Entity, Resolution
from components.events import ItemMoved, UsageRolled
from components.items import Item
from components.site import Light
from systems.creature import Creature
from systems.dice import throw
from systems.effects.context import Context
from systems.effects.hooks import fire
from systems.inventory.carrying import destroy
from systems.inventory.items import adjust_for_item, card_of, dice_left, name_of, tags_of
from systems.inventory.slots import items_in
from systems.world import World

LOST_ON = 2


def roll_pool(world: World, dice: int, name: str, who: Entity = NOBODY, lost_on: int = LOST_ON) -> Resolution[int]:
    """Throws some usage dice, and returns how many are left."""
    faces = yield from throw(world, dice, 6, name, who)
    left = sum(face > lost_on for face in faces)
    world.emit(UsageRolled(who, name, faces, left))
    return left


def roll_usage(world: World, entity: Entity) -> Resolution[None]:
    """An item that loses its last die goes out and, if nothing can refill it, is gone."""
    item, usage, dice = world.items[entity], card_of(world, entity).usage, dice_left(world, entity)
    if usage is None or not (dice or burns_down(world, entity)):  # a light may have lost dice with its bearer
        return
    if dice:
        lost_on = adjust_for_item("usage_loss", world, entity, LOST_ON, amount=dice)
        left = yield from roll_pool(world, dice, name_of(world, entity), item.holder or entity, lost_on)
        item.dice_lost += dice - left
        if left:
            return
    world.remove(entity, Light)
    if holder := world.handles.get(item.holder):
        yield from fire("depleted", Context(holder, holder, tags_of(world, entity), item=entity))
    if usage.refill == "never" and world.exists(entity):
        destroy(world, entity)


def roll_on_use(world: World, entity: Entity) -> Resolution[None]:
    if world.exists(entity) and (usage := card_of(world, entity).usage) and usage.roll == "activate":
        yield from roll_usage(world, entity)


def burns_down(world: World, entity: Entity) -> bool:
    """Whether it is a lit item whose dice roll with the dungeon turn."""
    if not (world.find(entity, Light) and world.find(entity, Item)):
        return False
    usage = card_of(world, entity).usage
    return usage is not None and usage.roll == "dungeon_turn"


def kindle(world: World, entity: Entity) -> None:
    if glow := card_of(world, entity).light:
        world.add(entity, Light(glow.bright, glow.dim))
        world.emit(ItemMoved(world.items[entity].holder, name_of(world, entity), "lit"))


def douse(world: World, entity: Entity) -> Resolution[None]:
    """Putting out a flame costs a roll of its dice."""
    burning = burns_down(world, entity)
    world.remove(entity, Light)
    world.emit(ItemMoved(world.items[entity].holder, name_of(world, entity), "doused"))
    if burning:
        yield from roll_usage(world, entity)


def douse_stowed(creature: Creature) -> Resolution[None]:
    for item in items_in(creature, "belt", "pack") if Light in creature.world.kinds_in_play else ():
        if burns_down(creature.world, item):
            yield from douse(creature.world, item)
