"""Taunting, assisting and readying."""

from collections.abc import Iterable
from typing import get_args

from components.base import Entity, Resolution
from components.commands import Assist, Ready, ReadyTrigger, Taunt
from components.decisions import UseCard
from components.events import Assisted, Readied, Taunted
from components.site import Door
from content.schema.basics import STATS, Cost, Craft, Expertise, Lore, Skill
from content.schema.effects import Aim
from systems.aiming import aim_refusal, first_target, target_refusal
from systems.assisting import are_linked, assist_refusal, help_given
from systems.awareness import reveal
from systems.budget import has_reaction, spend
from systems.combat.attack import make_attack
from systems.combat.readiness import attack_refusal
from systems.combat.threat import awaited_squares, readied_reach
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.damage import damage_taken
from systems.dice import ask
from systems.doors import door_moved
from systems.effects.hooks import fire_for, has_flag
from systems.movement.climbing import changed_height
from systems.movement.speed import lose_movement, speed_of
from systems.movement.stepping import came_on
from systems.movement.striding import stride
from systems.perception import known_foes
from systems.power_roll import Trial, attempt, look_behind, odds, trial
from systems.space import distance, within

TAUNT_RANGE = 10
ANY_DISTANCE = 200
GENERAL_EXPERTISES: tuple[Expertise, ...] = get_args(Skill) + get_args(Craft) + get_args(Lore)
MANEUVER_EXPERTISES: tuple[Expertise, ...] = ("athletics", "gymnastics", "handle_pet", "lift", "search", "stealth")


@governs(Taunt)
class TauntRule(Rule[Taunt]):
    phases = ("fight",)
    price = "action"

    def offers(self, actor: Creature) -> Iterable[Taunt]:
        return [Taunt()]

    def aim(self, actor: Creature, command: Taunt) -> Aim:
        return Aim("enemy", TAUNT_RANGE)

    def refusal(self, actor: Creature, command: Taunt) -> str | None:
        return "cannot_speak" if has_flag(actor, "mute") else None

    def perform(self, actor: Creature, command: Taunt) -> Resolution[None]:
        target = actor.world.handles[command.targets[0]]
        if actor.id not in target.ties.taunters:
            target.ties.taunters.append(actor.id)
            actor.ties.taunting.append(target.id)
        actor.world.emit(Taunted(actor.id, target.id))
        reveal(actor)
        yield from fire_for("spoke", actor)


def _foes_beside(helper: Creature) -> tuple[Entity, ...]:
    return tuple(foe.id for foe in known_foes(helper) if within(helper, foe, 1))


def _can_lend_a_hand(helper: Creature, ally: Creature) -> bool:
    """The helper stands by the ally, or by a foe for the ally to strike."""
    if has_flag(helper, "mute") or distance(helper, ally) > TAUNT_RANGE:
        return False
    return within(helper, ally, 1) or bool(_foes_beside(helper))


@governs(Assist)
class AssistRule(Rule[Assist]):
    def offers(self, actor: Creature) -> Iterable[Assist]:
        return [Assist(), Assist(maneuver=True)] if len(actor.allies) > 1 else []

    def cost(self, actor: Creature, command: Assist) -> Cost:
        return "maneuver" if command.maneuver else "action"

    def aim(self, actor: Creature, command: Assist) -> Aim:
        return Aim("ally", ANY_DISTANCE if has_flag(actor, "mind_linked") else TAUNT_RANGE)

    def refusal(self, actor: Creature, command: Assist) -> str | None:
        return assist_refusal(actor, actor)  # whether the ally is linked too is a matter of aim

    def misaimed(self, actor: Creature, command: Assist) -> str | None:
        if reason := aim_refusal(actor, self.aim(actor, command), command):
            return reason
        ally = actor.world.handles[command.targets[0]]
        if ally is actor or ally.ties.assist:
            return "wrong_target" if ally is actor else "already_assisted"
        return None if _can_lend_a_hand(actor, ally) or are_linked(actor, ally) else "out_of_reach"

    def trial(self, actor: Creature, command: Assist) -> Trial:
        ally = first_target(actor, command)
        tags = ["assist", "maneuver"] if command.maneuver else ["assist"]
        test = trial(actor, "assist", "mind", tags=tags)
        if ally is None or _can_lend_a_hand(actor, ally):
            test = min(trial(actor, "assist", STATS, tags=tags), test, key=lambda each: odds(each).t1)
        in_a_fight = MANEUVER_EXPERTISES if command.maneuver else ()  # no general expertise bears on an attack
        test.expertises = in_a_fight if actor.world.fight else GENERAL_EXPERTISES
        return test

    def perform(self, actor: Creature, command: Assist) -> Resolution[None]:
        ally = actor.world.handles[command.targets[0]]
        test = self.trial(actor, command)
        result = yield from attempt(test)
        ally.ties.assist = yield from help_given(test, result, ally, aloud=_can_lend_a_hand(actor, ally))
        look_behind(test.context)
        ally.ties.assisted_maneuver, ally.ties.assisted_with = command.maneuver, result.expertise
        at_its_side = within(actor, ally, 1) or are_linked(actor, ally)
        ally.ties.assisted_against = () if at_its_side else _foes_beside(actor)
        actor.world.emit(Assisted(actor.id, ally.id, ally.ties.assist))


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
