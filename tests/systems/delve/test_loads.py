"""Doors and chests that take blows, chests that are carried out, and a clock that starts past the grounds."""

import pytest

from components.delve import LastDelve
from components.delve_commands import Ambush, Bide, CallTime, Interact, LeaveSite, TakeStairs
from components.delve_events import Battered, ClockStarted
from components.events import DungeonTurnEnded
from systems.inventory.slots import held
from tests.systems.delve.outing import HALL, Outing

DOOR = HALL + "doors: [{at: [1, 0], locked: true}]\ndungeon: {encounters: undead}\n"
CHEST = HALL + "features: [{at: [3, 0], kind: [chest, lock, heavy], coins: 100}]\n"
GROUNDS = HALL + "rooms: [{at: [0, 0], size: [5, 1], outside: true}, {at: [5, 0], size: [15, 1]}]\n"


@pytest.mark.parametrize("tier", [1, 2, 3])
def test_a_blow_at_a_door_deals_the_weapons_damage_and_is_loud(tier):
    outing = Outing(DOOR, gear=("sword",), tier=tier).use("Attack it")
    damage = next(each for each in outing.crow.loadout.attacks.values() if each.name == "Sword").damage(tier)
    assert [(each.damage, each.stamina) for each in outing.heard(Battered)] == [(damage, 50 - damage)] * (tier > 1)
    assert "locked" in outing.states() and "encounter_check" in outing.rolled


def test_a_door_gives_way_when_the_stamina_that_it_is_keyed_with_is_gone():
    outing = Outing(DOOR + "features: [{at: [1, 0], stamina: 1}]").use("Attack it")
    assert outing.states() == {"broken", "open"} and outing.go(5).crow.square == (5, 0)


def test_a_blow_springs_a_chests_trap_and_the_last_one_spills_it():
    keyed = HALL + "features: [{at: [1, 0], kind: [chest, lock, blast_rune], stamina: 1, coins: 9}]"
    assert {"sprung", "broken", "open"} <= Outing(keyed).use("Attack it").states()


def test_a_heavy_chest_takes_two():
    outing = Outing(CHEST).go(2)
    assert outing.session.objection(Interact(outing.feature(), "Carry it"))


def test_a_heavy_chest_is_carried_out_and_opened_with_no_test():
    outing = Outing(CHEST, gear=("sword",), crows=2).go(2).use("Carry it")
    assert not any(map(held, outing.party))
    outing.go(0).do(LeaveSite())
    assert (outing.world.single(LastDelve).coins, outing.rolled) == (130, [])


def test_a_load_goes_down_stairs_and_stays_where_it_is_set_down():
    keyed = CHEST + "stairs: [{at: [5, 0], to: [1, 0], level: 1}]\nlevels: [{grid: ........}]"
    outing = Outing(keyed, gear=("sword",), crows=2).go(2).use("Carry it").go(5).do(TakeStairs()).go(4)
    outing.use("Set it down").go(7)
    assert held(outing.crow) and outing.session.objection(Interact(outing.feature(), "Pick the lock"))
    assert "locked" not in outing.go(5).use("Pick the lock").states()


def test_a_load_is_dropped_for_a_fight():
    keyed = CHEST + "groups: [{at: [15, 0], state: asleep, creatures: {creature: undead_a}}]"
    assert "carried" not in Outing(keyed, crows=2).go(2).use("Carry it").do(Ambush()).states()


@pytest.mark.parametrize("clock", ["points", "rooms", "timer"])
def test_no_dungeon_turn_passes_outside(clock):
    outing = Outing(GROUNDS, clock=clock, dice={"rooms_this_turn": 1}).wait(40)
    assert not outing.heard(DungeonTurnEnded) and outing.session.objection(CallTime())


def test_the_clock_starts_at_the_threshold_and_does_not_stop_again():
    outing = Outing(GROUNDS).wait(20).go(5)
    assert (len(outing.heard(ClockStarted)), outing.world.clock.points) == (1, 4)
    assert outing.go(0).wait(25).world.clock.dungeon_turn == 2


@pytest.mark.parametrize(("clock", "effect"), [("points", "{grant: handless}"), ("rooms", "{when: size, add: 1}")])
def test_one_command_waits_for_an_awkward_shape_to_end(clock, effect):
    frog = f"{{lasting: Frog, dice: 1, effects: [{effect}]}}"
    keyed = "grid: |\n  <...\n  ....\n" + f"features: [{{at: [1, 0], approaches: {{name: Drink, do: [{frog}]}}}}]"
    outing = Outing(keyed, clock=clock, dice={"Frog": [6, 1]})
    assert outing.session.objection(Bide())
    outing.use("Drink").do(Bide())
    assert outing.world.clock.dungeon_turn == 3 and outing.session.objection(Bide())
