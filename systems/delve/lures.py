"""Likes, hates and noises: how the party draws creatures from their posts."""

from collections.abc import Iterable

from components.base import NOBODY, Command, Entity, Resolution
from components.commands import Drop
from components.creature import PARTY
from components.delve import Bait, Delve, Errand, Pack
from components.delve_commands import Toss
from components.delve_events import Lured, Tossed
from components.items import Corpse
from components.site import Position
from content.schema.basics import NOT_MONSTERS
from content.schema.dungeon import Tastes, TastesByType
from content.schema.effects import Aim
from maps.grid import Square
from systems.ai.sizing import GRUDGES
from systems.awareness import earshot, noise_made
from systems.commands import Rule, command_done, governs
from systems.creature import Creature
from systems.delve.packs import DISTRACTIONS, is_fighting, living, rouse, send_on
from systems.delve.party import delve_of, marching_with, members, room_at, site_of
from systems.delve.pressure import spend_minutes
from systems.dice import roll
from systems.effects.monstrous import is_fresh
from systems.inventory.carrying import destroy, lay, lying_in
from systems.inventory.handling import item_taken, one_of_each
from systems.inventory.items import card_of, name_of, tags_of
from systems.inventory.slots import carried, held, items_in, worn
from systems.power_roll import attempt, trial
from systems.space import distance_to
from systems.world import World

TOSS_RANGE = 10
CLATTER, SCENT = 10, 14  # steps that a thrown thing is heard over, and that bait is sensed over
FOOLED_AT_MOST = 2  # by noises
A_HEAP, MOST_POWER_TO_DREAD, FLEES_ON = 10, 9, 4  # things within a square of one; power; or more on a d6


def tastes_of(creature: Creature) -> Tastes:
    return creature.world.library.table("dungeon_tastes", TastesByType).get(creature.body.type) or Tastes()


def is_a_monster(creature: Creature) -> bool:
    return creature.body.type not in NOT_MONSTERS


def _bearers_of_a_hate(hater: Creature, foes: list[Creature]) -> list[Creature]:
    bearers, hates = [], None
    for foe in foes:
        if foe.body.background:
            hates = hates or tastes_of(hater).hates
            if not _carried_tags(foe).isdisjoint(hates):
                bearers.append(foe)
    return bearers


def _carried_tags(crow: Creature) -> frozenset[str]:
    if crow.loadout.carried_tags is None:
        crow.loadout.carried_tags = frozenset(tag for item in carried(crow) for tag in tags_of(crow.world, item))
    return crow.loadout.carried_tags


GRUDGES.append(_bearers_of_a_hate)


def one_to_draw(world: World, pack: Pack, level: int, reach: int) -> Creature | None:
    """One of the pack that is awake, hostile, at leisure and within reach of the lure."""
    if pack.level != level or is_fighting(world, pack) or pack.errand in ("like", "hate", "dread"):
        return None
    awake = [each for each in living(world, pack) if each.conscious and each.mask & reach and each.foes]
    return awake[0] if awake else None


def _is_tempting(world: World, corpse: Corpse) -> bool:
    return not is_a_monster(world.handles[corpse.of]) and is_fresh(world, corpse)


def _is_helpless(member: Creature) -> bool:
    """Knocked out, caught in a trap, or a pet that has been told to wait."""
    world = member.world
    trapped = "grabbed" in member.health.conditions and member.ties.holder not in (each.id for each in world.creatures)
    tethered = bool(member.allegiance.owner) and member.id in delve_of(world).staying
    return not is_a_monster(member) and (member.health.knocked_out or trapped or tethered)


def _mark_the_helpless(world: World) -> None:
    helpless = [each.id for each in members(world) if _is_helpless(each)]
    for entity, _ in world.all(Bait):
        if entity in world.handles and entity not in helpless:
            world.remove(entity, Bait)
    for entity in helpless:
        if not world.find(entity, Bait):
            world.add(entity, Bait())


def _feelings_of(judge: Creature, bait: Entity) -> tuple[bool, bool]:
    """Whether it likes it, and whether it hates it. Every monster likes helpless prey."""
    if bait in judge.world.handles:
        return is_a_monster(judge), False
    tags, tastes = tags_of(judge.world, bait), tastes_of(judge)
    return not tags.isdisjoint(tastes.likes), not tags.isdisjoint(tastes.hates)


def scent_bait(world: World) -> Resolution[None]:
    """Each pack judges each bait once."""
    _mark_the_helpless(world)
    for item, bait in world.all(Bait):
        at, corpse = world.find(item, Position), world.find(item, Corpse)
        if at is None or (corpse and not _is_tempting(world, corpse)):
            continue
        reach = earshot(world, at.level, (at.x, at.y), SCENT)
        for entity, pack in world.all(Pack):
            if entity in bait.judged_by or not (judge := one_to_draw(world, pack, at.level, reach)):
                continue
            bait.judged_by.append(entity)
            liked, hated = _feelings_of(judge, item)
            if not (liked or hated):
                continue
            if hated and (yield from _dreads(judge, entity, at)):
                rings = judge.board.flood(at.x, at.y, 2 * SCENT, cliffs=True)
                refuges = judge.board.squares(rings[-1] & ~rings[rings.index(rings[-1]) - 1] or judge.mask)
                send_on(world, pack, "dread", min(refuges, key=lambda square: distance_to(judge, square)))
                world.emit(Lured(judge.id, pack.errand))
            else:
                yield from weigh_the_bait(judge, pack, "hate" if hated else "like", (at.x, at.y), item)


