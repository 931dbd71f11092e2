"""Rests and their activities, hunger, and the calendar."""

from typing import Literal

from msgspec import Struct

from components.base import NOBODY, Command, Component, Entity, Event
from components.crafting import Craft
from content.schema.basics import Expertise

Place = Literal["dungeon", "wild", "town"]


class Task(Struct, frozen=True, gc=False):
    """One way of tackling one thing that the party has seen."""

    subject: Entity
    approach: str
    name: str


class Harvest(Command):
    corpse: Entity


class Identify(Command):
    item: Entity


class Repair(Command):
    item: Entity


class Tend(Command):
    patient: Entity


class PrepareFor(Command):
    task: Task


class SecludeCamp(Command):
    pass


class ReadLore(Command):
    item: Entity


class TakeUp(Command):
    """A card's rest activity. Without `targets`, the actor is asked for them."""

    ability: str


class Idle(Command):
    """Takes no activity or, on waking, spends no more XP."""


class BreakCamp(Command):
    """Calls the rest off before it starts."""


class Examine(Command):
    """One try at working out an unknown item."""

    item: Entity


Activity = Harvest | Identify | Repair | Tend | PrepareFor | SecludeCamp | ReadLore | Craft | TakeUp | Idle


class Rest(Component):
    resters: list[Entity]
    place: Place
    encounter_number: int = 0  # 0: no check
    encounter_due: bool = False  # one is already on its way
    refreshes: bool = True  # expertise uses come back
    provided: bool = False  # the food is somebody else's
    overnight: bool = False
    craft_bonus: int = 0
    stage: Literal["planning", "sleeping", "broken", "waking"] = "planning"
    plans: dict[Entity, Activity] = {}
    hour: int = 0
    encounter_hour: int = 0
    warned: bool = False
    shared_meal: bool = False
    doused: list[Entity] = []
    campfire: Entity = NOBODY
    sleepers: list[Entity] = []
    rested: list[Entity] = []  # those who had its benefits
    advancing: list[Entity] = []  # those with new XP to spend


class Calendar(Component):
    day: int = 1  # the last whose dawn has been dealt with


class Stabled(Component):
    """On a pet that has been left at home."""


class Studies(Component):
    """What a creature has learned for a while. The uses are counted in its `Training` too."""

    borrowed: dict[Expertise, int] = {}  # until its next rest
    memorized: dict[Expertise, int] = {}
    task: Task | None = None


class Tended(Component):
    """Wounds that its next sleep will heal, beyond the usual."""

    wounds: int


class Examined(Component):
    by: list[Entity]


class RestBegan(Event):
    place: Place


class ActivityChosen(Event):
    activity: str


class RestDisturbed(Event):
    """`who` is on watch."""

    hour: int
    warned: bool


class RestEnded(Event):
    finished: bool


class RestWasted(Event):
    reason: Literal["no_food", "cannot_rest"]


class Starved(Event):
    pass


class Harvested(Event):
    part: str
    count: int


class Identified(Event):
    item: str


class Repaired(Event):
    item: str


class Studied(Event):
    subject: str
    uses: int


class DayBegan(Event):
    day: int
