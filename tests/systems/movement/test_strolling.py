import pytest

from components.commands import Move, Strike
from components.events import Attacked, Stepped
from game.scenario import scenario_from
from game.setup.staging import build_fight
from systems.ai.player import decide
from systems.combat.turns import can_go_on
from systems.engine import play_out
from systems.movement.strolling import stroll
from systems.snapshot import snapshot
from tests.soak import deal
from tests.staging import CRIT, T2, crow, dummy, stage

EAST = [(1, 0), (2, 0), (3, 0)]


def test_a_walk_over_open_ground_and_past_a_friend_is_a_stroll():
    fight = stage("AB......d", A=crow(), B=crow(), d=dummy())
    fight.begin_turn("A")
    assert stroll(fight["A"], EAST)
    assert (fight["A"].square, fight["A"].turn.movement, fight["A"].turn.moved) == ((3, 0), 2, 3)
    assert len(fight.events(Stepped)) == 3


@pytest.mark.parametrize("drawing", ["A.,.....d", "A.d......"])
def test_rubble_or_a_foe_with_no_reaction_only_costs_a_square_more(drawing):
    fight = stage(drawing, A=crow(), d=dummy())
    fight.begin_turn("A")
    assert stroll(fight["A"], EAST)
    assert (fight["A"].square, fight["A"].turn.movement, fight["A"].turn.moved) == ((3, 0), 1, 3)


@pytest.mark.parametrize("drawing", ["A.#.....d", "A..B....d", "Ad.......", "A........\nd........"])
def test_one_that_could_come_to_anything_is_not_begun(drawing):
    cast = {"A": crow(), "d": dummy(reactions=1)} | ({"B": crow()} if "B" in drawing else {})
    fight = stage(drawing, **cast)
    fight.begin_turn("A")
    before = snapshot(fight.world)
    assert not stroll(fight["A"], EAST)
    assert snapshot(fight.world) == before


def charge_at_the_ready(seed):
    return build_fight(scenario_from(None, "2 sword_warrior_4, pike_warrior_4", "3 undead_b", "arena"), seed)


@pytest.mark.parametrize("dealt", [deal, charge_at_the_ready])
@pytest.mark.parametrize("number", range(15))
def test_a_fight_goes_alike_when_an_onlooker_has_every_step_taken(dealt, number):
    alone, watched = dealt(number), dealt(number)
    watched.emit = lambda event: watched.events.append(event)
    play_out(alone, decide)
    play_out(watched, decide)
    assert alone.events == watched.events


@pytest.mark.parametrize("unwatched", [False, True])
def test_a_strike_that_would_not_reach_does_not_follow_the_move(unwatched):
    fight = stage("A..d", A=crow(hands=["sword"]), d=dummy())
    fight.world.unwatched, fight["d"].position.z = unwatched, 2
    fight.do("A", Move(at=(2, 0), then=Strike(fight["A"].loadout.melee[0].key, targets=fight.ids("d"))))
    assert (fight["A"].square, fight.events(Attacked)) == ((2, 0), [])


@pytest.mark.parametrize(("halts", "dice", "goes_on"), [(False, T2, True), (True, T2, False), (True, CRIT, True)])
def test_a_move_that_halts_ends_the_turn_unless_an_action_is_left(halts, dice, goes_on):
    fight = stage("A..d", A=crow(hands=["sword"]), d=dummy())
    strike = Strike(fight["A"].loadout.melee[0].key, targets=fight.ids("d"))
    fight.do("A", Move(at=(2, 0), then=strike, halts=halts), dice=[dice])
    assert len(fight.events(Attacked)) == 1
    assert can_go_on(fight["A"]) == goes_on
