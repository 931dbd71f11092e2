"""What helps one who is running: gear, and a way that keeps out of reach."""

from components.commands import Move, UseAbility, Wield
from content.vocabulary.core_steps import Lasting
from maps.grid import Square
from systems.abilities import context_for, power_refusal
from systems.ai.advancing import advance_round
from systems.ai.approach import Footwork
from systems.ai.plans import Plan
from systems.ai.spares import spares_of
from systems.combat.threat import guarded_by, threats_to
from systems.commands import refusal
from systems.creature import Creature
from systems.effects.amounts import expected
from systems.inventory.handling import hands_with
from systems.lasting import lasting_named
from systems.loadout import Power
from systems.movement.routes import scales_cliffs
from systems.movement.speed import movement_left, speed_of


def _speed_gained(actor: Creature, power: Power) -> float:
    if power.aim.of != "self" or power.ability.cost != "maneuver" or power_refusal(actor, power):
        return 0
    fresh = [step for step in power.ability.do if isinstance(step, Lasting) and not lasting_named(actor, step.lasting)]
    context = context_for(actor, power)
    return sum(expected(effect.add, context) for step in fresh for effect in step.effects if effect.when == "speed")


def quicken(actor: Creature, squares_to_go: int) -> Plan | None:
    """Only if the speed makes up, before the way out, for the maneuvers that it takes to draw and drink."""
    speed = speed_of(actor)
    means: list[tuple[int, Power, UseAbility | Wield]] = [
        (1, power, UseAbility(key)) for key, power in actor.loadout.powers.items()
    ]
    if any(actor.inventory.belt):
        means += [(2, use, Wield(hands_with(actor, item))) for item, use in spares_of(actor) if isinstance(use, Power)]
    for maneuvers, power, command in means:
        saved = squares_to_go / speed - squares_to_go / (speed + max(_speed_gained(actor, power), 0))
        if saved >= maneuvers and not refusal(actor, command):
            return Plan(9, command, "use" if maneuvers == 1 else "draw")
    return None


def round_the_blades(
    actor: Creature, foes: list[Creature], direct: Move, exits: int, squares_to_go: int
) -> Move | None:
    """Instead of a move that comes into the reach of foes. Each blow that it saves is worth a move's detour."""
    ahead = [foe for foe in foes if foe.turn.reactions and not foe.spot.around[foe.loadout.threat] & actor.mask]
    if not ahead:
        return None
    threats, way = threats_to(actor, ahead), actor.board.mask_of(direct.path)
    blows = sum(bool(actor.board.anchors_touching(squares, actor.span) & way) for _, squares in threats)
    if not blows:
        return None
    most_steps = squares_to_go + blows * speed_of(actor)
    return advance_round(actor, foes, exits, movement_left(actor), guarded_by(threats), most_steps)


def shift_clear(actor: Creature, foes: list[Creature], exits: tuple[Square, ...]) -> Plan | None:
    """Out of reach without a blow, if the one move that is then left will take it off the map."""
    board, speed, guarded = actor.board, speed_of(actor), guarded_by(threats_to(actor, foes))
    if not (guarded & actor.mask and actor.turn.maneuvers and actor.turn.actions):
        return None
    near_enough = board.contours(exits, actor.span, scales_cliffs(actor))[:speed][-1]
    footwork = Footwork(actor, foes, speed)
    square = footwork.nearest(near_enough & ~board.anchors_touching(guarded, actor.span))
    return Plan(9, step, "flee") if square and (step := footwork.step_to(square)) else None
