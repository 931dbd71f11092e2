"""Staging with pets: `P` and `Q` belong to `A`."""

from components.pets import CommandPet
from tests.staging import stage


def owned(staged):
    for letter in "PQ":
        if letter in staged.cast:
            staged[letter].allegiance.owner = staged["A"].id
    return staged


def with_pets(drawing, **cast):
    return owned(stage(drawing, **cast))


def command(fight, pet="P", **script):
    fight.do("A", CommandPet(fight[pet].id), **script)
