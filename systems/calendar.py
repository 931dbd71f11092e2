"""The calendar. Days are counted from 1, and each begins at dawn."""

from components.base import NOBODY, Resolution
from components.rest import Calendar, DayBegan
from systems.clock import time_passed
from systems.company import company
from systems.effects.hooks import fire_for
from systems.lasting import expire_due
from systems.signals import Signal
from systems.world import TABLE, World

MINUTES_AN_HOUR = 60
MINUTES_A_DAY = 24 * MINUTES_AN_HOUR

day_ending: Signal[World] = Signal()  # the day's tallies still stand
day_began: Signal[World, int] = Signal()


def today(world: World) -> int:
    return world.clock.minute // MINUTES_A_DAY + 1


def next_dawn(world: World) -> int:
    """As a minute of the clock."""
    return today(world) * MINUTES_A_DAY


@time_passed.connect
def _notice_dawn(world: World) -> Resolution[None] | None:
    return keep_calendar(world) if world.clock.minute >= MINUTES_A_DAY and world.fight is None else None


def keep_calendar(world: World) -> Resolution[None]:
    """Deals with each dawn that the clock has passed. Call it after moving the clock by hand."""
    if (calendar := world.single(Calendar)) is None:
        world.add(TABLE, calendar := Calendar())
    while calendar.day < today(world):
        yield from day_ending.send(world)
        yield from expire_due(world, "day")
        calendar.day += 1
        world.emit(DayBegan(NOBODY, calendar.day))
        for member in company(world):
            yield from fire_for("day_start", member)
        yield from day_began.send(world, calendar.day)
