"""The commands that put an item in a chosen slot, wear it or light it."""

from collections.abc import Iterable

from components.base import NOBODY, Entity, Resolution
from components.commands import Kindle, MoveItem, Wear
from components.crafting import Stash
from components.events import ItemMoved
from components.items import Area, Item
from components.rest import Stabled
from components.site import Light
from content.schema.basics import Cost
from systems.awareness import expose_foes
from systems.commands import ANYWHERE, Rule, governs
from systems.creature import Creature
from systems.effects.uses import tally
from systems.inventory.carrying import detach, give_or_drop, put, refresh
from systems.inventory.handling import RUMMAGING, hands_with, item_taken, one_of_each, take_in_hand, within_reach
from systems.inventory.items import card_of, is_spent, name_of
from systems.inventory.slots import carried, extract, fits_at, held, items_in, place_of, stacks, width, worn
from systems.inventory.usage import douse, douse_stowed, kindle
from systems.space import within

BARDING = "barding"  # a mark
HANDING_OVER = 10  # squares within which companions can trade things, outside rounds


def _is_companion(actor: Creature, other: Creature | None) -> bool:
    if other is None or other.health.dead or other.allegiance.side != actor.allegiance.side:
        return False
    if other.world.find(other.id, Stabled) and not ((stash := other.world.single(Stash)) and stash.open):
        return False  # it was left at home
    return other is actor or other.position.level == actor.position.level < 0 or within(actor, other, HANDING_OVER)


def _is_repacking(actor: Creature, command: MoveItem) -> bool:
    within_the_pack = command.area == "pack" and command.to in (NOBODY, actor.id)
    return within_the_pack and bool(tally(actor, RUMMAGING)) and command.item in items_in(actor, "pack")


@governs(MoveItem)
class MoveItemRule(Rule[MoveItem]):
    """In rounds, only between one's own hands and belt, or within the backpack after a failed draw."""

    phases = ANYWHERE

    def cost(self, actor: Creature, command: MoveItem) -> Cost:
        return "free" if _is_repacking(actor, command) else "maneuver"

    def refusal(self, actor: Creature, command: MoveItem) -> str | None:
        world = actor.world
        item, taker = world.find(command.item, Item), world.handles.get(command.to or actor.id)
        if item is None or taker is None or not _is_companion(actor, taker):
            return "out_of_reach"
        if not _is_companion(actor, world.handles.get(item.holder)) and command.item not in within_reach(actor):
            return "out_of_reach"
        at_hand = taker is actor and command.area != "pack" and command.item in items_in(actor, "hands", "belt")
        if world.fight and not (at_hand or _is_repacking(actor, command)):
            return "not_in_combat"
        return None if _could_fit(taker, command.item, command.area, command.slot) else "no_room"

    def perform(self, actor: Creature, command: MoveItem) -> Resolution[None]:
        world, item, area, slot = actor.world, command.item, command.area, command.slot
        taker, giver = world.handles[command.to or actor.id], world.handles.get(world.items[item].holder)
        if giver is None:
            yield from item_taken.send(taker, item)
            if not world.exists(item) or taker.health.dead:
                return
        vacated = place_of(giver, item) if giver else None
        still_worn = giver is taker and taker.inventory.suit == item and area == "pack"
        covered = stacks(taker, area)[slot : slot + width(taker, item, area)]
        displaced = [] if fits_at(taker, item, area, slot) else [o for stack in covered for o in stack if o != item]
        suit = taker.inventory.suit
        for other in displaced:
            extract(taker, other)
        put(taker, item, area, slot)
        for other in dict.fromkeys(displaced):
            if giver and vacated and fits_at(giver, other, *vacated):
                put(giver, other, *vacated)
            else:
                give_or_drop(taker, other, ("belt",) if world.fight and area != "pack" else ("pack", "belt"))
        if suit in items_in(taker, "pack") and (still_worn or suit != item):
            taker.inventory.suit = suit
            refresh(taker)
        for creature in (taker, giver or taker):
            yield from douse_stowed(creature)


def _could_fit(creature: Creature, item: Entity, area: Area, slot: int) -> bool:
    """Whether it would fit if what is there were out of the way."""
    slots = stacks(creature, area)
    there = slots[:]
    slots[:] = [[] for _ in there]
    fits = fits_at(creature, item, area, slot)
    slots[:] = there
    return fits


