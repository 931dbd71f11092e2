"""Sounds and images that are not there, and those who are taken in by them."""

from collections.abc import Iterator

from components.base import Command, Entity, Resolution
from components.commands import Move, Shift, Strike
from components.magic import Din, Image, ImageBroken
from content.schema.basics import SIZES
from content.schema.effects import Effect
from content.vocabulary.core_steps import Lasting, Zone
from content.vocabulary.magic import Clamor, Phantasm
from maps.grid import Square
from systems.ai.advancing import advance_on
from systems.ai.approach import Footwork, striking_anchors
from systems.ai.plans import Plan, proposes
from systems.awareness import earshot, make_noise
from systems.clock import dungeon_turn_ended
from systems.commands import command_done, refusal
from systems.creature import Creature
from systems.delve.packs import is_fighting, pack_of, send_on
from systems.effects.amounts import figure, rolled
from systems.effects.context import Context
from systems.effects.hooks import adjust, fire
from systems.effects.registry import step
from systems.effects.worth import appraises, prospects
from systems.lasting import begin, expire, expiring
from systems.movement.speed import movement_left
from systems.movement.stepping import stepped
from systems.perception import known_foes, memory_of, sees
from systems.space import distance, distance_to, least_gap, standing_on
from systems.world import World
from systems.zones import lay_zone

MEDIUM, LARGE = SIZES.index("medium"), SIZES.index("large")
BENEATH_NOTICE = 3  # an image so many sizes smaller than a creature does not tempt it
IRRESISTIBLE = 1_000.0
_UNREAL = Lasting("Illusion", "Nothing is there to hurt.", effects=(Effect("damage_taken", times=0.0),))
_ILLUSION = frozenset({"magic", "illusion"})


def _mislead(maker: Creature, dupes: list[Creature], square: Square) -> None:
    """Those who have lost track of the maker's side look for it there."""
    for dupe in dupes:
        if not known_foes(dupe):
            last_seen = memory_of(maker.world, dupe.allegiance.group).last_seen
            last_seen.update({each.id: square for each in maker.allies if each.id in last_seen or each is maker})


@step(Clamor)
def _clamor(word: Clamor, context: Context, _: list[Creature]) -> Resolution[None]:
    maker, radius = context.actor, (yield from rolled(word.clamor, context))
    spec = Zone(context.source.name.removesuffix(" Book"), "ringing-bell", dice=word.dice)
    zone = yield from lay_zone(spec, context.area or maker.mask, context)
    maker.world.add(zone, Din(radius))
    yield from _sound(maker.world, zone)


@prospects(Clamor)
def _may_mislead(word: Clamor, maker: Creature, foes: list[Creature]) -> bool:
    return len(foes) > len(maker.allies) and not all(map(known_foes, foes))


@appraises(Clamor)
def _clamor_worth(word: Clamor, context: Context, _: list[Creature]) -> float:
    """It wastes a turn of the foes who are searching for its side, if there are more of them than it can face."""
    maker, square = context.actor, context.at or context.actor.square
    foes, radius = known_foes(maker), figure(word.clamor, context)
    if not _may_mislead(word, maker, foes) or any(each.maker == maker.id for each in maker.world.zones.values()):
        return 0
    searching = [foe for foe in foes if foe.awareness.state == "alert" and not known_foes(foe)]
    return sum(foe.loadout.menace for foe in searching if distance_to(foe, square) <= radius) / 2


def _sound(world: World, entity: Entity) -> Resolution[None]:
    zone, radius = world.zones[entity], world.get(entity, Din).radius
    yield from make_noise(world, zone.level, zone.squares[0], radius)
    if (maker := world.handles.get(zone.maker)) and maker.position.level == zone.level:
        heard_in = earshot(world, zone.level, zone.squares[0], radius)
        _mislead(maker, [foe for foe in maker.foes if foe.mask & heard_in], zone.squares[0])


@dungeon_turn_ended.connect
def _sound_again(world: World) -> Resolution[None]:
    for entity, _ in world.all(Din):
        if entity in world.zones:
            yield from _sound(world, entity)


