"""Hewing, Passthrough and Absorbing in detail."""

import pytest

from components.commands import Move
from systems.effects.context import Context
from systems.effects.registry import STATES
from systems.movement.routes import find_path
from tests.duels import column, enchanted, has, strike, wielding
from tests.staging import CRIT, T3, beast, crow, dummy, stage

THICK = "######\n#A##d#\n######"
THIN = {"walls": [[2, 1, 2, 2]]}


@pytest.mark.parametrize(
    ("girth", "depth", "row", "sees", "passes"),
    [
        (7, 10, "#....#", True, True),
        (5, 10, "#.::.#", True, True),
        (4, 10, "#.::.#", True, False),
        (7, 9, "#..#.#", False, False),
    ],
)
def test_a_hole_is_as_deep_and_as_wide_as_its_dice(girth, depth, row, sees, passes):
    fight = wielding("hewing", THICK)
    fight.use("A", "Hew", dice=[girth, depth, 6], answers={"PickSquare": (2, 1)})
    hewer = fight["A"]
    assert (hewer.board.terrain.rows[1], bool(hewer.view() & fight["d"].mask)) == (row, sees)
    assert bool(find_path(hewer, (3, 1))) == passes and not has(fight, "A", "vulnerable")


@pytest.mark.parametrize(("girth", "passes"), [(5, True), (4, False)])
def test_any_depth_pierces_a_thin_wall(girth, passes):
    fight = wielding("hewing", "#####\n#A.d#\n#####", map=THIN)
    fight.use("A", "Hew", dice=[girth, 1, 6])
    assert fight["A"].view() & fight["d"].mask and bool(find_path(fight["A"], (2, 1))) == passes


@pytest.mark.parametrize(("dice", "z", "lost"), [([7, 10, 4], -2, 4), ([7, 5], -1, 0), ([6, 10], 0, 0), ([7, 4], 0, 0)])
def test_a_hole_in_the_floor_drops_whoever_stands_there(dice, z, lost):
    fight = wielding("hewing")
    fight.use("A", "Hew", dice=[*dice, 6], answers={"PickSquare": fight["d"].square})
    assert (fight["d"].position.z, fight.lost("d")) == (z, lost)


@pytest.mark.parametrize(("rows", "stop", "lost"), [(1, 3, 4), (2, 5, 0)])
def test_passthrough_treads_on_hazards_unless_there_is_a_way_round(rows, stop, lost):
    armor = enchanted("light_armor", "passthrough")
    drawing = "\n".join(["A#B....d", *["........"] * (rows - 1)])
    fight = stage(drawing, A=crow(wears=[armor]), B=crow(hands=["bear_trap"]), d=dummy())
    fight.use("B", "Bear Trap", at=(3, 0))
    fight.use("A", "Passthrough", dice=[lost] * bool(lost) + [6], answers={"PickSquare": (5, 0)})
    assert (column(fight, "A"), 5 - fight.ad("A")) == (stop, lost)


def test_an_absorbed_attack_can_wait_until_later_in_the_turn():
    fight = wielding("absorbing", "dA..e", beast("blood_creature_a", stamina=1, reactions=0), others={"e": dummy()})
    strike(fight, CRIT)
    fight.do("A", Move(((2, 0), (3, 0))))
    fight.use("A", "Borrowed Attack", dice=[T3])
    assert fight.lost("e") == fight.world.library.creatures["blood_creature_a"].attacks[0].t3
    assert not fight["A"].loadout.powers and fight["A"].turn.crit_actions == 1


def test_a_pack_can_ask_about_walls():
    fight = stage("......\n.A#...\n....d.\n......", A=crow(), d=dummy())
    hewer, foe = fight["A"], fight["d"]
    assert [STATES["by_a_wall"](each, Context(each)) for each in (hewer, foe)] == [True, False]
    assert [STATES["against_a_thing"](foe, Context(hewer, other=other)) for other in (None, hewer)] == [True, False]
