import pytest

from components.commands import BreakOff
from systems.ai.player import fight_plans
from tests.staging import T3, beast, crow, stage


@pytest.mark.parametrize("knocking_out", [False, True])
def test_a_band_of_humans_runs_when_half_are_dead_or_knocked_out(knocking_out):
    fight = stage("aA..b", A=crow(hands=["sword"]), a=beast("commoner", stamina=2, slots=0), b="commoner")
    fight.attack("A", "a", dice=[T3], answers={"KnockOut": knocking_out})
    fight.begin_turn("b")
    assert fight_plans(fight["b"])[0].command == BreakOff()
