"""A rider moves by commanding its mount, so its clicks are weighed as if that command had been given."""

from collections.abc import Iterator
from contextlib import contextmanager

from components.pets import CommandPet
from game.wording import refusal_text
from systems.commands import refusal
from systems.creature import Creature
from systems.effects.hooks import adjusted
from systems.pets.riding import mount_of


def why_not_ride(rider: Creature) -> str:
    """In words, why its mount cannot be sent anywhere now. Empty for one who is on foot."""
    mount, fight = mount_of(rider), rider.world.fight
    if not (mount and fight):
        return ""
    if mount.id in fight.suspended:
        return "Your mount is reined in. End your turn, and it goes on."
    reason = refusal(rider, CommandPet(mount.id))
    return "Your mount has had its turn this round." if reason == "already_commanded" else refusal_text(reason)


@contextmanager
def mover_for(actor: Creature) -> Iterator[Creature]:
    """Who would do the walking: the actor, or its mount with the turn that a command would give it."""
    mount = mount_of(actor) if actor.world.fight else None
    if mount is None or why_not_ride(actor):
        yield actor
        return
    turn = mount.turn
    before = turn.actions, turn.maneuvers
    turn.actions, turn.maneuvers = adjusted("extra_actions", mount, 1), 1
    try:
        yield mount
    finally:
        turn.actions, turn.maneuvers = before


def can_command_and_act(rider: Creature) -> bool:
    turn = rider.turn
    return bool(turn.maneuvers) or turn.actions + turn.crit_actions > 1
