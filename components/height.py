"""Going up and down, pushing things over, and running out of air."""

from components.base import Command, Component, Entity, Event


class Toppleable(Component):
    """On an object that can be pushed over."""


class Breath(Component):
    """On a creature that has no air."""

    rounds_held: int = 0


class Rise(Command):
    """Flies or climbs straight up so many squares; down, if it is negative."""

    squares: int = 1


class Lifted(Component):
    """Held off the ground by its wings or by another, either of which may fail."""


class LetGo(Command):
    pass


class Topple(Command):
    pass


class Rose(Event):
    squares: int
    height: int  # above the ground


class Toppled(Event):
    name: str
    under: tuple[Entity, ...]


class HeldBreath(Event):
    rounds_left: int
