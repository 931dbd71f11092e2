from systems.engine import restored_world
from systems.snapshot import snapshot
from tests.systems.magic.soak import play


def test_casters_fight_it_out_and_what_they_leave_can_be_saved():
    for number in range(15):
        world = play(number)
        assert snapshot(restored_world(world.library, snapshot(world))) == snapshot(world)
