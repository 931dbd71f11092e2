from itertools import product

from maps.areas import burst, cube, line
from maps.flanking import opposite
from maps.grid import DIRECTIONS
from tests.maps.boards import drawn

OPEN = drawn(" ".join(["." * 11] * 11))


def test_areas_stop_at_walls():
    board = drawn("..#. ..#. ..#.")
    west = board.rectangle(0, 0, 2, 3)
    assert burst(board, 1, 1, 1, 2) == west
    assert cube(board, (1, 1), 3, (1, 0)) == board.rectangle(1, 0, 2, 3)
    assert board.squares(line(board, (0, 1), (1, 0), 4, 1)) == [(0, 1), (1, 1)]


def test_a_line_covers_its_length_times_its_width_in_every_direction():
    for direction, width in product(DIRECTIONS, (1, 2, 3)):
        assert line(OPEN, (5, 5), direction, 4, width).bit_count() == 4 * width


def test_a_small_target_is_flanked_only_from_mirrored_squares():
    for a, b in product(DIRECTIONS, DIRECTIONS):
        assert opposite(*a, 1, *b, 1, 0, 0, 1) == (a == (-b[0], -b[1]))


def test_a_large_target_is_flanked_from_any_squares_on_opposite_sides():
    assert opposite(-1, 0, 1, 2, 1, 1, 0, 0, 2)
    assert opposite(-1, -1, 1, 2, 2, 1, 0, 0, 2)
    assert not opposite(-1, 0, 1, 1, 2, 1, 0, 0, 2)
    assert not opposite(-1, -1, 1, 2, 0, 1, 0, 0, 2)
