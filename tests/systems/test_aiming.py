"""Which way an area lies."""

import pytest

from components.commands import Strike, UseAbility
from systems.abilities import powers_of
from tests.staging import T1, T2, crow, dummy, stage

YARD = """
    .......
    A.e...f
    .......
    .d....."""


@pytest.mark.parametrize(("facing", "lost"), [(None, [0, 2]), ((0, 1), [2, 0]), ((9, -70), [0, 2])])
def test_a_line_runs_away_from_its_caster_unless_it_is_turned(facing, lost):
    fight = stage(YARD.replace("f", "."), A=crow(hands=["stream_book"]), d=dummy(), e=dummy())
    fight.do("A", Strike(fight.weapon("A", "Stream").key, at=(1, 1), facing=facing), dice=[T2, 6])
    assert [fight.lost("d"), fight.lost("e")] == lost


@pytest.mark.parametrize(("facing", "lost"), [(None, [0, 0]), ((-1, 0), [10, 0]), ((1, 0), [0, 10])])
def test_a_far_cube_is_centred_unless_it_is_turned(facing, lost):
    fight = stage(YARD.replace("d", "."), A=crow(hands=["fire_bomb"]), e=dummy(), f=dummy())
    (key,) = (key for key, power in powers_of(fight["A"]).items() if power.aim.area)
    fight.do("A", UseAbility(key, at=(4, 1), facing=facing), dice=[T1] * any(lost))
    assert [fight.lost("e"), fight.lost("f")] == lost
