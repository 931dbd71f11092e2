"""What spells leave in the world, and what they report."""

from components.base import Command, Component, Entity, Event
from components.creature import Body
from content.schema.basics import Glow


class Sustained(Component):
    """On what a spell has made. It ends when the caster dies or says so."""

    caster: Entity
    name: str


class OwnShape(Component):
    """On the lasting effect of a changed shape: what its bearer goes back to."""

    body: Body
    stamina: int
    wounds: dict[int, str]
    stamina_borrowed: bool = False


class Gleam(Component):
    """A light that is laid on an item."""

    item: Entity
    glow: Glow


class Pinning(Component):
    """On the zone that marks an item or a door as fixed."""

    thing: Entity
    strength: int


class Din(Component):
    """On the zone that an illusory sound comes from."""

    radius: int


class Image(Component):
    """On the zone that an illusion fills."""


class FollowsMaker(Component):
    """On the zone of an aura."""

    radius: int


class Duster(Component):
    """What an item was, before a backlash changed it."""

    item: Entity
    card: str
    name: str
    slots: int
    broken: bool


class Swallowed(Component):
    """On a creature that leaves these items when it dies."""

    items: list[Entity]


class Stone(Component):
    """On an alteration stone. Whoever wields it wields its books."""

    maker: Entity
    books: list[Entity] = []


class EndSpell(Command):
    """Ends one of the actor's spells."""

    spell: Entity


class LendAHand(Command):
    """Uses a `helpable` ability of a friend, for the friend."""

    friend: Entity
    ability: str


class Backlashed(Event):
    total: int
    name: str
    text: str


class ShapeTaken(Event):
    kind: str


class Summoned(Event):
    target: Entity


class ImageBroken(Event):
    name: str


class ItemBewitched(Event):
    item: str
    how: str  # conjured, shining, sent, mended, absorbed, morphed, goat, duster, exiled or grafted
