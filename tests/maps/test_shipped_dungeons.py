import pytest

from content.loading import load_library
from maps.layout import board_of, exits_of
from maps.loading import load_map
from systems.delve.vetting import first_fault
from tests.maps.reaching import reachable_ground

DUNGEONS = ("chandlers_vigil", "leech_house", "last_toll")


@pytest.mark.parametrize("name", DUNGEONS)
def test_a_dungeon_is_sound_and_has_two_ways_in_and_rooms_that_join_up(name):
    map_ = load_map(name)
    assert first_fault(load_library(), map_) is None
    assert len(exits_of(map_)) >= 2
    assert sum(len(level.rooms) for level in map_.all_levels) >= 8
    for level, ground in zip(map_.all_levels, reachable_ground(map_, secrets=True), strict=True):
        assert all(ground & board_of(level).mask(*room.at) for room in level.rooms)
