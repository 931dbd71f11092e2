"""Words for monsters' quarrels and memories."""

from components.conduct import Hesitated, Quarrelled
from game.wording.names import Namer
from game.wording.registry import Told, tell


@tell.register
def _(event: Quarrelled, name: Namer) -> Told:
    return Told(f"{name(event.who)} fights {name(event.rival)} for the bait.", floats="!")


@tell.register
def _(event: Hesitated, name: Namer) -> Told:
    return Told(f"{name(event.who)} stares at the {event.keepsake.lower()}, and seems to remember.", floats="?")
