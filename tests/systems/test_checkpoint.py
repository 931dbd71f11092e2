import pytest

from components.game import Dice
from content.loading import load_library
from systems.ai.player import decide
from systems.checkpoint import Checkpoint
from systems.engine import play_out, restored_world
from systems.snapshot import snapshot
from systems.world import TABLE
from tests.soak import deal


def events_of(world, seed):
    world.add(TABLE, Dice(seed))
    world.events.clear()
    play_out(world, decide)
    return list(world.events)


def replays_as_a_fresh_world_would(number, seeds):
    start = snapshot(deal(number))
    world = restored_world(load_library(), start)
    checkpoint, dice = Checkpoint(world), world.dice
    for seed in seeds:
        assert events_of(world, seed) == events_of(restored_world(load_library(), start), seed)
        checkpoint.rewind(dice)
        assert snapshot(world) == start


@pytest.mark.parametrize("number", range(12))
def test_a_rewound_world_keeps_nothing_of_the_fights_before(number):
    replays_as_a_fresh_world_would(number, range(3))
