"""A turn's budget: an action and a maneuver, or two maneuvers, and a reaction a round. Outside rounds all is free."""

from content.schema.basics import Cost
from systems.creature import Creature


def has_reaction(creature: Creature) -> bool:
    return (creature.turn.reactions > 0 or creature.world.fight is None) and creature.conscious


def shortfall(creature: Creature, cost: Cost) -> str | None:
    """Why the creature cannot pay, if it cannot."""
    if cost == "rest_activity":
        return "only_in_a_rest"
    if cost == "free" or creature.world.fight is None:
        return None
    turn = creature.turn
    if cost == "action":
        return None if turn.actions or turn.crit_actions else "no_action_left"
    if cost == "maneuver":
        return None if turn.maneuvers or turn.actions else "no_maneuver_left"
    if cost == "reaction":
        return None if turn.reactions else "no_reaction_left"
    return "not_in_combat"


def spend(creature: Creature, cost: Cost) -> None:
    if cost == "free" or creature.world.fight is None:
        return
    turn = creature.turn
    if cost == "action":
        turn.acted = True
        if turn.crit_actions:
            turn.crit_actions -= 1
        else:
            turn.actions -= 1
    elif cost == "maneuver":
        turn.maneuvered = True
        if turn.maneuvers:
            turn.maneuvers -= 1
        else:
            turn.actions -= 1
    elif cost == "reaction":
        turn.reactions -= 1
