"""The steps by which a feature acts on the party, on packs and on the site."""

from components.base import NOBODY, Entity, Resolution
from components.creature import NEUTRAL, PARTY
from components.delve import Delve, Hoard, Pack, Site, Subject
from components.delve_events import FoundNothing, Glimpsed, Overheard
from components.events import ItemMoved
from components.items import Item
from components.site import Door, Position
from content.schema.basics import Gear
from content.vocabulary import core_steps
from content.vocabulary import delve as words
from maps.board import board_for
from maps.layout import barrier
from systems.awareness import earshot
from systems.combat.turns import leave
from systems.creation.naming import kind_of
from systems.creature import Creature
from systems.delve.descending import relocate
from systems.delve.encounters import arrive, check_for_encounter
from systems.delve.fixtures import named
from systems.delve.journal import disclose, meet
from systems.delve.packs import (
    anger,
    living,
    pack_of,
    packs_on,
    packs_under,
    recruit,
    rouse,
    send_on,
    set_down,
    take_side,
)
from systems.delve.party import halt, marching_with
from systems.delve.pressure import spend_minutes
from systems.delve.steps import uncover
from systems.dice import roll_among
from systems.effects.amounts import rolled
from systems.effects.context import Context
from systems.effects.registry import call, check, step
from systems.inventory.carrying import drop
from systems.inventory.items import card_of, make_item, name_of
from systems.inventory.money import coins_of, take_coins
from systems.inventory.slots import items_in
from systems.map_memory import remember
from systems.movement.falling import fall
from systems.space import distance_to
from systems.world import TABLE

LISTENING, PEEKING = 12, 8
AT_HOME = 3  # squares
WITHOUT_TOOLS = 2  # minutes


@step(words.Plunge)
def _plunge(word: words.Plunge, context: Context, victims: list[Creature]) -> Resolution[None]:
    for victim in victims:
        victim.position.z += word.plunge
        yield from fall(victim, arriving=False)


@step(words.Convey)
def _convey(word: words.Convey, context: Context, travellers: list[Creature]) -> None:
    for each in travellers:
        level = each.position.level if word.level is None else word.level
        if not each.health.dead and each.allegiance.side == PARTY and level in each.world.levels:
            relocate(marching_with(each), level, word.convey)
            halt(each.world, "event")


def _packs_named(context: Context, id: str) -> list[Pack]:
    """With no id, the pack of the creature that is being dealt with, or those that live on the feature."""
    world = context.actor.world
    if id:
        return [pack for _, pack in world.all(Pack) if pack.id == id]
    own = [pack for each in context.things if each in world.handles and (pack := pack_of(world.handles[each]))]
    return own or [pack for each in named(context, "") for pack in packs_under(world, each)]


@step(words.Stir)
def _stir(word: words.Stir, context: Context, _: list[Creature]) -> None:
    actor, world = context.actor, context.actor.world
    for pack in _packs_named(context, word.stir):
        if pack.conduct == "contained" and word.how in ("release", "recruit"):
            set_down(world, pack, "alert")
        match word.how:
            case "wake":
                rouse(world, pack)
            case "anger":
                anger(world, pack)
            case "calm":
                take_side(world, pack, NEUTRAL)
            case "lure":
                rouse(world, pack)
                send_on(world, pack, "like", context.at or actor.square)
            case "follow":
                send_on(world, pack, "follow", actor.square)
            case "dismiss":
                for creature in living(world, pack):
                    leave(creature, "fled")
            case "recruit":
                recruit(actor, pack)
        if word.how in ("wake", "anger", "release") and pack.level == actor.position.level and pack.leash != 0:
            send_on(world, pack, "hunt", actor.square)


@check(words.GroupIs)
def _group_is(word: words.GroupIs, context: Context) -> bool:
    id, state = word.group_is
    return any(_whereabouts(living(context.actor.world, pack), pack) == state for pack in _packs_named(context, id))


def _whereabouts(creatures: list[Creature], pack: Pack) -> str:
    if not any(each.conscious for each in creatures):
        return "asleep" if creatures else "gone"
    return "home" if any(distance_to(each, pack.home) <= AT_HOME for each in creatures) else "away"


@step(words.Wander)
def _wander(word: words.Wander, context: Context, _: list[Creature]) -> Resolution[None]:
    world = context.actor.world
    if world.single(Delve) and word.wander != "check":
        yield from arrive(world, context.at if word.wander == "here" else None)
    elif world.single(Delve):
        yield from check_for_encounter(world, word.number)


