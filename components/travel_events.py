"""What travel reports."""

from components.base import Event
from content.schema.travel import Result
from maps.grid import Square


class TaskDone(Event):
    task: str
    result: Result
    rations: int = 0


class HexEntered(Event):
    """The hex that the party believes it has come to."""

    at: Square


class WayChanged(Event):
    lost: bool


class PlaceFound(Event):
    name: str
    by_rumour: bool


class WeatherCame(Event):
    name: str
    text: str


class Met(Event):
    strangers: tuple[str, ...]
    text: str


class Bargained(Event):
    """`how` is gave, got, left, bought, sold, spoiled or delayed."""

    how: str
    what: str
    count: int = 1


class FellowsChanged(Event):
    kind: str
    how: str  # joined, left, ran or turned


class MiasmaTook(Event):
    cruelty: int
    effect: str
    text: str


class MiasmaLifted(Event):
    pass
