"""The chaos roll, and the backlash that takes a spell's place."""

from components.base import Resolution
from components.magic import Backlashed
from components.rolls import Odds, Roll
from content.schema.magic import Backlash, BacklashTable
from content.vocabulary.core_steps import Lasting
from systems.awareness import reveal
from systems.dice import roll
from systems.effects.context import Context
from systems.effects.hooks import adjust, granted, has_flag
from systems.effects.registry import passes, run_steps
from systems.lasting import lasting_named
from systems.loadout import Source
from systems.magic.spells import rank_of
from systems.tables import MOST_REROLLS, row_for

CHAOS_ON = 1
_TAGS = frozenset({"magic", "backlash"})


def goes_wrong(casting: Context, result: Roll) -> Resolution[bool]:
    """A doom always does. Any other tier 1 does on a 1 on a d6."""
    if result.tier > 1:
        return False
    if result.doom or granted("fumbles_spells", casting):
        return True
    if granted("no_chaos", casting):
        return False
    return (yield from roll(casting.actor.world, 1, 6, "chaos", casting.actor.id)) == CHAOS_ON


def backlash_chance(casting: Context, chances: Odds) -> float:
    on_a_failure = 1 if granted("fumbles_spells", casting) else 0 if granted("no_chaos", casting) else 1 / 6
    return chances.doom + (chances.t1 - chances.doom) * on_a_failure


def suffer_backlash(casting: Context) -> Resolution[Backlash | None]:
    """d100 plus the rank. A row that cannot apply, or whose effect the caster has already, is rolled again."""
    caster, world = casting.actor, casting.actor.world
    rows = world.library.table("backlashes", BacklashTable).rows
    bonus = adjust("backlash", casting, rank_of(casting))
    other = casting.target if casting.target and casting.target.body.type != "object" else caster
    for _ in range(MOST_REROLLS):
        total = bonus + (yield from roll(world, 1, 100, "backlash", caster.id))
        row = row_for(total, rows)
        context = Context(caster, caster, _TAGS, other=other, source=Source(row.name), impersonal=True)
        if passes(row.if_, context) and not _is_a_repeat(row, context):
            world.emit(Backlashed(caster.id, total, row.name, row.text))
            yield from run_steps(row.do, context)
            if has_flag(caster, "conspicuous"):
                for each in caster.allies if has_flag(caster, "announced") else [caster]:
                    reveal(each)
            return row
    return None


def _is_a_repeat(row: Backlash, context: Context) -> bool:
    return any(
        isinstance(each, Lasting) and each.again != "stack" and lasting_named(context.actor, each.lasting)
        for each in row.do
    )
