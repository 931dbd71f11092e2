"""Readying an attack or a move, and springing it when its trigger comes."""

from collections.abc import Iterable
from typing import get_args

from components.base import Entity, Resolution
from components.commands import Ready, ReadyTrigger
from components.decisions import UseCard
from components.events import Readied
from components.site import Door
from content.schema.effects import Aim
from systems.aiming import target_refusal
from systems.budget import has_reaction, spend
from systems.combat.attack import make_attack
from systems.combat.readiness import attack_refusal
from systems.combat.threat import awaited_squares, readied_reach
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.damage import damage_taken
from systems.dice import ask
from systems.doors import door_moved
from systems.movement.climbing import changed_height
from systems.movement.speed import lose_movement, speed_of
from systems.movement.stepping import came_on
from systems.movement.striding import stride
from systems.space import distance


@governs(Ready)
class ReadyRule(Rule[Ready]):
    phases = ("fight",)
    price = "action"

    def offers(self, actor: Creature) -> Iterable[Ready]:
        best = next((key for key, attack in actor.loadout.attacks.items() if not attack.aim.area), "")
        triggers: tuple[ReadyTrigger, ...] = get_args(ReadyTrigger)
        return [*(Ready(trigger, best) for trigger in triggers), Ready("enemy_in_range")]

    def refusal(self, actor: Creature, command: Ready) -> str | None:
        return "not_in_hand" if command.attack and command.attack not in actor.loadout.attacks else None

    def perform(self, actor: Creature, command: Ready) -> None:
        if fight := actor.world.fight:
            fight.readied[actor.id] = command
            actor.world.note(command.trigger)
            actor.world.emit(Readied(actor.id, command.trigger))


def _spring(trigger: ReadyTrigger, subject: Creature) -> Resolution[None]:
    """Offers each creature that waits for this trigger its readied act."""
    world, fight = subject.world, subject.world.fight
    for entity, readied in list(fight.readied.items()) if fight else ():
        waiter = world.handles[entity]
        concerned = (
            subject in waiter.foes
            if trigger == "enemy_in_range"
            else trigger == "door_opens" or subject in waiter.allies
        )
        if fight and readied.trigger == trigger and concerned and waiter is not subject and has_reaction(waiter):
            yield from _offer_readied(waiter, readied, [subject] if trigger == "enemy_in_range" else waiter.foes)


def _offer_readied(waiter: Creature, readied: Ready, foes: list[Creature]) -> Resolution[None]:
    attack, fight = waiter.loadout.attacks.get(readied.attack), waiter.world.fight
    if fight is None or (readied.attack and (attack is None or attack_refusal(waiter, attack))):
        return
    aim = attack.aim if attack else Aim("enemy", readied_reach(waiter, readied))
    in_range = [foe for foe in foes if not target_refusal(waiter, aim, foe.id)]
    target = min(in_range, key=lambda foe: distance(waiter, foe), default=None)
    if target and (yield from ask(UseCard(waiter.id, (False, True), 1, "Ready", target.id))):
        fight.readied.pop(waiter.id, None)
        spend(waiter, "reaction")
        yield from make_attack(waiter, attack, [target]) if attack else stride(waiter, speed_of(waiter), "ready", True)


def _if_anyone_waits(trigger: ReadyTrigger, subject: Creature) -> Resolution[None] | None:
    fight = subject.world.fight
    return _spring(trigger, subject) if fight and fight.readied else None


def _meet(mover: Creature) -> Resolution[None]:
    speed = speed_of(mover)
    yield from _spring("enemy_in_range", mover)
    lose_movement(mover, speed)


@came_on.connect
@changed_height.connect
def _watch_for_foes(mover: Creature) -> Resolution[None] | None:
    return _meet(mover) if mover.mask & awaited_squares(mover) else None


@damage_taken.connect_with("ally_hurt")
def _watch_allies(victim: Creature, source: Creature | None) -> Resolution[None] | None:
    return _if_anyone_waits("ally_hurt", victim)


@door_moved.connect
def _watch_doors(opener: Creature, door: Entity) -> Resolution[None] | None:
    return _if_anyone_waits("door_opens", opener) if opener.world.get(door, Door).open else None
