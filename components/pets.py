"""Commanding and riding pets."""

from typing import Literal

from components.base import Choice, Command, Component, Entity, Event
from content.schema.basics import Expertise


class CommandPet(Command):
    """Gives a pet its turn, in the middle of its owner's."""

    pet: Entity


class Mount(Command):
    pet: Entity


class Dismount(Command):
    pass


class ReinIn(Command):
    """A mount breaks off its turn, and takes it up again when its rider's is over."""


class LeadIn(Command):
    """Fetches a Large pet that waits outside a dungeon."""

    pet: Entity


class SendHome(Command):
    pet: Entity


class Urge(Choice[bool]):
    """Whether to press an order that the pet may refuse."""

    pet: Entity
    refuses: float  # the chances of tier 1, and of tier 2
    falters: float


class Rider(Component):
    """It is in the saddle; its `Ties` say whose."""

    spurs: list[Entity] = []  # the lasting effects that it gave its mount, which end with the ride


class Shaken(Component):
    """A pet that obeys against its will, and is weakened when its turn ends."""


class Tricks(Component):
    """The expertises that a pet has from its owner, by the card that taught them."""

    teacher: Entity
    learned: dict[str, list[Expertise]] = {}


class Commanded(Event):
    pet: Entity


class Balked(Event):
    """A pet refuses a dangerous order."""


class LedIn(Event):
    pet: Entity


class SentHome(Event):
    pet: Entity


class Mounted(Event):
    pet: Entity


class Dismounted(Event):
    pet: Entity
    how: Literal["stepped", "thrown"]


class Overladen(Event):
    """A mount's load has left no room for a rider."""

    slots_needed: int