def weigh_the_bait(judge: Creature, pack: Pack, errand: Errand, at: Square, bait: Entity = NOBODY) -> Resolution[None]:
    """A pack that sees through it stays where it is, on its guard."""
    world = judge.world
    if (yield from attempt(trial(judge, "suspect_bait", "mind"))).tier == 3:
        rouse(world, pack)
    else:
        send_on(world, pack, errand, at, bait)
        world.emit(Lured(judge.id, errand))


def _dreads(judge: Creature, pack: Entity, at: Position) -> Resolution[bool]:
    """A pack of the weak may run from a heap of what it hates, which it judges as one."""
    world, hates = judge.world, tastes_of(judge).hates
    near = lying_in(world, at.level, judge.board.around(at.x, at.y, 1, 1))
    heap = [item for item in near if not tags_of(world, item).isdisjoint(hates)]
    if len(heap) < A_HEAP or any(e.body.power > MOST_POWER_TO_DREAD for e in living(world, world.get(pack, Pack))):
        return False
    for bait in filter(None, (world.find(item, Bait) for item in heap)):
        bait.judged_by.append(pack)
    return (yield from roll(world, 1, 6, "dread", judge.id)) >= FLEES_ON


def falls_for_a_noise(world: World, pack: Pack) -> bool:
    """The same trick does not work for ever, and never on a pack that is keyed to stay put."""
    if pack.leash == 0:
        return False
    pack.fooled += 1
    if pack.fooled > FOOLED_AT_MOST:
        rouse(world, pack)
    return pack.fooled <= FOOLED_AT_MOST


def _draw_to_a_clatter(world: World, level: int, square: Square) -> None:
    reach = earshot(world, level, square, CLATTER)
    for _, pack in world.all(Pack):
        hearer = one_to_draw(world, pack, level, reach)
        if hearer and pack.conduct != "busy" and falls_for_a_noise(world, pack):
            send_on(world, pack, "noise", square)
            world.emit(Lured(hearer.id, "noise"))


def throwables(actor: Creature) -> list[Entity]:
    if actor.world.fight:
        return held(actor)
    party = marching_with(actor)
    on = {item for each in party for item in worn(each)}
    things = [item for each in party for item in items_in(each, "hands", "belt", "pack") if item not in on]
    return [each for each in things if not actor.world.find(each, Corpse)]


@governs(Toss)
class TossRule(Rule[Toss]):
    """Anything can be thrown for its noise, or as bait. What is fragile breaks."""

    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[Toss]:
        in_a_delve = actor.world.single(Delve) and actor.allegiance.side == PARTY
        return [Toss(item) for item in one_of_each(actor, throwables(actor))] if in_a_delve else []

    def aim(self, actor: Creature, command: Toss) -> Aim:
        return Aim("square", TOSS_RANGE)

    def refusal(self, actor: Creature, command: Toss) -> str | None:
        return None if actor.world.single(Delve) and command.item in throwables(actor) else "not_in_hand"

    def perform(self, actor: Creature, command: Toss) -> Resolution[None]:
        world, item, level, square = actor.world, command.item, actor.position.level, command.at or actor.square
        world.emit(Tossed(actor.id, name_of(world, item), square))
        if card_of(world, item).fragile:
            destroy(world, item)
        else:
            lay(world, item, level, square)
            world.add(item, Bait())
        yield from scent_bait(world)
        _draw_to_a_clatter(world, level, square)
        yield from spend_minutes(world, 1)


@command_done.connect_with(Delve)
def _leave_as_bait(actor: Creature, command: Command) -> None:
    if type(command) is Drop and not actor.world.fight and actor.world.single(Delve):
        for item in command.items:
            actor.world.add(item, Bait())


@item_taken.connect
def _is_bait_no_more(taker: Creature, item: Entity) -> None:
    taker.world.remove(item, Bait)


@noise_made.connect_with(Delve)
def _answer_a_noise(world: World, level: int, squares: list[Square], hearers: list[Creature], long: bool) -> None:
    """A loud noise ends any distraction, and draws the packs that are keyed to its room."""
    if not world.single(Delve):
        return
    in_rooms = {room.name: square for square in squares if (room := room_at(site_of(world), level, square))}
    for _, pack in world.all(Pack):
        if pack.level != level or is_fighting(world, pack):
            continue
        if (alarms := [in_rooms[name] for name in pack.answers if name in in_rooms]) and living(world, pack):
            rouse(world, pack)
            send_on(world, pack, "hunt", alarms[0])
        elif pack.errand in DISTRACTIONS and any(each.id in pack.members for each in hearers):
            rouse(world, pack)
            send_on(world, pack, "home", pack.home)
