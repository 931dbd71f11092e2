"""Neither taking a move back nor a summary tells the player what the party does not know."""

import pytest

from components import events
from components.commands import Strike, UseAbility
from components.delve import LastDelve
from components.delve_commands import LeaveSite, March, TakeBest
from components.events import AbilityUsed, Attacked
from components.ref import RefLoot, RefPut
from content.schema.basics import Gear
from game.playing import Game
from game.preferences import Preferences
from game.scene.campaign import delve_report
from game.ui.play.summary import fight_verdict
from systems.commands import offers
from systems.inventory.arranging import wear
from systems.inventory.carrying import give
from systems.inventory.items import make_item, name_of
from tests.game.ref.tables import named, rule, table_for
from tests.staging import CRIT, T1, crow, dummy, stage
from tests.systems.delve.outing import HALL, Outing
from tests.systems.pets.kennel import play_turn

VAULT = 'map: {grid: "....#...."}\nparty: [{crow: soldier, at: [0, 0]}]'


def played(game, command):
    game.command(command)
    while game.go_on():
        pass
    return game


def test_a_blow_at_an_empty_square_cannot_be_taken_back():
    fight = stage("A......d", A=crow(hands=["sword"]), d=dummy())
    fight["A"].allegiance.played = True
    fight.begin_turn("A")
    game = Game(fight.world, Preferences())
    assert not played(game, Strike(fight.weapon("A").key, at=(1, 0))).can_undo


@pytest.mark.parametrize(
    ("keyed", "may_undo"),
    [
        ("", True),
        ("features: [{kind: dart_plate, at: [6, 0]}]", False),
        ("doors: [{at: [5, 0], locked: true}]", False),
    ],
)
def test_a_walk_that_finds_a_hint_or_a_lock_cannot_be_taken_back(keyed, may_undo):
    outing = Outing("grid: <......\n" + keyed).go(2)
    assert played(Game(outing.session, Preferences()), March(at=(4, 0))).can_undo == may_undo


def test_a_delves_report_does_not_value_an_unknown_ring():
    outings = [Outing(HALL + f"loot: [{{at: [0, 0], items: [{{item: {ring}_ring}}]}}]") for ring in ("death", "life")]
    worlds = [each.do(TakeBest(), LeaveSite()).world for each in outings]
    assert len({delve_report(world, world.single(LastDelve)) for world in worlds}) == 1


def test_a_fights_summary_does_not_count_a_lurker():
    fight = stage("A..d.e", A=crow(), d=dummy(), e=dummy())
    fight["e"].awareness.hidden = True
    assert ("Foes slain", "0 of 1") in fight_verdict(fight.world).facts


def test_the_players_window_forgets_loot_when_the_move_that_showed_it_is_undone():
    table = table_for(VAULT)
    players = table.show_players()
    rule(table, RefLoot(Gear("sword"), at=(8, 0)))
    rule(table, RefPut(at=(6, 0), targets=(named(table, "Soldier").id,)))
    assert "Sword" in [prop.name for prop in players.scene.props]
    table.undo()
    assert "Sword" not in [prop.name for prop in players.scene.props]


def stream_at(row, dice, **hidden):
    fight = stage(row + "\n......d", A=crow(hands=["stream_book"]), d=dummy(), light="dim", **hidden)
    for letter in hidden:
        fight[letter].awareness.hidden = True
    fight.attack("A", using="Stream", at=(1, 0), dice=[dice])
    return fight


@pytest.mark.parametrize(("dice", "damage"), [((6, 6), 0), ((7, 7), 2), (CRIT, 4)])
def test_an_area_attack_is_rolled_alike_whether_or_not_somebody_hides_there(dice, damage):
    empty, lurked_in = stream_at("A......", dice), stream_at("A..e...", dice, e=dummy())
    assert len(empty.events(events.Tested)) == 1
    assert lurked_in.events(Attacked | events.Tested) == empty.events(Attacked | events.Tested)
    assert lurked_in.lost("e") == damage  # the dim light is a bane


def guess_at(drawing, dice, **hidden):
    fight = stage(drawing, A=crow(hands=["sword"]), d=dummy(), light="dim", **hidden)
    for letter in hidden:
        fight[letter].awareness.hidden = True
    fight.attack("A", at=(1, 0), dice=[dice])
    return fight


def test_a_wrong_guess_at_a_square_looks_like_a_right_one_that_misses():
    wrong, right = guess_at("A...d", (2, 3)), guess_at("Ae..d", (2, 3), e=dummy())
    assert len(wrong.events(events.Tested)) == 1
    assert right.events(Attacked | events.Tested) == wrong.events(Attacked | events.Tested)


def test_a_wrong_guess_is_a_miss_even_on_a_crit():
    assert guess_at("A...d", (10, 10))["A"].turn.crit_actions == 0
    assert guess_at("Ae..d", (10, 10), e=dummy())["A"].turn.crit_actions == 1


def holding_a_strange(card, drawing="A..d"):
    fight = stage(drawing, A=crow(), d=dummy())
    give(fight["A"], item := make_item(fight.world, Gear(card), "found"), ["hands"])
    if card.endswith("ring"):
        wear(fight["A"], item)
    return fight


@pytest.mark.parametrize(
    "cards", [("boom_wand", "hurling_wand"), ("death_ring", "life_ring", "minor_telekinesis_ring")]
)
def test_unknown_things_of_one_shape_are_offered_alike(cards):
    first, *others = (offers(holding_a_strange(card)["A"], (UseAbility,)) for card in cards)
    assert first
    assert all(each == first for each in others)


def test_an_unknown_wand_does_its_real_work_where_it_is_pointed():
    fight = holding_a_strange("boom_wand")
    fight.use("A", "Try", at=(3, 0), dice=[T1])
    assert (fight.lost("d"), fight.lost("A")) == (10, 0)


def test_an_unknown_wand_that_is_pointed_at_nothing_is_known_but_spends_a_use():
    fight = holding_a_strange("hurling_wand")
    fight.use("A", "Try", at=(2, 0), dice=[6])
    wand = fight.item("A", "hurling_wand")
    assert (name_of(fight.world, wand), len(fight.events(events.UsageRolled)), fight["d"].square) == (
        "Hurling Wand",
        1,
        (3, 0),
    )


def test_the_ai_does_not_know_what_an_unknown_wand_would_do():
    fight = holding_a_strange("boom_wand", "A.......d")
    play_turn(fight, "A")
    assert not fight.events(AbilityUsed)
