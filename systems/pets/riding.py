"""Riding: a rider fills its mount's space, goes where it goes, and falls when either is upset."""

from collections.abc import Iterable

from components.base import NOBODY, Command, Resolution
from components.delve import Delve
from components.game import Outcome
from components.lasting import LastingEffect
from components.pets import Dismount, Dismounted, Mount, Mounted, ReinIn, Rider
from components.rest import Rest
from content.schema.basics import Condition, Names
from content.schema.effects import Effect
from content.vocabulary.core_steps import Lasting
from systems.combat.fight import fight_ended
from systems.combat.turns import can_go_on, leave, turn_started
from systems.commands import Rule, command_done, governs
from systems.conditions import condition_gained, inflict
from systems.creature import Creature
from systems.death import creature_died
from systems.effects.context import Context
from systems.effects.coveting import giver_of
from systems.effects.hooks import fire
from systems.effects.registry import state, variable
from systems.effects.uses import add_to_tally, reset_tally, tally
from systems.holds import break_stretched_holds
from systems.lasting import begin, expire
from systems.movement.falling import fall_unless_flying, landed
from systems.movement.footing import ground_under, is_aloft
from systems.movement.speed import unhindered_speed
from systems.movement.stepping import step_to, stepped
from systems.pets.commanding import COMMAND_RANGE, pets_in_play
from systems.pets.saddle_room import room_for_riders
from systems.space import is_crowded, nearest_free, within
from systems.world import World

RIDING = Lasting("Riding", "Moves only as its mount does.", effects=(Effect(grant=Names(["rooted"])),))
CARRIED, ALIGHTED = "carried", "alighted"  # tallies: squares in this turn, and times in this fight


def mount_of(rider: Creature) -> Creature | None:
    return rider.world.handles.get(rider.ties.saddle) if rider.ties.seat else None


def rider_of(mount: Creature) -> Creature | None:
    return None if mount.ties.seat else mount.world.handles.get(mount.ties.saddle)


def sit(rider: Creature, mount: Creature) -> None:
    """Fits the rider to the mount's space and height."""
    if rider.ties.seat != mount.span:
        rider.ties.seat = mount.span
        rider.settle()
    rider.position.z = mount.position.z


def _carry(mount: Creature, rider: Creature) -> Resolution[None]:
    """It is the mount that treads on things."""
    sit(rider, mount)
    yield from step_to(rider, mount.square, "carried", touching_ground=False)
    break_stretched_holds(rider)


def unseat(rider: Creature, thrown: bool) -> Resolution[None]:
    """Into the nearest free square, and prone if thrown."""
    world, pet, aloft = rider.world, rider.ties.saddle, is_aloft(rider)
    if mount := mount_of(rider):
        mount.ties.saddle = NOBODY
    rider.ties.saddle, rider.ties.seat = NOBODY, 0
    rider.settle()
    spurs = [each for each in world.get(rider.id, Rider).spurs if world.exists(each)]
    world.remove(rider.id, Rider)
    reset_tally(rider, CARRIED)
    for lasting in spurs + [each for each in rider.ties.lasting if world.get(each, LastingEffect).maker == pet]:
        yield from expire(world, lasting)
    if rider not in world.creatures:
        return
    world.emit(Dismounted(rider.id, pet, "thrown" if thrown else "stepped"))
    in_the_way = is_crowded(rider) or (mount is not None and not mount.health.dead and mount.mask & rider.mask)
    if in_the_way and (free := nearest_free(rider, rider.square)):
        yield from step_to(rider, free, "forced")
    rider.position.z = max(rider.position.z, ground_under(rider)) if aloft else ground_under(rider)
    break_stretched_holds(rider)
    yield from fall_unless_flying(rider)
    if thrown:
        yield from inflict(rider, "prone")


@governs(Mount)
class MountRule(Rule[Mount]):
    """Outside rounds, the pet comes when it is called."""

    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[Mount]:
        pets = [] if actor.ties.saddle else pets_in_play(actor)
        return [Mount(pet.id) for pet in pets if pet.loadout.size > actor.loadout.size]

    def refusal(self, actor: Creature, command: Mount) -> str | None:
        pet = actor.world.handles.get(command.pet)
        if pet is None or pet not in pets_in_play(actor):
            return "not_your_pet"
        if pet.loadout.size <= actor.loadout.size:
            return "too_small_to_ride"
        if actor.ties.saddle or pet.ties.saddle:
            return "already_riding"
        if not room_for_riders(pet):
            return "no_room_to_ride"
        if {"prone", "grabbed"} & {*actor.health.conditions, *pet.health.conditions} or actor.ties.held:
            return "not_steady"
        if not unhindered_speed(actor):
            return "no_speed"
        return None if within(actor, pet, 1 if actor.world.fight else COMMAND_RANGE) else "out_of_reach"

    def perform(self, actor: Creature, command: Mount) -> Resolution[None]:
        pet = actor.world.handles[command.pet]
        if not actor.world.fight and pet.span == 1:
            pet.position.z = actor.position.z
            pet.put(*actor.square)
        actor.ties.saddle, pet.ties.saddle = pet.id, actor.id
        actor.world.add(actor.id, rider := Rider())
        actor.world.emit(Mounted(actor.id, pet.id))
        yield from begin(actor, RIDING, Context(pet))
        yield from _carry(pet, actor)
        had = list(pet.ties.lasting)
        yield from fire("mounted", Context(actor, pet))
        rider.spurs = [each for each in pet.ties.lasting if each not in had]
        yield from fire("took_a_rider", Context(pet, actor))


