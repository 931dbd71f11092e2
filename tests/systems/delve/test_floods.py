"""Rooms that seal themselves and fill, and what runs out of them."""

import pytest

from components.commands import Strike, UseDoor
from components.delve_commands import CallTime, Interact
from game.setup.schema import Carried
from tests.systems.delve.outing import Outing

VAULT = """grid: "<...+.....+..................."
rooms: [{at: [5, 0], size: [5, 1]}]
dungeon: {encounters: undead}
doors: [{at: [10, 0], locked: true, key: iron}]
features:
  - {at: [4, 0], id: west}
  - {at: [10, 0], id: east}
"""


def vault(kind, more="", gear=(), **script):
    outing = Outing(VAULT + f"  - {{at: [8, 0], kind: {kind}}}\n" + more, gear, clock="timer", **script)
    return outing.toughen().go(3).do(UseDoor(outing.feature("west"))).go(7)


def is_shut_fast(outing, door="west"):
    return "open" not in outing.states(door) and "barred" in outing.states(door)


def wet(outing):
    return [x for x, ground in enumerate(outing.world.levels[0].terrain.rows[0]) if ground in "~="]


def test_a_trap_shuts_the_exits_of_its_room_until_the_turn_ends_and_no_key_helps():
    outing = vault("[chest, self_locking]", gear=(Carried("key", variant="iron"),)).use("Open it")
    assert (is_shut_fast(outing), is_shut_fast(outing, "east")) == (True, True)
    east = UseDoor(outing.feature("east"))
    assert outing.go(9).use("Use the key", "east").session.objection(east) == "door_barred"
    assert outing.do(CallTime()).session.objection(east) is None


def test_a_door_that_was_destroyed_stays_open():
    outing = vault("[chest, self_locking]").go(9).use("Break it down", "east").use("Open it")
    assert (is_shut_fast(outing), is_shut_fast(outing, "east")) == (True, False)


@pytest.mark.parametrize("approach", ["Work the bolts back", "Force the bolts"])
@pytest.mark.parametrize(("tier", "held", "loud"), [(1, True, True), (2, False, True), (3, False, False)])
def test_a_sealed_door_yields_as_a_sturdy_one_does(approach, tier, held, loud):
    outing = vault("[chest, self_locking]", tier=tier).use("Open it").go(5).use(approach, "west").wait(1)
    assert (is_shut_fast(outing), "encounter_check" in outing.rolled) == (held, loud)


def test_a_door_shuts_once_the_doorway_is_clear():
    outing = vault("[chest, self_locking]", crows=4).use("Open it")
    assert not is_shut_fast(outing)
    assert is_shut_fast(outing.go(9).wait(1))


@pytest.mark.parametrize(("die", "floods"), [(1, True), (4, True), (5, False)])
def test_four_picks_of_five_seal_and_flood_the_room(die, floods):
    outing = vault("flooding_room", dice={"Five caskets": die}).use("Open one at a venture")
    assert (is_shut_fast(outing), "open" in outing.states()) == (floods, not floods)
    assert wet(outing) == [5, 6, 7, 8, 9] * floods


def test_a_clue_tells_which_casket():
    clue = "  - {at: [6, 0], id: clue, kind: writing, triggers: {when: read, do: {become: known, of: five}}}\n"
    outing = vault("flooding_room, id: five", clue)
    assert outing.session.objection(Interact(outing.feature("five"), "Open the true one"))
    outing.use("Read it", "clue").use("Open the true one", "five")
    assert ("open" in outing.states("five"), wet(outing)) == (True, [])


def test_damaging_a_spout_starts_the_flood():
    outing = vault("flooding_room", "  - {at: [9, 0], id: spout, kind: spout}\n", gear=("sword",)).go(8)
    blow = Strike(next(iter(outing.crow.loadout.attacks)), targets=(outing.feature("spout"),))
    assert "flooding" in outing.do(blow).states()
    assert is_shut_fast(outing)


def test_an_opened_flood_spills_five_squares_a_round_and_drains_as_the_turn_ends():
    outing = vault("flooding_room", dice={"Five caskets": 1}).use("Open one at a venture").go(9)
    outing.use("Force the bolts", "east").use("Force the lock", "east").do(UseDoor(outing.feature("east")))
    assert [wet(outing)[-1], wet(outing.wait(1))[-1], wet(outing.wait(1))[-1]] == [9, 14, 19]
    assert (wet(outing)[0], wet(outing.do(CallTime()))) == (5, [])


def test_what_is_pent_behind_a_door_burns_once():
    keyed = "grid: <.......+.....\nfeatures: [{at: [8, 0], kind: pent_acid}]"
    outing = Outing(keyed, clock="timer").go(7)
    outing.do(UseDoor(outing.feature())).wait(1)
    assert (wet(outing)[0], outing.harm) == (3, 3)
    assert (wet(outing.wait(1))[0], outing.harm) == (0, 3)
    assert wet(outing.do(CallTime())) == []


def test_the_ai_breaks_out_of_a_sealed_room():
    keyed = VAULT.replace("locked: true", "locked: false") + "  - {at: [8, 0], kind: [chest, self_locking], coins: 50}"
    outing = Outing(keyed, clock="timer", dice={"search": 1})
    assert (outing.play_out().coins >= 50, "beaten" in outing.states("west")) == (True, True)


def test_the_ai_drops_everything_to_get_out_of_a_flood():
    outing = vault("flooding_room", dice={"Five caskets": 1}).use("Open one at a venture")
    for _ in range(4):
        outing.do(outing.session.suggestion())
    assert not 5 <= outing.crow.square[0] <= 9
