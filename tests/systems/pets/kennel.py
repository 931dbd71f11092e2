"""Staging with pets: `P` and `Q` belong to `A`."""

from components.pets import CommandPet
from tests.staging import stage


def with_pets(drawing, **cast):
    fight = stage(drawing, **cast)
    for letter in "PQ":
        if letter in cast:
            fight[letter].allegiance.owner = fight["A"].id
    return fight


def command(fight, pet="P", **script):
    fight.do("A", CommandPet(fight[pet].id), **script)
