"""Jumping: a straight line that skips the ground, paid for as movement."""

from collections.abc import Iterable

from components.base import Resolution
from components.commands import Jump
from components.rolls import Modifier
from content.schema.effects import Aim
from maps.grid import Square
from systems.aiming import is_elsewhere
from systems.combat.threat import threats_to
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.effects.hooks import has_flag
from systems.holds import break_stretched_holds
from systems.movement.falling import fall_unless_flying
from systems.movement.footing import ground_under, is_aloft
from systems.movement.speed import movement_left, speed_of
from systems.movement.stepping import step_to
from systems.movement.walking import finish_move, pay_for, run_the_gauntlet
from systems.perception import known_others
from systems.power_roll import Trial, attempt, trial
from systems.space import taken_squares
from systems.zones import difficult_squares, trigger_zones

RUN_UP = 2


def jump_length(jumper: Creature, tier: int) -> int:
    if has_flag(jumper, "leaps"):
        return speed_of(jumper)
    return (0, 2, max(3, 2 + max(jumper.loadout.agility, jumper.loadout.strength)))[tier - 1]


def _line_to(jumper: Creature, goal: Square) -> list[Square]:
    import tcod.los  # late, since numpy is slow to load

    return [(x, y) for x, y in tcod.los.bresenham(jumper.square, goal).tolist()[1:]]


@governs(Jump)
class JumpRule(Rule[Jump]):
    def offers(self, actor: Creature) -> Iterable[Jump]:
        return [Jump()]

    def aim(self, actor: Creature, command: Jump) -> Aim:
        allowance = min(movement_left(actor), speed_of(actor)) if actor.world.fight else speed_of(actor)
        return Aim("square", min(jump_length(actor, 3), allowance))

    def refusal(self, actor: Creature, command: Jump) -> str | None:
        if actor.mask & difficult_squares(actor):
            return "difficult_ground"
        return None if self.aim(actor, command).range else "no_movement_left"

    def misaimed(self, actor: Creature, command: Jump) -> str | None:
        if not is_elsewhere(command.at, actor):
            return "needs_a_square"
        board, span, line = actor.board, actor.span, _line_to(actor, command.at)
        if len(line) > self.aim(actor, command).range:
            return "too_far"
        for (x, y), to in zip([actor.square, *line], line, strict=False):
            if (
                not board.can_step(x, y, to[0] - x, to[1] - y, span)
                or board.elevation(*to, span) > actor.position.z + 1
            ):
                return "no_way_there"
        return "square_taken" if board.mask(*command.at, span) & taken_squares(actor, known_others(actor)) else None

    def trial(self, actor: Creature, command: Jump) -> Trial | None:
        if has_flag(actor, "leaps"):
            return None
        run_up = [Modifier("run_up", edges=1)] if actor.turn.moved >= RUN_UP or not actor.world.fight else []
        return trial(actor, "jump", ("agility", "strength"), ["athletics"], tags=["jump", "maneuver"], modifiers=run_up)

    def perform(self, actor: Creature, command: Jump) -> Resolution[None]:
        line, test = _line_to(actor, command.at or actor.square), self.trial(actor, command)
        if actor.world.fight:
            pay_for(actor, len(line))
        length = jump_length(actor, (yield from attempt(test)).tier if test else 3)
        # One who jumps at a gap goes at least over its edge.
        gap_ahead = actor.board.elevation(*line[0], actor.span) < actor.position.z - 1
        steps = 0
        for to in line[: max(length, gap_ahead)]:
            threats = threats_to(actor, actor.foes, leaping=True)  # anew, since a step may have revealed it
            if not (yield from run_the_gauntlet(actor, threats, actor.board.mask(*to, actor.span))):
                break
            actor.turn.moved += 1
            steps += 1
            yield from step_to(actor, to, "jump", touching_ground=False)
        actor.position.z = max(actor.position.z, ground_under(actor))
        break_stretched_holds(actor)
        if is_aloft(actor):
            yield from fall_unless_flying(actor)
        elif steps:
            yield from trigger_zones("entered", actor)
        yield from finish_move(actor, steps)
