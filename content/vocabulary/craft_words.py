"""The words of the crafting, Camping and Knowledge trees."""

from typing import Literal

from content.schema.amount import Amount
from content.schema.basics import Expertise, MagicSlot, QualityId, Tags
from content.schema.effects import Check, Steps, Verb
from content.vocabulary.words import declare


class Quality(Verb):
    """Gives a quality to the item that bears this card, or else to the item in use; or takes it away."""

    quality: QualityId
    remove: bool = False


class ForTheCamp(Verb):
    """Runs steps on the bearer and everyone who rests with it."""

    for_the_camp: Steps


class RubOut(Verb):
    """Takes a mark off the items in the test, or off all that the camp has. `destroying` takes the items instead."""

    rub_out: str
    everywhere: bool = False
    destroying: bool = False


class LookUp(Verb):
    """Learns so many facts; by a lore book, only facts on its subject."""

    look_up: Amount
    secrets: bool = False
    one_subject: bool = False


class AtHand(Check):
    """The camp has an item with each of these tags."""

    at_hand: Tags


class SlotFilled(Check):
    """The bearer wears a magic item in this slot."""

    slot_filled: MagicSlot


class ShortBy(Check):
    """The roll's total is at most so far below the next tier."""

    short_by: int


class ItemIs(Check):
    """The item is used up with its usage dice, has a partner to swap with, or can feed a project."""

    item_is: Literal["perishable", "material_swappable", "magic_swappable", "fuel", "dented", "informative"]


class Memorized(Check):
    """The bearer has memorized a book on this subject."""

    memorized: Expertise


class WellRead(Check):
    """The bearer carries, or has memorized, a book on the test's subject (or has not)."""

    well_read: bool


class InRoom(Check):
    """The bearer is in this room of this site."""

    in_room: str


declare(
    "modifiers",
    inspirations="Blessings that each hearer of my song may keep for later.",
)

declare("flags", reads_monsters="Knows the Stamina, power, attacks and features of any monster in sight.")

declare(
    "states",
    delving="Is exploring a site.",
    curious="Has something left to learn of a known subject.",
    has_seen_monsters="Has met a kind of monster.",
)

declare(
    "variables",
    item_slots="The slots that the item fills, as printed.",
    kit_mark="`kit_mark:name` is the highest such mark on an item that takes part in the test.",
    worn_magic="How many magic items the bearer wears in slots.",
    inspirations="What the hook of that name comes to.",
)

declare(
    "calls",
    add_to_total="Adds the amount to the roll's total.",
    roll_again="Rolls the test again, and keeps the new dice.",
    head_start="Adds 5d10 times the amount to the amount in question.",
    spare_half="An item that would be used up is only opened, the first time.",
    gas="A potion takes effect on two creatures within 1 square.",
    single_out="One of the targets has the amount added to its resistance rolls this turn.",
    patch_up="Restores the amount of the item's AD.",
    swap_materials="The item trades materials with another.",
    swap_enchantments="The item trades enchantments with another.",
    feed_project="Destroys the item, and adds its crafting goal to a project.",
    share_meal="The humans of this rest need half the rations.",
    safer_camp="Raises this rest's encounter number by the amount.",
    lend_die="Each item has one more usage die.",
    take_back_dice="Takes back the lent dice that are left.",
    sketch_monster="The camp adds the amount to attacks on one kind of monster.",
    sketch_room="The bearer adds the amount to tests in one room.",
    improvise="Makes one piece of plain gear, for a dungeon turn.",
    memorize="The bearer has the book's expertise until it memorizes another.",
    sense_treasure="Points to the amount of the dearest treasures on this level.",
)
