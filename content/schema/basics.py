"""The small terms that every card is written in."""

from collections.abc import Iterable
from typing import Annotated, Literal, dataclass_transform, get_args

from msgspec import Meta, Struct

MAX_ITEMS = 200  # on one creature


@dataclass_transform(frozen_default=True)  # type checkers do not know that msgspec's `frozen` is inherited
class Spec(
    Struct,
    frozen=True,
    forbid_unknown_fields=True,
    omit_defaults=True,
    repr_omit_defaults=True,
    rename=lambda name: name.rstrip("_"),
):
    """Anything a person writes in YAML. A trailing underscore lets a key be a Python keyword."""


class Names(tuple[str, ...]):
    """One name or a list of them."""

    __slots__ = ()


NO_NAMES = Names()


def refers_to(kind: str) -> Meta:
    """Marks a name that the loader must find among the cards or declared words of that kind."""
    return Meta(extra={"refers_to": kind})


ItemId = Annotated[str, refers_to("items")]
CreatureId = Annotated[str, refers_to("creatures")]
TraitId = Annotated[str, refers_to("traits")]
SpellId = Annotated[str, refers_to("spells")]
MaterialId = Annotated[str, refers_to("materials")]
EnchantmentId = Annotated[str, refers_to("enchantments")]
QualityId = Annotated[str, refers_to("qualities")]
HookName = Annotated[str, refers_to("hooks")]
CallName = Annotated[str, refers_to("calls")]
Flags = Annotated[Names, refers_to("flags")]
Tags = Annotated[Names, refers_to("tags")]  # declared tags, and the ids of items, spells and qualities
States = Annotated[Names, refers_to("states")]  # declared states, and the ids of creatures

MAX_SLOTS = 100

Count = Annotated[int, Meta(ge=0, le=1_000)]
Points = Annotated[int, Meta(ge=0, le=100_000)]
Coins = Annotated[int, Meta(ge=0, le=100_000_000)]
Squares = Annotated[int, Meta(ge=0, le=200)]
Score = Annotated[int, Meta(ge=-20, le=20)]

Stat = Literal["agility", "mind", "strength"]
Size = Literal["tiny", "small", "medium", "large", "huge", "holy_shit"]
Brightness = Literal["bright", "dim", "dark"]
Grade = Literal["standard", "fine", "masterwork"]
MagicSlot = Literal["head", "neck", "waist", "arms", "finger", "feet"]
Condition = Literal["blessed", "weakened", "vulnerable", "grabbed", "prone", "unconscious"]
Cost = Literal["free", "maneuver", "action", "reaction", "out_of_combat", "rest_activity"]
CreatureType = Literal["human", "animal", "angel", "blood", "demon", "elemental", "plant", "undead", "unique", "object"]
NOT_MONSTERS: tuple[CreatureType, ...] = ("human", "animal")
Discipline = Literal["alteration", "benefaction", "conjuration", "elemental", "illusion", "necromancy"]
WeaponType = Literal["bashing", "bow", "chopping", "slashing", "stabbing", "unarmed"]
Craft = Literal["alchemy", "blacksmithing", "enchanting"]
Lore = Literal["historical_lore", "magic_lore", "monster_lore", "nature_lore", "religious_lore"]
Skill = Literal[
    "athletics",
    "endurance",
    "gymnastics",
    "handle_pet",
    "lift",
    "navigate",
    "pick_lock",
    "search",
    "stealth",
    "thievery",
]
Expertise = Literal[Skill, Craft, Lore, Discipline, WeaponType]
Period = Literal["turn", "round", "fight", "dungeon_turn", "rest", "day", "cycle", "ever"]
Until = Literal[Period, "next_turn_start", "next_turn_end", "healed"]

STATS: tuple[Stat, ...] = get_args(Stat)
SIZES: tuple[Size, ...] = get_args(Size)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
EXPERTISES: tuple[Expertise, ...] = get_args(Expertise)


class Glow(Spec):
    """Bright light out to `bright` squares, then dim light for `dim` more."""

    bright: Squares = 0
    dim: Squares = 0


class Area(Spec):
    """`size` is a cube's or square's side, a line's length or a burst's radius."""

    shape: Literal["cube", "square", "line", "burst"]
    size: Squares
    width: Squares = 1


class Gear(Spec):
    """Some items to hand out: a background's kit, a creature's equipment, a chest's contents."""

    item: ItemId
    count: Count = 1
    grade: Grade = "standard"
    material: MaterialId | None = None
    enchantments: tuple[EnchantmentId, ...] = ()
    variant: str = ""  # a lore book's subject, a part's creature type, a key's lock
    name: str = ""
    value: Coins | None = None  # of a gem or art object; the number of loose coins


def count_of(gear: Iterable[Gear]) -> int:
    return sum(each.count for each in gear if each.item != "coins")
