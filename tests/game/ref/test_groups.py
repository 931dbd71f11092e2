from components import ref as r
from game.ref.export import map_of, scenario_of
from game.ref.groups import placed_with
from systems.ref.running import encounter
from tests.game.ref.tables import named, rule, table_for

CORRIDORS = """
map:
  grid: |
    ..............................
    ##############################
    ..............................
party: [{crow: soldier, at: [0, 0]}]
foes:
  - {creature: wolf, at: [10, 0]}
  - {creature: rat, at: [16, 0]}
  - {creature: undead_a, at: [22, 0]}
  - {creature: undead_b, at: [10, 2]}
"""


def keyed(table):
    return [[band.creature for band in group.creatures] for group in map_of(table.world).groups]


def test_a_fight_a_role_and_a_saved_map_agree_on_who_is_together():
    table = table_for(CORRIDORS)
    assert [each.body.card for each in encounter(table.world)[1:]] == ["wolf", "rat", "undead_a"]
    assert [each.body.card for each in placed_with(named(table, "Wolf"))] == ["rat", "undead_a"]
    assert keyed(table) == [["wolf", "rat", "undead_a"], ["undead_b"]]


def test_each_keeps_its_state_and_tactics_in_a_saved_map():
    table = table_for(CORRIDORS)
    wolf, rat = ((named(table, name).id,) for name in ("Wolf", "Rat"))
    rule(table, r.RefMark("asleep", True, targets=wolf), r.RefEnlist(tactics="reckless", targets=rat))
    assert [(each.state, each.tactics) for each in map_of(table.world).groups[:3]] == [
        ("asleep", "instinct"),
        ("alert", "reckless"),
        ("alert", "instinct"),
    ]


def test_a_scenario_is_saved_alike_before_a_fight_and_after_it():
    table = table_for(CORRIDORS)
    rule(table, r.RefStartFight(), r.RefEndFight())
    assert {each.group for each in scenario_of(table.world, "").foes} == {""}
