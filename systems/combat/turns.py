"""The start and end of a turn, and the commands that give one up."""

from collections.abc import Iterable
from typing import Literal

from components.base import NOBODY, Resolution
from components.commands import BreakOff, Defer, EndTurn, Flee, Surrender
from components.events import BrokeOff, Left, TurnStarted
from components.game import Fight
from content.schema.effects import Aim
from systems.combat.threat import threats_to
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import adjusted, fire_for, fire_nearby
from systems.holds import release, release_victims
from systems.lasting import run_timers
from systems.movement.speed import movement_left
from systems.movement.walking import pay_for, run_the_gauntlet
from systems.signals import Signal
from systems.zones import trigger_zones

turn_started: Signal[Creature] = Signal()
turn_ended: Signal[Creature] = Signal()


def start_turn(fight: Fight, creature: Creature) -> Resolution[None]:
    world, turn, ties = creature.world, creature.turn, creature.ties
    fight.active = creature.id
    if turn.begun:
        return
    turn.begun = True
    turn.acted = turn.maneuvered = turn.halted = False
    turn.moved = 0
    turn.actions = adjusted("extra_actions", creature, 1) if creature.has.extra_actions else 1
    turn.maneuvers = 1
    if creature.conscious:
        world.emit(TurnStarted(creature.id))
    if fight.readied:
        fight.readied.pop(creature.id, None)
    if ties.taunting:
        stop_taunting(creature)
    if ties.timers:
        yield from run_timers(creature, turn_starting=True)
    if world.zones:
        yield from trigger_zones("turn_start", creature)
    if creature.has.turn_start:
        yield from fire_for("turn_start", creature)
    if "nearby_turn_start" in world.kinds_in_play:
        yield from fire_nearby("nearby_turn_start", Context(creature))
    if turn_started in world.listeners:
        yield from turn_started.send(creature)


def stop_taunting(creature: Creature) -> None:
    for taunted in creature.ties.taunting:
        if target := creature.world.handles.get(taunted):
            target.ties.taunters.remove(creature.id)
    creature.ties.taunting.clear()


def can_go_on(creature: Creature) -> bool:
    turn = creature.turn
    if turn.maneuvers or turn.actions or turn.crit_actions or (turn.movement and not turn.halted):
        return creature.conscious
    return False


def give_up_turn(creature: Creature) -> None:
    turn = creature.turn
    turn.actions = turn.maneuvers = turn.crit_actions = turn.movement = 0


def end_turn(fight: Fight, creature: Creature) -> Resolution[None]:
    give_up_turn(creature)
    if not creature.health.dead:
        if creature.world.zones:
            yield from trigger_zones("turn_end", creature)
        if creature.has.turn_end:
            yield from fire_for("turn_end", creature)
        if turn_ended in creature.world.listeners:
            yield from turn_ended.send(creature)
    if creature.ties.timers:
        yield from run_timers(creature, turn_starting=False)
    if creature.training.tallies:
        creature.training.tallies.pop("turn", None)
    creature.ties.assist = creature.turn.moved = creature.turn.commands = 0
    fight.active = fight.suspended.pop() if fight.suspended else NOBODY


def ways_out(creature: Creature) -> int:
    """The level's exits or, if it lists none, the floor that opens off the map."""
    exits = creature.world.levels[creature.position.level].exits
    return creature.board.mask_of(exits) if exits else creature.board.rim


def leave(creature: Creature, how: Literal["fled", "surrendered"]) -> None:
    creature.world.emit(Left(creature.id, how))
    creature.allegiance.gone = how
    creature.take_pulse()
    release(creature)
    release_victims(creature)
    creature.world.withdraw(creature)


@governs(EndTurn)
class EndTurnRule(Rule[EndTurn]):
    phases = ("fight",)

    def offers(self, actor: Creature) -> Iterable[EndTurn]:
        return [EndTurn()]

    def perform(self, actor: Creature, command: EndTurn) -> None:
        give_up_turn(actor)


@governs(Defer)
class DeferRule(Rule[Defer]):
    phases = ("fight",)

    def offers(self, actor: Creature) -> Iterable[Defer]:
        return [Defer()] if actor.world.fight and actor.world.fight.waiting else []

    def aim(self, actor: Creature, command: Defer) -> Aim:
        return Aim("ally", 200)

    def refusal(self, actor: Creature, command: Defer) -> str | None:
        fight, turn = actor.world.fight, actor.turn
        mid_turn = turn.acted or turn.maneuvered or not fight or fight.active != actor.id or fight.suspended
        return "turn_under_way" if mid_turn else None

    def misaimed(self, actor: Creature, command: Defer) -> str | None:
        fight = actor.world.fight
        return None if fight and len(command.targets) == 1 and command.targets[0] in fight.waiting else "has_acted"

    def perform(self, actor: Creature, command: Defer) -> None:
        if fight := actor.world.fight:
            fight.waiting.remove(command.targets[0])
            fight.waiting[:0] = [command.targets[0], actor.id]
            fight.active = NOBODY


@governs(Flee)
class FleeRule(Rule[Flee]):
    """A last step, off the map."""

    phases = ("fight",)

    def offers(self, actor: Creature) -> Iterable[Flee]:
        return [Flee()] if ways_out(actor) else []

    def refusal(self, actor: Creature, command: Flee) -> str | None:
        if not actor.mask & ways_out(actor):
            return "not_at_an_exit"
        return None if movement_left(actor) and "grabbed" not in actor.health.conditions else "no_movement_left"

    def perform(self, actor: Creature, command: Flee) -> Resolution[None]:
        pay_for(actor, 1)
        if (yield from run_the_gauntlet(actor, threats_to(actor, actor.foes), 0)):
            leave(actor, "fled")


@governs(BreakOff)
class BreakOffRule(Rule[BreakOff]):
    phases = ("fight",)

    def perform(self, actor: Creature, command: BreakOff) -> None:
        actor.awareness.fleeing = True
        actor.world.emit(BrokeOff(actor.id))


@governs(Surrender)
class SurrenderRule(Rule[Surrender]):
    phases = ("fight",)

    def perform(self, actor: Creature, command: Surrender) -> None:
        leave(actor, "surrendered")
