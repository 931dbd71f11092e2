from random import Random

import pytest

from content.errors import InputError
from maps.board import board_for
from maps.layout import board_of, doors_of, exits_of, terrain_of, with_shape
from maps.loading import load_map, shipped_maps, write_map
from maps.mapfile import MapDoor, MapFile
from maps.snapping import edges_along
from maps.terrain import Terrain
from tests.maps.boards import random_board

ROOM = "grid: |\n  #####\n  <.+.#\n  #####\n"


def loaded(tmp_path, text):
    (tmp_path / "map.yaml").write_text(text)
    return load_map("map.yaml", tmp_path)


def test_the_arena():
    arena = load_map("Arena")
    board = board_of(arena)
    assert (board.width, board.height) == (12, 12)
    assert board.squares(board.everywhere & ~board.floor) == [(5, 2), (5, 3), (6, 8), (6, 9)]
    assert {x for x, _ in arena.starts.party} == {2}
    assert {x for x, _ in arena.starts.foes} == {9}


@pytest.mark.parametrize("name", shipped_maps())
def test_a_shipped_map_saved_and_reopened_is_the_same(name, tmp_path):
    write_map(tmp_path / "copy.yaml", load_map(name))
    assert load_map(tmp_path / "copy.yaml") == load_map(name)


@pytest.mark.parametrize("seed", range(10))
def test_any_terrain_survives_being_written(seed, tmp_path):
    dice = Random(seed)
    terrain = random_board(dice).terrain.with_square(1, 1, ".").with_square(2, 2, "~")
    terrain = terrain.with_edges([*terrain.edges, (7, 2, "w")])
    for _ in range(30):
        terrain = terrain.with_height([(dice.randrange(7), dice.randrange(6))], dice.choice([-1, 2]))
    write_map(tmp_path / "map.yaml", with_shape(MapFile(grid=""), terrain, [MapDoor((1, 1))], [(1, 1), (2, 2)]))
    reopened = load_map(tmp_path / "map.yaml")
    assert (terrain_of(reopened), doors_of(reopened)) == (terrain, [MapDoor((1, 1))])
    assert exits_of(reopened) == [(1, 1), (2, 2)]


def test_a_listed_door_replaces_a_drawn_one_and_pierces_a_wall(tmp_path):
    doors = "doors: [{at: [2, 1], locked: true}, {at: [4, 1], kind: secret}, {at: [0, 1], side: e}]"
    map_ = loaded(tmp_path, f"{ROOM}walls: [[1, 0, 1, 2]]\n{doors}")
    assert [door.locked for door in doors_of(map_)] == [True, False, False]
    assert terrain_of(map_) == Terrain(("#####", ".....", "#####"), ((1, 0, "w"),))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("grid: |\n  ###\n  #.\n", "line 1, grid: the row at y = 1 has 2 squares"),
        ("grid: |\n  #x#\n", r"unknown square 'x' at \[1, 0\]"),
        ("grid: >\n  ...\n  ...\n", "start the grid with"),
        ("grid: ''", "the grid is empty"),
        ("grid: '##'", "no floor"),
        ("grid: " + "." * 501, "the limit is 500"),
        (ROOM + "lihgt: dark", "did you mean 'light'"),
        (ROOM + "starts: {party: [[0, 0]]}", r"line 5, starts.party\[0\]: \[0, 0\] is in a wall"),
        (ROOM + "doors: [{at: [-1, 0]}]", "off the map"),
        (ROOM + "walls: [[0, 0, 9, 0]]", "leaves the map"),
        (ROOM + "heights: [{at: [3, 1], size: [3, 1], height: 1}]", "off the map"),
        (ROOM + "stairs: [{at: [1, 1], to: [0, 0], level: 1}]", "no level 1"),
        (ROOM + "levels: [{grid: ., exits: [[4, 4]]}]", r"levels\[0\].exits\[0\]"),
    ],
)
def test_a_bad_map_is_explained(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        loaded(tmp_path, text)


def test_a_mistyped_id_suggests_the_nearest():
    with pytest.raises(InputError, match="did you mean 'arena'"):
        load_map("areena")


@pytest.mark.parametrize("seed", range(40))
def test_snapping_a_closed_outline_opens_no_gap(seed):
    dice = Random(seed)
    grain = dice.choice([2, 4, 1000])  # coarse grains put corners and walls right on the centres of squares
    quadrants = [(1, 1), (7, 1), (7, 7), (1, 7)]
    corners = [tuple(low + dice.randrange(3 * grain) / grain for low in quadrant) for quadrant in quadrants]
    edges = tuple(edge for n in range(4) for edge in edges_along(corners[n - 1], corners[n], 11, 11))
    board = board_for(Terrain(("." * 11,) * 11, edges))
    inside = board.region(board.mask(5, 5))
    assert not inside & ~board.rectangle(1, 1, 10, 10)
    assert not any(board.sight(*square) & ~inside for square in board.squares(inside))
