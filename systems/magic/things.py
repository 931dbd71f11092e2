"""Spells that work on things: lighting, sending, mending and pinning them."""

from components.base import NOBODY, Command, Entity, Resolution
from components.commands import MoveItem, PickUp
from components.decisions import PickEntity, PickSquare
from components.magic import Gleam, Pinning
from components.site import Door, Light, Position
from content.schema.basics import Glow
from content.vocabulary import magic as words
from content.vocabulary.core_steps import Call, Zone
from systems.ai.appraisals import worth_of_light
from systems.ai.gifts import USES_IN_A_FIGHT
from systems.arming import attacks_from
from systems.commands import bars
from systems.creature import Creature
from systems.dice import ask
from systems.doors import doors_beside, is_beside, squares_of
from systems.effects.amounts import expected, figure, rolled
from systems.effects.context import Context
from systems.effects.hooks import adjust
from systems.effects.registry import call, state, step
from systems.effects.worth import appraises, prospects
from systems.gathering import grants_of_item
from systems.inventory.carrying import drop, give, lay, refresh
from systems.inventory.handling import item_taken
from systems.inventory.items import name_of
from systems.inventory.slots import ammunition_at_hand, held, room_for
from systems.lasting import duration_dice, expiring, set_expiry
from systems.magic.spells import bewitch
from systems.magic.sustaining import end_all
from systems.map_memory import known_ground
from systems.movement.stepping import stepped
from systems.space import distance_to, whereabouts
from systems.world import World
from systems.zones import lay_zone


def _shut_doors(creature: Creature) -> list[Entity]:
    doors = ((entity, creature.world.get(entity, Door)) for entity in doors_beside(creature))
    return [entity for entity, door in doors if not (door.open or door.broken or door.barred or door.kind == "curtain")]


@state("by_a_shut_door")
def _is_by_a_shut_door(creature: Creature, _: Context) -> bool:
    return bool(_shut_doors(creature))


def shine(world: World, item: Entity, glow: Glow) -> Entity:
    """Returns the entity whose end puts it out."""
    gleam = world.create(Gleam(item, glow))
    _relight(world, item)
    return gleam


def _relight(world: World, item: Entity, without: Entity = NOBODY) -> None:
    glows = [(g.glow.bright, g.glow.dim) for entity, g in world.all(Gleam) if g.item == item and entity != without]
    if glows:
        world.add(item, Light(*max(glows)))
    else:
        world.remove(item, Light)


@step(words.Shine)
def _shine(word: words.Shine, context: Context, _: list[Creature]) -> None:
    for item in context.things:
        gleam = shine(context.actor.world, item, word.shine)
        set_expiry(gleam, context.actor, word.until, dice=duration_dice(context, word.dice))
        bewitch(context.actor, item, "shining")


@prospects(words.Shine)
def _is_light_wanted(word: words.Shine, actor: Creature, foes: list[Creature]) -> bool:
    return worth_of_light(actor, word.shine) > 0


@appraises(words.Shine)
def _shine_worth(word: words.Shine, context: Context, _: list[Creature]) -> float:
    actor = context.actor
    if any(actor.world.find(item, Light) for item in context.things):
        return 0
    return worth_of_light(actor, word.shine)


@step(words.SendItem)
def _send_item(word: words.SendItem, context: Context, _: list[Creature]) -> Resolution[None]:
    sender, world = context.actor, context.actor.world
    squares = adjust("teleport", context, (yield from rolled(word.send_item, context)))
    for item in context.things:
        if (place := whereabouts(world, item)) is None or any(pin.thing == item for _, pin in world.all(Pinning)):
            continue
        start = place.square if isinstance(place, Creature) else (place.x, place.y)
        near = [each for each in sender.allies if distance_to(each, start) <= squares and item not in held(each)]
        hands = [each.id for each in sorted(near, key=lambda c: c is not sender) if room_for(each, item, ["hands"])]
        bewitch(sender, item, "sent")
        if taker := (yield from ask(PickEntity(sender.id, (*hands, NOBODY), 0, "into_whose_hand"))):
            yield from item_taken.send(world.handles[taker], item) if isinstance(place, Position) else ()
            if world.exists(item):
                give(world.handles[taker], item, ["hands"])
        elif options := sender.board.squares(
            sender.board.around(*start, 1, squares) & sender.view() & sender.board.floor & known_ground(sender)
        ):
            to = yield from ask(PickSquare(sender.id, tuple(options), 0, "teleport", item))
            lay(world, item, sender.position.level, to)


