"""What a party can do on the road, and what it is asked there."""

from components.base import Choice, Command, Entity
from components.travel import Duty
from content.schema.basics import Gear
from content.schema.travel import Pace, Result


class SetOut(Command):
    """The day's march toward the hex `at`; with none, a day spent where the party is."""

    pace: Pace = "normal"
    duties: tuple[Duty, ...] = ()


class PressOn(Command):
    """Spends what is left of the day's march, toward the hex `at`."""


class EnterPlace(Command):
    place: Entity


class PitchCamp(Command):
    pass


class AskAround(Command):
    """In a village, once a day: a rumour."""


class ReadMap(Command):
    item: Entity


class Respond(Command):
    """By its index among the scene's responses."""

    response: int


class Outrun(Command):
    pass


class FadeAway(Command):
    pass


class BuyOnTheRoad(Command):
    gear: Gear


class SellOnTheRoad(Command):
    item: Entity


class TakeSpoil(Command):
    item: Entity


class LeaveBehind(Command):
    item: Entity


class MoveOn(Command):
    pass


class PickResult(Choice[Result]):
    task: str
