"""Keepers, guardians and seekers that the Ref makes at the table."""

import pytest

from components import ref as r
from components.delve import Hoard
from content.schema.basics import Gear
from content.schema.dungeon import Band
from content.writing import to_yaml
from game.preferences import Preferences
from game.ref.cards import add_card
from game.ref.export import map_of
from game.ref.opening import resumed_sitting
from game.ref.table import Table
from systems.delve.fixtures import states_of
from systems.inventory.carrying import lying_in
from systems.inventory.slots import carried_with
from systems.ref.roles import ROLES, role_of
from tests.game.ref.tables import named, rule, sitting_for, table_for
from tests.game.ref.test_keyed import log
from tests.systems.delve.outing import Outing

GALLERY = """
map:
  grid: <.............................
  groups: [{id: den, at: [28, 0], creatures: {creature: rat, count: 0, per_crow: 2}}]
party: [{crow: soldier, at: [1, 0], kit: false, gear: [{item: ration, count: 20}]}]
foes: [{creature: commoner, name: Marl, at: [14, 0]}, {creature: wolf, at: [15, 0]}]
"""


def with_role(role, table=None):
    table = table or table_for(GALLERY)
    rule(table, r.RefRole(role, 3, targets=(named(table, "Marl").id, named(table, "Wolf").id)))
    return table


def walk(table, x):
    rule(table, r.RefPut(walking=True, targets=(named(table, "Soldier").id,), at=(x, 0)))


def sides(table):
    return [named(table, name).allegiance.side for name in ("Marl", "Wolf")]


@pytest.mark.parametrize("role", ROLES)
def test_a_role_survives_undo_a_save_and_the_map_file(role):
    sitting = sitting_for(GALLERY)
    table = with_role(role, Table(sitting.session, Preferences()))
    table.undo()
    assert (role_of(named(table, "Marl")), sides(table)) == ("", ["foes", "foes"])
    table.redo()
    rule(table, r.RefLoot(Gear("gem"), hoarded=True, targets=(named(table, "Marl").id,)))
    sitting.save()
    written = map_of(resumed_sitting(sitting.file.path).session.world)
    _, group = written.groups
    assert (group.at, group.side, group.leash, group.talk.kind) == ((14, 0), "neutral", 3, (role,))
    assert (group.creatures, group.carries) == ((Band("commoner", name="Marl"), Band("wolf")), (Gear("gem"),))
    assert role_of(named(Outing(to_yaml(written)), "Marl")) == role


@pytest.mark.parametrize(("fed", "side"), [(True, "neutral"), (False, "foes")])
def test_a_keeper_turns_on_those_who_do_not_feed_it_by_the_end_of_the_dungeon_turn(fed, side):
    table = with_role("keeper")
    marl, soldier = named(table, "Marl"), named(table, "Soldier")
    walk(table, 10)
    assert "demanding" not in states_of(table.world, marl.id)
    walk(table, 11)
    assert "Twenty rations" in log(table.witness)
    rule(table, *[r.RefDeal(marl.id, "Hand over 20 rations", targets=(soldier.id,))] * fed, r.RefEndDungeonTurn())
    assert (sides(table), bool(carried_with(soldier, "ration"))) == ([side, side], not fed)


def test_a_guardian_warns_twice_and_then_attacks():
    table = with_role("guardian")
    for _ in range(8):
        walk(table, 12)
    assert "I will not tell you again" in log(table.witness) and sides(table) == ["neutral", "neutral"]
    walk(table, 12)
    assert sides(table) == ["foes", "foes"]


def test_a_seeker_trades_what_it_was_given_for_a_ring():
    table = with_role("seeker")
    marl, soldier = named(table, "Marl"), named(table, "Soldier")
    trade = r.RefDeal(marl.id, "Hand over what it wants", targets=(soldier.id,))
    assert table.rule(trade)
    rule(
        table,
        r.RefLoot(Gear("gem"), hoarded=True, targets=(marl.id,)),
        r.RefLoot(Gear("magic_ring"), targets=(soldier.id,)),
    )
    rule(table, trade)
    assert [table.world.items[each].card for each in lying_in(table.world, 0, soldier.mask)] == ["gem"]
    assert marl not in table.world.creatures


def test_a_keyed_group_keeps_its_id_and_its_sizing():
    table = table_for(GALLERY)
    (before,) = map_of(table.world).groups[:1]
    for role in ("guardian", "keeper"):
        rule(table, r.RefRole(role, targets=(named(table, "Rat 1").id,)))
    after = map_of(table.world).groups[0]
    assert (after.id, after.creatures, after.talk.kind) == ("den", before.creatures, ("keeper",))
    rule(table, r.RefRole("parley", targets=(named(table, "Rat 2").id,)))
    assert [role_of(named(table, f"Rat {n}")) for n in (1, 2)] == ["", "parley"]
    rule(table, r.RefRole("", targets=(named(table, "Rat 2").id,)))
    assert map_of(table.world).groups[0].talk is None


def test_a_role_outlasts_a_change_of_stat_block():
    table = with_role("seeker")
    targets = (named(table, "Marl").id,)
    rule(table, r.RefLoot(Gear("gem"), hoarded=True, targets=targets))
    rule(table, r.RefRecast(add_card(table.world, {"name": "Commoner", "stamina": 40}, "commoner"), targets=targets))
    marl = named(table, "Marl")
    assert (role_of(marl), marl.health.stamina, len(table.world.get(marl.id, Hoard).items)) == ("seeker", 40, 1)
    assert map_of(table.world).groups[1].talk.kind == ("seeker",)


def test_one_who_changes_sides_is_keyed_once_and_leaves_no_role_behind():
    table = with_role("keeper")
    rule(table, r.RefEnlist(side="foes", targets=(named(table, "Marl").id,)))
    groups = [
        (each.creatures[0].creature, len(each.creatures), each.side, each.talk) for each in map_of(table.world).groups
    ]
    assert groups[1:] == [("wolf", 1, "neutral", None), ("commoner", 1, "foes", None)]


def test_a_group_that_is_taken_away_is_not_keyed():
    table = with_role("keeper")
    rule(table, r.RefRemove(targets=(named(table, "Marl").id, named(table, "Wolf").id)))
    assert [each.id for each in map_of(table.world).groups] == ["den"]


def test_none_of_the_party_takes_a_role():
    table = table_for(GALLERY)
    assert table.rule(r.RefRole("keeper", targets=(named(table, "Soldier").id,)))


def test_one_with_a_role_can_be_removed_while_it_is_held():
    table = with_role("keeper")
    targets = (named(table, "Marl").id,)
    rule(table, r.RefMark("grabbed", True, targets=targets), r.RefRemove(targets=targets))
    assert "Marl" not in [each.name for each in table.witness.scene.tokens]
