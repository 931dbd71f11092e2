"""Items changing hands: giving, dropping and destroying."""

from collections.abc import Iterable

from msgspec.structs import replace

from components.base import Entity
from components.events import ItemMoved
from components.items import AREAS, Area, Coated, Corpse, Item
from components.lasting import LastingEffect
from components.site import Position
from maps.grid import Square
from systems.creature import Creature
from systems.effects.uses import add_to_tally
from systems.gathering import grants_when_stowed, is_apparel, refit
from systems.inventory.items import card_of, kind_known, name_of, needs_identifying
from systems.inventory.slots import carried, extract, held, insert, items_in, room_for, stacks, width
from systems.wardrobe import UNSTEADY
from systems.world import World


def detach(world: World, item: Entity) -> None:
    """Takes an item from whoever has it, or off the floor."""
    world.remove(item, Position)
    state = world.items[item]
    if holder := world.handles.get(state.holder):
        baggage = _is_baggage(holder, item)
        extract(holder, item)
        if state.identified and needs_identifying(card_of(world, item), state):
            add_to_tally(holder, kind_known(state), 1, "ever")
        if not holder.health.dead:
            (_repack if baggage else refresh)(holder)


def _is_baggage(creature: Creature, item: Entity) -> bool:
    """Whether it lies in the backpack and does nothing from there, so that its coming or going needs no `refresh`."""
    world = creature.world
    if is_apparel(card_of(world, item)) or UNSTEADY in world.kinds_in_play:
        return False
    return any(item in stack for stack in creature.inventory.pack) and not any(grants_when_stowed(creature, item))


def _repack(creature: Creature) -> None:
    """All of `refresh` that baggage calls for. The loadout is copied, since others may share it."""
    creature.loadout = replace(creature.loadout, carried_tags=None)


def put(creature: Creature, item: Entity, area: Area, slot: int) -> None:
    """Into a slot where it fits."""
    world = creature.world
    if own := world.items[item].holder == creature.id:
        suit = creature.inventory.suit
        extract(creature, item)
        if area == "pack":  # a suit that only changes slots stays on
            creature.inventory.suit = suit
    else:
        detach(world, item)
    insert(creature, item, area, slot)
    if Coated in world.kinds_in_play and (coated := world.find(item, Coated)):
        _take_over(creature, coated.lasting)
    elif not own and _is_baggage(creature, item):
        _repack(creature)
        return
    refresh(creature)


def _take_over(creature: Creature, entity: Entity) -> None:
    """A lasting effect changes bearer, if it has not ended."""
    lasting = creature.world.find(entity, LastingEffect)
    if lasting is None or lasting.bearer == creature.id:
        return
    if former := creature.world.handles.get(lasting.bearer):
        former.ties.lasting.remove(entity)
        if not former.health.dead:
            refresh(former)
    lasting.bearer = creature.id
    creature.ties.lasting.append(entity)


def give(creature: Creature, item: Entity, areas: Iterable[Area] = ("pack", "belt", "hands")) -> bool:
    """Into the best free place. If there is none, nothing changes."""
    place = room_for(creature, item, areas)
    if place is not None:
        put(creature, item, *place)
    return place is not None


def give_or_drop(creature: Creature, item: Entity, areas: Iterable[Area] = ("pack", "belt", "hands")) -> None:
    if not give(creature, item, areas):
        drop(creature, item)


def lay(world: World, item: Entity, level: int, square: Square) -> None:
    detach(world, item)
    world.add(item, Position(*square, world.board(level).elevation(*square), level))


def drop(creature: Creature, item: Entity) -> None:
    world = creature.world
    lay(world, item, creature.position.level, creature.square)
    world.emit(ItemMoved(creature.id, name_of(world, item), "dropped"))


def drop_held(creature: Creature) -> None:
    for item in held(creature) if creature.inventory.hands else ():
        lay(creature.world, item, creature.position.level, creature.square)


def strip_corpse(stripper: Creature, item: Entity) -> None:
    """If it is one, what it had on it is left at the stripper's feet."""
    corpse = stripper.world.find(item, Corpse)
    body = stripper.world.handles.get(corpse.of) if corpse else None
    for each in carried(body) if body else ():
        drop(stripper, each)


def destroy(world: World, item: Entity) -> None:
    detach(world, item)
    world.delete(item)


def lying_in(world: World, level: int, mask: int) -> list[Entity]:
    """The items on the floor of those squares."""
    squares = set(world.board(level).squares(mask))
    return [
        entity
        for entity, at in world.all(Position)
        if (at.x, at.y) in squares and at.level == level and world.find(entity, Item)
    ]


def _resize_packed(creature: Creature) -> list[Entity]:
    """Shrinks what now fills fewer slots, and returns what has outgrown its place."""
    outgrown = []
    for item in items_in(creature, "pack"):
        filled, needed = [stack for stack in creature.inventory.pack if item in stack], width(creature, item, "pack")
        for stack in filled[needed:]:
            stack.remove(item)
        if len(filled) < needed:
            outgrown.append(item)
    return outgrown


def refresh(creature: Creature) -> None:
    """`refit`, and then brings Stamina and the number of slots into line with what the cards now say."""
    refit(creature)
    loadout, displaced = creature.loadout, []
    creature.health.stamina = min(creature.health.stamina, loadout.stamina)
    for area, count in zip(AREAS, (loadout.hands, loadout.belt, loadout.pack), strict=True):
        slots = stacks(creature, area)
        if len(slots) != count:
            displaced += [(item, area) for stack in slots[count:] for item in stack]
            slots[:] = [slots[slot] if slot < len(slots) else [] for slot in range(count)]
    if loadout.has.item_slots:
        displaced += [(item, "pack") for item in _resize_packed(creature)]
    for item, area in dict.fromkeys(displaced):
        extract(creature, item)
        give_or_drop(creature, item, () if area == "hands" else ("pack", "belt"))
    if displaced:
        refit(creature)


def refresh_holder(world: World, item: Item) -> None:
    """Call after changing an item's fields."""
    if holder := world.handles.get(item.holder):
        refresh(holder)
