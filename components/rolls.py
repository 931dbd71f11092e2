"""The parts of a test."""

from msgspec import Struct

from components.base import often_changed


class Modifier(Struct, frozen=True, cache_hash=True, omit_defaults=True, gc=False):
    """One thing that bears on a test. Its source is a rule's key, such as `flanking`, or a card's name."""

    source: str
    add: int = 0
    edges: int = 0
    banes: int = 0


@often_changed
class Roll(Struct, gc=False):
    """A test against one target. `edge` is net: -2 for a double bane, up to 2."""

    dice: tuple[int, ...]
    modifiers: list[Modifier]
    total: int
    edge: int
    tier: int
    crit: bool
    doom: bool
    expertise: str = ""
    called: bool = False  # at the table, so that its dice are only nominal


class Odds(Struct, frozen=True, gc=False):
    """Chances, as fractions of 1. Crits are part of tier 3 and dooms of tier 1."""

    t1: float
    t2: float
    t3: float
    crit: float
    doom: float
