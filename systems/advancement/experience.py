"""Earning XP, and what a total of it is due."""

from collections.abc import Iterable, Sequence

from components.advancement import Experience, GainedXp
from components.base import Entity
from content.library import Library
from content.schema.rest import AdvancementTable
from systems.creature import Creature
from systems.inventory.items import card_of, worth_of
from systems.world import World


def advancement_table(library: Library) -> AdvancementTable:
    return library.table("advancement", AdvancementTable)


def experience_of(crow: Creature) -> Experience:
    """A blank record if it has none; `record_of` gives one to write in."""
    return crow.world.find(crow.id, Experience) or Experience()


def record_of(crow: Creature) -> Experience:
    crow.world.add(crow.id, record := experience_of(crow))
    return record


def gain_xp(crow: Creature, xp: int) -> None:
    """It can be spent after the next rest."""
    if xp > 0:
        record = record_of(crow)
        record.txp += xp
        record.unsettled += xp
        crow.world.emit(GainedXp(crow.id, xp, record.txp))


def xp_of(world: World, item: Entity) -> int:
    """Only what was found earns XP: nothing issued, bought, crafted, given, or claimed before."""
    return card_of(world, item).xp or worth_of(world, item) if world.items[item].origin == "found" else 0


def claim_loot(world: World, items: Iterable[Entity], crows: Sequence[Creature], coins: int = 0) -> int:
    """Shares the XP of these items, and of coins found and since pocketed, among the crows. Returns the whole."""
    total = coins
    for item in items:
        if xp := xp_of(world, item):
            total += xp
            world.items[item].origin = "claimed"
    for crow in crows:
        gain_xp(crow, total // len(crows))
    return total


def spendable_xp(crow: Creature) -> int:
    record = experience_of(crow)
    return record.txp - record.unsettled - record.spent


def _reached(thresholds: Sequence[int], then_every: int, txp: int) -> int:
    return sum(txp >= each for each in thresholds) + max(txp - thresholds[-1], 0) // then_every


def bonuses_earned(library: Library, txp: int) -> int:
    table = advancement_table(library)
    return _reached([each.txp for each in table.bonuses], table.then_every, txp)


def bonuses_due(crow: Creature) -> int:
    record = experience_of(crow)
    return bonuses_earned(crow.world.library, record.txp - record.unsettled) - record.bonuses


def raises_due(crow: Creature) -> int:
    record, table = experience_of(crow), advancement_table(crow.world.library)
    return _reached(table.raises, table.then_every, record.txp - record.unsettled) - record.raises


def most_uses(crow: Creature) -> int:
    """The cap on one expertise, for the next bonus that the crow takes."""
    bonuses = advancement_table(crow.world.library).bonuses
    return bonuses[min(experience_of(crow).bonuses, len(bonuses) - 1)].most_uses
