"""Taking the most value that fits."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from components.base import Entity, Resolution
from components.commands import PickUp
from components.delve import Bait
from components.delve_commands import TakeBest
from components.events import ItemMoved
from components.items import Area, Item
from components.site import Light, Position
from content.schema.basics import Gear
from maps.grid import Square
from systems.commands import Rule, barred, governs
from systems.creature import Creature
from systems.delve.necessities import needed_among, would_starve_without
from systems.delve.party import aids_of, marching_with
from systems.inventory.carrying import destroy, detach, drop, give_or_drop, lay, put
from systems.inventory.handling import item_taken, within_reach
from systems.inventory.items import card_of, make_item, name_of, tags_of, worth_of
from systems.inventory.money import coin_capacity
from systems.inventory.slots import carried, fits_at, held, stacks, width, worn
from systems.inventory.usage import douse_stowed
from systems.pets.saddle_room import takes_the_saddle, warn_of_the_saddle
from systems.world import World

USEFUL = 25  # gc added to the worth of the party's own arms, and of supplies that it is short of
UNKNOWN_WORTH = 500  # gc, for all that is unidentified, so that choosing tells nothing of it
INDISPENSABLE = 1_000_000


class Stowage(NamedTuple):
    """Where an item could go, and what would have to be dropped or moved for it."""

    loss: int
    bearer: Creature
    area: Area
    slot: int
    dropped: tuple[Entity, ...] = ()
    moved: tuple[Entity, ...] = ()


def loot_on(world: World, level: int) -> list[tuple[Entity, Square]]:
    """What lies on the floor, less bodies and bait."""
    return [
        (entity, (at.x, at.y))
        for entity, item in world.all(Item)
        if not item.holder
        and (at := world.find(entity, Position))
        and at.level == level
        and item.card != "corpse"
        and not world.find(entity, Bait)
    ]


def prize(world: World, *items: Entity) -> int:
    """What some items are worth to a party that means to get home. It may spare any one of a stack, but not all."""
    known = [each for each in items if world.items[each].identified]
    return sum(_worth_alone(world, each) for each in items) + USEFUL * needed_among(world, known)


def _worth_alone(world: World, entity: Entity) -> int:
    card, item = card_of(world, entity), world.items[entity]
    if card.id == "key":
        return INDISPENSABLE
    if not item.identified:
        return UNKNOWN_WORTH
    is_own_weapon = card.kind == "weapon" and item.origin != "found"
    return worth_of(world, entity) + card.xp + USEFUL * is_own_weapon


def _is_kept(bearer: Creature, entity: Entity) -> bool:
    world = bearer.world
    found_arms = world.items[entity].origin == "found" and card_of(world, entity).kind in ("weapon", "spellbook")
    return entity in worn(bearer) or not (found_arms or tags_of(world, entity).isdisjoint(aids_of(world).keeping))


def _stowages(bearer: Creature, item: Entity) -> Iterator[Stowage]:
    """A wounded slot is passed over, since filling it would slow the bearer."""
    world = bearer.world
    to_hand = card_of(world, item).kind in ("weapon", "ammo") and world.items[item].origin != "found"
    areas: tuple[Area, ...] = ("belt", "pack") if to_hand else ("pack", "belt")
    for area in areas:
        slots, wide = stacks(bearer, area), width(bearer, item, area)
        usable = len(slots) if area == "pack" else min(len(slots), bearer.body.belt)
        sound = [each for each in range(usable) if area != "pack" or each not in bearer.health.wounds]
        for slot in sorted(range(usable - wide + 1), key=lambda each: not slots[each]):
            window = range(slot, slot + wide)
            if not all(each in sound for each in window):
                continue
            if fits_at(bearer, item, area, slot):
                yield Stowage(0, bearer, area, slot)
                continue
            spare = sum(not slots[each] and each not in window for each in sound)
            moved, dropped = _cleared(bearer, area, slots[slot : slot + wide], spare)
            if not any(_is_kept(bearer, each) for each in dropped) and not would_starve_without(world, dropped):
                yield Stowage(prize(world, *dropped), bearer, area, slot, dropped, moved)


def _cleared(
    bearer: Creature, area: Area, in_the_way: list[list[Entity]], spare: int
) -> tuple[tuple[Entity, ...], tuple[Entity, ...]]:
    """What can be moved to so many spare slots, the dearest first; and the rest."""
    narrow = [stack for stack in in_the_way if stack and width(bearer, stack[0], area) == 1] if spare else []
    narrow.sort(key=lambda stack: (not _is_kept(bearer, stack[0]), -prize(bearer.world, *stack)))
    moved = tuple(each for stack in narrow[:spare] for each in stack)
    return moved, tuple(dict.fromkeys(each for stack in in_the_way for each in stack if each not in moved))


def _purse_room(party: list[Creature]) -> list[Creature]:
    world = party[0].world
    return [c for c in party if any(coin_capacity(world, i) > world.items[i].coins for i in carried(c))]


def _shoots(bearer: Creature, weapon: Entity, item: Entity) -> bool:
    return any(each.ammo == card_of(bearer.world, item).id for each in card_of(bearer.world, weapon).attacks)


def _completes(bearer: Creature, item: Entity) -> bool:
    """Whether it is arrows for a bow of the bearer's, or a bow for arrows that the bearer has nothing to shoot from."""
    own = carried(bearer)
    idle = [ammo for ammo in own if _shoots(bearer, item, ammo) and not any(_shoots(bearer, bow, ammo) for bow in own)]
    return bool(idle) or any(_shoots(bearer, bow, item) for bow in own)


