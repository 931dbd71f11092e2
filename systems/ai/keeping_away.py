"""Staying out of harm's way, for a shooter or one who is near death."""

from components.commands import GoProne
from content.schema.tactics import TacticsCard
from maps.grid import Square
from systems.ai.approach import Footwork
from systems.ai.ground import take_cover
from systems.ai.plans import Plan
from systems.ai.ranks import could_be_upon, prefers_range, shooters_among
from systems.ai.simple import simple_plan
from systems.creature import Creature
from systems.movement.speed import movement_left, speed_of
from systems.space import least_gap, squares_near, standing_on

A_DUCK = 2  # squares: there and back leaves a move to spare


def _blades_near(actor: Creature, foes: list[Creature]) -> list[Creature]:
    return [foe for foe in foes if could_be_upon(foe, actor) and not prefers_range(foe)]


def keep_away(actor: Creature, foes: list[Creature], tactics: TacticsCard) -> Plan | None:
    """A shooter backs away from blades. Under fire alone it ducks."""
    if blades := _blades_near(actor, foes):
        return None if actor.turn.moved else back_away(actor, foes, blades)
    return _duck(actor, foes) if tactics.wily else None


def _duck(actor: Creature, foes: list[Creature]) -> Plan | None:
    """From sight, or else flat on the ground, which spoils no aim."""
    shooters = [] if "prone" in actor.health.conditions else shooters_among(foes)
    if not shooters or not any(shooter.view() & actor.mask for shooter in shooters):
        return None
    lie_flat = None if actor.has.immune_prone else Plan(1, GoProne(), "lie_flat")
    return take_cover(actor, foes, shooters, A_DUCK) or lie_flat


def keep_out_of_it(actor: Creature, foes: list[Creature]) -> Plan | None:
    """It backs away, ducks or, if it is cornered, strikes after all."""
    if not actor.turn.moved and (plan := back_away(actor, foes, foes)):
        return plan
    if standing_on(actor.beside, foes):
        return simple_plan(actor, foes, False)
    return None if _blades_near(actor, foes) else _duck(actor, foes)


def back_away(actor: Creature, foes: list[Creature], feared: list[Creature]) -> Plan | None:
    if not (budget := movement_left(actor, keeping_action=True)):
        return None
    footwork = Footwork(actor, foes, budget)
    step = footwork.step_to(square) if (square := _farther_from(actor, feared, footwork)) else None
    return Plan(1, step, "keep_away") if step else None


def _farther_from(actor: Creature, foes: list[Creature], footwork: Footwork) -> Square | None:
    """A square that is farther from them all than the creature is now, and from which it can still see one."""
    gap, in_sight = least_gap(actor, foes), 0
    for foe in foes:
        in_sight |= foe.view()
    out_of_reach = max(map(speed_of, foes)) + 3
    for radius in range(min(gap + footwork.budget, out_of_reach), gap, -1):
        if square := footwork.nearest(
            in_sight & ~actor.board.anchors_touching(squares_near(foes, radius - 1), actor.span)
        ):
            return square
    return None
