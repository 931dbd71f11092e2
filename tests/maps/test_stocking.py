import pytest
from msgspec.structs import replace

from content.errors import InputError
from content.loading import load_library
from maps.checking import first_problem
from maps.generator.stocking import stocked
from maps.layout import board_of
from maps.loading import load_map
from systems.delve.vetting import first_fault


@pytest.mark.parametrize("with_rooms", [True, False])
def test_an_empty_dungeon_gets_creatures_traps_and_a_hoard_away_from_the_way_in(with_rooms):
    library, authored = load_library(), load_map("leech_house")
    empty = replace(authored, groups=(), loot=(), features=(), rooms=authored.rooms * with_rooms)
    full = stocked(library, empty, 1)
    assert full == stocked(library, empty, 1) != stocked(library, empty, 2)
    assert (first_problem(full), first_fault(library, full)) == (None, None)
    assert full.groups
    assert all(group.at[0] > 7 for group in full.groups)
    assert any("lock" in feature.kind and feature.coins >= 200 for feature in full.features)


def test_a_dungeon_that_is_keyed_is_left_alone():
    assert stocked(load_library(), load_map("leech_house"), 1) == load_map("leech_house")


def test_packs_on_open_ground_are_off_their_guard_and_apart():
    field = load_map("field")
    board = board_of(field)
    for seed in range(5):
        groups = stocked(load_library(), field, seed).groups
        seen = [each for each in groups if board.sight(*each.at) & board.mask(*field.starts.party[0])]
        assert {each.state for each in seen} <= {"asleep", "busy"}
        assert 1 < len(groups) < 10


def test_an_unknown_theme_is_refused():
    with pytest.raises(InputError, match="blood"):
        stocked(load_library(), load_map("field"), 1, "blod")