@appraises(words.SendItem)
def _send_item_worth(word: words.SendItem, context: Context, _: list[Creature]) -> float:
    """Fetching a better weapon than it holds, from beyond its reach."""
    actor, world, squares = context.actor, context.actor.world, expected(word.send_item, context)
    blows = [
        attack.mean
        for item in context.things
        if (at := world.find(item, Position)) and actor.reach < distance_to(actor, (at.x, at.y)) <= squares
        if room_for(actor, item, ["hands"])
        for source, rules in grants_of_item(actor, item)
        for spec in rules.attacks
        if not spec.ammo or ammunition_at_hand(actor, spec.ammo)
        for attack in attacks_from(actor, spec, source)
    ]
    return USES_IN_A_FIGHT * max(max(blows, default=0) - actor.loadout.menace, 0)


@call("mend_item")
def _mend_item(_: Call, context: Context, targets: list[Creature]) -> None:
    for entity in context.things:
        item = context.actor.world.items[entity]
        item.broken = False
        item.marks.pop("damaged", None)
        bewitch(context.actor, entity, "mended")
    refresh(context.actor)


@step(words.Pin)
def _pin(word: words.Pin, context: Context, _: list[Creature]) -> Resolution[None]:
    actor, world = context.actor, context.actor.world
    for thing in (context.things or _shut_doors(actor)[:1]) if actor.position.level >= 0 else ():
        if door := world.find(thing, Door):
            door.barred, name, squares = True, str(door.kind), squares_of(world, thing)
            world.reshape()
        else:
            if world.items[thing].holder:
                drop(actor, thing)
            name, at = name_of(world, thing), world.get(thing, Position)
            squares = [(at.x, at.y)]
        spec = Zone(f"Stubborn {name}", "anchor", dice=word.dice)
        zone = yield from lay_zone(spec, actor.board.mask_of(squares), context)
        world.add(zone, Pinning(thing, figure(word.pin, context)))


@bars(PickUp, MoveItem)
def _is_too_weak(actor: Creature, command: Command) -> str | None:
    if not isinstance(command, PickUp | MoveItem):
        return None
    pins = (pin for _, pin in actor.world.all(Pinning) if pin.thing == command.item)
    return "will_not_budge" if any(actor.loadout.strength < pin.strength for pin in pins) else None


@item_taken.connect
def _wrench_loose(taker: Creature, item: Entity) -> Resolution[None]:
    return end_all(taker.world, [zone for zone, pin in taker.world.all(Pinning) if pin.thing == item])


@stepped.connect_with(Pinning)
def _force_doors(mover: Creature, _: str) -> Resolution[None] | None:
    """A foe of the caster who is strong enough breaks the spell on a door by coming up to it."""
    world = mover.world
    if not world.zones:
        return None
    forced = [
        zone
        for zone, pin in world.all(Pinning)
        if world.find(pin.thing, Door) and mover.loadout.strength >= pin.strength and is_beside(mover, pin.thing)
        if world.handles.get(world.zones[zone].maker) in mover.foes
    ]
    return end_all(world, forced) if forced else None


@expiring.connect
def _undo(world: World, entity: Entity) -> None:
    if (gleam := world.find(entity, Gleam)) and world.exists(gleam.item):
        _relight(world, gleam.item, entity)
    if (pin := world.find(entity, Pinning)) and (door := world.find(pin.thing, Door)):
        door.barred = False
        world.reshape()
