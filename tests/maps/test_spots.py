from maps.board import board_for
from maps.memo import Memo
from maps.terrain import Terrain

BOARD = board_for(Terrain(rows=("......", "......", "...#..", "......", "......")))


def spot(x, y, span=1):
    return BOARD.spots[x, y, span]


def test_a_gap_is_between_the_nearest_squares_of_two_bodies():
    assert spot(0, 0).gaps[spot(5, 3)] == 5
    assert spot(0, 0, 2).gaps[spot(4, 3, 2)] == spot(4, 3, 2).gaps[spot(0, 0, 2)] == 3
    assert spot(0, 0, 2).gaps[spot(1, 1)] == 0


def test_a_flank_is_straight_across_from_a_partner_who_is_beside_the_target():
    target = spot(1, 1)
    assert BOARD.squares(target.flanks[1][spot(0, 0)]) == [(2, 2)]
    assert not target.flanks[1][spot(3, 1)]


def test_a_step_is_to_a_neighbour_and_neither_into_a_wall_nor_past_its_corner():
    assert [bool(spot(2, 2).steps[to]) for to in ((2, 1), (3, 2), (3, 1), (2, 4))] == [True, False, False, False]


def test_a_full_memo_starts_afresh_and_still_answers():
    squares = Memo(lambda number: number * number, most=3)
    assert [squares[number] for number in range(7)] == [0, 1, 4, 9, 16, 25, 36]
    assert len(squares) <= 3
