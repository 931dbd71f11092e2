"""Leaving the ground: flying, and climbing walls."""

from collections.abc import Iterable

from components.base import Resolution
from components.height import LetGo, Lifted, Rise, Rose
from systems.combat.attack import offer_opportunity_attack
from systems.combat.threat import threats_to
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.holds import break_stretched_holds
from systems.movement.falling import fall
from systems.movement.footing import can_climb, can_fly, ground_under, has_a_wall, headroom, is_aloft
from systems.movement.speed import movement_left, speed_of
from systems.movement.stepping import drag_victims
from systems.movement.walking import finish_move, pay_for
from systems.signals import Signal
from systems.space import distance
from systems.zones import trigger_zones

changed_height: Signal[Creature] = Signal()  # by a square, under its own power


def rise_cost(creature: Creature, squares: int) -> int:
    return abs(squares) * (1 if can_fly(creature) or can_climb(creature) else 2)


@governs(Rise)
class RiseRule(Rule[Rise]):
    """It is movement like any other, and so provokes."""

    phases = ("fight",)

    def offers(self, actor: Creature) -> Iterable[Rise]:
        if not (can_fly(actor) or has_a_wall(actor)):
            return []
        return [Rise(1), Rise(-1)] if is_aloft(actor) else [Rise(1)]

    def refusal(self, actor: Creature, command: Rise) -> str | None:
        if not (can_fly(actor) or has_a_wall(actor)):
            return "nothing_to_climb"
        if not speed_of(actor) or "prone" in actor.health.conditions:
            return "no_speed"
        if not command.squares or not ground_under(actor) - actor.position.z <= command.squares <= headroom(actor):
            return "no_headroom" if command.squares > 0 else "no_way_there"
        return None if rise_cost(actor, command.squares) <= movement_left(actor) else "no_movement_left"

    def perform(self, actor: Creature, command: Rise) -> Resolution[None]:
        at, way, steps = actor.position, 1 if command.squares > 0 else -1, 0
        while steps < abs(command.squares) and pay_for(actor, rise_cost(actor, 1)):
            before = actor.square, at.z
            for guard in _left_behind(actor, way):
                yield from offer_opportunity_attack(guard, actor)
            if actor.health.dead or not speed_of(actor) or (actor.square, at.z) != before:
                break
            at.z += way
            actor.turn.moved += 1
            steps += 1
            actor.world.emit(Rose(actor.id, way, at.z - ground_under(actor)))
            yield from drag_victims(actor, actor.square)
            reached = actor.square, at.z
            yield from trigger_zones("entered", actor)
            yield from changed_height.send(actor)
            if actor.health.dead or not speed_of(actor) or (actor.square, at.z) != reached:
                break
        break_stretched_holds(actor)
        if can_fly(actor):
            actor.world.add(actor.id, Lifted())
        yield from finish_move(actor, steps)


def _left_behind(mover: Creature, way: int) -> list[Creature]:
    """The foes out of whose reach a square up or down would take it."""
    guards = [foe for foe, guarded in threats_to(mover, mover.foes) if guarded & mover.mask]
    guards = [foe for foe in guards if distance(foe, mover) <= foe.loadout.threat]
    mover.position.z += way
    guards = [foe for foe in guards if distance(foe, mover) > foe.loadout.threat]
    mover.position.z -= way
    return guards


@governs(LetGo)
class LetGoRule(Rule[LetGo]):
    def offers(self, actor: Creature) -> Iterable[LetGo]:
        return [LetGo()] if is_aloft(actor) else []

    def refusal(self, actor: Creature, command: LetGo) -> str | None:
        return "no_speed" if actor.ties.holder else None if is_aloft(actor) else "on_the_ground"

    def perform(self, actor: Creature, command: LetGo) -> Resolution[None]:
        return fall(actor)
