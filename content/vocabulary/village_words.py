"""The words of the village: for boons, connections and the Reputation tree."""

from content.schema.effects import Check
from content.vocabulary.words import declare


class AtHome(Check):
    """The party is (or is not) in its own village."""

    at_home: bool


declare(
    "modifiers",
    pet_rest_wounds="Wounds that a rest heals in a pet of mine.",
    stock_merchants="Merchants whose stock I may ask after.",
    stock_levels="Levels by which those merchants' stock is better for me.",
    discount_merchants="Merchants who may give me a discount.",
    discount="Percent off at those merchants.",
    crafting_merchants="Artisans who may favor me.",
    artisan_rolls="Rolls a day that those artisans add to my commissions.",
    artisan_head_start="Percent of its goal at which they start my commission.",
    artisan_levels="Levels by which they work better for me.",
)

declare(
    "triggers",
    leaving_home="I am leaving my village.",
    came_home="I am back in my village; the amount is the delves made while away.",
)

declare(
    "flags",
    sixth_free="Five of a consumable from a merchant who gives me a discount bring a sixth.",
    finds_materials="An artisan who favors me may have the materials for my commission.",
    borrows="Can take a loan at home.",
    trades_parts="Can trade five monster parts for one of another type at home.",
    knows_an_expert="Can have magic items identified at home.",
    knows_a_scholar="Can have a question researched at home.",
)

declare(
    "variables",
    prosperity="The Prosperity of the bearer's village.",
    half_prosperity="Half of that, and at least 1.",
    crypt_level="The level at which boons work.",
)

declare(
    "calls",
    wager="Wins or loses the amount in coins, on an even chance.",
    aid_more="Adds the amount to the assist just given.",
    add_d6s="Adds the amount in d6s to the amount in question.",
    bond="Makes a pet of the animal that trails the bearer.",
)
