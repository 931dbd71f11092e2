"""A hazard harms whoever enters it, the side that laid it included."""

import pytest

from components.commands import Shift
from components.events import Stepped
from components.pets import Mount
from systems.ai.approach import Footwork
from systems.ai.player import fight_plans
from tests.staging import crow, dummy, stage
from tests.systems.ai.test_tactics import SWORD, take_turn
from tests.systems.pets.kennel import play_turn, with_pets


def trapped(drawing):
    """B has set a bear trap, to the right of A, whose sword lets it shift 2."""
    fight = stage(drawing, A=crow(hands=["sword"]), B=crow(hands=["bear_trap"]), d=dummy(reactions=1))
    fight.use("B", "Bear Trap", at=(1, 0))
    fight.begin_turn("A")
    return fight


def test_a_shift_goes_round_a_known_trap():
    fight = trapped("A....d\n..B...")
    fight.do("A", Shift(at=(2, 0)))
    assert [event.to for event in fight.events(Stepped)] == [(1, 1), (2, 0)]


def test_the_ai_does_not_shift_to_a_square_behind_a_trap():
    fight = trapped("A..\ndB#")
    assert Footwork(fight["A"], fight["A"].foes, 5).nearest(fight["A"].board.mask(2, 0)) is None


@pytest.mark.parametrize(("drawing", "laid"), [("BA.......u", True), (".A...B...u", False)])
def test_caltrops_are_not_scattered_behind_a_friend(drawing, laid):
    fight = stage(drawing, A=crow(hands=["caltrops"]), B=SWORD, u="wolf")
    take_turn(fight, "A")
    assert bool(fight.world.zones) == laid


@pytest.mark.parametrize(
    ("round", "friends_stamina", "crosses"),
    [(5, 30, False), (5, 0, True), (13, 30, True)],
    ids=["waits", "rescue", "at last"],
)
def test_one_crosses_the_caltrops_only_to_save_a_friend_or_to_end_a_stand_off(round, friends_stamina, crosses):
    fight = stage("A..B.d", A=SWORD, B=crow(hands=["caltrops"]), d=dummy())
    fight.use("B", "Caltrops", at=(2, 0))
    fight.world.fight.round, fight["B"].health.stamina = round, friends_stamina
    fight.begin_turn("A")
    assert (fight_plans(fight["A"])[0].reason == "close_in") == crosses


@pytest.mark.parametrize("round", [1, 5])
def test_nobody_waits_behind_a_trap_for_a_pike_that_reaches_over_it(round):
    fight = stage("A.p", A=crow(hands=["sword", "bear_trap"]), p="pike_warrior_4")
    fight.use("A", "Bear Trap", at=(1, 0))
    fight.world.fight.round = round
    fight.begin_turn("A")
    assert fight_plans(fight["A"])[0].reason == "close_in"


@pytest.mark.parametrize(("round", "crosses"), [(1, False), (5, False), (13, True)])
def test_a_rider_waits_behind_the_caltrops_as_one_on_foot_would(round, crosses):
    drawing = "AP.B.........d\n.............."
    fight = with_pets(drawing, A=SWORD, P="riding_horse", B=crow(hands=["caltrops"]), d=dummy())
    fight.do("A", Mount(fight["P"].id))
    fight.begin_turn("B")
    fight.use("B", "Caltrops", at=(4, 0))
    fight.world.fight.round = round
    play_turn(fight, "A")
    assert (fight["P"].square[0] > 3) == crosses
    assert crosses or fight["A"].ties.seat
