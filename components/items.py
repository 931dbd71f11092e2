"""Items, and the slots that hold them."""

from typing import Literal

from components.base import NOBODY, Component, Entity, often_changed
from content.schema.basics import Grade, MagicSlot

Area = Literal["hands", "belt", "pack"]
AREAS: tuple[Area, ...] = ("hands", "belt", "pack")
Origin = Literal["issued", "found", "claimed", "bought", "crafted", "gift", "conjured"]


class Item(Component):
    """One copy of a card. It has a holder, or lies at its `Position`, or is in neither and so in store."""

    card: str
    holder: Entity = NOBODY
    grade: Grade = "standard"
    material: str = ""
    enchantments: list[str] = []
    qualities: list[str] = []  # beyond its card's
    variant: str = ""
    name: str = ""
    value: int | None = None  # in place of the card's price
    coins: int = 0
    dice_lost: int = 0
    slots: int = 0  # in place of the card's
    origin: Origin = "issued"  # what is `found` earns XP once, and is then `claimed`
    identified: bool = True
    broken: bool = False
    marks: dict[str, int] = {}


@often_changed
class Armor(Component):
    """A pool of AD: on an item, on a lasting effect, or on a creature with a tough hide."""

    most: int
    lost: int = 0

    @property
    def ad(self) -> int:
        return self.most - self.lost if self.most > self.lost else 0


class Coated(Component):
    """On a weapon. The lasting effect goes to whoever takes it."""

    lasting: Entity


class Corpse(Component):
    """On the item that a dead creature leaves. What it carried is still in that creature's inventory."""

    of: Entity
    minute: int = 0


class Inventory(Component):
    """Each slot is a stack of items. An item of several slots stands in each of them."""

    hands: list[list[Entity]] = []
    belt: list[list[Entity]] = []
    pack: list[list[Entity]] = []
    suit: Entity = NOBODY  # the armor being worn, which also fills backpack slots
    worn: dict[MagicSlot, list[Entity]] = {}
    bound: list[Entity] = []  # wielded without a hand: a dancing blade, an absorbed book
