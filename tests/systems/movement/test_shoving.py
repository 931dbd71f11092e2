from systems.effects.context import Context
from systems.movement.forced import shove
from tests.staging import crow, dummy, stage


def test_a_shove_with_no_direction_moves_nobody():
    fight = stage("Ad..", A=crow(), d=dummy())
    fight.run(shove(fight["d"], (0, 0), 1, Context(fight["A"])))
    assert fight["d"].square == (1, 0) and fight.lost("d") == 0
