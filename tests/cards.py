"""Proofs: each card has a test that passes with its rules and fails without them.

    @proves("traits", "bone_breaker")
    def test_bone_breaker_adds_strength_against_the_prone():
        fight = stage("Ad", A=crow(["bone_breaker"], hands=["mace"], strength=2), d=dummy())
        ...

For a table, give each row its own mark: `proof("traits", "aim", ...row)` in a `parametrize` list. The test is then run
a second time with the card's effects, abilities and features taken out of the library, and must fail.
"""

import pytest
from msgspec.structs import replace


def proves(kind, *ids):
    return pytest.mark.proves(kind, *ids)


def proof(kind, id, *row):
    """A row of a table whose first column is the card's id."""
    return pytest.param(id, *row, marks=proves(kind, id), id=id)


def without_rules(kind, card):
    """A stat block keeps its bare attacks; any other card loses those too."""
    if kind != "creatures":
        return replace(card, effects=(), abilities=(), attacks=())
    attacks = tuple(replace(attack, effects=()) for attack in card.attacks)
    return replace(card, effects=(), abilities=(), features=(), attacks=attacks)


def has_rules(kind, card):
    return without_rules(kind, card) != card
