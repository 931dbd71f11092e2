"""Staging a party on the road, with scripted dice and answers as in `tests.staging`.

    trip = road(A=crow(["orienteering"], belt=["compass"]))
    trip.march(A="shortcut", dice=[T1, T3, QUIET])

The region is open grassland with nothing in it but home, and the party stands at the gate.
"""

from components.creature import FOES, PARTY
from components.rest import Idle, Rest
from components.travel import Duty, Meeting, Miasma, Place
from components.travel_commands import MoveOn, PitchCamp, Respond, SetOut
from components.village import Visit
from content.loading import load_library
from systems.commands import offers
from systems.death import die
from systems.engine import new_world
from systems.travel.campaign import begin_campaign
from systems.travel.journey import has_marched
from systems.travel.meetings import open_meeting, response_of
from systems.travel.party import journey_of, region_of
from systems.travel.region import HOME
from systems.village.visiting import open_the_door
from systems.world import TABLE
from tests.staging import _make, crow
from tests.villages import Town

QUIET = 1  # an encounter check that brings nothing
FAR_NORTH = (HOME[0], 0)


class Trip(Town):
    @property
    def journey(self):
        return journey_of(self.world)

    @property
    def meeting(self):
        return self.world.single(Meeting)

    @property
    def gone(self):
        """Hexes north of home."""
        return HOME[1] - self.journey.at[1]

    def set_out(self, pace="normal", at=FAR_NORTH, duties=(), dice=(), answers=None, **tasks):
        """The morning's tests and the day's check, with no step taken."""
        duties = (*(Duty(self[letter].id, task) for letter, task in tasks.items()), *duties)
        self.do("A", SetOut(pace, duties, at=at), dice=dice, answers=answers)
        return self.journey.day

    def march(self, *plan, dice=(QUIET,), **more):
        self.set_out(*plan, dice=dice, **more)
        self.go_on()

    def camp(self, dice=(), answers=None):
        """A night with no encounter check, so that `dice` begin at the Miasma's."""
        self.do("A", PitchCamp(), dice=[] if has_marched(self.world) else [QUIET])
        self.world.get(TABLE, Rest).encounter_number = 0
        self.run(self.while_in("rest"), dice, {"Act": Idle()} | (answers or {}))

    def sleep_until_disturbed(self, dice):
        """`dice` begin at the night's encounter check."""
        self.do("A", PitchCamp())
        self.run(self.while_in("rest"), dice, {"Act": Idle()})

    def sleep_on(self, dice=()):
        """From the end of a meeting in camp until morning."""
        self.run(self.while_in("meeting"))
        self.run(self.while_in("rest"), dice, {"Act": Idle()})

    def meet(self, table, scene, strangers, dice=(), **more):
        self.run(open_meeting(self.world, Meeting(table, scene, list(strangers), **more)), dice)

    def responses(self):
        commands = (offer.command for offer in offers(self["A"]) if isinstance(offer.command, Respond))
        return {response_of(self.world, command).label: command for command in commands}

    def say(self, label, **script):
        self.do("A", self.responses()[label], **script)

    def win_the_battle(self):
        for foe in [each for each in self.world.creatures if each.allegiance.side == FOES]:
            self.run(die(foe, None, "test"))
        self.run(self.while_in("fight"))
        self.go_on()

    def move_on(self):
        self.do("A", MoveOn())
        self.go_on()

    def clear_the_air(self):
        self.world.get(TABLE, Miasma).clear = [self.journey.at]


def foretell(monkeypatch, what):
    """The encounter table brings this meeting, or the weather of this id."""

    def roll_weather(world):
        yield from ()
        return what

    kind = "weather" if isinstance(what, str) else what.table
    monkeypatch.setattr("systems.travel.meetings.roll_company", lambda world: kind)
    monkeypatch.setattr("systems.travel.meetings.roll_meeting", lambda world, kind: what)
    monkeypatch.setattr("systems.travel.meetings.roll_weather", roll_weather)


def road(rations=6, seed=1, **cast):
    world = new_world(load_library(), seed)
    made = {letter: _make(world, part, PARTY) for letter, part in ({"A": crow()} | cast).items()}
    trip, crows = Trip(world, made), [each for each in made.values() if each.is_crow]
    trip.run(begin_campaign(world, crows, {}, "Ashwell", "barracks", ["smarty_pants"] * len(crows)))
    region = region_of(world)
    region.habitats, region.roads, region.rivers = [["grassland"] * len(row) for row in region.habitats], [], []
    for entity, place in world.all(Place):
        if place.at != HOME:
            world.delete(entity)
    if rations:
        trip.add("ration", count=rations)
    world.remove(TABLE, Visit)
    open_the_door(world)
    world.events.clear()
    return trip
