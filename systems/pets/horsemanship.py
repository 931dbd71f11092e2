"""How the AI rides: when it gets up and down, and where a mount takes its rider."""

from collections.abc import Iterator

from components.commands import BreakOff
from components.pets import CommandPet, Dismount, Mount
from systems.ai.advancing import advance_on, search
from systems.ai.morale import is_broken
from systems.ai.plans import Plan, tactics_of
from systems.ai.ranks import prefers_range
from systems.ai.simple import usable_attacks
from systems.ai.snares import leaves_the_hazard_to_them
from systems.commands import refusal
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import adjust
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


def is_worth_mounting(actor: Creature, pet: Creature) -> bool:
    if pet.loadout.size <= actor.loadout.size or refusal(actor, Mount(pet.id)):
        return False
    return speed_of(pet) >= speed_of(actor) and not is_squeezed(pet) and not tally(actor, ALIGHTED)


def _gains_by_charging(actor: Creature, pet: Creature, foe: Creature) -> bool:
    if pet.has.took_a_rider or not actor.loadout.melee:
        return pet.has.took_a_rider
    attack, tallies = actor.loadout.melee[0], actor.training.tallies
    blow = Context(actor, foe, attack.tags, attack, attack.item)
    standing = adjust("attack_damage", blow, attack.t2)
    actor.training.tallies = tallies | {"turn": tallies.get("turn", {}) | {CARRIED: speed_of(pet)}}
    charging = adjust("attack_damage", blow, attack.t2)
    actor.training.tallies = tallies
    return charging > standing


def mounting_plans(actor: Creature, pet: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """To run down those who shoot or flee, or to charge. Otherwise a rider is only a wider target."""
    if not foes or actor.allegiance.order != "none" or not is_worth_mounting(actor, pet):
        return
    if is_spared(pet) or prefers_range(actor) or _has_a_target(actor, foes):
        return
    nearest = min(foes, key=lambda foe: distance(actor, foe))
    keeps_away = prefers_range(nearest) or nearest.awareness.fleeing
    if (keeps_away and distance(actor, nearest) > speed_of(actor) + 1) or _gains_by_charging(actor, pet, nearest):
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
        if speed_of(mount) and not refusal(rider, spur):
            if _pace(mount, rider, foes) > 0 and not _waits_behind_a_hazard(mount, rider, foes):
                yield Plan(FOR_WANT_OF_BETTER + mount.loadout.menace, spur, "command_pet")
        elif _is_stuck(rider, mount, foes) and not refusal(rider, Dismount()):
            yield Plan(FOR_WANT_OF_BETTER, Dismount(), "close_in")


def _waits_behind_a_hazard(mount: Creature, rider: Creature, foes: list[Creature]) -> bool:
    """As its rider would on foot."""
    if not (mount.world.zones and foes):
        return False
    nearest = min(foes, key=lambda foe: distance(mount, foe))
    move = advance_on(mount, foes, (nearest.square,), _pace(mount, rider, foes), careful=True)
    return move is not None and leaves_the_hazard_to_them(mount, foes, tactics_of(rider), move)


def _is_stuck(rider: Creature, mount: Creature, foes: list[Creature]) -> bool:
    if not speed_of(mount):
        return True
    stood_still = foes and command_refusal(rider, mount) and not tally(rider, CARRIED) and not rider.turn.acted
    return bool(stood_still) and not _waits_behind_a_hazard(mount, rider, foes)


def _pace(mount: Creature, rider: Creature, foes: list[Creature]) -> int:
    """No faster than those on foot can follow. The patient stop short of blades, so as to have the first blow."""
    fight, most = rider.world.fight, [2 * speed_of(mount)]
    most += [2 * speed_of(each) for each in mount.allies if not each.allegiance.owner and speed_of(each)]
    patient = fight and fight.round <= tactics_of(rider).patience
    if patient and not any(prefers_range(foe) or foe.awareness.fleeing for foe in foes):
        most += [distance(mount, foe) - speed_of(foe) - foe.loadout.threat - 1 for foe in foes]
    return min(most)


def _as_mount(mount: Creature, rider: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """With nobody to strike, it makes for the foe."""
    if rider.awareness.fleeing or mount.turn.moved or mount.turn.acted or _has_a_target(rider, foes):
        return
    budget = min(movement_left(mount), _pace(mount, rider, foes))
    nearest = min(foes, key=lambda foe: distance(mount, foe), default=None)
    if budget > 0 and not _waits_behind_a_hazard(mount, rider, foes):
        move = advance_on(mount, foes, (nearest.square,), budget, careful=True) if nearest else search(mount, budget)
        if move:
            yield Plan(FOR_WANT_OF_BETTER, move, "close_in")