@governs(Dismount)
class DismountRule(Rule[Dismount]):
    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[Dismount]:
        return [Dismount()] if actor.ties.seat else []

    def refusal(self, actor: Creature, command: Dismount) -> str | None:
        return None if actor.ties.seat else "not_riding"

    def perform(self, actor: Creature, command: Dismount) -> Resolution[None]:
        if actor.world.fight:
            add_to_tally(actor, ALIGHTED, 1, "fight")
        return unseat(actor, thrown=False)


@governs(ReinIn)
class ReinInRule(Rule[ReinIn]):
    """This is how a mount's move is split round its rider's action."""

    phases = ("fight",)

    def offers(self, actor: Creature) -> Iterable[ReinIn]:
        return [ReinIn()] if rider_of(actor) else []

    def refusal(self, actor: Creature, command: ReinIn) -> str | None:
        rider, fight = rider_of(actor), actor.world.fight
        if rider is None or fight is None:
            return "not_riding"
        return None if rider.id in fight.suspended and can_go_on(rider) else "rider_is_done"

    def perform(self, actor: Creature, command: ReinIn) -> None:
        if fight := actor.world.fight:
            fight.suspended[fight.suspended.index(actor.ties.saddle)] = actor.id
            fight.active = actor.ties.saddle


@stepped.connect_with(Rider)
def _move_together(mover: Creature, how: str) -> Resolution[None]:
    if rider := rider_of(mover):
        if how in ("walk", "jump") and rider.world.fight and rider.id in rider.world.fight.suspended:
            add_to_tally(rider, CARRIED, 1, "turn")
        yield from _carry(mover, rider)
    elif mover.ties.seat and how != "carried":
        yield from unseat(mover, thrown=how != "teleport")


@condition_gained.connect_with(Rider)
def _throw_when_upset(creature: Creature, condition: Condition) -> Resolution[None] | None:
    if creature.ties.seat and condition in ("prone", "grabbed"):
        return unseat(creature, thrown=True)
    rider = rider_of(creature)
    return unseat(rider, thrown=True) if rider and condition == "prone" else None


@landed.connect_with(Rider)
def _throw_in_a_fall(creature: Creature, arriving: bool) -> Resolution[None] | None:
    """The rider has as far to fall as its mount had."""
    rider = rider_of(creature)
    return unseat(rider, thrown=True) if rider and rider.position.z > creature.position.z + 1 else None


def _check_the_seats(world: World) -> Resolution[None]:
    """A mount that flees bears its rider away. Any other parting of the two ends the ride."""
    for entity, _ in world.all(Rider):
        rider = world.handles[entity]
        if (mount := mount_of(rider)) and mount.allegiance.gone == "fled" and not rider.allegiance.gone:
            leave(rider, "fled")
        if mount is None or mount not in rider.allies or mount.square != rider.square or world.single(Rest):
            yield from unseat(rider, thrown=bool(mount and mount.health.dead))
        else:
            sit(rider, mount)
            break_stretched_holds(rider)


@creature_died.connect_with(Rider)
def _after_a_death(victim: Creature, killer: Creature | None) -> Resolution[None]:
    return _check_the_seats(victim.world)


@command_done.connect_with(Rider)
def _after_a_command(actor: Creature, command: Command) -> Resolution[None]:
    return _check_the_seats(actor.world)


@turn_started.connect_with(Rider)
def _before_a_turn(creature: Creature) -> Resolution[None]:
    return _check_the_seats(creature.world)


@fight_ended.connect_with(Rider)
def _get_down(world: World, outcome: Outcome) -> Resolution[None]:
    """A party that is exploring rides on."""
    for entity, _ in [] if world.single(Delve) else world.all(Rider):
        yield from unseat(world.handles[entity], thrown=False)


@state("ridden")
def _is_ridden(creature: Creature, context: Context) -> bool:
    return rider_of(creature) is not None


@state("ridden_by_the_giver")
def _is_ridden_by_the_giver(creature: Creature, context: Context) -> bool:
    return (rider := rider_of(creature)) is not None and rider is giver_of(context)


@variable("ridden")
def _squares_ridden(context: Context, _: str) -> int:
    return tally(context.actor, CARRIED)
