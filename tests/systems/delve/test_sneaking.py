"""The party's group test, and what each result costs."""

import pytest

from components.commands import UseDoor
from components.delve_commands import Sneak, TakeBest
from components.delve_events import Stirred
from components.events import FightStarted, Surprised
from content.schema.basics import Gear
from systems.inventory.carrying import put
from systems.inventory.items import make_item
from systems.inventory.slots import items_in
from tests.systems.delve.outing import CRIT, DOOM, HALL, Outing

DEN = """
grid: |
  <...................
  ....................
  ....................
rooms: [{{at: [1, 0], size: [5, 3]}}, {{at: [6, 0], size: [14, 3]}}]
loot: [{{at: [13, 0], coins: 50}}]
groups: [{{at: [13, 2], state: {}, creatures: {{creature: undead_a}}}}]
"""
GUARD = "groups: [{at: [13, 0], creatures: {creature: undead_a}}]"


def sneak(state, results, crows=1):
    return Outing(DEN.format(state), crows=crows, dice={"sneak": results}).do(Sneak())


@pytest.mark.parametrize(("result", "noticed", "surprised"), [(DOOM, True, True), (1, True, False), (3, False, False)])
def test_a_failure_is_noticed_and_a_doom_surprises_the_party(result, noticed, surprised):
    outing = sneak("busy", [3, result], crows=2).go(12)
    caught = {each.who for each in outing.heard(Surprised)} == {each.id for each in outing.party}
    assert (bool(outing.heard(FightStarted)), caught) == (noticed, surprised)


@pytest.mark.parametrize(("assist", "kept"), [(1, [0, 0]), (2, [0, 1])])
def test_a_tier_2_costs_the_leader_and_each_clumsy_helper(assist, kept):
    outing = Outing(HALL + "doors: [{at: [6, 0]}]\n" + GUARD, crows=2, dice={"sneak": [assist, 2]}).do(Sneak())
    for crow in outing.party:
        put(crow, make_item(outing.world, Gear("chalk")), "belt", 0)
    outing.go(5).do(UseDoor(outing.feature()))
    assert sorted(len(items_in(crow, "belt")) for crow in outing.party) == kept


@pytest.mark.parametrize(
    ("results", "stirs", "wakes"),
    [([3, 3], 0, False), ([3, 1], 0, True), ([3, 2], 1, False), ([2, 2], 1, True), ([CRIT], 0, False)],
)
def test_a_sleeper_is_tested_again_when_loot_is_handled(results, stirs, wakes):
    outing = sneak("asleep", results).go(12).do(TakeBest())
    assert (len(outing.heard(Stirred)), bool(outing.world.fight)) == (stirs, wakes)


def test_a_pack_is_tested_again_by_a_party_that_comes_back_from_another_room():
    outing = sneak("busy", [3, 1]).go(12).go(3)
    assert not outing.world.fight
    assert outing.go(12).world.fight


def test_a_busy_pack_that_half_noticed_attacks_on_the_next_pass():
    outing = sneak("busy", [2]).go(12).go(3)
    assert not outing.world.fight
    assert outing.go(12).world.fight


@pytest.mark.parametrize(("results", "wakes"), [([3, 3], False), ([3, 2], False), ([2, 2], True), ([3, 1], True)])
def test_a_sleeper_is_tested_again_as_the_party_leaves(results, wakes):
    outing = sneak("asleep", results).go(12).go(7)
    assert (results, bool(outing.world.fight)) == ([], wakes)


def test_a_pack_is_not_tested_again_by_a_party_that_changes_rooms_under_its_eye():
    keyed = "rooms: [{at: [1, 0], size: [5, 1]}, {at: [6, 0], size: [14, 1]}]\ndoors: [{at: [1, 0]}]\n"
    outing = Outing(HALL + keyed + GUARD).do(Sneak()).go(1).go(6).go(4)
    assert outing.rolled.count("sneak") == 1
