"""Where and when the AI travels."""

import pytest

from components.decisions import Act
from components.travel import Day, Place
from components.village_commands import Leave, Sleep
from systems.ai.player import decide
from systems.calendar import today
from systems.travel.region import HOME
from tests.roads import road


@pytest.mark.parametrize(("hexes_left", "last"), [(0, Sleep()), (1, Leave())])
def test_it_does_not_leave_a_bed_to_camp_at_the_gate(hexes_left, last):
    trip = road()
    trip.journey.day = Day(number=today(trip.world), hexes_left=hexes_left)
    trip.come_home()
    while not isinstance(command := decide(trip.world, Act(trip["A"].id)), Sleep | Leave):
        trip.do("A", command)
    assert command == last


@pytest.mark.parametrize(("bodies", "away"), [([], 1), (["Edda"], 3)])
def test_it_would_rather_go_farther_than_where_a_crow_fell(bodies, away):
    trip, (x, y) = road(), HOME
    trip.world.create(Place("Near", "dungeon", (x, y - 1), known=True, bodies=bodies))
    trip.world.create(Place("Far", "dungeon", (x, y - 3), known=True))
    assert decide(trip.world, Act(trip["A"].id)).at == (x, y - away)
