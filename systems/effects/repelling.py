"""Being repelled: a creature keeps its distance from another, and leaves alone those who shelter near that one."""

from collections.abc import Iterator

from components.commands import Move
from components.lasting import LastingEffect
from content.vocabulary.core_steps import Call
from systems.ai.approach import Range
from systems.ai.plans import Plan, habit
from systems.ai.simple import DONE, simple_plan
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import adjusted
from systems.effects.registry import call
from systems.effects.uses import add_to_tally, tally
from systems.movement.speed import movement_left
from systems.space import distance

ABOVE_ALL = 100  # in points of damage


@call("bear_a_grudge")
def _bear_a_grudge(word: Call, context: Context, victims: list[Creature]) -> None:
    if context.other:
        for victim in victims:
            add_to_tally(victim, f"hurt by {context.other.id}", 1, "fight")


def _shunned_by(actor: Creature) -> Creature | None:
    world = actor.world
    lasting = world.find(actor.hooks["keeps_off"][0].source.lasting, LastingEffect)
    maker = world.handles.get(lasting.maker) if lasting else None
    return maker if maker and maker.conscious else None


def _too_near(actor: Creature, shunned: Creature, radius: int) -> int:
    return actor.board.anchors_touching(shunned.around(radius - 1), actor.span)


def _back_off(actor: Creature, shunned: Creature, foes: list[Creature], berth: int) -> Move | None:
    """To its proper distance, or as near to that as it can get."""
    ground = Range(actor, foes, movement_left(actor))
    for radius in range(berth, distance(actor, shunned), -1):
        if square := ground.nearest(~_too_near(actor, shunned, radius)):
            return ground.move_to(square)
    return None


@habit("keeps_off")
def _keep_off(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """It goes only for those who have hurt it, or who stand farther off than it must."""
    if (shunned := _shunned_by(actor)) is None:
        return
    berth = adjusted("keeps_off", actor, 0)
    if distance(actor, shunned) < berth and (move := _back_off(actor, shunned, foes, berth)):
        yield Plan(ABOVE_ALL, move, "keep_away")
        return
    fair_game = [foe for foe in foes if distance(foe, shunned) > berth or tally(actor, f"hurt by {foe.id}")]
    plan = simple_plan(actor, fair_game, moves=True) if fair_game else DONE
    if isinstance(plan.command, Move):
        forbidden, path = _too_near(actor, shunned, berth), plan.command.path
        if actor.board.mask_of(path) & forbidden:
            plan = _skirt(actor, fair_game, foes, forbidden) or simple_plan(actor, fair_game, moves=False)
    yield Plan(ABOVE_ALL, plan.command, plan.reason)


def _skirt(actor: Creature, fair_game: list[Creature], foes: list[Creature], forbidden: int) -> Plan | None:
    """As near to its quarry as it can get without crossing forbidden ground."""
    ground = Range(actor, foes, movement_left(actor, keeping_action=True), ~forbidden)
    quarry = min(fair_game, key=lambda foe: distance(actor, foe))
    for radius in range(1, distance(actor, quarry)):
        if (square := ground.nearest(_too_near(actor, quarry, radius + 1))) and (move := ground.move_to(square)):
            return Plan(1, move, "close_in")
    return None
