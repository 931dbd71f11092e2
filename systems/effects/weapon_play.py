"""The one-off rules of the weapon and armor trees."""

from components.base import Resolution
from components.decisions import PickSquare
from components.events import ItemMoved
from components.items import Item
from content.schema.basics import Gear
from content.vocabulary.core_steps import Call
from systems.combat.counters import counter, ready_melee
from systems.company import stow
from systems.creature import Creature
from systems.dice import ask, roll
from systems.effects.arms_checks import wielded_with
from systems.effects.context import Context
from systems.effects.hooks import adjust, granted
from systems.effects.registry import call
from systems.inventory.carrying import lay, refresh, refresh_holder
from systems.inventory.items import make_item, most_dice, name_of, tags_of
from systems.inventory.slots import carried_with
from systems.movement.forced import shove
from systems.movement.speed import speed_of
from systems.movement.striding import careful_steps, step_carefully
from systems.space import distance_to
from systems.world import World

_WHETTED, _QUIVER = "whetted", "quiver_of_arrows"
A_GOOD_BUNDLE = 7


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


@call("throw_twin")
def _throw_twin(word: Call, context: Context, targets: list[Creature]) -> None:
    thrower, world, kind = context.actor, context.actor.world, context.attack and context.attack.spec.item
    twin = next((item for item in wielded_with(thrower, frozenset({kind or ""})) if item != context.item), None)
    if twin and not granted("returns", Context(thrower, None, tags_of(world, twin), item=twin)):
        lay(world, twin, thrower.position.level, (targets[0] if targets else thrower).square)


@call("step_after")
def _step_after(word: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    actor, pushed, board = context.actor, targets[0], context.actor.board
    if context.at is None or not speed_of(actor):
        return
    (x, y), vacated = context.at, 0
    dx, dy = _sign(pushed.position.x - x), _sign(pushed.position.y - y)
    for moved in range(context.amount):
        vacated |= board.mask(x + dx * moved, y + dy * moved, pushed.span)
    reach = context.amount + pushed.span
    options = [actor.square, *board.squares(careful_steps(actor, reach) & vacated)]
    nearest = min(options, key=lambda square: distance_to(pushed, square))
    advice = options.index(nearest) if actor.turn.actions else 0
    goal = yield from ask(PickSquare(actor.id, tuple(options), advice, context.source.name, actor.id))
    if goal != actor.square:
        yield from step_carefully(actor, reach, goal)


@call("reel_in")
def _reel_in(word: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    here, there = context.actor.position, targets[0].position
    if not granted("immovable", suffered := Context(targets[0], context.actor, context.tags)):
        squares = adjust("forced", suffered, 1)
        yield from shove(targets[0], (_sign(here.x - there.x), _sign(here.y - there.y)), squares, context)


@call("break_weapon")
def _break_weapon(word: Call, context: Context, _: list[Creature]) -> None:
    actor, world = context.actor, context.actor.world
    world.items[context.item].broken = True
    world.emit(ItemMoved(actor.id, name_of(world, context.item), "breaks"))
    refresh(actor)


@call("counter_holder")
def _counter_holder(word: Call, context: Context, holders: list[Creature]) -> Resolution[None]:
    actor = context.actor
    for holder in holders:
        ready = list(ready_melee(actor, holder).values())
        if ready and context.roll:
            yield from counter(actor, ready[0], holder, context.roll)


@call("turn_the_point")
def _turn_the_point(word: Call, context: Context, _: list[Creature]) -> None:
    context.tags -= {"piercing"}


def _set_whetted(world: World, item: Item, whetted: bool) -> None:
    item.qualities = [each for each in item.qualities if each != _WHETTED] + [_WHETTED] * whetted
    refresh_holder(world, item)


@call("whet")
def _whet(word: Call, context: Context, _: list[Creature]) -> None:
    for item in context.things:
        _set_whetted(context.actor.world, context.actor.world.items[item], True)


@call("dull")
def _dull(word: Call, context: Context, _: list[Creature]) -> None:
    for _entity, item in context.actor.world.all(Item):
        if _WHETTED in item.qualities:
            _set_whetted(context.actor.world, item, False)


@call("whittle_arrows")
def _whittle_arrows(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    """They top up plain quivers first. A quiver of nothing but scrap has no price."""
    archer, world = context.actor, context.actor.world
    dice = 1 + ((yield from roll(world, 2, 6, context.source.name, archer.id)) >= A_GOOD_BUNDLE)
    for quiver in (world.items[each] for each in carried_with(archer, _QUIVER)):
        added = 0 if quiver.material else min(max(quiver.dice_lost, 0), dice)
        quiver.dice_lost, dice = quiver.dice_lost - added, dice - added
    if dice:
        made = make_item(world, Gear(_QUIVER, value=0), "crafted")
        world.items[made].dice_lost = max(most_dice(world, made) - dice, 0)
        world.emit(ItemMoved(archer.id, name_of(world, made), "taken"))
        stow(archer, made)
