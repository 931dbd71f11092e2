"""A creature that takes its turn for another's side."""

from components.base import Component


class Thrall(Component):
    """The allegiance that it goes back to."""

    side: str
    group: str
    played: bool = False
