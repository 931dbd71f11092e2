import pytest

from content.errors import InputError
from content.loading import load_library
from maps.checking import first_problem
from maps.generator.dungeons import generate
from maps.layout import board_of
from systems.delve.vetting import entrances_of, first_fault, reachable_ground

LIBRARY = load_library()


@pytest.mark.parametrize(("rooms", "count"), [(2, 50), (4, 50), (12, 1_000), (200, 2)])
def test_every_room_is_reached_with_the_keys_on_the_way_and_no_test_passed(rooms, count):
    for seed in range(count):
        map = generate(LIBRARY, seed, rooms=rooms)
        (ground,), board = reachable_ground(map), board_of(map)
        assert len(map.rooms) == rooms
        assert all(ground & board.mask(*each.at) for each in (*map.rooms, *map.loot, *map.features)), seed


def test_a_full_dungeon_is_a_valid_map_with_two_ways_in_and_a_vault():
    for seed in range(20):
        map = generate(LIBRARY, seed, danger=1 + seed % 6)
        assert (first_problem(map), first_fault(LIBRARY, map)) == (None, None)
        assert (len(entrances_of(map)), sum(door.locked for door in map.doors)) == (2, 1)


def test_the_seed_decides_the_map():
    assert generate(LIBRARY, 7, "undead") == generate(LIBRARY, 7, "Undead") != generate(LIBRARY, 8, "undead")


@pytest.mark.parametrize(("options", "cause"), [({"rooms": 10**9}, "2 to 200"), ({"theme": "blod"}, "blood")])
def test_bad_options_are_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        generate(LIBRARY, 1, **options)
