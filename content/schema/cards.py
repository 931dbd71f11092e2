"""The kinds of card."""

from typing import Annotated, Literal

from msgspec import Meta

from content.schema.basics import (
    MAX_SLOTS,
    NO_NAMES,
    Brightness,
    Coins,
    Count,
    Craft,
    CreatureId,
    CreatureType,
    Discipline,
    EnchantmentId,
    Expertise,
    Gear,
    Glow,
    ItemId,
    MagicSlot,
    MaterialId,
    Points,
    QualityId,
    Score,
    Size,
    Spec,
    SpellId,
    Squares,
    Stat,
    Tags,
    TraitId,
)
from content.schema.effects import Rules

Slots = Annotated[int, Meta(ge=0, le=MAX_SLOTS)]
Fit = Literal["light_armor", "medium_armor", "heavy_armor", "shield", "metal", "wood"]


class Card(Rules, kw_only=True):
    name: str
    id: str = ""  # the loader fills this in from the card's key
    text: str = ""
    icon: str = ""
    aka: tuple[str, ...] = ()


class Recipe(Spec):
    by: Craft
    goal: Points
    uses: Count = 1
    needs: dict[str, Count] = {}


class Usage(Spec):
    """Usage dice: when they are rolled, and what brings them back."""

    dice: Count = 1
    roll: Literal["activate", "dungeon_turn"] = "activate"
    refill: Literal["never", "rest", "fuel"] = "never"


class Better(Spec):
    """What a fine or masterwork copy changes."""

    price: Coins
    bonus: int | None = None
    dice: Count | None = None
    craft_uses: Count | None = None
    craft_goal: Points | None = None


class ItemCard(Card, kw_only=True):
    kind: Literal[
        "weapon",
        "ammo",
        "armor",
        "light",
        "tool",
        "gear",
        "trap",
        "consumable",
        "trait_made",
        "magic",
        "unidentified",
        "material",
        "treasure",
        "spellbook",
    ] = "gear"
    price: Coins | None = None
    xp: Coins = 0  # of a unique item, which has no price
    slots: Annotated[int, Meta(ge=1, le=32)] = 1
    hands: Annotated[int, Meta(ge=1, le=2)] | None = None  # default: its slots
    stack: Annotated[int, Meta(ge=1, le=1_000)] = 1
    family: str = ""  # items of a family share a stack; also a tag
    size: Size = "tiny"
    works: Literal["held", "carried"] = "held"  # suits and `worn` items work when worn
    worn: MagicSlot | None = None
    suit: bool = False
    ad: Points = 0
    parry: Points = 0
    qualities: tuple[QualityId, ...] = ()
    usage: Usage | None = None
    light: Glow | None = None
    fuel: ItemId | None = None
    bonus: int = 0  # the card's own figure, which a better grade raises: the amount `bonus`
    purse: bool = False  # it holds `bonus` coins
    fragile: bool = False
    weapon_like: ItemId | None = None
    spell: SpellId | None = None
    base: ItemId | None = None  # the ordinary card that this is a special copy of
    material: MaterialId | None = None
    enchantments: tuple[EnchantmentId, ...] = ()
    variants: dict[str, Coins | None] = {}
    craft: Recipe | None = None
    fine: Better | None = None
    masterwork: Better | None = None
    tags: Tags = NO_NAMES
    listed: bool = True


class QualityCard(Card, kw_only=True):
    """A weapon quality. Its rules hold while the item is wielded."""


class EnchantmentCard(Card, kw_only=True):
    fits: tuple[Literal["suit", "shield", "bow", "melee"], ...]
    price: Coins = 0
    craft: Recipe | None = None


class Upgrade(Spec):
    price: Coins
    ad: Points = 0
    t2: Points = 0
    t3: Points = 0
    range: Squares = 0
    craft: Recipe | None = None


class MaterialCard(Card, kw_only=True):
    """A better stuff to make things of. `metal` fits ammunition and all weapons but bows, which take `wood`."""

    upgrades: dict[Fit, Upgrade]


class SpellCard(Card, kw_only=True):
    """Its book is the item `<id>_book`, which carries these rules and is tagged `spell` and the discipline."""

    discipline: Discipline
    rank: Annotated[int, Meta(ge=0, le=5)] = 0
    price: Coins = 250
    usage: Usage = Usage(refill="rest")


class TraitCard(Card, kw_only=True):
    """A characteristic counts as at least 1 in a trait's amounts."""

    tree: str = "homebrew"
    cost: Coins = 500
    row: Count = 1  # row 1 needs no neighbour
    column: Count = 1
    links: tuple[TraitId, ...] = ()


class BackgroundCard(Card, kw_only=True):
    stamina: Annotated[int, Meta(ge=1, le=1_000)]
    trait: TraitId
    characteristic_at_2: Annotated[tuple[Stat, ...], Meta(min_length=1)]
    roll: tuple[int, int] | None = None
    expertises: dict[Expertise, Count] = {}
    equipment: tuple[Gear, ...] = ()  # spellbooks included; the kit common to all crows is not
    pets: tuple[CreatureId, ...] = ()
    extra_gold: Coins = 0


class Talent(Rules, kw_only=True):
    """A named part of a stat block."""

    name: str
    text: str = ""


class CreatureCard(Card, kw_only=True):
    type: CreatureType = "unique"
    size: Size = "medium"
    power: Count = 0
    stamina: Annotated[int, Meta(ge=1, le=100_000)] = 5
    ad: Points = 0  # in all; what its gear does not account for is its own
    speed: Squares = 5
    climb: Squares = 0
    fly: Squares = 0
    swim: Squares = 0
    slots: Slots | None = None  # default: 10 for a human, else none
    agility: Score = 0
    mind: Score = 0
    strength: Score = 0
    reactions: Count = 1
    sees_in: Brightness | None = None  # default: bright for humans and animals, dark for monsters
    anatomy: Literal["biped", "quadruped", "limbless", "formless"] = "biped"
    expertises: dict[Expertise, Count] = {}
    equipment: tuple[Gear, ...] = ()
    features: tuple[Talent, ...] = ()
    base: CreatureId | None = None
    dungeon_only: bool = False
