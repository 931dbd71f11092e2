"""The commands that move items between hands, belt, backpack and floor."""

from collections.abc import Iterable, Sequence

from components.base import Entity, Resolution
from components.commands import DrawFromPack, Drop, PickUp, Wield
from components.events import ItemMoved
from components.items import AREAS, Area, Corpse, Item
from components.site import Position
from content.schema.basics import Cost
from systems.commands import ANYWHERE, Rule, governs
from systems.creature import Creature
from systems.dice import roll
from systems.effects.hooks import adjusted, has_flag
from systems.effects.uses import add_to_tally, reset_tally, tally
from systems.inventory.carrying import destroy, drop, give, lay, lying_in, refresh
from systems.inventory.items import name_of
from systems.inventory.money import add_coins
from systems.inventory.slots import carried, extract, held, insert, items_in, place_of, room_for, width
from systems.inventory.usage import burns_down, douse_stowed
from systems.map_memory import perceived_squares
from systems.signals import Signal
from systems.space import height_gap

RUMMAGING = "rummaging"

# Sent before the item moves, so that it can be stamped or a trap can spring.
item_taken: Signal[Creature, Entity] = Signal()


def one_of_each(creature: Creature, items: Iterable[Entity]) -> list[Entity]:
    return list({name_of(creature.world, item): item for item in items}.values())


def fits_in_hands(creature: Creature, items: Iterable[Entity]) -> bool:
    return sum(width(creature, item, "hands") for item in items) <= len(creature.inventory.hands)


def hands_with(creature: Creature, item: Entity) -> tuple[Entity, ...]:
    """The item, and what is best kept in hand beside it: a burning light, or else the last thing held."""
    others = sorted(held(creature), key=lambda other: burns_down(creature.world, other))[::-1]
    return next(
        ((item, other) for other in others if other != item and fits_in_hands(creature, (item, other))), (item,)
    )


def take_in_hand(creature: Creature, items: Sequence[Entity], stow_in: Sequence[str] = ("belt",)) -> Resolution[None]:
    """Makes these what the hands hold. What they held is stowed if there is room, and otherwise dropped."""
    world, before = creature.world, held(creature)
    displaced = [item for item in before if item not in items]
    drawn = [item for item in items if item not in before]
    for item in (*displaced, *drawn):
        extract(creature, item)
    for item in drawn:
        _place_or_drop(creature, item, ["hands"])
        world.emit(ItemMoved(creature.id, name_of(world, item), "wielded"))
    for item in displaced:
        _place_or_drop(creature, item, [area for area in ("belt", "pack") if area in stow_in])
    refresh(creature)
    yield from douse_stowed(creature)


def _place_or_drop(creature: Creature, item: Entity, areas: list[Area]) -> None:
    """For one of its own items, with the `refresh` left to the caller."""
    if place := room_for(creature, item, areas):
        insert(creature, item, *place)
    else:
        drop(creature, item)


@governs(Wield)
class WieldRule(Rule[Wield]):
    phases = ANYWHERE
    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[Wield]:
        belt = one_of_each(actor, items_in(actor, "belt")) if actor.world.fight else []
        return [Wield(hands_with(actor, item)) for item in belt]

    def refusal(self, actor: Creature, command: Wield) -> str | None:
        at_hand = items_in(actor, "hands", "belt") if actor.world.fight else items_in(actor, "hands", "belt", "pack")
        if any(item not in at_hand or item == actor.inventory.suit for item in command.items):
            return "not_on_the_belt"
        return None if fits_in_hands(actor, command.items) and not has_flag(actor, "handless") else "hands_full"

    def perform(self, actor: Creature, command: Wield) -> Resolution[None]:
        return take_in_hand(actor, command.items, ("belt",) if actor.world.fight else ("belt", "pack"))


def draw_number(creature: Creature, item: Entity) -> int:
    """What the d10 must show to find an item in the backpack."""
    place = place_of(creature, item)
    return max((place[1] if place else 0) + 1 - adjusted("pack_draw", creature, 0), 1)


