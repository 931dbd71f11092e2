"""Being caught off guard."""

from components.events import Surprised
from systems.creature import Creature
from systems.effects.hooks import has_flag


def surprise(creature: Creature) -> None:
    """Nobody is surprised by foes whose coming is announced."""
    if not creature.turn.surprised and not any(has_flag(foe, "announced") for foe in creature.foes):
        creature.turn.surprised = True
        creature.world.emit(Surprised(creature.id))
