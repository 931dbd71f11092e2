"""Effects that stay: on a creature or on the ground."""

from components.base import NOBODY, Component, Entity
from content.schema.basics import Until
from content.vocabulary import core_steps
from maps.grid import Square


class LastingEffect(Component):
    spec: core_steps.Lasting
    bearer: Entity
    maker: Entity = NOBODY
    card: str = ""  # the id of the card that made it
    item: Entity = NOBODY  # what `this` means in its effects
    value: int = 0
    stacks: int = 1


class ZoneEffect(Component):
    spec: core_steps.Zone
    squares: tuple[Square, ...]
    level: int = 0
    maker: Entity = NOBODY
    value: int = 0
    hidden: bool = False  # from all but its maker's side


class Expiry(Component):
    """When its entity ceases to be: at `until`, after `rounds`, or when its usage `dice` run out."""

    until: Until = "ever"
    rounds: int = 0
    dice: int = 0
    turn_begun: bool = False  # the next turn, whose end it waits for, has started
