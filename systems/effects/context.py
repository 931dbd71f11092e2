"""The moment that a card is asked about."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec import Struct

from components.base import NOBODY, Entity, often_changed
from components.rolls import Roll
from content.schema.effects import Whom
from maps.grid import Square
from systems.creature import Creature
from systems.loadout import Attack, Source

NO_SOURCE = Source("")
NO_TAGS: frozenset[str] = frozenset()


@often_changed
class Context(Struct, gc=False):
    """Who is doing what to whom. Triggers may change `amount`, `roll` and `cancelled`, and the rule reads them back."""

    actor: Creature  # the bearer of the cards being asked
    target: Creature | None = None
    tags: frozenset[str] = NO_TAGS
    attack: Attack | None = None
    item: Entity = NOBODY  # in use
    amount: int = 0
    roll: Roll | None = None
    other: Creature | None = None
    targets: Sequence[Creature] | None = None  # when there are several, or none
    things: Sequence[Entity] = ()  # items and corpses aimed at
    at: Square | None = None
    area: int = 0
    source: Source = NO_SOURCE  # of the effect now running
    harmed: bool = False
    cancelled: bool = False
    spared: bool = False  # the item in use keeps its usage dice, or is not used up
    impersonal: bool = False  # a trap or hazard: the actor only stands in, and is not to blame

    @property
    def culprit(self) -> Creature | None:
        return None if self.impersonal else self.actor

    def aimed(self) -> list[Creature]:
        return list(self.targets) if self.targets is not None else [self.target] if self.target else []

    def recipients(self, whom: Whom) -> list[Creature]:
        if whom == "target":
            return self.aimed()
        return [self.actor] if whom == "self" else [self.other] if self.other else []

    @contextmanager
    def aiming_at(self, targets: Sequence[Creature]) -> Iterator[None]:
        before = self.target, self.targets
        self.target, self.targets = (targets[0] if targets else None), targets
        yield
        self.target, self.targets = before
