from components.events import Fell
from systems.effects.context import Context
from systems.movement.forced import push
from tests.staging import crow, dummy, stage


def test_a_vertical_push_lifts_and_the_victim_falls():
    fight = stage("Ad.....", map={"ceiling": 6}, A=crow(), d=dummy())
    fight.run(push(fight["d"], 4, Context(fight["A"]), vertical=True), dice=[3, 4])
    assert (fight["d"].square, fight.events(Fell)[0].squares, fight.lost("d")) == ((5, 0), 4, 7)


def test_any_push_can_drive_a_flier_down():
    fight = stage("Ad.....", map={"ceiling": 6}, A=crow(), d=dummy(fly=5))
    fight["d"].position.z = 2
    fight.run(push(fight["d"], 3, Context(fight["A"])))
    assert (fight["d"].square, fight["d"].position.z) == ((3, 0), 0)
