import pytest

from components.commands import Assist, Grab, Hide, Jump, Kindle, Move, Reposition, Seek
from components.creature import PARTY
from components.events import Attacked
from components.events import Tested as Rolled
from components.skirmish import Located
from content.schema.effects import Aim
from systems.aiming import legal_targets
from systems.combat.fight import start_fight
from systems.commands import trial_of
from systems.conditions import seize
from systems.engine import restored_world
from systems.inventory.carrying import drop
from systems.lasting import expire
from systems.perception import memory_of
from systems.snapshot import snapshot
from tests.staging import T1, T2, T3, Stage, crow, dummy, stage


def with_a_lurker(drawing, light="bright", **cast):
    fight = stage(drawing, light=light, h=dummy(), **({"A": crow()} | cast))
    fight["h"].awareness.hidden = True
    memory_of(fight.world, PARTY).last_seen.clear()
    return fight


def test_walking_round_its_cover_reveals_what_hides():
    fight = with_a_lurker(".....\n.A#h.")
    fight.do("A", Move(at=(0, 1)))
    assert fight["h"].awareness.hidden
    fight.do("A", Move(at=(3, 0)))
    assert not fight["h"].awareness.hidden


def test_a_bright_light_reveals_what_hides():
    fight = with_a_lurker("A..h", "dark", A=crow(hands=["torch"]))
    fight.do("A", Kindle(fight.item("A", "torch")))
    assert not fight["h"].awareness.hidden


def test_a_fair_search_tells_the_square_and_a_good_one_reveals():
    for dice, told, hidden in ((T2, [(3, 0)], True), (T3, [], False)):
        fight = with_a_lurker("A..h")
        fight.do("A", Seek(), dice=[dice])
        assert ([each.at for each in fight.events(Located)], fight["h"].awareness.hidden) == (told, hidden)


def test_no_refusal_gives_a_lurker_away():
    fight = with_a_lurker("hA..B\n.d...", "dim", B=crow(), d=dummy())
    fight.do("A", Grab(targets=fight.ids("d")), dice=[T3])
    assert fight.refusal("A", Reposition(fight["d"].id, at=(0, 0))) is None
    fight = with_a_lurker("hA..B", "dim", B=crow())
    assert fight.refusal("A", Assist(targets=fight.ids("B"))) == "out_of_reach"


def test_what_lies_in_the_dark_cannot_be_aimed_at():
    for light, found in (("dark", 0), ("dim", 1)):
        fight = stage("A..d", light=light, A=crow(), d=crow(hands=["knife"]))
        drop(fight["d"], fight.item("d", "knife"))
        assert len(legal_targets(fight["A"], Aim("item", 5))) == found


def test_a_curse_gives_its_caster_away_and_a_cure_does_not():
    for spell, target, hidden in (("minor_curse", "d", False), ("minor_healing", "B", True)):
        fight = stage("BAd", light="dark", A=crow(hands=[f"{spell}_book"]), B=crow(), d=dummy())
        fight["A"].awareness.hidden = True
        fight.use("A", "Minor", target, dice=[T2])
        assert fight["A"].awareness.hidden == hidden


def test_its_own_torch_gives_the_hidden_away():
    fight = stage("A...d", light="dark", A=crow(hands=["torch"]), d=dummy())
    fight.do("A", Hide(), dice=[T3])
    assert fight["A"].awareness.hidden
    fight.do("A", Kindle(fight.item("A", "torch")))
    assert not fight["A"].awareness.hidden


def test_a_friends_torch_gives_the_hidden_away_in_a_game_that_was_saved():
    fight = stage("B...........A...d", light="dark", A=crow(), B=crow(hands=["torch"]), d=dummy())
    fight.do("B", Kindle(fight.item("B", "torch")))
    fight.do("A", Hide(), dice=[T3])
    world = restored_world(fight.world.library, snapshot(fight.world))
    fight = Stage(world, {letter: world.handles[each.id] for letter, each in fight.cast.items()})
    fight.do("B", Move(at=(10, 0)))
    assert not fight["A"].awareness.hidden


def test_one_who_hid_in_smoke_is_seen_when_it_clears():
    fight = stage("A.....d", A=crow(hands=["smoke_bomb"]), d=dummy())
    fight.use("A", "Smoke", at=fight["A"].square)
    fight.do("A", Hide(), dice=[T3])
    fight.begin_turn("A")
    assert fight["A"].awareness.hidden
    while fight.world.zones:
        fight.run(expire(fight.world, *fight.world.zones))
    fight.begin_turn("d")
    assert not fight["A"].awareness.hidden


@pytest.mark.parametrize(("state", "hidden"), [("unaware", True), ("alert", False)])
def test_an_ambush_in_the_open_outlasts_its_first_turn_only_against_the_surprised(state, hidden):
    fight = stage("A..h", fight=False, A=crow(), h=dummy())
    fight["A"].awareness.state, fight["h"].awareness.hidden = state, True
    start_fight(fight.world, fight.world.creatures)
    fight.begin_turn("h")
    assert fight["h"].awareness.hidden
    fight.begin_turn("A")
    assert fight["h"].awareness.hidden == hidden


@pytest.mark.parametrize(("move", "dice"), [(Move(path=((1, 0), (2, 0), (3, 0))), []), (Jump(at=(3, 0)), [T3])])
def test_one_who_is_spotted_on_the_way_provokes_from_there_on(move, dice):
    fight = stage("A....\n.d...", A=crow(), d=dummy(reactions=1))
    fight["A"].awareness.hidden = True
    fight.do("A", move, dice=dice)
    assert len(fight.events(Attacked)) == 1


@pytest.mark.parametrize(("dice", "found"), [((6, 6), []), ((7, 7), [(8, 0)]), ((8, 9), [(8, 0)])])
def test_a_search_takes_the_bane_of_where_the_foe_hides_and_does_not_show_it(dice, found):
    fight = with_a_lurker("A.......h", "dark", A=crow(hands=["torch"]))
    fight.do("A", Kindle(fight.item("A", "torch")))
    assert not any(each.banes for each in trial_of(fight["A"], Seek()).modifiers)
    fight.do("A", Seek(), dice=[dice])
    assert ([each.at for each in fight.events(Located)], fight["h"].awareness.hidden) == (found, True)
    assert [each.roll.edge for each in fight.events(Rolled)] == [0]


def test_smoke_costs_a_search_a_tier():
    fight = with_a_lurker("A...h", A=crow(hands=["smoke_bomb"]))
    fight.use("A", "Smoke", at=fight["h"].square)
    fight.do("A", Seek(), dice=[T3])
    assert (len(fight.events(Located)), fight["h"].awareness.hidden) == (1, True)


def test_a_failed_attempt_to_hide_is_tried_again_only_from_another_square():
    fight = stage("A...d", light="dark", A=crow(), d=dummy())
    fight.do("A", Hide(), dice=[T1])
    assert fight.refusal("A", Hide()) == "failed_to_hide_here"
    fight.do("A", Move(at=(1, 0)))
    fight.begin_turn("A")
    assert fight.refusal("A", Hide()) is None


@pytest.mark.parametrize(("holder", "victim"), ["Ad", "dA"])
def test_nobody_hides_from_a_foe_that_it_is_grappling_with(holder, victim):
    fight = stage("Ad", light="dark", A=crow(), d=dummy())
    fight.run(seize(fight[victim], fight[holder].id, 1))
    assert fight.refusal("A", Hide()) == "observed"
