"""The words of spells, their traits and their backlashes."""

from typing import Literal

from content.schema.amount import ONE, ZERO, Amount
from content.schema.basics import Count, CreatureId, Flags, Glow, Squares, Until
from content.schema.effects import ALWAYS, Check, Checks, Effect, Steps, Verb
from content.vocabulary.words import declare


class Cast(Verb):
    """Rolls a casting. These steps follow, with `by_tier` as `amount` (null skips them), and then that tier's own."""

    cast: Steps
    by_tier: tuple[int | None, int | None, int | None] = (0, 0, 0)
    t1: Steps = ()
    t2: Steps = ()
    t3: Steps = ()
    worth: float = 0  # to the AI, for each target, on top of what the steps are worth


class Narrow(Verb):
    """Runs steps on no more than so many of the targets that pass the checks; the bearer picks."""

    narrow: Amount
    do: Steps
    if_: Checks = ALWAYS


class TimesOver(Verb):
    """Runs steps so many times."""

    times_over: Amount
    do: Steps


class Aura(Verb):
    """Runs steps on the area within so many squares of the bearer. A zone that they lay goes where the bearer goes."""

    aura: Squares
    do: Steps
    affects: Literal["all", "others", "enemies", "allies"] = "others"
    follows: bool = True


class Summon(Verb):
    """Brings creatures: one of these kinds or, with none listed, an animal of up to `power`. `then` runs on them."""

    summon: tuple[CreatureId, ...]
    power: Amount = ZERO
    count: Amount = ONE
    side: Literal["mine", "hostile", "neutral"] = "mine"
    within: Squares = 1
    dice: Count = 0
    until: Until = "ever"
    then: Steps = ()


class Shapeshift(Verb):
    """Becomes an animal of up to `power`, or copies `looks` and size, or `build`: speed and Stamina too."""

    shapeshift: Literal["animal", "looks", "build"]
    power: Amount = ZERO
    dice: Count = 1
    effects: tuple[Effect, ...] = ()


class Conjure(Verb):
    """Makes a piece of mundane gear worth up to so many coins, for a time."""

    conjure: Amount
    dice: Count = 0
    until: Until = "ever"


class Shine(Verb):
    """The items aimed at give light, for a time."""

    shine: Glow
    dice: Count = 0
    until: Until = "ever"


class SendItem(Verb):
    """Teleports each item aimed at up to so far, to a square or into a friend's free hand."""

    send_item: Amount


class Pin(Verb):
    """Fixes the items aimed at, or else a shut door at hand, against anyone of less than this Strength."""

    pin: Amount
    dice: Count = 1


class Drench(Verb):
    """Drops so many gallons on a square; 5 also splash those around it. It soaks creatures and puts out fires."""

    drench: Amount


class Clamor(Verb):
    """A sound that carries so many squares from the square aimed at, and draws those who hear it."""

    clamor: Amount
    dice: Count = 1


class Phantasm(Verb):
    """An image of this size, from tiny at 0, which foes go for when it is nearer than anything real."""

    phantasm: Amount
    dice: Count = 1


class Snatch(Verb):
    """Runs steps on one of the bearer's stacks of items, drawn at random."""

    snatch: Steps


class Granted(Check):
    """The bearer has one of these flags."""

    granted: Flags


class Thing(Check):
    """The item is tiny, is damaged, or is worn on the head."""

    thing: Literal["tiny", "damaged", "headgear"]


declare(
    "modifiers",
    backlash="My d100 on the backlash table, to which the rank is added.",
    form_power="The greatest power of an animal that I become.",
    summon_power="The greatest power of a creature that I summon.",
    image_size="The size of my images, in steps.",
    glow="Squares of bright light in my Free Light.",
)

declare(
    "triggers",
    casting="I am about to roll a casting. Its tags are the discipline's, not `spell`.",
    nearby_casting="Another is about to roll a casting.",
    cast="My spell has resolved, at any tier, with no backlash. Its tags are the discipline's, not `spell`.",
    casting_over="My casting is over, whatever came of it.",
    summoned="I have summoned the target.",
    image_broken="The target has broken an image of mine.",
    glowing="My Free Light is about to shine; `{cancel: true}` stops it.",
    drenched="Water has been dropped on me.",
)

