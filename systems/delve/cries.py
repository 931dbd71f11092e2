"""Feigning distress, which every monster likes to hear."""

from collections.abc import Iterable

from components.base import Resolution
from components.delve_commands import CryOut
from components.delve_events import CriedOut
from systems.awareness import LOUD, earshot, make_noise
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.delve.lures import falls_for_a_noise, is_a_monster, one_to_draw, weigh_the_bait
from systems.delve.packs import living, packs_on
from systems.delve.party import members
from systems.effects.hooks import has_flag
from systems.perception import observes


@governs(CryOut)
class CryOutRule(Rule[CryOut]):
    """It takes no time, so that the party can get clear of the spot. Whoever can see the party is not taken in."""

    phases = ("explore",)

    def offers(self, actor: Creature) -> Iterable[CryOut]:
        return [CryOut()]

    def refusal(self, actor: Creature, command: CryOut) -> str | None:
        return "cannot_speak" if has_flag(actor, "mute") else None

    def perform(self, actor: Creature, command: CryOut) -> Resolution[None]:
        world, level, square = actor.world, actor.position.level, actor.square
        world.emit(CriedOut(actor.id))
        yield from make_noise(world, level, square, maker=actor)
        heard_in = earshot(world, level, square, LOUD)
        for pack in packs_on(world, level):
            hearer = one_to_draw(world, pack, level, heard_in)
            if not hearer or not is_a_monster(hearer) or has_flag(hearer, "deaf") or pack.errand in ("hunt", "siege"):
                continue
            watching = any(observes(each, member) for each in living(world, pack) for member in members(world))
            if not watching and falls_for_a_noise(world, pack):
                yield from weigh_the_bait(hearer, pack, "like", square)
