"""The company: the crows and all who go with them, and what they have between them."""

from components.base import NOBODY, Entity
from components.crafting import Stash
from components.creature import PARTY
from components.events import ItemMoved
from components.items import Area, Item
from components.lasting import Expiry
from components.rest import Rest, Stabled
from components.site import NOWHERE, Position
from components.village import Vehicle, Visit
from systems.creature import Creature
from systems.inventory.carrying import detach, drop, put
from systems.inventory.items import name_of
from systems.inventory.slots import carried, room_for
from systems.pets.saddle_room import takes_the_saddle, warn_of_the_saddle
from systems.world import World

STOWED_IN: tuple[Area, ...] = ("pack", "belt")


def company(world: World) -> list[Creature]:
    """The living crows, hirelings and pets, on the map or off it; not summons, nor pets left at home."""
    return [
        each
        for each in world.handles.values()
        if each.allegiance.side == PARTY
        and not each.health.dead
        and each.body.type != "object"
        and not (world.find(each.id, Stabled) or world.find(each.id, Expiry))
    ]


def crows_of(world: World) -> list[Creature]:
    return [each for each in company(world) if each.is_crow]


def companions(creature: Creature) -> list[Creature]:
    """Those who rest with it or, outside a rest, the company. It comes first."""
    world, rest = creature.world, creature.world.single(Rest)
    others = [world.handles[each] for each in rest.resters if each in world.handles] if rest else company(world)
    return [creature, *(each for each in others if each is not creature and not each.health.dead)]


def vehicles_of(world: World) -> list[Creature]:
    """Those that are with the party."""
    along = [world.handles[id] for id, _ in world.all(Vehicle) if open_stash(world) or not world.find(id, Stabled)]
    return [each for each in along if not each.health.dead]


def porters(creature: Creature) -> list[Creature]:
    """Off the map, the party's vehicles take the place of the animals that haul them."""
    world = creature.world
    vehicles = vehicles_of(world) if creature.position.level == NOWHERE else []
    hauling = {animal for each in vehicles for animal in world.get(each.id, Vehicle).team}
    return [each for each in companions(creature) if each.id not in hauling or carried(each)] + vehicles


def open_stash(world: World) -> Stash | None:
    stash = world.single(Stash)
    return stash if stash and stash.open else None


def stores(creature: Creature) -> list[Entity]:
    """The items at hand: its own, then its companions', then the stash's when they are at home."""
    stash = open_stash(creature.world)
    return [item for each in porters(creature) for item in carried(each)] + (stash.items if stash else [])


def is_in_stores(creature: Creature, item: Entity) -> bool:
    """Without listing them all."""
    world, stash = creature.world, open_stash(creature.world)
    if item in world.items and (holder := world.handles.get(world.items[item].holder)):
        return holder in porters(creature) and item in carried(holder)
    return bool(stash and item in stash.items)


def lying_off_the_map(world: World) -> list[Entity]:
    return [entity for entity, at in world.all(Position) if at.level == NOWHERE and world.find(entity, Item)]


def withdraw(world: World, item: Entity) -> None:
    """Takes an item from its holder, the floor or the stash."""
    detach(world, item)
    if (stash := world.single(Stash)) and item in stash.items:
        stash.items.remove(item)


def consume(world: World, item: Entity) -> None:
    withdraw(world, item)
    world.delete(item)


def first_with_room(bearers: list[Creature], item: Entity) -> Creature | None:
    """An animal is the last resort if the load would keep it from being ridden, or from hauling."""
    last_resort = None
    for bearer in bearers:
        if place := room_for(bearer, item, STOWED_IN):
            if not (takes_the_saddle(bearer, item, *place) or _is_fit_to_haul(bearer)):
                return bearer
            last_resort = last_resort or bearer
    return last_resort


def _is_fit_to_haul(bearer: Creature) -> bool:
    if bearer.body.type != "animal" or bearer.position.level != NOWHERE:
        return False
    return bool(vehicles_of(bearer.world)) and not carried(bearer)


def load(bearer: Creature, item: Entity) -> None:
    if place := room_for(bearer, item, STOWED_IN):
        warn_of_the_saddle(bearer, item, *place)
        put(bearer, item, *place)


def stow(creature: Creature, item: Entity) -> None:
    """With the creature or a companion; failing that on the floor or, from a village, home to the stash."""
    if bearer := first_with_room(porters(creature), item):
        load(bearer, item)
        return
    stash = creature.world.single(Stash)
    if stash and creature.world.single(Visit):
        stash.items.append(item)
    else:
        drop(creature, item)


def deliver(creature: Creature, items: list[Entity]) -> None:
    """Stows what it has just come by, and tells where any went that it had no room for."""
    world, stash = creature.world, creature.world.single(Stash)
    for item in items:
        stow(creature, item)
    for (holder, name), item in {(world.items[each].holder, name_of(world, each)): each for each in items}.items():
        if stash and item in stash.items:
            world.emit(ItemMoved(NOBODY, name, "sent_to_the_stash"))
        elif holder and holder != creature.id:
            world.emit(ItemMoved(holder, name, "carried"))
