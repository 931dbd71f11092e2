"""The enchantments that throw their bearer about."""

from components.base import Resolution
from content.vocabulary.core_steps import Call
from maps.grid import DIRECTIONS
from systems.creature import Creature
from systems.dice import roll_among
from systems.effects.amounts import rolled
from systems.effects.context import Context
from systems.effects.registry import call
from systems.holds import break_stretched_holds
from systems.movement.falling import fall, fall_unless_flying
from systems.movement.footing import headroom
from systems.movement.forced import shove, slide


@call("hurl_upward")
def _hurl_upward(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    flier, squares = context.actor, (yield from rolled(word.amount, context))
    at, under_the_sky = flier.position, flier.world.levels[flier.position.level].wild
    at.z += max(squares if under_the_sky else min(squares, headroom(flier)), 0)
    break_stretched_holds(flier)
    yield from fall(flier)


@call("fling")
def _fling(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    actor, squares = context.actor, (yield from rolled(word.amount, context))
    direction = yield from roll_among(actor.world, DIRECTIONS, context.source.name, actor.id)
    yield from shove(actor, direction, squares, Context(actor, impersonal=True))


@call("be_lured")
def _be_lured(word: Call, context: Context, lurers: list[Creature]) -> Resolution[None]:
    squares = yield from rolled(word.amount, context)
    for lurer in lurers:
        yield from slide(context.actor, squares, Context(lurer, context.actor, frozenset({"magic"})))


@call("come_down")
def _come_down(word: Call, context: Context, _: list[Creature]) -> Resolution[None] | None:
    return fall_unless_flying(context.actor) if context.actor.position.level >= 0 else None
