"""Moving under one's own power, a step at a time, so that anything on the way can interrupt."""

from collections.abc import Sequence
from itertools import takewhile
from operator import attrgetter

from components.base import Resolution
from maps.grid import Square
from systems.awareness import expose_foes, reveal
from systems.budget import spend
from systems.combat.attack import offer_opportunity_attack
from systems.combat.threat import Threat, threats_to
from systems.creature import Creature
from systems.doors import open_the_way
from systems.effects.context import Context
from systems.effects.hooks import fire, has_flag
from systems.movement.falling import fall
from systems.movement.footing import height_at, is_held_up
from systems.movement.routes import slow_squares, step_cost, tight_spots, too_narrow
from systems.movement.speed import speed_of
from systems.movement.stepping import drag_victims, find_room, step_to
from systems.space import is_in_the_way

_IS_HIDDEN = attrgetter("awareness.hidden")


def walk(mover: Creature, path: Sequence[Square], paying: bool = True, provoking: bool = True) -> Resolution[int]:
    """Goes as far along the path as it can, and returns the steps taken. Each maneuver buys its speed in squares."""
    paying = paying and mover.world.fight is not None
    threats = threats_to(mover, mover.foes) if provoking else []
    fight, at, steps = mover.world.fight, mover.position, 0
    slow, tight = (slow_squares(mover, mover.foes), tight_spots(mover)) if paying else (0, 0)
    creeping = provoking and mover.awareness.hidden
    lurks = any(map(_IS_HIDDEN, mover.foes))
    for to in _short_of_a_gap(mover, path) if mover.board.narrow else path:
        start, there = mover.square, mover.spot.steps[to]
        if not (entered := there.mask if there else (yield from _force(mover, to))):
            break
        if lurks and _bumps_into_a_lurker(mover, entered):
            break
        if paying and not pay_for(mover, step_cost(mover, start, to, entered & slow & ~mover.mask, tight)):
            break
        if threats and not (yield from run_the_gauntlet(mover, threats, entered)):
            break
        if not mover.board.level_ground:
            at.z = height_at(mover, to)
        mover.turn.moved += 1
        steps += 1
        yield from step_to(mover, to, "walk")
        if at.z and not is_held_up(mover):
            yield from fall(mover)
        if lurks:
            expose_foes(mover)
        if creeping and not mover.awareness.hidden:
            creeping, threats = False, threats_to(mover, mover.foes)
        if mover.ties.held:
            yield from drag_victims(mover, start)
        if mover.mask != entered or mover.health.dead or mover.world.fight is not fight:
            break
        if (mover.health.conditions or mover.has.rooted) and not speed_of(mover):
            break
    yield from finish_move(mover, steps)
    return steps


def _short_of_a_gap(mover: Creature, path: Sequence[Square]) -> Sequence[Square]:
    gaps = too_narrow(mover)
    return list(takewhile(lambda at: not mover.board.mask(*at) & gaps, path))


def _force(mover: Creature, to: Square) -> Resolution[int]:
    """The squares that a blocked step enters, if opening a door, oozing under it or squeezing makes it possible."""
    (x, y), level = mover.square, mover.position.level
    dx, dy = to[0] - x, to[1] - y
    if max(abs(dx), abs(dy)) != 1:
        return 0
    if has_flag(mover, "oozes"):
        board = mover.world.open_plan(level, keeping_secrets=True)
    else:
        yield from open_the_way(mover, to)
        board = mover.board
    if not board.can_step(x, y, dx, dy, mover.span):
        if mover.span == 1 or mover.turn.squeezing or not board.can_step(x, y, dx, dy, mover.span - 1):
            return 0
        mover.turn.squeezing = True
        mover.settle()
    return board.mask(*to, mover.span)


def _bumps_into_a_lurker(mover: Creature, entered: int) -> bool:
    met = [foe for foe in mover.foes if foe.awareness.hidden and foe.mask & entered and is_in_the_way(foe, mover)]
    for foe in met:
        reveal(foe)
    return bool(met)


def pay_for(mover: Creature, squares: int) -> bool:
    """Takes squares from the move in hand, beginning another if the turn allows."""
    turn = mover.turn
    if squares > turn.movement:
        speed = speed_of(mover)
        if squares > turn.movement + speed * (turn.maneuvers + turn.actions):
            return False
        while squares > turn.movement and (turn.maneuvers or turn.actions):
            spend(mover, "maneuver")
            turn.movement += speed
    turn.movement -= squares
    return True


def run_the_gauntlet(mover: Creature, threats: list[Threat], entered: int) -> Resolution[bool]:
    """Foes strike before the mover leaves their reach. Returns whether it can go on."""
    here = mover.mask
    for foe, guarded in threats:
        if here & guarded and not entered & guarded:
            speed = speed_of(mover)
            yield from offer_opportunity_attack(foe, mover)
            slowed_to = speed_of(mover)
            mover.turn.movement -= speed - slowed_to
            if (
                mover.health.dead
                or mover.mask != here
                or not slowed_to
                or (slowed_to < speed and mover.turn.movement < 0)
            ):
                mover.turn.movement = max(mover.turn.movement, 0)
                return False
    return True


def finish_move(mover: Creature, steps: int) -> Resolution[None]:
    if mover.health.dead or not steps:
        return
    yield from find_room(mover)
    if mover.has.moved:
        yield from fire("moved", Context(mover, mover, amount=steps))
