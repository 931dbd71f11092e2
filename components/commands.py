"""What any creature can set out to do."""

from typing import Literal

from components.base import NOBODY, Command, Entity
from components.creature import Order
from components.items import Area
from maps.grid import Square

ReadyTrigger = Literal["enemy_in_range", "ally_hurt", "door_opens"]


class EndTurn(Command):
    pass


class Defer(Command):
    """Lets the target, an ally who has yet to act, go first."""


class Strike(Command):
    attack: str


class Move(Command):
    """To `at`: without a path, by the best way known. `then` follows on arrival, if it can still be done."""

    path: tuple[Square, ...] = ()
    then: Strike | None = None
    halts: bool = False  # squares left over will not hold the turn open


class Shift(Command):
    then: Strike | None = None


class Jump(Command):
    pass


class StandUp(Command):
    pass


class GoProne(Command):
    pass


class Flee(Command):
    pass


class BreakOff(Command):
    """Turns to run. If contact is then lost, the fight was fled rather than stalled."""


class GiveOrder(Command):
    """A standing order to the target, a companion whom the AI plays."""

    order: Order


class Surrender(Command):
    pass


class UseAbility(Command):
    ability: str


class Grab(Command):
    pass


class Knockback(Command):
    pass


class EscapeGrab(Command):
    pass


class Release(Command):
    pass


class Reposition(Command):
    """Moves a grabbed creature within reach."""

    held: Entity


class Taunt(Command):
    pass


class Assist(Command):
    """The target's next test, which is a maneuver or else an action."""

    maneuver: bool = False


class Ready(Command):
    """An attack, or with none a move, held for a trigger."""

    trigger: ReadyTrigger
    attack: str = ""


class Hide(Command):
    pass


class Seek(Command):
    """Looks for hidden creatures."""


class UseDoor(Command):
    door: Entity


class Wield(Command):
    """Makes these, from hands and belt, what the hands hold; the rest goes to the belt or the floor."""

    items: tuple[Entity, ...]


class DrawFromPack(Command):
    item: Entity


class PickUp(Command):
    item: Entity


class Drop(Command):
    items: tuple[Entity, ...]


class MoveItem(Command):
    """Puts an item in a slot: the actor's, or out of combat a companion's. What is in the way trades places."""

    item: Entity
    area: Area
    slot: int
    to: Entity = NOBODY


class Wear(Command):
    """Puts on, or takes off, a suit of armor or a magic item."""

    item: Entity


class Kindle(Command):
    """Lights an item, or douses it."""

    item: Entity
