"""The commands that move a creature, or get it up and down."""

from collections.abc import Iterable, Sequence

from components.base import Resolution
from components.commands import GoProne, Move, Shift, StandUp, Strike, UseDoor
from components.site import Door
from content.schema.basics import Cost
from content.schema.effects import Aim
from maps.grid import Square
from systems.aiming import is_elsewhere
from systems.commands import Rule, carry_out, governs, refusal
from systems.conditions import cure, inflict
from systems.creature import Creature
from systems.doors import door_refusal, doors_beside, swing
from systems.effects.hooks import has_flag
from systems.movement.routes import plan_move
from systems.movement.speed import lose_movement, movement_left, speed_of, unhindered_speed
from systems.movement.striding import careful_path, careful_steps, shift_distance, single_step
from systems.movement.strolling import stroll
from systems.movement.walking import walk
from systems.perception import known_others
from systems.space import on_map, taken_squares, within


@governs(Move)
class MoveRule(Rule[Move]):
    """Its maneuvers are paid for as it goes, which is what lets a move be split round an action."""

    def offers(self, actor: Creature) -> Iterable[Move]:
        return [Move()] if actor.world.fight else []

    def aim(self, actor: Creature, command: Move) -> Aim:
        return Aim("square", movement_left(actor))

    def refusal(self, actor: Creature, command: Move) -> str | None:
        if not speed_of(actor):
            return "in_the_saddle" if actor.ties.seat else "no_speed"
        turn = actor.turn
        return None if turn.movement or turn.maneuvers or turn.actions or not actor.world.fight else "no_movement_left"

    def misaimed(self, actor: Creature, command: Move) -> str | None:
        if command.path:  # each step is vetted as it is taken
            return None if on_map(actor, command.path[-1]) else "no_way_there"
        if not is_elsewhere(command.at, actor):
            return "needs_a_square"
        if actor.board.mask(*command.at, actor.span) & taken_squares(actor, known_others(actor)):
            return "square_taken"
        if (plan := plan_move(actor, command.at)) is None:
            return "no_way_there"
        return "too_far" if actor.world.fight and plan.cost > movement_left(actor) else None

    def perform(self, actor: Creature, command: Move) -> Resolution[None] | None:
        plan = None if command.path or command.at is None else plan_move(actor, command.at)
        actor.turn.halted = command.halts
        return _go(actor, plan.path if plan else command.path, command.then, carefully=False)


def _go(actor: Creature, path: Sequence[Square], then: Strike | None, carefully: bool) -> Resolution[None] | None:
    if not stroll(actor, path, carefully):
        if actor.world.fight and actor.world.fight.readied and len(path) > 1 and stroll(actor, path[:-1], carefully):
            path = path[-1:]  # a charge springs a readied blow only as it arrives
        return _walk_and_strike(actor, path, then, carefully)
    return carry_out(actor, then) if then and _can_follow_a_stroll(actor, then) else None


def _can_follow_a_stroll(actor: Creature, strike: Strike) -> bool:
    """In a batch, a plain swing need only reach: no card of it minds a move, and nothing else has changed."""
    if actor.world.unwatched and (attack := actor.loadout.attacks[strike.attack]).routine:
        return within(actor, actor.world.handles[strike.targets[0]], attack.aim.range)
    return not refusal(actor, strike)


def _walk_and_strike(actor: Creature, path: Sequence[Square], then: Strike | None, carefully: bool) -> Resolution[None]:
    yield from walk(actor, path, paying=not carefully, provoking=not carefully)
    if then and actor.conscious and not refusal(actor, then):
        yield from carry_out(actor, then)


@governs(Shift)
class ShiftRule(Rule[Shift]):
    phases = ("fight",)
    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[Shift]:
        return [Shift()]

    def aim(self, actor: Creature, command: Shift) -> Aim:
        return Aim("square", shift_distance(actor))

    def refusal(self, actor: Creature, command: Shift) -> str | None:
        return None if shift_distance(actor) > 0 else "difficult_ground" if speed_of(actor) else "no_speed"

    def misaimed(self, actor: Creature, command: Shift) -> str | None:
        if not is_elsewhere(command.at, actor):
            return "needs_a_square"
        return None if careful_steps(actor, shift_distance(actor)) & actor.board.mask(*command.at) else "no_way_there"

    def perform(self, actor: Creature, command: Shift) -> Resolution[None] | None:
        goal = command.at or actor.square
        path = single_step(actor, goal) or careful_path(actor, shift_distance(actor), goal)
        return _go(actor, path, command.then, carefully=True)


@governs(StandUp)
class StandUpRule(Rule[StandUp]):
    def offers(self, actor: Creature) -> Iterable[StandUp]:
        return [StandUp()] if "prone" in actor.health.conditions else []

    def cost(self, actor: Creature, command: StandUp) -> Cost:
        return "action" if has_flag(actor, "slow_to_stand") else "maneuver"

    def refusal(self, actor: Creature, command: StandUp) -> str | None:
        if "prone" not in actor.health.conditions:
            return "not_prone"
        return "cannot_stand" if has_flag(actor, "cannot_stand") else None if unhindered_speed(actor) else "no_speed"

    def perform(self, actor: Creature, command: StandUp) -> None:
        cure(actor, "prone")


@governs(GoProne)
class GoProneRule(Rule[GoProne]):
    phases = ("fight",)

    def offers(self, actor: Creature) -> Iterable[GoProne]:
        return [] if "prone" in actor.health.conditions else [GoProne()]

    def perform(self, actor: Creature, command: GoProne) -> Resolution[None]:
        speed = speed_of(actor)
        yield from inflict(actor, "prone")
        lose_movement(actor, speed)


@governs(UseDoor)
class UseDoorRule(Rule[UseDoor]):
    def offers(self, actor: Creature) -> Iterable[UseDoor]:
        return [UseDoor(door) for door in doors_beside(actor) if actor.world.get(door, Door).kind != "window"]

    def refusal(self, actor: Creature, command: UseDoor) -> str | None:
        return door_refusal(actor, command.door) if command.door in doors_beside(actor) else "out_of_reach"

    def perform(self, actor: Creature, command: UseDoor) -> Resolution[None]:
        return swing(actor, command.door, open=not actor.world.get(command.door, Door).open)