def suit_fits(creature: Creature, suit: Entity) -> bool:
    """Barding is for animals, and other armor is not."""
    return (BARDING in creature.world.items[suit].marks) == _needs_barding(creature)


def _needs_barding(creature: Creature) -> bool:
    return creature.body.type == "animal" and not creature.is_crow


def wear(creature: Creature, item: Entity) -> None:
    """A suit is worn from the backpack; a magic item leaves its slot for a place on the body.

    Nothing is vetted: a suit that a smith or a setup puts on an animal is barding from then on.
    """
    world = creature.world
    if magic_slot := card_of(world, item).worn:
        detach(world, item)
        creature.inventory.worn.setdefault(magic_slot, []).append(item)
        world.items[item].holder = creature.id
    else:
        creature.inventory.suit = item
        if _needs_barding(creature):
            world.items[item].marks[BARDING] = 1
    refresh(creature)


@governs(Wear)
class WearRule(Rule[Wear]):
    phases = ANYWHERE
    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[Wear]:
        cards = {item: card_of(actor.world, item) for item in carried(actor)}
        magic = [item for item, card in cards.items() if card.kind == "magic" and card.worn]
        suits = [item for item, card in cards.items() if card.suit and not actor.inventory.suit]
        return [Wear(item) for item in magic + suits if item not in worn(actor) and not self.refusal(actor, Wear(item))]

    def refusal(self, actor: Creature, command: Wear) -> str | None:
        if command.item not in carried(actor):
            return "not_carried"
        card, fighting = card_of(actor.world, command.item), actor.world.fight is not None
        if card.suit and command.item != actor.inventory.suit and not suit_fits(actor, command.item):
            return "cannot_be_worn"
        if card.suit:
            return (
                "not_in_combat" if fighting else None if command.item in items_in(actor, "pack") else "not_in_the_pack"
            )
        if not card.worn:
            return "cannot_be_worn"
        return "not_in_hand" if fighting and command.item not in held(actor) + worn(actor) else None

    def perform(self, actor: Creature, command: Wear) -> None:
        world, item = actor.world, command.item
        taking_off = item in worn(actor)
        world.emit(ItemMoved(actor.id, name_of(world, item), "removed" if taking_off else "worn"))
        if not taking_off:
            wear(actor, item)
        elif item == actor.inventory.suit:
            actor.inventory.suit = NOBODY
            refresh(actor)
        else:
            give_or_drop(actor, item, ("hands",) if world.fight else ("pack", "belt", "hands"))


@governs(Kindle)
class KindleRule(Rule[Kindle]):
    """Outside rounds, a stowed light is drawn and lit in one."""

    def _lights(self, actor: Creature) -> list[Entity]:
        items = held(actor) if actor.world.fight else items_in(actor, "pack", "belt", "hands")
        return [item for item in items if card_of(actor.world, item).light]

    def offers(self, actor: Creature) -> Iterable[Kindle]:
        return [Kindle(item) for item in one_of_each(actor, self._lights(actor))]

    def cost(self, actor: Creature, command: Kindle) -> Cost:
        return "free" if actor.world.find(command.item, Light) else "maneuver"

    def refusal(self, actor: Creature, command: Kindle) -> str | None:
        if command.item not in self._lights(actor) or not actor.inventory.hands:
            return "not_in_hand"
        return "no_usage_dice" if is_spent(actor.world, command.item) else None

    def perform(self, actor: Creature, command: Kindle) -> Resolution[None]:
        if actor.world.find(command.item, Light):
            yield from douse(actor.world, command.item)
            return
        if command.item not in held(actor):
            yield from take_in_hand(actor, hands_beside_a_weapon(actor, command.item), ("belt", "pack"))
        kindle(actor.world, command.item)
        expose_foes(actor)


def hands_beside_a_weapon(creature: Creature, item: Entity) -> tuple[Entity, ...]:
    """The item, and the best weapon in hand if both can be held."""
    best = next((attack.item for attack in creature.loadout.attacks.values() if attack.item in held(creature)), NOBODY)
    both = best and width(creature, best, "hands") + width(creature, item, "hands") <= len(creature.inventory.hands)
    return (item, best) if both else hands_with(creature, item)
