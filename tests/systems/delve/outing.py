"""A party in a drawn dungeon, with dice scripted by what they are rolled for."""

from components.base import Choice
from components.decisions import Act, RollDice, RollTest
from components.delve import Delve, DelveSettings, Fixture, LastDelve
from components.delve_commands import Interact, Linger, March
from components.events import Tested
from content.loading import load_library
from content.reading import yaml_document
from game.delving import start_delve
from game.session import Session
from game.setup.schema import Entry
from maps.loading import map_from
from systems.delve.fixtures import states_of
from systems.delve.party import members
from systems.inventory.carrying import refresh

DOOM, CRIT = 0, 4
HALL = "grid: <...................\n"


class Scripted:
    """A delve in which a test gives the commands of `crow`. `_settle` answers whatever is asked between them."""

    def begin(self, world):
        self.world, self.crow, self.events = world, members(world)[0], []
        world.dice.typed = True
        self.session = Session(world, self.events.append)
        self._settle()

    def do(self, *commands):
        for command in commands:
            self.session.answer(command)
            self._settle()
        return self

    def go(self, x, y=0):
        """A march halts at each new sight, so it is ordered again."""
        for _ in range(12):
            if self.crow.square != (x, y) and not self.world.fight:
                self.do(March(at=(x, y)))
        return self


class Outing(Scripted):
    """`dice` maps a purpose to a test's result or a die's face, or to a list of them in turn.

    Otherwise every test has the result `tier`, no encounter check hits, and each other die shows 3.
    """

    def __init__(self, keyed=HALL, gear=(), crows=1, dice=None, tier=3, **settings):
        party = [Entry(crow="soldier", kit=False, gear=gear), *[Entry(crow="soldier", kit=False)] * (crows - 1)]
        map_ = map_from(yaml_document(keyed))
        world = start_delve(load_library(), 1, party, map_, DelveSettings(**settings), played=True)
        self.party, self.delve = members(world), world.single(Delve)
        self.dice, self.tier, self.rolled = {"encounter_check": 1, **(dice or {})}, tier, []
        self.begin(world)

    def _scripted(self, asked):
        self.rolled.append(asked.purpose)
        script = self.dice.get(asked.purpose, self.tier if isinstance(asked, RollTest) else min(3, asked.sides))
        value = script.pop(0) if isinstance(script, list) else script
        return value if isinstance(asked, RollTest) else [value] * asked.count

    def _settle(self):
        while (asked := self.session.decision) and not isinstance(asked, Act):
            if isinstance(asked, RollDice):
                self.session.answer(self._scripted(asked))
            else:
                self.session.answer(asked.advice if isinstance(asked, Choice) else self.session.suggestion())

    def wait(self, minutes):
        return self.do(*[Linger()] * minutes)

    def play_out(self):
        """The AI gives the commands, until the visit is over."""
        for _ in range(300):
            if self.session.decision:
                self.do(self.session.suggestion())
        return self.world.single(LastDelve)

    def toughen(self):
        self.crow.body.stamina = self.crow.health.stamina = 99
        refresh(self.crow)
        return self

    def edges(self):
        """Those of each test so far."""
        return [sum(each.edges for each in event.roll.modifiers) for event in self.heard(Tested)]

    def feature(self, id=""):
        return next(entity for entity, fixture in self.world.all(Fixture) if fixture.spec.id == id)

    def use(self, approach, id=""):
        return self.do(Interact(self.feature(id), approach))

    def states(self, id=""):
        return states_of(self.world, self.feature(id))

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def harm(self):
        """To the first crow, who wears no armor."""
        return self.crow.loadout.stamina - self.crow.health.stamina + len(self.crow.health.wounds)
