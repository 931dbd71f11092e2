"""A map that keys something where it cannot be is refused."""

import pytest

from content.errors import InputError
from tests.systems.delve.outing import Outing

CELL = "grid: |\n  <...#\n  #####\n  #####\n"


@pytest.mark.parametrize(
    ("keyed", "problem"),
    [
        ("loot: [{at: [4, 0], coins: 1}]", "is in a wall"),
        ("groups: [{at: [4, 0], creatures: {creature: rat}}]", "is in a wall"),
        ("stairs: [{at: [1, 0], level: 0, to: [4, 0]}]", "is in a wall"),
        ("stairs: [{at: [1, 0], level: 1, to: [1, 0]}]", "there is no level 1"),
        ("features: [{at: [2, 2], kind: chest}]", "is in a wall"),
        ("features: [{at: [4, 0], kind: dart_plate}]", "is in a wall"),
        ("features: [{at: [4, 0], kind: statue}]", "is in a wall"),
        ("features: [{at: [3, 0], size: [3, 1], kind: weak_floor}]", "off the map"),
        ("rooms: [{at: [1, 0], size: [9, 1]}]", "off the map"),
    ],
)
def test_a_misplaced_thing_is_refused(keyed, problem):
    with pytest.raises(InputError, match=problem):
        Outing(CELL + keyed)


def test_a_niche_may_be_set_in_the_face_of_a_wall():
    assert "hidden" in Outing(CELL + "features: [{at: [4, 0], kind: niche}]").states()


@pytest.mark.parametrize(("grid", "squares"), [("<...#\\n....#", 4), ("<...#\\n#####", 1)])
def test_a_statue_is_set_clear_of_the_walls_and_is_smaller_where_it_must_be(grid, squares):
    (statue,) = Outing(f'grid: "{grid}"\nfeatures: [{{at: [3, 0], kind: statue}}]').world.objects
    assert statue.mask & statue.board.mask(3, 0)
    assert (statue.mask.bit_count(), statue.mask & ~statue.board.floor) == (squares, 0)
