"""Things being made, and things kept at home."""

from msgspec import Struct

from components.base import NOBODY, Choice, Command, Component, Entity, Event
from content.schema.basics import Grade


class Design(Struct, frozen=True, omit_defaults=True, gc=False):
    """A new item, or an enchantment to lay on the item `onto`."""

    item: str
    grade: Grade = "standard"
    material: str = ""
    enchantment: str = ""
    onto: Entity = NOBODY
    variant: str = ""  # the creature type that a weapon is to slay


class Project(Struct, gc=False):
    design: Design
    points: int = 0


class Projects(Component):
    """The party's own, which any of them may work on."""

    open: list[Project] = []


class Outlay(Component):
    """What an item or pet cost. No merchant pays more for it."""

    gc: int


class Stash(Component):
    """What is kept at home. It is `open` while the party is there."""

    items: list[Entity] = []
    coins: int = 0
    open: bool = False


class Craft(Command):
    design: Design


class SpendOnCraft(Choice[int]):
    """How many uses of the craft's expertise to add to a roll."""

    expertise: str
    rolled: int
    wanted: int


class PickProject(Choice[Design]):
    names: tuple[str, ...]


class CraftRolled(Event):
    item: str
    gained: int
    points: int
    goal: int


class Crafted(Event):
    item: str
    count: int