declare(
    "flags",
    no_chaos="A casting of tier 1 needs no chaos roll.",
    fumbles_spells="A casting of tier 1 is a doom.",
    summons_beasts="Can summon an animal in place of an object.",
    commands_afar="Commands the target at any distance, seen or not.",
    teleports_foes="Can teleport a foe in place of an object.",
    fades="Can vanish in place of glowing.",
    lends_invisibility="Can make another vanish in its place.",
    slams="May drive a creature straight back in place of sliding it.",
    stone_morphs="A stone that I make can become a weapon.",
    stone_moves="A stone that I make can give swimming or climbing.",
    lends_spells="Has an item that holds spellbooks.",
    needs_a_hand="Has an ability tagged `helpable`.",
    antlered="Can wear nothing on the head that has not been altered.",
)

declare(
    "tags",
    casting="The roll of a spell that is not an attack, or what follows from it.",
    damaging="Of a casting: the spell deals damage.",
    area="Of a casting: the spell covers an area.",
    backlash="Caused by a backlash.",
    helpable="An ability that a friend beside its bearer can use for it.",
)

declare(
    "states",
    on_the_map="Stands on a map.",
    can_pay_a_butcher="Is in a village, and the party has 100 gc.",
    can_pay_a_smith="Is in a village, and the party has 50 gc.",
    in_gloom="Stands where there is no bright light.",
    wet="Stands in water, or has been drenched.",
    by_a_shut_door="Is beside a shut door.",
    summoned="Is here by a spell of the bearer's.",
    retrainable="Has one expertise and lacks another.",
    marked_by_me="Has a lasting effect that this card of the bearer's gave it.",
    seen_by_my_summons="Is seen by a creature that the bearer has summoned.",
    against_a_thing="Was stopped by a wall or an object, not by a creature.",
    within_my_healing="Could be healed now by a spell that the bearer holds.",
    near_a_blessing="Is blessed, or has a blessed ally within 5 squares.",
    stone_maker="Has with it a stone that it made.",
)

declare("variables", rank="The rank of the spell being cast.")

declare(
    "calls",
    begin_casting="Fires `casting` for a spell attack.",
    risk_backlash="Makes the chaos roll for a spell attack, which a backlash replaces.",
    end_casting="Fires `cast` for a spell attack.",
    make_room="Moves a creature whose size has changed to the nearest square that holds it.",
    regain_own_shape="In place of dying, returns to the shape and wounds that the bearer had.",
    mend_item="Makes the items aimed at whole.",
    respond="Casts a healing spell on the target.",
    spare_allies="Takes up to the amount of the bearer's allies out of the targets.",
    spend_blessing="Ends the blessing of the bearer, or of an ally within 5 squares.",
    shed_glow="The bearer, or a friend at hand, glows for the dungeon turn.",
    pick_who_vanishes="Makes the bearer the target or, if it can lend invisibility, a creature within 5 squares.",
    void_pocket="Destroys what is in this card's belt slot.",
    make_stone="Makes the bearer's one alteration stone.",
    morph_stone="Changes the stone's shape.",
    feed_stone="The bearer's stone absorbs the books aimed at.",
    absorb_book="The bearer absorbs the book aimed at, and loses any absorbed before.",
    lose_absorbed="Destroys the books that the bearer has absorbed.",
    pick_a_hand="Draws the hand that the next step takes.",
    devour_rations="Destroys the amount of the nearest rations.",
    gale="Blows the targets the amount in squares, all in one random direction.",
    blink="Teleports the amount in squares, in a random direction.",
    swallow_items="The target holds the items drawn until it dies.",
    pass_items="The items drawn go to a random creature within the amount in squares.",
    dust_items="The items drawn are feather dusters for the dungeon turn.",
    exile_items="The items drawn are gone.",
    sprout_tentacles="Gives the amount in wounds that only cutting removes.",
    cut_tentacle="Removes one such wound.",
    get_help="Outside rounds, whoever can use this effect's `helpable` ability does.",
    lose_turn="Gives up the turn.",
    melt_wealth="Destroys the amount in hundreds of coins, or one treasure.",
    feed_swarm="Destroys the items aimed at, and adds their pounds of flesh to the count `flesh`.",
    spend_coins="Pays the amount: in a village from the party's money, and elsewhere from the bearer's.",
    shed_headgear="Takes off whatever is worn on the head.",
    scramble_training="Moves the uses of one random expertise to another.",
    graft_weapon="Binds a random one-handed weapon to the bearer, and makes it the item in use.",
    drain_stamina="Sets Stamina to 0.",
    damn="Takes the creature away, with all that it has.",
)
