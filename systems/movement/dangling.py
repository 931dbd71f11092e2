"""A flier falls when it is stopped, a climber when its wall goes, and one who is carried when it is let go."""

from components.base import Command, Entity, Resolution
from components.creature import PARTY
from components.delve import Site
from components.game import Outcome
from components.height import Lifted
from systems.combat.fight import fight_ended
from systems.combat.turns import turn_started
from systems.commands import command_done
from systems.creature import Creature
from systems.doors import door_moved
from systems.holds import break_stretched_holds
from systems.movement.falling import fall, fall_unless_flying
from systems.movement.footing import can_fly, ground_under, is_aloft, is_held_up
from systems.movement.speed import speed_of
from systems.movement.stepping import find_room
from systems.world import World


def drop_the_unsupported(world: World) -> Resolution[None]:
    """After the walls or the floor have changed. Riders go with their mounts, and the carried with their holders."""
    for each in world.creatures:
        if not (each.ties.seat or world.find(each.id, Lifted) or each.health.dead or is_held_up(each)):
            yield from fall(each)


@fight_ended.connect_with(Site)
def _climb_down(world: World, outcome: Outcome) -> Resolution[None]:
    """There is no climbing between fights, so the party's climbers would otherwise have only a fall to choose."""
    for each in world.creatures:
        on_a_wall = each.allegiance.side == PARTY and is_aloft(each) and not can_fly(each) and speed_of(each)
        if on_a_wall and not world.find(each.id, Lifted):
            each.position.z = ground_under(each)
            yield from find_room(each)


@door_moved.connect
def _after_a_door(mover: Creature, door: Entity) -> Resolution[None]:
    return drop_the_unsupported(mover.world)


def _drop_the_unheld(world: World) -> Resolution[None]:
    for entity, _ in world.all(Lifted):
        victim = world.handles[entity]
        holder = world.handles.get(victim.ties.holder)
        if victim in world.creatures and not (holder and holder.position.z + holder.span > victim.position.z):
            yield from fall_unless_flying(victim)
            break_stretched_holds(victim)
        if victim not in world.creatures or not is_aloft(victim):
            world.remove(entity, Lifted)


@command_done.connect_with(Lifted)
def _after_a_command(actor: Creature, command: Command) -> Resolution[None]:
    return _drop_the_unheld(actor.world)


@turn_started.connect_with(Lifted)
def _before_a_turn(creature: Creature) -> Resolution[None]:
    return _drop_the_unheld(creature.world)


@fight_ended.connect_with(Lifted)
def _after_the_fight(world: World, outcome: Outcome) -> Resolution[None]:
    return _drop_the_unheld(world)
