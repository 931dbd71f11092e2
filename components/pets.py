"""Commanding and riding pets."""

from typing import Literal

from components.base import Command, Component, Entity, Event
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


class Rider(Component):
    """It is in the saddle; its `Ties` say whose."""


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


class Mounted(Event):
    pet: Entity


class Dismounted(Event):
    pet: Entity
    how: Literal["stepped", "thrown"]