@governs(DrawFromPack)
class DrawFromPackRule(Rule[DrawFromPack]):
    phases = ("fight",)
    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[DrawFromPack]:
        packed = [item for item in reversed(items_in(actor, "pack")) if item != actor.inventory.suit]
        return [DrawFromPack(item) for item in reversed(one_of_each(actor, packed))]

    def refusal(self, actor: Creature, command: DrawFromPack) -> str | None:
        if command.item not in items_in(actor, "pack") or command.item == actor.inventory.suit:
            return "not_in_the_pack"
        return None if fits_in_hands(actor, [command.item]) and not has_flag(actor, "handless") else "hands_full"

    def perform(self, actor: Creature, command: DrawFromPack) -> Resolution[None]:
        world = actor.world
        reset_tally(actor, RUMMAGING)
        if (yield from roll(world, 1, 10, "pack_draw", actor.id)) >= draw_number(actor, command.item):
            yield from take_in_hand(actor, hands_with(actor, command.item), ("pack",))
        else:
            world.emit(ItemMoved(actor.id, name_of(world, command.item), "not_found"))
            add_to_tally(actor, RUMMAGING, 1, "turn")


def within_reach(creature: Creature) -> list[Entity]:
    """The items on the floor that it could pick up."""
    board, mask = creature.board, creature.around(creature.reach) & perceived_squares(creature)
    for square in board.squares(mask) if creature.position.z or not board.level_ground else ():
        if height_gap(creature, board.elevation(*square)) > creature.reach:
            mask &= ~board.mask(*square)
    return lying_in(creature.world, creature.position.level, mask)


def pick_up(creature: Creature, entity: Entity) -> Resolution[None]:
    """In rounds, into a hand; otherwise wherever it fits best. Loose coins go into purses."""
    world = creature.world
    yield from item_taken.send(creature, entity)
    if (item := world.find(entity, Item)) is None or creature.health.dead:
        return
    world.emit(ItemMoved(creature.id, name_of(world, entity), "taken"))
    if item.card == "coins" and not world.fight:
        item.coins = add_coins(creature, item.coins)
        if not item.coins:
            destroy(world, entity)
    elif world.fight or not give(creature, entity, ("hands",) if burns_down(world, entity) else ("pack", "belt")):
        give(creature, entity, _picked_into(creature))
    yield from douse_stowed(creature)


@item_taken.connect
def _leave_its_gear(taker: Creature, item: Entity) -> None:
    """A corpse's slots are for the body alone."""
    world = taker.world
    corpse, at = world.find(item, Corpse), world.find(item, Position)
    if corpse and at and (body := world.handles.get(corpse.of)):
        for each in carried(body):
            lay(world, each, at.level, (at.x, at.y))


def _picked_into(creature: Creature) -> tuple[Area, ...]:
    return ("hands",) if creature.world.fight and not has_flag(creature, "scoops") else AREAS


@governs(PickUp)
class PickUpRule(Rule[PickUp]):
    def cost(self, actor: Creature, command: PickUp) -> Cost:
        in_passing = actor.turn.moved and has_flag(actor, "scoops") and not tally(actor, "picked_up")
        return "free" if in_passing else "maneuver"

    def offers(self, actor: Creature) -> Iterable[PickUp]:
        return [PickUp(item) for item in one_of_each(actor, within_reach(actor))]

    def refusal(self, actor: Creature, command: PickUp) -> str | None:
        if command.item not in within_reach(actor):
            return "out_of_reach"
        if actor.world.fight:
            return None if room_for(actor, command.item, _picked_into(actor)) else "hands_full"
        coins = actor.world.items[command.item].card == "coins"
        return None if coins or room_for(actor, command.item) else "no_room"

    def perform(self, actor: Creature, command: PickUp) -> Resolution[None]:
        if actor.world.fight and actor.turn.moved:
            add_to_tally(actor, "picked_up", 1, "turn")
        return pick_up(actor, command.item)


@governs(Drop)
class DropRule(Rule[Drop]):
    def offers(self, actor: Creature) -> Iterable[Drop]:
        return [Drop((item,)) for item in held(actor)] if actor.world.fight else []

    def cost(self, actor: Creature, command: Drop) -> Cost:
        return "free" if set(command.items) <= set(held(actor)) else "maneuver"

    def refusal(self, actor: Creature, command: Drop) -> str | None:
        if not set(command.items) <= set(carried(actor)):
            return "not_carried"
        return "not_in_combat" if actor.world.fight and actor.inventory.suit in command.items else None

    def perform(self, actor: Creature, command: Drop) -> None:
        for item in command.items:
            drop(actor, item)
