"""Neither taking a move back nor a summary tells the player what the party does not know."""

import pytest

from components.commands import Strike
from components.delve import LastDelve
from components.delve_commands import LeaveSite, March, TakeBest
from components.ref import RefLoot, RefPut
from content.schema.basics import Gear
from game.playing import Game
from game.preferences import Preferences
from game.scene.campaign import delve_report
from game.ui.play.summary import fight_verdict
from tests.game.ref.tables import named, rule, table_for
from tests.staging import crow, dummy, stage
from tests.systems.delve.outing import HALL, Outing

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
