"""What the core rules report. An event about nobody in particular has `NOBODY` for `who`."""

from components.base import Entity, Event
from components.game import Outcome
from components.rolls import Roll
from content.schema.basics import Condition
from maps.grid import Square


class FightStarted(Event):
    pass


class FightEnded(Event):
    outcome: Outcome
    rounds: int


class RoundStarted(Event):
    round: int
    initiative: int
    party_first: bool


class TurnStarted(Event):
    pass


class Surprised(Event):
    pass


class BrokeOff(Event):
    pass


class OrderGiven(Event):
    target: Entity
    order: str


class Left(Event):
    how: str  # fled or surrendered


class DungeonTurnEnded(Event):
    number: int


class Tested(Event):
    purpose: str
    target: Entity
    roll: Roll


class DiceRolled(Event):
    """A roll that is not a test."""

    purpose: str
    sides: int
    faces: tuple[int, ...]


class Attacked(Event):
    attack: str
    targets: tuple[Entity, ...]
    ranged: bool
    opportunity: bool


class Countered(Event):
    target: Entity
    attack: str


class ShotStrayed(Event):
    target: Entity


class AbilityUsed(Event):
    name: str
    targets: tuple[Entity, ...]
    area: tuple[Square, ...]


class CardActed(Event):
    card: str


class Damaged(Event):
    source: Entity
    cause: str
    amount: int
    absorbed: int
    stamina: int
    cards: tuple[str, ...]  # those that changed the amount


class Healed(Event):
    amount: int
    stamina: int


class Wounded(Event):
    count: int
    total: int


class Mended(Event):
    count: int
    total: int


class Died(Event):
    killer: Entity
    cause: str
    at: Square


class Dismembered(Event):
    limb: str


class ConditionGained(Event):
    condition: Condition


class ConditionEnded(Event):
    condition: Condition


class EffectBegan(Event):
    name: str


class EffectEnded(Event):
    name: str


class Stepped(Event):
    to: Square
    how: str  # walk, jump, forced, teleport or dragged


class Fell(Event):
    squares: int


class Taunted(Event):
    target: Entity


class Assisted(Event):
    target: Entity
    bonus: int


class Readied(Event):
    trigger: str


class Hid(Event):
    pass


class Revealed(Event):
    pass


class Alerted(Event):
    pass


class NoiseMade(Event):
    at: Square
    radius: int


class DoorMoved(Event):
    door: Entity
    open: bool


class ItemMoved(Event):
    item: str
    how: str  # such as wielded, stowed, dropped, taken, worn, lit, destroyed or not_found


class UsageRolled(Event):
    item: str
    faces: tuple[int, ...]
    left: int
