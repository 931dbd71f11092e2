"""Rulings on creatures: who is there, where, and in what state."""

from components import ref as r
from components.base import NOBODY, Resolution
from components.creature import NEUTRAL, PARTY
from components.delve import Fixture
from components.items import Corpse
from components.site import NOWHERE, Light
from content.schema.dungeon import Loot
from systems.combat.fight import join_fight
from systems.creation.bodies import place
from systems.creation.creatures import make_creature
from systems.creation.crows import make_crow
from systems.creation.deploying import deploy
from systems.creation.naming import number_namesakes
from systems.creature import Creature
from systems.delve.wardens import entrust_the_loot
from systems.inventory.carrying import destroy, drop, give_or_drop, lay
from systems.inventory.items import is_spent, make_items
from systems.inventory.slots import carried
from systems.inventory.usage import kindle
from systems.lasting import vanish
from systems.ref.keying import dismantle, key_loot, keyed_group, unkey
from systems.ref.roles import add_to_hoard, leave_its_pack, role_of
from systems.ref.table import (
    light_up,
    needs_floor,
    ruling,
    square_of,
    targets_of,
)
from systems.space import span_of, standing_in
from systems.world import World


def has_room_for(world: World, card: str | None, level: int) -> bool:
    """For a creature of that card or, with none, for a crow."""
    span = span_of(world.library.creatures[card]) if card else 1
    board, taken = world.board(level), 0
    for other in standing_in(world, level, board.everywhere):
        taken |= other.mask
    return bool(board.fits(span) & ~board.anchors_touching(taken, span))


def bring_on(world: World, command: r.RefAdd) -> Creature:
    """In a fight it is a reinforcement, and acts when its side next begins."""
    if command.crow:
        newcomer = make_crow(world, command.card, side=command.side)
    else:
        newcomer = make_creature(world, command.card, command.side)
    peers = [each for each in world.creatures if each.allegiance.side == command.side]
    newcomer.allegiance.played = peers[-1].allegiance.played if peers else True
    number_namesakes([newcomer], world.handles.values())
    deploy([newcomer], [square_of(command)], command.level)
    join_fight(newcomer)
    return newcomer


def _no_room(world: World, command: r.RefAdd) -> str | None:
    return None if has_room_for(world, None if command.crow else command.card, command.level) else "no_room_left"


@ruling(r.RefAdd, unless=_no_room)
def add(world: World, command: r.RefAdd) -> None:
    if bring_on(world, command).allegiance.side == PARTY:
        light_up(world)


def take_away(creature: Creature) -> Resolution[None]:
    """As if it had never been there: no corpse, and none of its gear."""
    if fixture := creature.world.find(creature.id, Fixture):
        unkey(creature.world, fixture.level, [fixture.spec.at] if creature.body.type == "object" else [])
        dismantle(creature.world, creature.id)
    for item in carried(creature):
        destroy(creature.world, item)
    if (fight := creature.world.fight) and fight.active == creature.id:
        fight.active = fight.suspended.pop() if fight.suspended else NOBODY
    yield from vanish(creature)
    creature.allegiance.side = NEUTRAL
    place(creature, (0, 0), NOWHERE)


@ruling(r.RefRemove)
def remove(world: World, command: r.RefRemove) -> Resolution[None]:
    for creature in targets_of(world, command):
        yield from take_away(creature)


@ruling(r.RefRevive)
def revive(world: World, command: r.RefRevive) -> None:
    """With 1 Stamina, and one wound short of dying."""
    (risen,) = targets_of(world, command)
    for entity, corpse in world.all(Corpse):
        if corpse.of == risen.id:
            destroy(world, entity)
    risen.health.dead, risen.health.stamina, risen.health.cause_of_death = False, 1, ""
    risen.health.wounds.pop(len(risen.inventory.pack) - 1, None)
    deploy([risen], [risen.square], risen.position.level)


@ruling(r.RefEnlist)
def enlist(world: World, command: r.RefEnlist) -> None:
    for creature in targets_of(world, command):
        creature.body.name = command.name or creature.body.name
        creature.allegiance.tactics = command.tactics or creature.allegiance.tactics
        if command.side and command.side != creature.allegiance.side:
            leave_its_pack(creature)
            creature.allegiance.side = creature.allegiance.group = command.side
    world.regroup()


def _cannot_give(world: World, command: r.RefLoot) -> str | None:
    if command.hoarded:
        return (
            None
            if any(role_of(each) and keyed_group(each) for each in targets_of(world, command)[:1])
            else "wrong_target"
        )
    return None if command.targets else needs_floor(world, command)


@ruling(r.RefLoot, unless=_cannot_give)
def loot(world: World, command: r.RefLoot) -> None:
    receiver = next(iter(targets_of(world, command)), None)
    if not receiver:
        key_loot(world, command.level, Loot(square_of(command), (command.gear,)))
    items = make_items(world, command.gear, "gift" if receiver and receiver.allegiance.side == PARTY else "found")
    for item in items:
        world.items[item].slots = command.slots
        if not receiver:
            lay(world, item, command.level, square_of(command))
        elif not command.hoarded:
            give_or_drop(receiver, item)
    if receiver and command.hoarded:
        add_to_hoard(receiver, command.gear, items)
    elif not receiver:
        entrust_the_loot(world, command.level)


@ruling(r.RefTake)
def take(world: World, command: r.RefTake) -> None:
    holder = world.handles.get(world.items[command.item].holder)
    if holder and command.dropped:
        drop(holder, command.item)
    else:
        destroy(world, command.item)


@ruling(r.RefKindle)
def light_or_douse(world: World, command: r.RefKindle) -> None:
    """A light that the Ref kindles is as good as new, if it was spent."""
    if world.find(command.item, Light):
        world.remove(command.item, Light)
    else:
        world.items[command.item].dice_lost *= not is_spent(world, command.item)
        kindle(world, command.item)
