"""How the AI rides: when it gets up and down, and where a mount takes its rider."""

from collections.abc import Iterator

from components.commands import BreakOff
from components.pets import CommandPet, Dismount, Mount
from systems.ai.approach import advance_on, search
from systems.ai.morale import is_broken
from systems.ai.plans import Plan, tactics_of
from systems.ai.positioning import prefers_range
from systems.ai.simple import usable_attacks
from systems.commands import refusal
from systems.creature import Creature
from systems.effects.uses import tally
from systems.movement.footing import is_squeezed
from systems.movement.speed import movement_left, speed_of
from systems.pets.commanding import command_refusal, is_spared
from systems.pets.riding import ALIGHTED, CARRIED, mount_of, rider_of
from systems.space import distance, within

FOR_WANT_OF_BETTER = 0.9  # in points of damage: less than any blow
IN_FLIGHT = 50


def _has_a_target(creature: Creature, foes: list[Creature]) -> bool:
    attacks = [each for each in usable_attacks(creature) if "thrown" not in each.tags]
    reach = max((each.aim.range for each in attacks if not each.ranged or prefers_range(creature)), default=0)
    return any(within(creature, foe, reach) for foe in foes)


def mounting_plans(actor: Creature, pet: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """From the saddle one Command both moves a fighter and adds the mount's blow. A shooter has no need of it."""
    if not foes or pet.loadout.size <= actor.loadout.size or refusal(actor, Mount(pet.id)):
        return
    unfit = is_spared(pet) or is_squeezed(pet) or speed_of(pet) < speed_of(actor) or tally(actor, ALIGHTED)
    if not (unfit or prefers_range(actor) or _has_a_target(actor, foes) or actor.allegiance.order != "none"):
        yield Plan(FOR_WANT_OF_BETTER + pet.loadout.menace / 2, Mount(pet.id), "close_in")


def saddle_plans(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    if mount := mount_of(actor):
        yield from _as_rider(actor, mount, foes)
    elif rider := rider_of(actor):
        yield from _as_mount(actor, rider, foes)


def _as_rider(rider: Creature, mount: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """It gets down from a mount that cannot be ordered, or that has failed to bring it to a foe."""
    fight, spur = rider.world.fight, CommandPet(mount.id)
    fresh = not (rider.turn.acted or rider.turn.maneuvered)
    if fight and fresh and not rider.awareness.fleeing and is_broken(rider, foes, tactics_of(rider), fight):
        yield Plan(IN_FLIGHT, BreakOff(), "flee")
    elif rider.awareness.fleeing and speed_of(mount) and not refusal(rider, spur):
        yield Plan(IN_FLIGHT, spur, "flee")
    elif not _has_a_target(rider, foes):
        stuck = command_refusal(rider, mount) and not tally(rider, CARRIED) and foes
        if speed_of(mount) and not refusal(rider, spur):
            yield Plan(FOR_WANT_OF_BETTER + mount.loadout.menace, spur, "command_pet")
        elif (stuck or not speed_of(mount)) and not refusal(rider, Dismount()):
            yield Plan(FOR_WANT_OF_BETTER, Dismount(), "close_in")


def _as_mount(mount: Creature, rider: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """With nobody to strike it makes for the foe, but no faster than those on foot can follow."""
    if rider.awareness.fleeing or mount.turn.moved or mount.turn.acted or _has_a_target(rider, foes):
        return
    on_foot = [each for each in mount.allies if not each.allegiance.owner and not each.ties.seat and each.conscious]
    budget = min([movement_left(mount), *(2 * speed_of(each) for each in on_foot if speed_of(each))])
    nearest = min(foes, key=lambda foe: distance(mount, foe), default=None)
    if budget and (move := advance_on(mount, foes, (nearest.square,), budget) if nearest else search(mount, budget)):
        yield Plan(FOR_WANT_OF_BETTER, move, "close_in")
