import pytest

from components.commands import Move
from systems.ai.player import decide
from systems.engine import play_out
from tests.staging import crow, stage

GAP = """
    A..#....
    ...:..u.
    ...#...."""


@pytest.mark.parametrize(("kind", "passes"), [("wolf", True), ("undead_c", False), ("blood_creature_c", True)])
def test_nothing_above_medium_gets_through_a_narrow_gap_unless_it_oozes(kind, passes):
    fight = stage(GAP, A=crow(), u=kind)
    fight.do("u", Move(((5, 1), (4, 1), (3, 1), (2, 1)), at=(2, 1)))
    assert (fight["u"].square[0] < 4) == passes


def test_a_big_foe_goes_the_long_way_round():
    fight = stage(GAP + "\n...#....\n........\n........", A=crow(speed=0, stamina=5), u="undead_c")
    play_out(fight.world, decide)
    assert fight["A"].health.dead
