"""The steps by which a hatch or a flue reaches the far end of the stairs on its square."""

from components.base import Resolution
from components.delve import Stairway
from content.schema.basics import SIZES
from content.vocabulary import delve as words
from content.vocabulary.core_steps import Call
from systems.awareness import make_noise
from systems.creature import Creature
from systems.delve.descending import go_by
from systems.delve.fixtures import named
from systems.delve.party import marching_with
from systems.delve.party_steps import fumble
from systems.delve.stairways import stairs_under
from systems.effects.context import Context
from systems.effects.registry import call, run_steps, step
from systems.inventory.carrying import lay


def _stairs(context: Context) -> Stairway | None:
    return next((stairs_under(context.actor.world, each) for each in named(context, "")), None)


@step(words.Through)
def _through(word: words.Through, context: Context, _: list[Creature]) -> Resolution[None]:
    party = [each for each in marching_with(context.actor) if each.loadout.size <= SIZES.index(word.max_size)]
    if party and (stairs := _stairs(context)):
        yield from go_by(stairs, party)
    with context.aiming_at(party):
        yield from run_steps(word.through, context)


@call("drop_through")
def _drop_through(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    if (item := (yield from fumble(context.actor))) and (stairs := _stairs(context)):
        lay(context.actor.world, item, stairs.to_level, stairs.to)


@call("wake_beyond")
def _wake_beyond(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    actor, stairs = context.actor, _stairs(context)
    level, square = (stairs.to_level, stairs.to) if stairs else (actor.position.level, context.at or actor.square)
    return make_noise(actor.world, level, square)
