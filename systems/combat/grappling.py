"""Grab, Knockback and Escape Grab. They are tests, not attacks."""

from collections.abc import Iterable

from components.base import Command, Entity, Resolution
from components.commands import EscapeGrab, Grab, Knockback, Release, Reposition
from components.decisions import PickOption
from content.schema.basics import Expertise, Stat
from content.schema.effects import Aim
from systems.aiming import aim_refusal, first_target, square_refusal
from systems.awareness import reveal
from systems.combat.counters import offer_counter
from systems.commands import Rule, governs
from systems.conditions import seize
from systems.creature import Creature
from systems.dice import ask
from systems.doors import door_moved
from systems.effects.context import Context
from systems.holds import break_stretched_holds, release, release_victims
from systems.lasting import expire
from systems.movement.forced import is_small_enough, push
from systems.movement.stepping import find_room, hang, step_to
from systems.movement.striding import shift_distance, stride
from systems.perception import known_others
from systems.power_roll import Trial, attempt, trial, uses_of
from systems.space import height_gap, nearest_free, taken_squares


def _wrestle(actor: Creature, command: Command, maneuver: str) -> Trial:
    target = first_target(actor, command)
    return trial(actor, maneuver, "strength", ["lift"], tags=[maneuver, "maneuver"], target=target)


def _misaimed(actor: Creature, command: Command, maneuver: str) -> str | None:
    if reason := aim_refusal(actor, Aim("creature", actor.reach), command):
        return reason
    target = actor.world.handles[command.targets[0]]
    cause = _wrestle(actor, command, maneuver).context if actor.has.size_limit else Context(actor)
    return None if is_small_enough(target, cause) else "too_big"


@governs(Grab)
class GrabRule(Rule[Grab]):
    phases = ("fight",)
    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[Grab]:
        return [Grab()]

    def aim(self, actor: Creature, command: Grab) -> Aim:
        return Aim("creature", actor.reach)

    def misaimed(self, actor: Creature, command: Grab) -> str | None:
        reason = _misaimed(actor, command, "grab")
        held = not reason and "grabbed" in actor.world.handles[command.targets[0]].health.conditions
        return "already_grabbed" if held else reason

    def trial(self, actor: Creature, command: Grab) -> Trial:
        return _wrestle(actor, command, "grab")

    def perform(self, actor: Creature, command: Grab) -> Resolution[None]:
        target, test = actor.world.handles[command.targets[0]], self.trial(actor, command)
        result = yield from attempt(test)
        reveal(actor)
        if result.tier == 1:
            yield from offer_counter(target, actor, result)
        elif result.tier == 3:
            release_victims(actor)
            yield from seize(target, actor.id, actor.reach, test.context)
        elif (yield from ask(PickOption(actor.id, ("push", "shift"), 0, "grab"))) == "push":
            yield from push(target, 1, test.context)
        else:
            yield from stride(actor, shift_distance(actor), "shift")


@governs(Knockback)
class KnockbackRule(Rule[Knockback]):
    phases = ("fight",)
    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[Knockback]:
        return [Knockback()]

    def aim(self, actor: Creature, command: Knockback) -> Aim:
        return Aim("creature", actor.reach)

    def misaimed(self, actor: Creature, command: Knockback) -> str | None:
        return _misaimed(actor, command, "knockback")

    def trial(self, actor: Creature, command: Knockback) -> Trial:
        return _wrestle(actor, command, "knockback")

    def perform(self, actor: Creature, command: Knockback) -> Resolution[None]:
        target, test = actor.world.handles[command.targets[0]], self.trial(actor, command)
        result = yield from attempt(test)
        reveal(actor)
        if result.tier == 1:
            yield from offer_counter(target, actor, result)
        else:
            yield from push(target, result.tier - 1, test.context)


@governs(EscapeGrab)
class EscapeGrabRule(Rule[EscapeGrab]):
    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[EscapeGrab]:
        return [EscapeGrab()] if "grabbed" in actor.health.conditions else []

    def refusal(self, actor: Creature, command: EscapeGrab) -> str | None:
        return None if "grabbed" in actor.health.conditions else "not_grabbed"

    def trial(self, actor: Creature, command: EscapeGrab) -> Trial:
        loadout = actor.loadout
        nimble = (loadout.agility, uses_of(actor, "gymnastics")) >= (loadout.strength, uses_of(actor, "lift"))
        stat: Stat = "agility" if nimble else "strength"
        expertise: Expertise = "gymnastics" if nimble else "lift"
        holder = actor.world.handles.get(actor.ties.holder)
        return trial(actor, "escape", stat, [expertise], tags=["escape", "maneuver"], target=holder)

    def perform(self, actor: Creature, command: EscapeGrab) -> Resolution[None]:
        world, held_by = actor.world, actor.ties.holder
        result = yield from attempt(self.trial(actor, command))
        if result.tier == 2 and (yield from ask(PickOption(actor.id, ("break_free", "stay"), 0, "escape"))) == "stay":
            return
        if result.tier > 1:
            release(actor)
            if held_by in world.zones and world.zones[held_by].spec.once:
                yield from expire(world, held_by)
        if result.tier == 3:
            yield from stride(actor, 1, "step_clear")
        elif holder := world.handles.get(held_by):
            yield from offer_counter(holder, actor, result)


@governs(Release)
class ReleaseRule(Rule[Release]):
    def offers(self, actor: Creature) -> Iterable[Release]:
        return [Release()] if actor.ties.held else []

    def perform(self, actor: Creature, command: Release) -> None:
        release_victims(actor)


@governs(Reposition)
class RepositionRule(Rule[Reposition]):
    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[Reposition]:
        return [Reposition(victim) for victim in actor.ties.held]

    def aim(self, actor: Creature, command: Reposition) -> Aim:
        return Aim("square", actor.world.handles[command.held].ties.hold_reach)

    def refusal(self, actor: Creature, command: Reposition) -> str | None:
        return None if command.held in actor.ties.held else "not_grabbed"

    def misaimed(self, actor: Creature, command: Reposition) -> str | None:
        if (reason := square_refusal(actor, self.aim(actor, command), command.at)) or command.at is None:
            return reason
        victim, board = actor.world.handles[command.held], actor.board
        ground = board.elevation(*command.at, victim.span)
        if ground > actor.position.z and height_gap(actor, ground, victim.span) > victim.ties.hold_reach:
            return "out_of_range"
        taken = board.anchors_touching(taken_squares(victim, [actor, *known_others(actor)], sharing=False), victim.span)
        return None if board.fits(victim.span) & ~taken & board.mask(*command.at) else "square_taken"

    def perform(self, actor: Creature, command: Reposition) -> Resolution[None]:
        victim = actor.world.handles[command.held]
        to = nearest_free(victim, command.at or actor.square) or victim.square  # something hidden may stand there
        hang(victim, actor, to)
        yield from step_to(victim, to, "dragged")
        yield from find_room(victim)
        break_stretched_holds(victim)


@door_moved.connect
def _part_those_it_shuts_between(mover: Creature, door: Entity) -> None:
    for creature in mover.world.creatures:
        if creature.ties.holder:
            break_stretched_holds(creature)
