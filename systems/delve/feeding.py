"""A pack that has made a kill worth eating lets the rest run."""

from collections.abc import Iterator

from components.base import Resolution
from components.commands import EndTurn
from components.creature import MEDIUM, PARTY
from components.delve import Delve
from content.schema.basics import NOT_MONSTERS, Names
from content.schema.effects import Effect
from content.vocabulary.core_steps import Lasting
from systems.ai.plans import Plan, habit
from systems.creature import Creature
from systems.death import creature_died
from systems.delve.packs import living, pack_of
from systems.effects.context import Context
from systems.lasting import begin, lasting_named
from systems.space import distance

APPETITE = Lasting("Appetite", "Lets the rest run.", "fight", effects=(Effect(grant=Names(["sated"])),))
ABOVE_THE_CHASE = 50  # in points of damage


@creature_died.connect_with(Delve)
def _make_a_meal(victim: Creature, killer: Creature | None) -> Resolution[None]:
    """The undead kill out of hatred, and humans have reasons of their own."""
    is_a_meal = victim.allegiance.side == PARTY and victim.body.type in NOT_MONSTERS
    if is_a_meal and victim.loadout.size >= MEDIUM and victim.world.fight and killer and (pack := pack_of(killer)):
        for each in living(victim.world, pack):
            if each.body.type in ("animal", "blood") and not lasting_named(each, APPETITE.lasting):
                yield from begin(each, APPETITE, Context(each))


@habit("sated")
def _let_them_run(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    chased = [foe for foe in actor.foes if not foe.allegiance.owner]
    if all(foe.awareness.fleeing for foe in chased) and all(distance(actor, foe) > actor.reach for foe in foes):
        yield Plan(ABOVE_THE_CHASE, EndTurn(), "nothing_to_do")