@step(words.Peril)
def _peril(word: words.Peril, context: Context, _: list[Creature]) -> None:
    if site := context.actor.world.single(Site):
        site.peril += word.peril


@step(words.Delay)
def _delay(word: words.Delay, context: Context, _: list[Creature]) -> Resolution[None]:
    return spend_minutes(context.actor.world, word.delay)


def fumble(creature: Creature) -> Resolution[Entity]:
    """Returns what has slipped from its belt, if anything."""
    if not (belt := items_in(creature, "belt")):
        return NOBODY
    drop(creature, item := (yield from roll_among(creature.world, belt, "fumble", creature.id)))
    return item


@step(words.Mishap)
def _mishap(word: words.Mishap, context: Context, _: list[Creature]) -> Resolution[None]:
    """With no tool to damage, the job just takes longer."""
    actor, world = context.actor, context.actor.world
    if word.mishap == "fumble":
        yield from fumble(actor)
    elif (tool := world.find(context.item, Item)) and card_of(world, context.item).kind == "tool":
        tool.marks["damaged"] = 1
        world.emit(ItemMoved(actor.id, name_of(world, context.item), "damaged"))
    else:
        yield from spend_minutes(world, WITHOUT_TOOLS)


@step(words.Pay)
def _pay(word: words.Pay, context: Context, _: list[Creature]) -> Resolution[None]:
    actor, owed = context.actor, (yield from rolled(word.pay, context))
    if owed < 0:
        uncover(
            actor, [make_item(actor.world, Gear("coins", value=-owed), "found")], actor.position.level, actor.square
        )
    for payer in marching_with(actor):
        owed -= (paid := take_coins(payer, max(owed, 0)))
        if delve := actor.world.single(Delve):  # what was brought goes first, so what was found still earns XP
            delve.coins_brought = max(delve.coins_brought - paid, 0)


@check(words.Coins)
def _coins(word: words.Coins, context: Context) -> bool:
    return sum(map(coins_of, marching_with(context.actor))) >= word.coins


@step(words.Divulge)
def _divulge(word: words.Divulge, context: Context, _: list[Creature]) -> None:
    if site := context.actor.world.single(Site):
        for _entry in range(word.divulge):
            disclose(context.actor, Subject("site", site.name), secrets=True)


@call("listen")
def _listen(word: core_steps.Call, context: Context, _: list[Creature]) -> None:
    """What lies in wait makes no sound."""
    actor, world = context.actor, context.actor.world
    beyond = earshot(world, actor.position.level, context.at or actor.square, LISTENING) & ~actor.view()
    packs = [pack for pack in packs_on(world, actor.position.level) if pack.sound and pack.conduct != "lurking"]
    heard = [pack for pack in packs if any(each.mask & beyond for each in living(world, pack))]
    for pack in heard:
        pack.heard = True
        world.emit(Overheard(NOBODY, pack.sound))
    if not heard:
        world.emit(FoundNothing(actor.id))


@call("peek")
def _peek(word: core_steps.Call, context: Context, _: list[Creature]) -> None:
    actor, world, level = context.actor, context.actor.world, context.actor.position.level
    for entity in (each for each in named(context, "") if world.find(each, Door)):
        at, door = world.get(entity, Position), world.get(entity, Door)
        ajar = board_for(actor.board.terrain, actor.board.barriers - {barrier(at.x, at.y, door.side, door.kind)})
        seen = ajar.sight(at.x, at.y, 1, PEEKING)
        remember(world, PARTY, level, seen | actor.board.faces(seen))
        there = [each for each in actor.foes if each.mask & seen and not each.awareness.hidden]
        for creature in there:
            meet(creature)
            world.get(TABLE, Site).sighted[creature.id] = level, creature.square
        world.emit(Glimpsed(actor.id, tuple(kind_of(each.body.name) for each in there)))


@call("stand_guard")
def _stand_guard(word: core_steps.Call, context: Context, _: list[Creature]) -> None:
    if delve := context.actor.world.single(Delve):
        delve.wary = True


@call("pick_pocket")
def _pick_pocket(word: core_steps.Call, context: Context, _: list[Creature]) -> None:
    actor = context.actor
    for entity in context.things:
        if hoard := actor.world.find(entity, Hoard):
            uncover(actor, hoard.items, actor.position.level, actor.square)
            hoard.items = []
