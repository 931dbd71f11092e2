"""Taking the most value that fits."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from components.base import Entity, Resolution
from components.commands import PickUp
from components.delve import Bait
from components.delve_commands import TakeBest
from components.events import ItemMoved
from components.items import Area, Item
from components.site import Position
from content.schema.basics import Gear
from maps.grid import Square
from systems.commands import Rule, barred, governs
from systems.creature import Creature
from systems.delve.party import aids_of, marching_with
from systems.inventory.carrying import destroy, drop, lay, put
from systems.inventory.handling import item_taken, within_reach
from systems.inventory.items import card_of, make_item, name_of, tags_of, worth_of
from systems.inventory.money import coin_capacity
from systems.inventory.slots import carried, fits_at, stacks, width, worn
from systems.inventory.usage import douse_stowed
from systems.world import World

USEFUL = 25  # gc added to the worth of what keeps a crow alive
INDISPENSABLE = 1_000_000


class Stowage(NamedTuple):
    """Where an item could go, and what would have to be dropped for it."""

    loss: int
    bearer: Creature
    area: Area
    slot: int
    dropped: tuple[Entity, ...]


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


def prize(world: World, entity: Entity) -> int:
    """What an item is worth to a party that means to get home."""
    card, item = card_of(world, entity), world.get(entity, Item)
    if card.id == "key":
        return INDISPENSABLE
    useful = card.kind in ("light", "ammo", "consumable") or (card.kind == "weapon" and item.origin != "found")
    return worth_of(world, entity) + card.xp + USEFUL * useful


def _is_kept(bearer: Creature, entity: Entity) -> bool:
    world = bearer.world
    found_arms = world.get(entity, Item).origin == "found" and card_of(world, entity).kind in ("weapon", "spellbook")
    return entity in worn(bearer) or not (found_arms or tags_of(world, entity).isdisjoint(aids_of(world).keeping))


def _stowages(bearer: Creature, item: Entity) -> Iterator[Stowage]:
    """A wounded slot is passed over, since filling it would slow the bearer."""
    world = bearer.world
    to_hand = card_of(world, item).kind in ("weapon", "ammo") and world.get(item, Item).origin != "found"
    areas: tuple[Area, ...] = ("belt", "pack") if to_hand else ("pack", "belt")
    for area in areas:
        slots, wide = stacks(bearer, area), width(bearer, item, area)
        usable = len(slots) if area == "pack" else min(len(slots), bearer.body.belt)
        for slot in sorted(range(usable - wide + 1), key=lambda each: not slots[each]):
            there = tuple(dict.fromkeys(each for stack in slots[slot : slot + wide] for each in stack))
            if area == "pack" and any(slot + part in bearer.health.wounds for part in range(wide)):
                continue
            if not there or fits_at(bearer, item, area, slot):
                yield Stowage(0, bearer, area, slot, ())
            elif not any(_is_kept(bearer, each) for each in there):
                yield Stowage(sum(prize(world, each) for each in there), bearer, area, slot, there)


def _purse_room(party: list[Creature]) -> list[Creature]:
    world = party[0].world
    return [c for c in party if any(coin_capacity(world, i) > world.get(i, Item).coins for i in carried(c))]


def best_stowage(party: list[Creature], item: Entity) -> Stowage | None:
    """The cheapest place for an item, if the party would be the richer for it."""
    world, best = party[0].world, None
    for each in (stowage for bearer in party for stowage in _stowages(bearer, item)):
        if not each.loss:
            return each
        best = each if best is None or each.loss < best.loss else best
    card = card_of(world, item)
    gain = min(prize(world, item), card.stack) if card.id == "coins" else prize(world, item)
    return best if best and best.loss < gain else None


def is_worth_taking(party: list[Creature], item: Entity) -> bool:
    world = party[0].world
    if card_of(world, item).id == "coins" and _purse_room(party):
        return True
    return prize(world, item) > 0 and best_stowage(party, item) is not None


def _takings(actor: Creature) -> list[Entity]:
    """The most for its bulk first."""
    world = actor.world
    loot = [e for e in within_reach(actor) if world.get(e, Item).card != "corpse" and not world.find(e, Bait)]
    loot = [each for each in loot if not barred(actor, PickUp(each))]
    return sorted(loot, key=lambda item: -prize(world, item) / width(actor, item, "pack"))


def _take(actor: Creature, item: Entity) -> Resolution[None]:
    world = actor.world
    yield from item_taken.send(actor, item)
    if not world.find(item, Position) or not actor.conscious:
        return
    party, heap, name = marching_with(actor), world.get(item, Item), name_of(world, item)
    if heap.card == "coins":
        before = heap.coins
        _pocket(actor, party, item)
        world.emit(ItemMoved(actor.id, f"{before - heap.coins} gc", "taken"))
        if not heap.coins:
            destroy(world, item)
    elif place := best_stowage(party, item):
        _make_room(actor, place)
        put(place.bearer, item, place.area, place.slot)
        world.emit(ItemMoved(place.bearer.id, name, "taken"))
        yield from douse_stowed(place.bearer)


def _make_room(actor: Creature, place: Stowage) -> None:
    for each in place.dropped:
        drop(place.bearer, each)
        lay(actor.world, each, actor.position.level, actor.square)


def _pocket(actor: Creature, party: list[Creature], item: Entity) -> None:
    """Purses first, and then a slot at a time."""
    world, heap = actor.world, actor.world.get(item, Item)
    for purse in (each for bearer in party for each in carried(bearer)):
        held = world.get(purse, Item)
        added = min(heap.coins, max(coin_capacity(world, purse) - held.coins, 0))
        held.coins, heap.coins = held.coins + added, heap.coins - added
    while heap.coins and (place := best_stowage(party, item)):
        _make_room(actor, place)
        handful = min(heap.coins, card_of(world, item).stack)
        put(place.bearer, make_item(world, Gear("coins", value=handful), "claimed"), place.area, place.slot)
        heap.coins -= handful


@governs(TakeBest)
class TakeBestRule(Rule[TakeBest]):
    """It drops the cheapest things to make room, but never arms, lights, keys or purses."""

    phases = ("explore",)

    def offers(self, actor: Creature) -> Iterable[TakeBest]:
        return [TakeBest()] if _takings(actor) else []

    def refusal(self, actor: Creature, command: TakeBest) -> str | None:
        party = marching_with(actor)
        return None if any(is_worth_taking(party, item) for item in _takings(actor)) else "nothing_better"

    def perform(self, actor: Creature, command: TakeBest) -> Resolution[None]:
        for item in _takings(actor):
            if actor.world.exists(item) and actor.conscious and is_worth_taking(marching_with(actor), item):
                yield from _take(actor, item)
