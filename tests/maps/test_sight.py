from itertools import combinations
from random import Random

import pytest

from maps.terrain import Barrier
from tests.maps.boards import box, drawn, plain_cover, plain_line, random_board, solids


def field(*walls):
    return drawn(" ".join("".join(".#"[(x, y) in walls] for x in range(5)) for y in range(5)))


@pytest.mark.parametrize(
    ("walls", "start", "end", "line", "cover"),
    [
        ([(1, 0), (0, 1)], (0, 0), (1, 1), False, None),
        ([(1, 0)], (0, 0), (1, 1), True, False),
        ([(2, 0)], (0, 0), (4, 0), False, None),
        ([(2, 0)], (0, 0), (4, 1), True, False),
        ([(2, 2)], (0, 0), (4, 4), False, None),
        ([(x, 1) for x in range(5)], (0, 0), (4, 0), True, False),
        ([(3, 1)], (0, 0), (4, 1), True, True),
        ([(3, 1)], (4, 1), (0, 0), True, False),
        ([(x, 3 - x) for x in range(4)], (0, 0), (3, 3), False, None),
    ],
)
def test_the_worked_examples(walls, start, end, line, cover):
    board = field(*walls)
    assert board.has_line(*start, 1, *end, 1) is line
    assert not line or board.has_cover(*start, 1, *end, 1) is cover


@pytest.mark.parametrize("seed", range(12))
def test_sight_equals_brute_force_and_is_symmetric(seed):
    dice = Random(seed)
    board = random_board(dice)
    boxes, floor = solids(board), board.squares(board.floor)
    for one, other in combinations(floor, 2):
        assert bool(board.sight(*one) & board.mask(*other)) == bool(board.sight(*other) & board.mask(*one))
    for one, other in dice.sample(list(combinations(floor, 2)), 60):
        expected = plain_line(boxes, (*one, 1), (*other, 1))
        assert bool(board.sight(*one) & board.mask(*other)) == board.has_line(*one, 1, *other, 1) == expected


@pytest.mark.parametrize("seed", range(8))
def test_lines_and_cover_equal_brute_force_for_bodies_of_any_size(seed):
    dice = Random(seed)
    board = random_board(dice)
    bodies = [(*at, size) for size in (1, 2) for at in board.squares(board.fits(size))]
    for _ in range(10):
        attacker, target = dice.sample(bodies, 2)
        low = board.low & board.around(*target, 1) & ~board.mask(*attacker) & ~board.mask(*target)
        crates = [box((x, y), (x + 1, y + 1)) for x, y in board.squares(low)]
        assert board.has_line(*attacker, *target) == plain_line(solids(board), attacker, target)
        assert board.has_cover(*attacker, *target) == plain_cover(solids(board) + crates, attacker, target)


@pytest.mark.parametrize(
    ("picture", "edges", "room"),
    [
        ("... ... ...", ((0, 1, "n"), (1, 0, "w")), [(0, 0)]),
        ("... ... ...", ((0, 1, "n"), (1, 1, "n"), (2, 1, "n"), (1, 0, "w")), [(1, 0), (2, 0)]),
        ("... ... ...", ((0, 2, "n"), (1, 1, "w"), (1, 1, "n"), (2, 0, "w")), [(0, 0), (1, 0), (0, 1)]),
        ("..#. .#.. #... ....", (), [(0, 0), (1, 0), (0, 1)]),
        (".#. ... ...", ((0, 1, "n"),), [(0, 0)]),
    ],
    ids=["L joint", "T joint", "slanted wall", "rocks touching at corners", "a thin wall meeting a rock"],
)
def test_nothing_leaves_a_sealed_room(picture, edges, room):
    board = drawn(picture, edges=edges)
    for square in room:
        assert board.squares(board.sight(*square)) == room
        assert board.squares(board.flood(*square, 9)[-1]) == room


@pytest.mark.parametrize("side", [None, "w"])
@pytest.mark.parametrize(("steps", "lines"), [(True, True), (True, False), (False, True)])
def test_doors_portcullises_and_curtains(side, steps, lines):
    board = drawn(".#. ... .#.", Barrier(1, 1, side, steps, lines))
    assert board.has_line(0, 1, 1, 2, 1, 1) is not lines
    assert (board.route((0, 1), (2, 1)) is None) is steps


@pytest.mark.parametrize("picture", ["....", ". . . ."])
def test_sight_runs_along_a_map_one_square_across(picture):
    board = drawn(picture)
    assert all(board.sight(*square) == board.floor for square in board.squares(board.floor))


def test_a_low_obstacle_gives_cover_except_from_high_ground():
    board = drawn("...o.")
    assert board.has_line(0, 0, 1, 4, 0, 1)
    assert board.has_cover(0, 0, 1, 4, 0, 1)
    assert not board.has_cover(0, 0, 1, 4, 0, 1, True)
    assert not board.has_cover(4, 0, 1, 0, 0, 1)


def test_sight_stops_at_its_radius_but_a_line_does_not():
    board = drawn("." * 90 + " " + "." * 40 + "#" + "." * 49)
    assert board.sight(0, 0) == board.around(0, 0, 1, 30)
    assert board.sight(0, 0, 1, 100) & board.mask(89, 0)
    assert board.has_line(0, 1, 1, 89, 0, 1)
    assert not board.has_line(0, 1, 1, 89, 1, 1)


def test_the_faces_of_a_room_are_its_walls_and_door_but_nothing_behind_a_thin_wall():
    board = drawn("##### #...# #####", Barrier(2, 1))
    assert board.faces(board.sight(1, 1)) == board.around(1, 1, 1, 1) & ~board.mask(1, 1)
    assert drawn(".#", edges=((1, 0, "w"),)).faces(1) == 0
