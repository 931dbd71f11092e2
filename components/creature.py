"""What every creature has. An object that can be struck is a creature of type `object`."""

from typing import Literal

from components.base import NOBODY, Component, Entity, often_changed
from content.schema.basics import Brightness, Condition, CreatureType, Expertise, Period
from maps.grid import Square

PARTY = "party"
FOES = "foes"
NEUTRAL = "neutral"
Order = Literal["none", "guard", "hold", "stay_back", "carry_light"]
MEDIUM = 2  # sizes count from tiny, 0


class Body(Component):
    """The creature's own figures, before any card changes them."""

    name: str
    stamina: int
    card: str = ""  # its stat block; a crow has none
    background: str = ""
    type: CreatureType = "human"
    size: int = MEDIUM
    agility: int = 0
    mind: int = 0
    strength: int = 0
    speed: int = 5
    climb: int = 0
    fly: int = 0
    swim: int = 0
    slots: int = 0
    hands: int = 0
    belt: int = 0
    reactions: int = 1
    sees_in: Brightness = "bright"
    power: int = 0
    anatomy: str = "biped"
    traits: list[str] = []
    feature: str = ""  # what a crow is known by


@often_changed
class Health(Component):
    stamina: int
    wounds: dict[int, str] = {}  # backpack slot, from 0, to the kind of wound
    conditions: list[Condition] = []
    dead: bool = False
    cause_of_death: str = ""
    knocked_out: bool = False  # unlike a sleeper, not woken by noise


class Training(Component):
    expertises: dict[Expertise, int] = {}
    spent: dict[Expertise, int] = {}
    tallies: dict[Period, dict[str, int]] = {}  # uses and charges, by when they are wiped


class Allegiance(Component):
    """Creatures of different sides are foes, unless either is neutral. A group shares what it knows."""

    side: str
    group: str
    tactics: str = "instinct"
    played: bool = False  # by a person
    owner: Entity = NOBODY  # a pet or summons acts only on its owner's command
    order: Order = "none"  # what the AI that plays it has been told
    ward: Entity = NOBODY  # whom it guards or lights
    gone: Literal["", "fled", "surrendered"] = ""


@often_changed
class Awareness(Component):
    state: Literal["asleep", "unaware", "alert"] = "alert"
    hidden: bool = False
    fleeing: bool = False


@often_changed
class Ties(Component):
    """How the creature is bound to other entities."""

    holder: Entity = NOBODY
    hold_reach: int = 1
    held: list[Entity] = []
    taunters: list[Entity] = []
    taunting: list[Entity] = []
    lasting: list[Entity] = []
    timers: list[Entity] = []  # what expires by this creature's turns
    assist: int = 0  # added to its next test
    assisted_maneuver: bool = False  # in a fight, the assist is for a maneuver or else for an action
    saddle: Entity = NOBODY  # whom it rides, or who rides it
    seat: int = 0  # a rider fills its mount's space, of this span
    assisted_against: tuple[Entity, ...] = ()  # if any, the assist is for a test against one of these
    assisted_with: str = ""  # an expertise that the helper spent, which the assisted test must allow


@often_changed
class Turn(Component):
    """What is left of this round. An action may be spent as a maneuver; a crit's action may not."""

    actions: int = 0
    maneuvers: int = 0
    crit_actions: int = 0
    reactions: int = 1
    movement: int = 0  # left of a move already paid for
    moved: int = 0
    commands: int = 0
    acted: bool = False
    maneuvered: bool = False
    halted: bool = False
    begun: bool = False
    surprised: bool = False
    squeezing: bool = False


class Memory(Component):
    """Where a group last knew its foes to be, and what ground it knows."""

    group: str
    last_seen: dict[Entity, Square] = {}
    explored: dict[int, bytes] | None = None  # a mask for each level; None if it knows the whole place


class Maiming(Component):
    arms_lost: int = 0
    legs_lost: int = 0
