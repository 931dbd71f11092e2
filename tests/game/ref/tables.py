"""Tables for tests."""

from pathlib import Path

from content.loading import load_library
from content.reading import yaml_document
from game.preferences import Preferences
from game.ref.opening import new_sitting
from game.ref.table import Table
from game.scenario import scenario_in

HALL = """
map:
  grid: |
    ############
    #.....#....#
    <.....+....#
    #.....#....#
    #.....######
    ############
party: [{crow: soldier, at: [2, 2]}, {creature: sword_warrior_4, at: [1, 3]}]
foes: [{creature: undead_b, at: [3, 2]}, {creature: undead_a, at: [5, 4]}]
"""


def sitting_for(text=HALL, seed=1):
    return new_sitting(scenario_in(yaml_document(text, "hall.yaml"), load_library(), Path()), seed)


def table_for(text=HALL, seed=1):
    return Table(sitting_for(text, seed).session, Preferences())


def named(table, name):
    return next(each for each in table.world.creatures if each.body.name == name)


def settle(table):
    while table.go_on():
        pass


def rule(table, *rulings):
    assert table.rule(*rulings) == ""
    settle(table)
