"""The words of the weapon, armor, Thievery and Leverage trees, and of enchantments."""

from typing import Literal

from content.schema.amount import Amount
from content.schema.basics import Glow, Tags, TraitId
from content.schema.effects import Check, Checks, Steps, Verb
from content.vocabulary.words import declare


class Interpose(Verb):
    """The AD of a wielded item that passes these checks takes the damage in question first."""

    interpose: Checks


class UsingUp(Verb):
    """Runs steps with a held item that passes these checks as the item in use, and then destroys it."""

    using_up: Checks
    do: Steps


class Magically(Verb):
    """Runs steps as magic of their own, and not as part of the attack or blow that set them off."""

    magically: Steps


class Naming(Verb):
    """Runs steps with the target as `amount`. A lasting effect with that `value` knows it as `named`."""

    naming: Steps
    apart: bool = False  # the bearer's effect for one target does not replace that for another


class Strain(Verb):
    """Rolls one usage die for a power of the item. If it is lost, this mark is stamped and `do` follows."""

    strain: str
    do: Steps = ()


class Blaze(Verb):
    """The item gives this light. With `{}` it goes out."""

    blaze: Glow


class Float(Verb):
    """The item leaves the hand, and the target wields it without one; or it comes back to hand."""

    float_: bool


class Nock(Verb):
    """Spends one more piece of ammunition for each target, plus this amount."""

    nock: Amount


class Holds(Check):
    """The bearer wields an item that passes these checks. Outside rounds, any that it carries will do."""

    holds: Checks


class Ablaze(Check):
    """The item is giving light (or is not)."""

    ablaze: bool


class Paired(Check):
    """The bearer wields two items with these tags."""

    paired: Tags


class Poised(Check):
    """The bearer has its action left, and a foe in range of an attack with these tags."""

    poised: Tags


class Into(Check):
    """What stopped a forced move. A wall is an object."""

    into: Literal["creature", "object"]


class AnyTarget(Check):
    """One of the targets passes these checks."""

    any_target: Checks


class Lacks(Check):
    """The bearer does not have this trait."""

    lacks: TraitId


declare("modifiers", throw_range="How far a melee weapon can be thrown; from 0 if it cannot.")

declare("triggers", resisting="I am about to make a resistance roll; the targets are all who make it.")

declare(
    "flags",
    mind_linked="Assists with Mind, at any distance, another who has this flag.",
    swings_anything="An improvised weapon has the figures of the bashing weapon that it is most like.",
    bashes_with_anything="An improvised weapon is a bashing, pummeling one.",
    hand_freed="The AI fills a free hand with a shield or blade from the belt.",
    scoops="Picks an item up into any slot, and once a turn does so freely after moving.",
    serves_as_grappling_hook="The item does the work of a grappling hook.",
)

declare(
    "states",
    slain="Is dead.",
    named="Is the creature that a lasting effect was made `naming`.",
    prey="Is of the type that is the item's variant.",
    by_a_wall="Stands beside a wall or a shut door that could be cut through.",
    on_liquid="Stands on or in liquid.",
)

declare(
    "variables",
    life="The damage that would kill the bearer.",
    target_life="The damage that would kill the target.",
    ad="The AD that the bearer has left.",
    ward="The AD left on the lasting effect that this card gave the bearer.",
    pace="The bearer's speed, before being prone or dragging someone halves it.",
    shift="The squares of the bearer's Shift.",
    size_gap="How many sizes larger than the bearer the target is.",
    foes="How many foes the bearer knows of.",
    attack_range="The reach or range of the attack.",
    best_damage="The attack's tier 3 damage.",
    ammo_dice="The usage dice of all the ammunition at hand for the attack.",
    item_stack="The item's stack limit, as printed.",
    rope="The length in squares of the bearer's longest rope.",
    kit_price="The price of the cheapest mundane gear that takes part in the test, at least 1; with none, 0.",
    vials="The most empty vials that the bearer has kept of one potion.",
)

declare(
    "calls",
    throw_twin="The second weapon of a pair lands where the first will.",
    step_after="The bearer may step into a square that the target was forced from.",
    reel_in="Pulls the target 1 square nearer.",
    break_weapon="The item in use is useless until repaired.",
    counter_holder="Counters the target, with no reaction spent.",
    turn_the_point="The damage in question is no longer piercing.",
    whet="The items aimed at are whetted.",
    dull="Nothing is whetted any longer.",
    whittle_arrows="Rolls 2d6 for one usage die of plain arrows, or two on a 7 or more.",
    keep_vial="Keeps the empty vial of the potion in use.",
    decant="Turns the amount of empty vials into one potion of their kind.",
    break_kit="Destroys the cheapest mundane gear that takes part in the test.",
    double_by_luck="Doubles the amount in question, one time in so many.",
    hurl_upward="The bearer flies up the amount in squares, and falls.",
    fling="The bearer is slid the amount in squares, in a random straight line.",
    be_lured="The target may slide the bearer the amount in squares.",
    pass_through="The bearer moves up to its speed, through whatever is there.",
    come_down="The bearer falls, unless it can fly.",
    hew="Cuts a hole in a wall, door or floor beside the bearer.",
    lose_floater="The target takes the floating item if it has hands, and otherwise the item falls.",
    lose_mundane_item="Destroys one of the bearer's mundane items, at random.",
    devour_gear="Destroys what the bearer has in hand and on the belt.",
    choose_prey="A weapon with no creature type to slay is given one at random.",
    borrow_attack="The bearer makes one of the target's attacks, now or later in the turn.",
    use_borrowed_attack="The bearer makes the attack that it borrowed and put off.",
    store_spell="The armor holds one casting of the book aimed at, in place of any other.",
    forget_spell="A stored spell is lost if its armor is no longer carried.",
    loose_spell="The armor's stored spell is cast at random.",
    cut_links="Ends the links that the bearer has made with this card.",
    shock_links="All on the bearer's link take piercing damage: 1d10, or 2d10 if the bearer made it.",
)
