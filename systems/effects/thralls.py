"""Taking over a foe. It changes sides for its own turns only, so no fight is won by borrowing the last foe."""

from components.base import Resolution
from components.lasting import LastingEffect
from components.thralls import Thrall
from content.vocabulary.core_steps import Call
from systems.combat.counters import offer_counter
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.registry import call
from systems.movement.forced import teleport
from systems.space import distance, nearest_free


@call("serve")
def _serve(_: Call, context: Context, targets: list[Creature]) -> None:
    thrall, world = context.actor, context.actor.world
    master = world.handles.get(world.get(context.source.lasting, LastingEffect).maker)
    if master and master.conscious and not master.allegiance.gone and not world.find(thrall.id, Thrall):
        own, masters = thrall.allegiance, master.allegiance
        world.add(thrall.id, Thrall(own.side, own.group, own.played))
        own.side, own.group, own.played = masters.side, masters.group, masters.played
        world.regroup()


@call("stop_serving")
def _stop_serving(_: Call, context: Context, targets: list[Creature]) -> None:
    thrall, own = context.actor, context.actor.allegiance
    if was := thrall.world.find(thrall.id, Thrall):
        own.side, own.group, own.played = was.side, was.group, was.played
        thrall.world.remove(thrall.id, Thrall)
        thrall.world.regroup()


@call("draw_wrath")
def _draw_wrath(_: Call, context: Context, foes: list[Creature]) -> Resolution[None]:
    bearer = context.actor
    for foe in foes:
        if distance(foe, bearer) > 1 and (square := nearest_free(foe, bearer.square)):
            yield from teleport(foe, square)
        if context.roll:
            yield from offer_counter(foe, bearer, context.roll)
