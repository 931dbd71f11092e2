"""The tables of resting, crafting and advancement."""

from content.schema.basics import Coins, Count, Craft, CreatureType, Glow, ItemId, Points, Spec


class RestTable(Spec):
    food: tuple[ItemId, ...]  # in the order eaten
    feed: tuple[ItemId, ...]
    campfire: Glow
    lore_book: ItemId
    part: ItemId
    parts: dict[CreatureType, str]  # the variant that each type of corpse yields
    tools: dict[Craft, ItemId]
    gem: ItemId
    item_uses: dict[str, tuple[ItemId, ...]]  # by a tag of the test


class Threshold(Spec):
    txp: Coins
    most_uses: Count


class AdvancementTable(Spec):
    bonuses: tuple[Threshold, ...]
    raises: tuple[Coins, ...]
    then_every: Points
    favorites: dict[str, tuple[str, ...]]  # the trait trees that go with each expertise


TABLES = {"rest": RestTable, "advancement": AdvancementTable}
