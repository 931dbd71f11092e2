"""Doors and chests that take blows, chests that are carried out, and a clock that starts past the grounds."""

import pytest

from components.delve import LastDelve
from components.delve_commands import Ambush, Bide, CallTime, Interact, LeaveSite, March, TakeStairs
from components.delve_events import Battered, ClockStarted
from components.events import DungeonTurnEnded, UsageRolled
from components.magic import Backlashed
from systems.delve.wayfinding import path_to
from systems.inventory.carrying import lying_in
from systems.inventory.slots import held
from tests.systems.delve.outing import DOOM, HALL, Outing

DOOR = HALL + "doors: [{at: [1, 0], locked: true}]\ndungeon: {encounters: undead}\n"
FAR_DOOR = DOOR.replace("[1, 0]", "[4, 0]")
CHEST = HALL + "features: [{at: [3, 0], kind: [chest, lock, heavy], coins: 100}]\n"
GROUNDS = HALL + "rooms: [{at: [0, 0], size: [5, 1], outside: true}, {at: [5, 0], size: [15, 1]}]\n"


@pytest.mark.parametrize("tier", [1, 2, 3])
def test_a_blow_at_a_door_deals_the_weapons_damage_and_is_loud(tier):
    outing = Outing(DOOR, gear=("sword",), tier=tier).use("Attack it")
    damage = next(each for each in outing.crow.loadout.attacks.values() if each.name == "Sword").damage[tier]
    assert [(each.damage, each.stamina) for each in outing.heard(Battered)] == [(damage, 50 - damage)] * (tier > 1)
    assert "locked" in outing.states() and "encounter_check" in outing.rolled


def test_a_door_gives_way_when_the_stamina_that_it_is_keyed_with_is_gone():
    outing = Outing(DOOR + "features: [{at: [1, 0], stamina: 1}]").use("Attack it")
    assert outing.states() == {"broken", "open"} and outing.go(5).crow.square == (5, 0)


def test_a_blow_springs_a_chests_trap_and_the_last_one_spills_it():
    keyed = HALL + "features: [{at: [1, 0], kind: [chest, lock, blast_rune], stamina: 1, coins: 9}]"
    assert {"sprung", "broken", "open"} <= Outing(keyed).use("Attack it").states()


def back_from_the_door(**script):
    """The party has found it locked."""
    return Outing(FAR_DOOR, **script).go(3).go(0)


def test_a_locked_door_looks_like_any_other_until_the_party_comes_up_to_it():
    outing = Outing(FAR_DOOR, gear=("shortbow", "quiver_of_arrows"))
    shot = Interact(outing.feature(), "Shoot it")
    assert outing.session.objection(shot) and path_to(outing.crow, (4, 0))[-1] == (4, 0)
    outing.do(March(at=(4, 0))).go(0)
    assert not outing.session.objection(shot) and path_to(outing.crow, (4, 0))[-1] == (3, 0)


def test_an_arrow_harms_a_door_from_afar_and_draws_on_the_quiver():
    outing = back_from_the_door(gear=("shortbow", "quiver_of_arrows")).use("Shoot it")
    bow = next(each for each in outing.crow.loadout.attacks.values() if each.name == "Shortbow" and each.ranged)
    assert [each.damage for each in outing.heard(Battered)] == [bow.t3]
    assert len(outing.heard(UsageRolled)) == 1 and outing.crow.square == (0, 0)


@pytest.mark.parametrize(("gear", "at"), [(("sword",), 4), (("shortbow",), 4), (("knife",), 8)])
def test_a_shot_at_a_door_needs_a_missile_and_the_range(gear, at):
    outing = Outing(FAR_DOOR.replace("[4, 0]", f"[{at}, 0]"), gear=gear)
    assert outing.session.objection(Interact(outing.feature(), "Shoot it"))


def test_a_knife_thrown_at_a_door_falls_on_the_throwers_side():
    outing = back_from_the_door(gear=("knife",)).use("Shoot it")
    assert not held(outing.crow) and lying_in(outing.world, 0, outing.crow.board.mask(3, 0))


@pytest.mark.parametrize(("tier", "hits", "backlashes"), [(3, 1, 0), (DOOM, 0, 1)])
def test_a_spell_harms_a_door_or_goes_wrong(tier, hits, backlashes):
    outing = back_from_the_door(gear=("fire_lance_book",), tier=tier).use("Shoot it")
    assert (len(outing.heard(Battered)), len(outing.heard(Backlashed))) == (hits, backlashes)


def test_a_trapped_chest_can_be_shot_open_from_beyond_its_blast():
    keyed = HALL + "features: [{at: [7, 0], kind: [chest, lock, blast_rune], stamina: 1}]"
    outing = Outing(keyed, gear=("shortbow", "quiver_of_arrows")).use("Shoot it")
    assert {"sprung", "broken", "open"} <= outing.states() and outing.harm == 0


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
