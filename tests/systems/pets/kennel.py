"""Staging with pets: `P` and `Q` belong to `A`."""

from components.commands import EndTurn
from components.pets import CommandPet
from systems.ai.player import fight_plans
from tests.staging import stage


def owned(staged):
    for letter in "PQ":
        if letter in staged.cast:
            staged[letter].allegiance.owner = staged["A"].id
    staged.world.regroup()
    return staged


def with_pets(drawing, **cast):
    return owned(stage(drawing, **cast))


def command(fight, pet="P", **script):
    fight.do("A", CommandPet(fight[pet].id), **script)


def play_turn(fight, letter):
    """As the AI would, with the turns of the pets that it commands."""
    fight.begin_turn(letter)
    by_id = {each.id: name for name, each in fight.cast.items()}
    while active := by_id.get(fight.world.fight.active):
        wish = fight_plans(fight[active])[0].command if fight[active].conscious else EndTurn()
        fight.end_turn() if wish == EndTurn() else fight.do(active, wish)