def best_stowage(party: list[Creature], item: Entity) -> Stowage | None:
    """The cheapest place for an item, if the party would be the richer for it. Bows and arrows stay together."""
    is_arms = card_of(party[0].world, item).kind in ("ammo", "weapon")
    shooters = [each for each in party if is_arms and _completes(each, item)]
    return (_cheapest_stowage(shooters, item) if shooters else None) or _cheapest_stowage(party, item)


def _cheapest_stowage(bearers: list[Creature], item: Entity) -> Stowage | None:
    """A mount's saddle is filled only to save dropping something."""
    world, best = bearers[0].world, None
    for each in (stowage for bearer in bearers for stowage in _stowages(bearer, item)):
        if not (each.loss or each.moved or takes_the_saddle(each.bearer, item, each.area, each.slot)):
            return each
        best = each if best is None or each.loss < best.loss else best
    card = card_of(world, item)
    gain = min(prize(world, item), card.stack) if card.id == "coins" else prize(world, item)
    return best if best and best.loss < gain else None


def is_worth_taking(party: list[Creature], item: Entity) -> bool:
    """A light is left burning on the floor while the party holds no other."""
    world = party[0].world
    if world.find(item, Light) and not any(world.find(each, Light) for bearer in party for each in held(bearer)):
        return False
    if card_of(world, item).id == "coins" and _purse_room(party):
        return True
    return prize(world, item) > 0 and best_stowage(party, item) is not None


def _takings(actor: Creature) -> list[Entity]:
    """The most for its bulk first."""
    world = actor.world
    loot = [e for e in within_reach(actor) if world.items[e].card != "corpse" and not world.find(e, Bait)]
    loot = [each for each in loot if not barred(actor, PickUp(each))]
    return sorted(loot, key=lambda item: -prize(world, item) / width(actor, item, "pack"))


def _take(actor: Creature, item: Entity) -> Resolution[None]:
    world = actor.world
    yield from item_taken.send(actor, item)
    if not world.find(item, Position) or not actor.conscious:
        return
    party, heap, name = marching_with(actor), world.items[item], name_of(world, item)
    if heap.card == "coins":
        before = heap.coins
        _pocket(actor, party, item)
        world.emit(ItemMoved(actor.id, f"{before - heap.coins} gc", "taken"))
        if not heap.coins:
            destroy(world, item)
    elif place := best_stowage(party, item):
        _stow(actor, item, place)
        world.emit(ItemMoved(place.bearer.id, name, "taken"))
        yield from douse_stowed(place.bearer)


def _stow(actor: Creature, item: Entity, place: Stowage) -> None:
    for each in place.dropped:
        drop(place.bearer, each)
        lay(actor.world, each, actor.position.level, actor.square)
    for each in place.moved:
        detach(actor.world, each)
    warn_of_the_saddle(place.bearer, item, place.area, place.slot)
    put(place.bearer, item, place.area, place.slot)
    for each in place.moved:
        give_or_drop(place.bearer, each, [place.area])


def _pocket(actor: Creature, party: list[Creature], item: Entity) -> None:
    """Purses first, and then a slot at a time."""
    world, heap = actor.world, actor.world.items[item]
    for purse in (each for bearer in party for each in carried(bearer)):
        held = world.items[purse]
        added = min(heap.coins, max(coin_capacity(world, purse) - held.coins, 0))
        held.coins, heap.coins = held.coins + added, heap.coins - added
    while heap.coins and (place := best_stowage(party, item)):
        handful = min(heap.coins, card_of(world, item).stack)
        _stow(actor, make_item(world, Gear("coins", value=handful), "claimed"), place)
        heap.coins -= handful


def take_the_best(actor: Creature) -> Resolution[None]:
    """Twice over, since what was dropped for something bulky may be worth more than something else."""
    for _ in range(2):
        for item in _takings(actor):
            if actor.world.exists(item) and actor.conscious and is_worth_taking(marching_with(actor), item):
                yield from _take(actor, item)


@governs(TakeBest)
class TakeBestRule(Rule[TakeBest]):
    """It drops the cheapest things to make room, but never arms, lights, keys, purses or the food for the road home."""

    phases = ("explore",)

    def offers(self, actor: Creature) -> Iterable[TakeBest]:
        return [TakeBest()] if _takings(actor) else []

    def refusal(self, actor: Creature, command: TakeBest) -> str | None:
        party = marching_with(actor)
        return None if any(is_worth_taking(party, item) for item in _takings(actor)) else "nothing_better"

    def perform(self, actor: Creature, command: TakeBest) -> Resolution[None]:
        return take_the_best(actor)
