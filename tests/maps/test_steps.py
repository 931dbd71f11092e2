from itertools import pairwise
from random import Random

import pytest

from maps.board import FAR
from maps.grid import DIRECTIONS
from tests.maps.boards import drawn, random_board, solids


def plain_fit(board, left, top, right, bottom):
    """Nothing solid lies inside the rectangle."""
    inside = left >= 0 and top >= 0 and right <= board.width and bottom <= board.height
    return inside and not any(
        x1 < right * 1000 and x2 > left * 1000 and y1 < bottom * 1000 and y2 > top * 1000
        for (x1, x2), (y1, y2) in solids(board)
    )


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("size", [1, 2, 3])
def test_a_step_is_legal_when_nothing_lies_in_the_rectangle_that_it_sweeps(seed, size):
    board = random_board(Random(seed))
    for x, y in board.squares(board.everywhere):
        assert bool(board.fits(size) & board.mask(x, y)) == plain_fit(board, x, y, x + size, y + size)
        for dx, dy in DIRECTIONS:
            swept = x + min(dx, 0), y + min(dy, 0), x + size + max(dx, 0), y + size + max(dy, 0)
            assert board.can_step(x, y, dx, dy, size) == plain_fit(board, *swept)


@pytest.mark.parametrize("seed", range(10))
def test_floods_paths_routes_and_distances_agree(seed):
    dice = Random(seed)
    board = random_board(dice)
    start, *others = dice.sample(board.squares(board.floor), 9)
    barred, slow = board.mask(*others.pop()), board.difficult
    rings, plain = board.flood(*start, 40, slow=slow, barred=barred), board.flood(*start, 40)
    assert board.contours((start,)) == list(dict.fromkeys(plain))
    for goal in others:
        bit = board.mask(*goal)
        assert board.distances((start,))[goal[1]][goal[0]] == next((c for c in range(41) if plain[c] & bit), FAR)
        route = board.route(start, goal, slow=slow, barred=barred)
        assert (route is not None) == bool(rings[-1] & bit)
        for steps in (route, board.path(rings, goal, slow=slow)) if route else ():
            assert steps[-1] == goal
            assert not board.mask_of(steps) & barred
            assert all(board.can_step(*a, b[0] - a[0], b[1] - a[1]) for a, b in pairwise([start, *steps]))
            cost = len(steps) + (board.mask_of(steps) & slow).bit_count()
            assert rings[cost] & ~rings[cost - 1] & bit


def test_a_large_body_passes_a_corridor_two_wide_alike_in_all_four_directions():
    board = drawn("##..## ##..## ...... ...... ##..## ##..##")
    arms = [(2, 0), (0, 2), (4, 2), (2, 4)]
    assert [len(board.route((2, 2), arm, 2)) for arm in arms] == [2, 2, 2, 2]
    assert [board.distances((arm,), 2)[2][2] for arm in arms] == [2, 2, 2, 2]
    assert board.fits(3) == 0


def test_a_large_body_never_straddles_a_thin_wall():
    board = drawn(".... ....", edges=((2, 0, "w"),))
    assert board.squares(board.fits(2)) == [(0, 0), (2, 0)]
    assert board.route((0, 0), (2, 0), 2) is None


def test_a_cliff_stops_a_walker_and_a_route_prefers_the_stairs():
    board = drawn("... ...", heights=((0, 3, 3), (1, 2, 3)))
    assert board.squares(board.flood(0, 0, 1)[1]) == [(0, 0), (0, 1)]
    assert board.flood(0, 0, 1, cliffs=True)[1] == board.mask(0, 0, 2)
    assert board.route((0, 0), (1, 0)) == [(0, 1), (1, 1), (1, 0)]
    assert board.elevation(0, 0, 2) == 3


def test_the_rim_is_the_floor_with_nothing_between_it_and_the_outside():
    board = drawn("##.# .... ####", edges=((4, 1, "w"),))
    assert board.squares(board.rim) == [(2, 0), (0, 1)]


@pytest.mark.parametrize("picture", ["....", ". . . ."])
def test_routes_run_along_a_map_one_square_across(picture):
    board = drawn(picture)
    first, *rest = board.squares(board.floor)
    assert board.route(first, rest[-1]) == rest
    assert [steps for row in board.distances((first,)) for steps in row] == [0, 1, 2, 3]


def test_a_path_across_open_ground_does_not_weave():
    board = drawn("...... ...... ......")
    straight = [(x, 1) for x in range(1, 6)]
    assert board.path(board.flood(0, 1, 5), (5, 1)) == board.route((0, 1), (5, 1)) == straight