@step(Phantasm)
def _phantasm(word: Phantasm, context: Context, _: list[Creature]) -> Resolution[None]:
    """One as big as a person is also something for friends to stand in, half hidden."""
    maker, world = context.actor, context.actor.world
    size = min(max(adjust("image_size", context, figure(word.phantasm, context)), 0), len(SIZES) - 1)
    square = context.at or maker.square
    spread = maker.board.mask(*square, 2) & maker.board.floor if size >= LARGE else maker.board.mask(*square)
    spec = Zone("Phantasm", "kaleidoscope", dice=word.dice, stamina=1, conceals="light" if size >= MEDIUM else "none")
    image = world.handles[(yield from lay_zone(spec, spread, context))]
    world.add(image.id, Image())
    world.zones[image.id].value = size
    image.body.size = min(size, MEDIUM)
    yield from begin(image, _UNREAL, context)
    for foe in maker.foes:
        if _is_tempted(foe, image) and (pack := pack_of(foe)) and not is_fighting(world, pack):
            send_on(world, pack, "noise", image.square)


def _is_tempted(creature: Creature, image: Creature) -> bool:
    zone = creature.world.zones[image.id]
    worth_a_look = creature.loadout.size - zone.value < BENEATH_NOTICE
    return worth_a_look and creature.world.handles.get(zone.maker) in creature.foes and sees(creature, image)


def _images(world: World) -> list[Creature]:
    return [world.handles[entity] for entity in world.zones if world.find(entity, Image)]


@prospects(Phantasm)
def _has_no_image(word: Phantasm, maker: Creature, foes: list[Creature]) -> bool:
    return all(maker.world.zones[each.id].maker != maker.id for each in _images(maker.world))


@appraises(Phantasm)
def _phantasm_worth(word: Phantasm, context: Context, _: list[Creature]) -> float:
    """It is worth the blow that it draws."""
    maker, square, foes = context.actor, context.at, known_foes(context.actor)
    if square is None or standing_on(context.area, foes + maker.allies) or not _has_no_image(word, maker, foes):
        return 0
    smallest_ignored = BENEATH_NOTICE + figure(word.phantasm, context)
    drawn = [
        foe.loadout.menace
        for foe in foes
        if foe.loadout.size < smallest_ignored and distance_to(foe, square) < least_gap(foe, maker.allies)
    ]
    return max(drawn, default=0)


@proposes(lambda actor: actor.world.all(Image), needing=Image)
def _go_for_an_image(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """When it is nearer than any real foe."""
    nearest = min((distance(actor, foe) for foe in foes), default=IRRESISTIBLE)
    images = [each for each in _images(actor.world) if distance(actor, each) < nearest and _is_tempted(actor, each)]
    if not images or not actor.turn.actions:
        return
    image = min(images, key=lambda each: distance(actor, each))
    attacks = [each for each in actor.loadout.worthwhile if not each.aim.area and "thrown" not in each.tags]
    for attack in attacks:
        if distance(actor, image) <= attack.aim.range and not refusal(actor, Strike(attack.key, targets=(image.id,))):
            yield Plan(IRRESISTIBLE, Strike(attack.key, targets=(image.id,)), "attack")
            return
    if attacks and (budget := movement_left(actor, keeping_action=True)):
        footwork = Footwork(actor, foes, budget)
        square = footwork.nearest(striking_anchors(actor, image, attacks[0].aim.range) & ~actor.mask & ~image.mask)
        if move := footwork.step_to(square) if square else advance_on(actor, foes, (image.square,), budget):
            yield Plan(IRRESISTIBLE, move, "close_in")


def _shatter(images: list[Creature], breaker: Creature) -> Resolution[None]:
    for image in images:
        world = image.world
        maker = world.handles.get(world.zones[image.id].maker)
        world.emit(ImageBroken(breaker.id, image.body.name))
        yield from expire(world, image.id)
        if maker:
            yield from fire("image_broken", Context(maker, breaker, _ILLUSION))


@expiring.connect
def _forget_the_image(world: World, entity: Entity) -> None:
    for lasting in world.handles[entity].ties.lasting if world.find(entity, Image) else ():
        world.delete(lasting)


@command_done.connect_with(Image)
def _break_with_an_attack(actor: Creature, command: Command) -> Resolution[None] | None:
    if not actor.world.zones:
        return None
    strike = command.then if isinstance(command, Move | Shift) else command
    struck = [each for each in _images(actor.world) if isinstance(strike, Strike) and each.id in strike.targets]
    return _shatter(struck, actor) if struck else None


@stepped.connect_with(Image)
def _break_by_walking_in(mover: Creature, _: str) -> Resolution[None] | None:
    world = mover.world
    if not world.zones:
        return None
    met = [
        each
        for each in _images(world)
        if each.mask & mover.mask and each.position.level == mover.position.level
        if world.handles.get(world.zones[each.id].maker) in mover.foes
    ]
    return _shatter(met, mover) if met else None
