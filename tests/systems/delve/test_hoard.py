"""One guarded hoard, won in several ways with no attack rolled."""

from components.creature import PARTY
from components.decisions import Act, RollTest
from components.delve import Fixture, LastDelve
from components.delve_commands import Interact, Sneak, TakeBest, Toss, WalkOut
from components.events import Attacked, FightStarted
from components.height import Topple
from content.loading import load_library
from content.reading import yaml_document
from game.delving import start_delve
from game.setup.schema import Entry
from maps.loading import map_from
from systems.inventory.items import card_of
from systems.inventory.slots import carried
from tests.systems.delve.outing import Scripted

VAULT = """
grid: |
  ################
  #####.......####
  <...........####
  #####.......####
  #####.......####
  #####.......####
  #####.......####
  #####.......####
  ################
rooms: [{at: [5, 1], size: [7, 7]}]
groups: [{at: [11, 1], creatures: {creature: undead_a}, state: busy}]
features:
  - {at: [11, 3], id: hoard, kind: chest, items: {item: gem, value: 500}}
  - {at: [11, 1], id: roof, kind: deadfall}
  - {at: [6, 3], id: winch, kind: lever, triggers: {when: pulled, do: {signal: spring, of: roof}}}
"""
BY_THE_HOARD = (10, 3)


class Raid(Scripted):
    """The thief's every test is a tier 3, and the guard's a tier 1."""

    def __init__(self, vault=VAULT):
        thief = Entry(crow="thief", gear=("journal",))
        world = start_delve(load_library(), 1, [thief], map_from(yaml_document(vault)), played=True)
        self.guard = next(each for each in world.creatures if each.allegiance.side != PARTY)
        self.begin(world)

    def _settle(self):
        session = self.session
        while (asked := session.decision) and not isinstance(asked, Act):
            session.answer(
                (3 if asked.who == self.crow.id else 1) if isinstance(asked, RollTest) else session.suggestion()
            )

    def use(self, id, approach):
        self.do(Interact(next(e for e, fixture in self.world.all(Fixture) if fixture.spec.id == id), approach))

    def happened(self, kind):
        return any(isinstance(event, kind) for event in self.events)

    def rob_and_leave(self):
        self.go(*BY_THE_HOARD)
        self.use("hoard", "Open it")
        self.do(TakeBest())
        for _ in range(12):
            if self.session.decision:
                self.do(WalkOut())
        last = self.world.single(LastDelve)
        assert (last.ending, last.loot_gc >= 500) == ("returned", True)
        assert not self.happened(Attacked | FightStarted)


def test_walking_up_to_it_starts_a_fight():
    raid = Raid()
    raid.go(*BY_THE_HOARD)
    assert raid.happened(FightStarted)


def test_by_sneaking():
    raid = Raid()
    raid.do(Sneak())
    raid.rob_and_leave()
    assert raid.guard.square == (11, 1)


def test_by_bait():
    raid = Raid()
    journal = next(item for item in carried(raid.crow) if card_of(raid.world, item).id == "journal")
    raid.go(5, 2)
    raid.do(Toss(journal, at=(11, 7)))
    assert raid.guard.square[1] >= 6
    raid.rob_and_leave()
    assert not raid.guard.health.dead


def test_by_a_trap():
    raid = Raid()
    raid.go(6, 2)
    raid.use("winch", "Pull it")
    assert raid.guard.health.dead
    raid.rob_and_leave()


def test_by_toppling_a_statue_onto_the_sleeping_guard():
    raid = Raid(VAULT.replace("busy", "asleep") + "  - {at: [8, 1], kind: statue}\n")
    (statue,) = raid.world.objects
    raid.do(Sneak())
    raid.go(7, 1)
    raid.do(Topple(targets=(statue.id,)))
    assert raid.guard.health.dead
    raid.rob_and_leave()
