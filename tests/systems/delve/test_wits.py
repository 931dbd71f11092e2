"""One guarded hoard, won in three ways without an attack roll; and what is hidden changes nothing until it is found."""

import pytest

from components.base import Choice
from components.decisions import Act, RollDice
from components.delve import LastDelve
from components.delve_commands import AutoExplore, LeaveSite, Linger, March, Sneak, TakeBest, Toss, WalkOut
from components.delve_events import Lured
from components.events import Attacked, Died
from content.loading import load_library
from content.reading import yaml_document
from game.delving import start_delve
from game.scene.projection import Projector
from game.setup.schema import Entry
from maps.loading import map_from
from systems.commands import offers
from systems.inventory.slots import carried_with
from tests.systems.delve.outing import Scripted

VAULT = """
grid: |
  ####################
  <..............#####
  #.############.#####
  #.############.#####
  #.#####............#
  #.#####............#
  #..................#
  ####################
loot: [{at: [18, 4], coins: 200}]
"""
HOARD = (17, 4)
LOOT = 260  # with the first dungeon turn's greed bonus of 30%


class Visit(Scripted):
    """The crow's dice land on `ours`, and everyone else's on `theirs`, or as near as each die allows."""

    def __init__(self, keyed="", gear=(), ours=8, theirs=2):
        map_ = map_from(yaml_document(VAULT + keyed))
        self.faces = theirs, ours
        self.begin(start_delve(load_library(), 1, [Entry(crow="thief", gear=gear)], map_, played=True))

    def _settle(self):
        while (asked := self.session.decision) and not (isinstance(asked, Act) and asked.who == self.crow.id):
            if isinstance(asked, RollDice):
                face = self.faces[asked.who == self.crow.id]
                self.session.answer([min(face, asked.sides)] * asked.count)
            else:
                self.session.answer(asked.advice if isinstance(asked, Choice) else self.session.suggestion())

    def go(self, square):
        """Goes on after each halt, exploring if the square is not yet known."""
        for _ in range(30):
            if self.crow.square == square or self.world.fight:
                return
            self.do(AutoExplore() if self.session.objection(March(at=square)) else March(at=square))

    def rob(self):
        self.go(HOARD)
        self.do(TakeBest())
        for _ in range(10):
            if self.session.decision:
                self.do(WalkOut() if self.session.objection(LeaveSite()) else LeaveSite())
        assert not self.heard(Attacked)
        return self.world.single(LastDelve).loot_gc

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def guard(state, at=(16, 5), creature="undead_a"):
    return f"groups: [{{at: {list(at)}, state: {state}, creatures: [{{creature: {creature}}}]}}]\n"


def test_walking_up_to_the_hoard_starts_a_fight():
    visit = Visit(guard("asleep"))
    visit.do(March(path=(*((x, 1) for x in range(1, 15)), (14, 2), (14, 3))))
    visit.go(HOARD)
    assert visit.world.fight


def test_the_hoard_is_won_by_sneaking():
    visit = Visit(guard("asleep"))
    visit.do(Sneak())
    visit.go((14, 1))
    assert visit.rob() == LOOT


def test_the_hoard_is_won_with_bait():
    visit = Visit(guard("unaware", (11, 6)), gear=("card_deck",))
    visit.go((1, 4))
    (cards,) = carried_with(visit.crow, "card_deck")
    visit.do(Toss(cards, at=(1, 5)))
    visit.do(March(path=((1, 3), (1, 2), (1, 1), (2, 1))))
    visit.go((14, 1))
    assert visit.rob() == LOOT
    assert [event.errand for event in visit.heard(Lured)] == ["like"]


def test_the_hoard_is_won_by_drawing_its_guard_over_a_trap():
    trap = "features: [{kind: dart_plate, at: [4, 6]}]\n"
    visit = Visit(guard("unaware", (11, 6), "rat") + trap)
    visit.go((1, 4))
    visit.do(Toss(carried_with(visit.crow, "ration")[0], at=(1, 6)))
    visit.do(March(path=((1, 3), (1, 2), (1, 1), (2, 1))), Linger())
    visit.go((14, 1))
    assert visit.rob() == LOOT
    assert len(visit.heard(Died)) == 1


@pytest.mark.parametrize(
    "secret",
    ["features: [{kind: dart_plate, at: [9, 1]}]", guard("lurking", (10, 1))],
    ids=["trap", "ambusher"],
)
def test_what_is_hidden_shows_in_no_scene_or_offer_until_it_is_met(secret):
    def shown(visit):
        return Projector(visit.world).scene(), [(each.command, each.refusal) for each in offers(visit.crow)]

    plain, keyed = Visit(), Visit(secret)
    assert shown(plain) == shown(keyed)
    for visit in (plain, keyed):
        visit.go((11, 1))
    assert shown(plain) != shown(keyed)
