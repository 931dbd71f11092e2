"""The words of potions, poisons, traps and other gear."""

from typing import Literal

from content.schema.amount import ZERO, Amount
from content.schema.basics import Gear, Tags
from content.schema.effects import Check, Steps, Verb
from content.vocabulary.words import declare


class Coat(Verb):
    """Coats the weapon aimed at, or a bow's next shot. Its first victim suffers `do`, with this figure as `amount`."""

    coat: Amount
    do: Steps
    dice: Amount = ZERO  # with none, it dries at the end of the dungeon turn


class PartyHas(Check):
    """An item with one of these tags is at hand: the bearer's or, outside a fight, anyone's who marches with it."""

    party_has: Tags


class Ignite(Verb):
    """Each zone that `burns` ends, in the area or else under the targets, and those steps follow where it lay."""

    ignite: Literal[True]


class Leave(Verb):
    """Leaves an item on the square in question."""

    leave: Gear


class GearIs(Check):
    """The item has burned some fuel, is small and lies loose, or is the best of its kind that the bearer carries."""

    gear_is: Literal["low_on_fuel", "loose_and_small", "best_carried"]


declare(
    "states",
    flame_in_hand="Holds a burning light.",
    by_fuel="Is in or beside a zone that burns.",
    able_to_shoot="Carries a weapon that takes ammunition, and ammunition for it.",
)

declare(
    "calls",
    refuel="The items aimed at regain all their usage dice.",
    dissolve="Destroys the items aimed at.",
    wear_down="Rolls the usage dice of the item that bears this card.",
    serve="The bearer joins the side of whoever made this lasting effect, and is played by them.",
    stop_serving="The bearer goes back to its own side.",
    draw_wrath="The target teleports beside the bearer, and may counter.",
    tear_net="Deals the tier 2 damage of the bearer's best blow to the item, which has the amount in Stamina.",
)
