"""The count of rooms entered, whether or not the map keys any."""

import pytest

from components.delve_commands import TakeStairs
from systems.delve.progress import rooms_entered
from tests.command_line import crows_json
from tests.systems.delve.outing import Outing

THREE_CELLS = """
grid: |
  ...#...###...
  <..+.........
  ...#...###...
"""
KEYED = "rooms: [{at: [0, 0], size: [7, 3]}, {at: [10, 0], size: [3, 3]}]"


def walked(keyed, last):
    outing = Outing(keyed)
    for x in range(1, last + 1):
        outing.go(x, 1)
    return outing


@pytest.mark.parametrize(("x", "entered"), [(1, 1), (5, 2), (8, 2), (11, 3)])
def test_doors_and_narrow_passages_part_the_rooms_of_a_map_that_keys_none(x, entered):
    assert rooms_entered(walked(THREE_CELLS, x).go(0, 1).world) == (entered, 3)


def test_keyed_rooms_stand_over_the_shape_of_the_map():
    assert rooms_entered(walked(THREE_CELLS + KEYED, 5).world) == (1, 2)


def test_each_level_is_counted_in_its_own_way():
    below = "stairs: [{at: [1, 1], level: 1, to: [0, 0]}]\nlevels: [{grid: '...+...'}]\n"
    assert rooms_entered(walked(THREE_CELLS + below + KEYED, 1).do(TakeStairs()).world) == (2, 4)


def test_a_bare_passage_is_one_room():
    last = Outing().play_out()
    assert (last.rooms, last.of_rooms) == (1, 1)


def test_a_batch_reports_the_rooms_of_such_a_map(tmp_path):
    (tmp_path / "cells.yaml").write_text(THREE_CELLS + "light: dark\nloot: [{at: [12, 2], coins: 50}]")
    assert crows_json(f"delve {tmp_path / 'cells.yaml'} --auto -n 2 --seed 1 --jobs 1")["rooms"]["mean"] == 3
