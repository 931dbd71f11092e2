"""Throwing what was not made for it, and finding where a foe hides."""

from components.base import Command, Event
from maps.grid import Square


class Hurl(Command):
    """Throws the item of a melee attack that has no range."""

    attack: str


class Located(Event):
    """The square of a creature that stays hidden."""

    at: Square
