"""What monsters get up to, apart from fighting."""

from components.base import Component, Entity, Event


class Collection(Component):
    """On a creature that keeps its kills, to make more of its kind."""

    rises_as: str
    slain: dict[Entity, int] = {}  # the visit on which it killed each
    fresh: list[Entity] = []  # killed in the present fight


class Contested(Component):
    """On bait that a pack has had its chance to fight over."""


class Quarrelled(Event):
    rival: Entity


class Hesitated(Event):
    keepsake: str
