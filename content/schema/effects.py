"""How a card says what it does: effects that hang on hooks, abilities to use, and attacks."""

from typing import Annotated, Literal

from msgspec import Meta

from content.schema.amount import ONE, ZERO, Amount
from content.schema.basics import (
    NO_NAMES,
    Area,
    Cost,
    Count,
    Expertise,
    Flags,
    HookName,
    ItemId,
    Period,
    Points,
    Score,
    Spec,
    Squares,
    Stat,
    Tags,
)

Whom = Literal["target", "self", "other"]


class Step:
    """One thing that happens. Its first key says which: `{push: 2}`, `{damage: 1d6, to: self}`."""

    __slots__ = ()
    to: Whom


class Verb(Spec, Step, kw_only=True):
    """Subclass this in `content.vocabulary` to declare a step; the first field is its word."""

    to: Whom = "target"


class Check(Spec):
    """Subclass this in `content.vocabulary` to declare a key of `if`; the only field is its word."""


class Checks:
    """The mapping under `if`. Every check in it must pass."""

    __slots__ = ("each",)

    def __init__(self, *each: Check) -> None:
        self.each = each

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Checks) and self.each == other.each

    def __hash__(self) -> int:
        return hash(self.each)

    def __repr__(self) -> str:
        return f"Checks{self.each}"


ALWAYS = Checks()
Steps = tuple[Step, ...]


class Uses(Spec):
    count: Amount = ONE
    per: Period = "rest"
    per_turn: Count = 0  # 0: no limit within a turn


class Effect(Spec):
    """A modifier (`add`, `times`, `edge`, `bane`), a grant of flags, or a trigger (`do`)."""

    when: HookName = "always"
    if_: Checks = ALWAYS
    name: str = ""  # shown in place of the card's name
    add: Amount = ZERO
    times: Annotated[float, Meta(ge=0, le=100)] = 1
    edge: Count = 0
    bane: Count = 0
    grant: Flags = NO_NAMES
    do: Steps = ()
    may: bool = False  # the bearer is asked first
    advised: Checks = ALWAYS  # when a sensible bearer says yes
    cost: Literal["free", "reaction"] = "free"
    uses: Uses | None = None
    stowed: bool = False  # of an item or enchantment: it holds while the item is merely carried, too
    quiet: bool = False  # bookkeeping, which the log leaves out


class Aim(Spec):
    """What an ability is pointed at. A `creature` is any but the user; `ally` includes the user."""

    of: Literal["self", "creature", "ally", "enemy", "any", "object", "item", "corpse", "square"] = "self"
    range: Squares = 0
    count: Count = 1
    area: Area | None = None
    affects: Literal["all", "others", "enemies", "allies"] = "all"  # of those in the area
    if_: Checks = ALWAYS  # of each target


class Ability(Spec):
    """Something that the bearer of a card can choose to do."""

    do: Steps
    name: str = ""  # the card's name, if left out
    text: str = ""
    cost: Cost = "action"
    aim: Aim = Aim()
    if_: Checks = ALWAYS
    uses: Uses | None = None
    spends: Literal["dice", "item", "nothing"] = "dice"  # dice: the item's usage dice, if it rolls them on use
    tags: Tags = NO_NAMES
    advised: Checks = ALWAYS  # when the AI considers it
    worth: float = 0  # to the AI, in points of damage, on top of what its steps are worth


class AttackSpec(Spec):
    """An attack as printed. With `stat`, the best of them joins roll and damage; without, the figures are whole."""

    t2: Points
    t3: Points
    name: str = ""
    bonus: Score = 0
    stat: tuple[Stat, ...] = ()
    melee: Squares | None = None
    ranged: Squares | None = None
    targets: Count = 1
    area: Area | None = None
    weapon: Expertise = "unarmed"  # the weapon type or discipline, whose expertise applies
    item: ItemId | None = None  # what must be in hand; an item's own attack needs only that item
    ammo: ItemId | None = None
    spends: bool = False  # the item is used up
    cost: Literal["action", "maneuver"] = "action"
    if_: Checks = ALWAYS
    uses: Uses | None = None
    tags: Tags = NO_NAMES
    effects: tuple[Effect, ...] = ()  # riders: they apply to this attack alone


class Rules(Spec, kw_only=True):
    """What a card, or a lasting effect, gives its bearer."""

    effects: tuple[Effect, ...] = ()
    abilities: tuple[Ability, ...] = ()
    attacks: tuple[AttackSpec, ...] = ()
