import json
from pathlib import Path

import pytest
import yaml

from content.errors import InputError
from content.loading import load_library
from maps.checking import first_problem
from maps.generator.dungeons import generate
from maps.layout import board_of
from systems.delve.vetting import entrances_of, first_fault
from tests.maps.reaching import reachable_ground

LIBRARY = load_library()
SHIPPED = Path(__file__).parents[2] / "content"


@pytest.mark.parametrize(("rooms", "count"), [(2, 50), (4, 50), (8, 50), (12, 1_000), (200, 2)])
def test_every_room_is_reached_with_the_keys_on_the_way_and_no_test_passed(rooms, count):
    for seed in range(count):
        map = generate(LIBRARY, seed, rooms=rooms)
        assert sum(len(level.rooms) for level in map.all_levels) == rooms
        for level, ground in zip(map.all_levels, reachable_ground(map), strict=True):
            board, things = board_of(level), (*level.rooms, *level.loot, *level.features, *level.stairs)
            assert all(ground & board.mask(*each.at) for each in things), seed


def test_a_full_dungeon_is_a_valid_map_with_two_ways_in_and_a_vault_below():
    for seed in range(20):
        map = generate(LIBRARY, seed, danger=1 + seed % 6)
        assert (first_problem(map), first_fault(LIBRARY, map)) == (None, None)
        assert (len(entrances_of(map)), sum(door.locked for door in map.levels[0].doors)) == (2, 1)


def test_the_seed_decides_the_map():
    assert generate(LIBRARY, 7, "undead") == generate(LIBRARY, 7, "Undead") != generate(LIBRARY, 8, "undead")


@pytest.mark.parametrize(("options", "cause"), [({"rooms": 10**9}, "2 to 200"), ({"theme": "blod"}, "blood")])
def test_bad_options_are_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        generate(LIBRARY, 1, **options)


def kinds_dealt(library):
    maps = (generate(library, seed) for seed in range(40))
    return {kind for map in maps for level in map.all_levels for each in level.features for kind in each.kind}


def test_a_packs_own_table_of_features_need_not_have_every_shipped_kind(tmp_path):
    optional = {"stuck_hatch", "sleeping_pool", "dresser"}
    table = yaml.safe_load((SHIPPED / "tables/dungeon_features.yaml").read_text())
    (tmp_path / "tables").mkdir()
    kept = {id: kind for id, kind in table.items() if id not in optional}
    (tmp_path / "tables/dungeon_features.yaml").write_text(json.dumps(kept))
    assert (optional - kinds_dealt(LIBRARY), optional & kinds_dealt(load_library([tmp_path]))) == (set(), set())
