from game.ui import theme
from game.ui.ref.lenses import LENSES, line_of_effect
from maps.terrain import Barrier
from tests.game.ref.tables import named, table_for
from tests.maps.boards import drawn

MELEE = """
map: {grid: ".......\\n.......\\n.......", light: dark, lights: [{at: [0, 0], bright: 1, dim: 1}]}
torches: false
party: [{crow: soldier, at: [0, 1]}, {crow: thief, at: [5, 1]}]
foes: [{creature: undead_a, at: [4, 1]}]
"""


def shaded(lens):
    soldier = named(table_for(MELEE), "Soldier")
    return soldier.board, [each.squares for each in LENSES[lens].shade(soldier)]


def test_the_flanking_square_is_opposite_the_ally():
    board, (squares,) = shaded("Flanking")
    assert board.squares(squares) == [(3, 1)]


def test_threat_is_the_ring_round_a_foe_and_wherever_it_can_move_and_strike():
    board, (guarded, menaced) = shaded("Threat")
    assert (guarded, guarded | menaced) == (board.rectangle(3, 0, 6, 3), board.floor)


def test_light_falls_from_bright_through_dim_to_dark_and_sight_ends_with_it():
    board, (bright, dim, dark) = shaded("Light")
    assert (bright, bright | dim, dark) == (board.mask(0, 0, 2), board.mask(0, 0, 3), board.rectangle(3, 0, 7, 3))
    assert shaded("Sight")[1] == [bright | dim, dark]


def test_a_blocked_line_ends_at_what_blocks_it_and_names_it():
    _, ray, caption = line_of_effect(drawn("....", Barrier(2, 0, "w")), (0, 0), 1, (3, 0))
    assert (round(ray.end[0], 6), caption.text[2:]) == (2, "door")
    (clear,) = line_of_effect(drawn("...."), (0, 0), 1, (3, 0))
    assert clear.colour == theme.GOOD
