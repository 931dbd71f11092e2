"""The hooks, flags and tags of resting and crafting."""

from content.vocabulary.words import declare

declare(
    "modifiers",
    food_needed="Rations, or feed, that I need for a rest. With 0, I never starve either.",
    rest_wounds="Wounds that a rest heals in me.",
    meal_wounds="On a ration: the extra wounds that a rest heals in whoever eats it.",
    repairs="Pieces that I mend in one Repair Armor activity.",
    books_read="Lore books that I read in one activity.",
    craft_rolls="Rolls that I make in one Craft Equipment activity.",
    craft_points="Points that my crafting roll adds.",
    craft_materials="Percent of a recipe's materials that I use; the amount is its goal.",
    craft_copies="Items that I make from one set of materials.",
)

declare(
    "triggers",
    rest_finished="I have had the benefits of a rest.",
    tending="I tend the target; the amount is the extra wounds that it will heal.",
    harvesting="I harvest the target; the amount is the number of parts.",
    project_begun="I start to craft something; the amount is the points that it starts with.",
    crafted="I have made the item.",
    day_start="A day dawns.",
)

declare(
    "flags",
    cannot_rest="Gains nothing from a rest.",
    eats_by_halves="One ration lasts two rests.",
    reads_aloud="One other human gains from a lore book that I read.",
    shares_plans="Every human who rests with me gains from my Prepare for Task.",
    has_tools="Needs no tools for this crafting.",
    smiths_enchantments="Lays this enchantment with Blacksmithing and a smith's tools.",
)

declare(
    "tags",
    crafting="A crafting roll.",
    identify="A test to work out an unknown item.",
    at_dusk="A rest activity that takes effect as the rest starts.",
    rest="The Stamina that a rest restores.",
    dungeon="A rest in a dungeon.",
    wild="A rest outdoors.",
    town="A rest in a village.",
)
