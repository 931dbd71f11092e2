"""The steps of the core rules. Each happens to the targets, unless `to` says otherwise."""

from typing import Literal

from content.schema.amount import ONE, ZERO, Amount
from content.schema.basics import (
    NO_NAMES,
    CallName,
    Condition,
    Count,
    Expertise,
    Gear,
    Glow,
    Period,
    Squares,
    Stat,
    Tags,
    Until,
)
from content.schema.effects import ALWAYS, Ability, AttackSpec, Checks, Effect, Steps, Verb


class Damage(Verb):
    """Deals damage, rolled once for all targets."""

    damage: Amount
    piercing: bool = False


class Wound(Verb):
    """Gives wounds directly."""

    wound: Amount


class Heal(Verb):
    """Restores Stamina."""

    heal: Amount


class Mend(Verb):
    """Removes wounds."""

    mend: Amount


class Kill(Verb):
    """Kills outright."""

    kill: Literal[True]


class Inflict(Verb):
    """Gives a condition."""

    inflict: Condition


class Cure(Verb):
    """Ends one of these conditions; the sufferer picks."""

    cure: tuple[Condition, ...]


class Grab(Verb):
    """Grabs, holding at most this many at once (0: any number). From a zone, the zone holds."""

    grab: Count


class Push(Verb):
    """Forces straight away. If `vertical`, or at a flier, the line may also slope up or down."""

    push: Amount
    vertical: bool = False


class Slide(Verb):
    """Forces any way that the bearer likes."""

    slide: Amount
    vertical: bool = False


class Teleport(Verb):
    """Teleports up to so far, to a square that the bearer picks."""

    teleport: Amount


class Stride(Verb):
    """Lets the creature move up to so far, provoking nothing."""

    stride: Amount


class Test(Verb):
    """The bearer rolls with the best of these characteristics, and that tier's steps follow."""

    test: Stat | tuple[Stat, ...]
    expertise: tuple[Expertise, ...] = ()
    tags: Tags = NO_NAMES
    t1: Steps = ()
    t2: Steps = ()
    t3: Steps = ()


class Resist(Verb):
    """Each target makes a resistance roll, and suffers that tier's steps."""

    resist: Stat
    t1: Steps = ()
    t2: Steps = ()
    t3: Steps = ()


class Lasting(Verb):
    """Gives a named effect that stays. It ends at `until`, after `rounds`, or when its usage `dice` run out."""

    lasting: str
    text: str = ""
    until: Until = "ever"
    rounds: Amount = ZERO
    dice: Count = 0
    again: Literal["refresh", "refresh_own", "stack"] = "refresh"  # when it has one already; `own` is the same giver's
    value: Amount = ZERO  # worked out now, for the effects to read as `value`
    ad: Amount = ZERO
    light: Glow | None = None
    harmful: bool = False
    effects: tuple[Effect, ...] = ()
    abilities: tuple[Ability, ...] = ()
    attacks: tuple[AttackSpec, ...] = ()
    ending: Steps = ()


class End(Verb):
    """Ends the lasting effect of this name."""

    end: str


class Zone(Verb):
    """Lays a named zone over the area. Its effects trigger for those inside it."""

    zone: str
    icon: str = ""
    until: Until = "ever"
    rounds: Amount = ZERO
    dice: Count = 0
    difficult: bool = False
    conceals: Literal["none", "light", "heavy"] = "none"
    light: Glow | None = None
    stamina: Count = 0  # above 0, it can be attacked and destroyed
    once: bool = False  # triggers for the first creature only
    value: Amount = ZERO
    effects: tuple[Effect, ...] = ()
    ending: Steps = ()  # not if it is destroyed
    burns: Steps = ()  # what follows if it is ignited


class Around(Verb):
    """Runs steps on the creatures within so many squares of the recipient."""

    around: Squares
    do: Steps
    affects: Literal["all", "others", "enemies", "allies"] = "others"  # others: all but the one at the centre
    if_: Checks = ALWAYS
    pick: Count = 0  # the bearer picks up to this many; 0 takes them all


class OnlyIf(Verb):
    """Branches, for each target."""

    only_if: Checks
    do: Steps = ()
    else_: Steps = ()


class Choose(Verb):
    """The bearer picks one of these named lists of steps."""

    choose: dict[str, Steps]


class Roll(Verb):
    """Works out an amount, which the following steps read as `amount`."""

    roll: Amount
    do: Steps


class Change(Verb):
    """Changes the amount in question: adds, then multiplies."""

    change: Amount
    times: float = 1


class Improve(Verb):
    """Raises the tier of a roll that is not a doom."""

    improve: int


class Cancel(Verb):
    """Stops what is in question, where the hook allows."""

    cancel: Literal[True]


class Tally(Verb):
    """Adds to a named count on the creature, or sets it."""

    tally: str
    add: Amount = ONE
    reset: bool = False
    per: Period = "ever"


class Mark(Verb):
    """Stamps a named number on the item that bears this card, or else on the item in use. 0 rubs it out."""

    mark: str
    value: Amount = ONE
    worth: Amount = ZERO  # to the AI, in points of damage, if above 0


class Give(Verb):
    """Makes items; what does not fit falls to the floor."""

    give: Gear
    count: Amount = ONE
    until: Until = "ever"


class Destroy(Verb):
    """Destroys an item: the one that bears this card, or the one in use."""

    destroy: Literal["this", "used"]


class Noise(Verb):
    """Wakes and alerts within so many squares. A long noise also draws an encounter check."""

    noise: Amount
    long: bool = False


class Call(Verb):
    """Runs a named function of `systems.effects`, for a rule that no other card shares."""

    call: CallName
    amount: Amount = ZERO
    worth: float = 0  # to the AI, in points of damage
