"""The geometry of hands, belt and backpack. Nothing here applies a rule of play; `carrying` does."""

from collections.abc import Iterable
from itertools import chain

from components.base import NOBODY, Entity
from components.items import AREAS, Area
from content.schema.basics import MAX_SLOTS
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import adjust, applies, granted
from systems.inventory.items import card_of, tags_of

Place = tuple[Area, int]


def stacks(creature: Creature, area: Area) -> list[list[Entity]]:
    inventory = creature.inventory
    return inventory.hands if area == "hands" else inventory.belt if area == "belt" else inventory.pack


def items_in(creature: Creature, *areas: Area) -> list[Entity]:
    slots: list[list[Entity]] = []
    for area in areas:
        slots += getattr(creature.inventory, area)
    return list(dict.fromkeys(chain.from_iterable(slots)))


def held(creature: Creature) -> list[Entity]:
    return items_in(creature, "hands")


def worn(creature: Creature) -> list[Entity]:
    inventory = creature.inventory
    magic = [item for items in inventory.worn.values() for item in items]
    return [inventory.suit, *magic] if inventory.suit else magic


def carried(creature: Creature) -> list[Entity]:
    """Everything that the creature has on it."""
    return list(dict.fromkeys([*items_in(creature, *AREAS), *worn(creature), *creature.inventory.bound]))


def carried_with(creature: Creature, tag: str) -> list[Entity]:
    """Its items that have a tag. An item's id is one of its tags."""
    return [item for item in carried(creature) if tag in tags_of(creature.world, item)]


def ammunition_at_hand(creature: Creature, kind: str | None) -> list[Entity]:
    """In the order that it feeds: from a hand or the belt, never the backpack."""
    return [item for item in items_in(creature, "hands", "belt") if kind in tags_of(creature.world, item)]


def place_of(creature: Creature, item: Entity) -> Place | None:
    """The first slot that an item fills."""
    for area in AREAS:
        for slot, stack in enumerate(stacks(creature, area)):
            if item in stack:
                return area, slot
    return None


def free_hands(creature: Creature) -> int:
    return sum(not stack for stack in creature.inventory.hands)


def _as_cards_see(creature: Creature, item: Entity) -> Context:
    tags = tags_of(creature.world, item)
    return Context(creature, None, tags | {"worn"} if item == creature.inventory.suit else tags, item=item)


def width(creature: Creature, item: Entity, area: Area) -> int:
    card = card_of(creature.world, item)
    slots = creature.world.items[item].slots or card.slots
    if area == "hands":
        return card.hands or slots
    if not creature.has.item_slots:
        return slots
    return min(max(adjust("item_slots", _as_cards_see(creature, item), slots), 1), MAX_SLOTS)


def _stacks_with(creature: Creature, item: Entity, stack: list[Entity]) -> bool:
    world = creature.world
    card, top = card_of(world, item), card_of(world, stack[0])
    alike = (card.family or card.base or card.id) == (top.family or top.base or top.id)
    if not alike and creature.has.stacks_together:
        alike = all(granted("stacks_together", _as_cards_see(creature, each)) for each in (item, stack[0]))
    if not alike or world.items[item].coins:
        return False
    if width(creature, stack[0], "pack") > 1:
        return False
    return len(stack) < adjust("stack", _as_cards_see(creature, item), min(card.stack, top.stack))


def fits_at(creature: Creature, item: Entity, area: Area, slot: int) -> bool:
    """Whether it can go there, given what else is there now."""
    slots, wide = stacks(creature, area), width(creature, item, area)
    if slot < 0 or slot + wide > len(slots):
        return False
    if area == "belt" and slot + wide > creature.body.belt:
        holster = creature.hooks["belt_slots"][slot + wide - 1 - creature.body.belt]
        if not applies(holster, _as_cards_see(creature, item)):
            return False
    others = [other for stack in slots[slot : slot + wide] for other in stack if other != item]
    return not others or (area != "hands" and wide == 1 and _stacks_with(creature, item, others))


def room_for(creature: Creature, item: Entity, areas: Iterable[Area] = ("pack", "belt", "hands")) -> Place | None:
    """The best place in the first area that has one: on a stack of its kind, else where no wound is."""
    for area in areas:
        slots = stacks(creature, area)
        ranked = list(range(len(slots)))
        if area == "pack" and (wounds := creature.health.wounds):
            wide = width(creature, item, area)
            ranked.sort(key=lambda slot: sum(slot + part in wounds for part in range(wide)))
        ranked.sort(key=lambda slot: not slots[slot])
        for slot in ranked:
            if fits_at(creature, item, area, slot):
                return area, slot
    return None


def insert(creature: Creature, item: Entity, area: Area, slot: int) -> None:
    for stack in stacks(creature, area)[slot : slot + width(creature, item, area)]:
        stack.append(item)
    creature.world.items[item].holder = creature.id


def extract(creature: Creature, item: Entity) -> None:
    inventory = creature.inventory
    for stack in (*inventory.hands, *inventory.belt, *inventory.pack, *inventory.worn.values(), inventory.bound):
        if item in stack:
            stack.remove(item)
    if inventory.suit == item:
        inventory.suit = NOBODY
    creature.world.items[item].holder = NOBODY


def burdened_wounds(creature: Creature) -> int:
    """Slots that hold both a wound and an item. A stat block's own gear has no set place, so it does not count."""
    pack, world = creature.inventory.pack, creature.world
    return sum(
        creature.is_crow or world.items[pack[slot][0]].origin != "issued"
        for slot in creature.health.wounds
        if slot < len(pack) and pack[slot]
    )
