"""Staging a village or a camp, with scripted dice and answers as in `tests.staging`.

home = village(A=crow(["discount"]), coins=100, levels={"alchemist": 2})
home.do("A", Buy("alchemist", Gear("healing_potion")))
"""

import msgspec

from components.crafting import Stash
from components.creature import PARTY
from components.decisions import Act
from components.rest import Idle, Rest
from components.village import Institution, Visit
from content.loading import load_library
from content.schema.basics import Gear
from systems.calendar import MINUTES_A_DAY, keep_calendar
from systems.commands import perform
from systems.company import stores, stow
from systems.engine import advance, new_world
from systems.inventory.items import make_items, tags_of
from systems.phases import phase_of
from systems.rest.resting import start_rest
from systems.signals import Signal
from systems.village.founding import found_home
from systems.village.tables import home_of, home_village
from systems.village.treasury import earn, funds, unaccounted_coins
from systems.village.visiting import arrive
from systems.world import TABLE
from tests.staging import Stage, _make, crow, stage


def listen(monkeypatch, signal, listener):
    """For this test, the signal of that dotted name has this listener alone."""
    monkeypatch.setattr(signal, alone := Signal())
    alone.send = lambda *details: listener(*details) or ()


class Camp(Stage):
    def rest(self, place="dungeon", dice=(), answers=None, number=0, terms=None, **plans):
        """A whole rest of the party, in which each named creature takes its plan and the others nothing."""
        resters = [each.id for each in self.cast.values() if each.allegiance.side == PARTY]
        start_rest(self.world, rest := Rest(resters, place, number, **(terms or {})))
        self.run(self._whole_rest(plans), dice, {"Act": Idle()} | (answers or {}))
        return rest

    def _whole_rest(self, plans):
        for letter, plan in plans.items():
            yield from perform(self[letter], plan)
        yield from self.while_in("rest")

    def while_in(self, phase):
        while phase_of(self.world) == phase:
            yield from advance(self.world)

    def all(self, tag):
        """The party's items that have a tag."""
        return [item for item in stores(self["A"]) if tag in tags_of(self.world, item)]

    def add(self, gear, origin="claimed", letter="A", **more):
        items = make_items(self.world, msgspec.convert({"item": gear} | more, Gear), origin)
        for item in items:
            stow(self[letter], item)
        return items[0]

    def wound(self, letter, count):
        self[letter].health.wounds = dict.fromkeys(range(10 - count, 10), "ordinary")

    def wounds(self, letter):
        return len(self[letter].health.wounds)

    def pass_days(self, days, **script):
        self.world.clock.minute += days * MINUTES_A_DAY
        self.run(keep_calendar(self.world), **script)


def camp(drawing="AB", rations=6, **cast):
    """A carries the rations."""
    staged = stage(drawing, fight=False, **{letter: crow() for letter in drawing if letter.isupper()} | cast)
    made = Camp(staged.world, staged.cast)
    if rations:
        made.add("ration", count=rations)
    return made


class Town(Camp):
    @property
    def village(self):
        return home_village(self.world)

    @property
    def home(self):
        return home_of(self.world)

    @property
    def funds(self):
        return funds(self.world)

    @property
    def stash(self):
        return self.world.get(TABLE, Stash)

    def cost(self, letter, command, **script):
        """Gives the command, and returns the coins that went on it. The ledger must know of them."""
        before = self.funds
        self.do(letter, command, **script)
        assert unaccounted_coins(self.world) == 0
        return before - self.funds

    def sleep(self, nights=1, **script):
        self.world.get(TABLE, Visit).nights = nights
        self.run(self._until_asked(), **script)

    def _until_asked(self):
        """Runs the game on, up to the next time that somebody is asked to act."""
        while action := advance(self.world):
            answer = None
            try:
                while not isinstance(decision := action.send(answer), Act):
                    answer = yield decision
                return
            except StopIteration:
                continue

    def go_on(self, **script):
        self.run(self._until_asked(), **script)

    def come_home(self, **script):
        self.run(arrive(self.world, self.home.village), **script)


def village(coins=0, levels=None, prosperity=0, connection="smarty_pants", seed=1, **cast):
    """All at home on day 1. The cast is one bare crow, A, unless it says otherwise."""
    world = new_world(load_library(), seed)
    made = {letter: _make(world, part, PARTY) for letter, part in ({"A": crow()} | cast).items()}
    town, crows = Town(world, made), [each for each in made.values() if each.is_crow]
    town.run(found_home(world, "Ashwell", "barracks", crows, [connection] * len(crows)))
    town.village.prosperity = prosperity
    town.village.institutions |= {id: Institution("Hob", level) for id, level in (levels or {}).items()}
    earn(world, coins, "staged")
    world.events.clear()
    return town
