"""Being alerted, making noise and being found."""

from components.base import NOBODY, Resolution
from components.events import Alerted, Hid, NoiseMade, Revealed
from maps.grid import Square
from systems.conditions import cure
from systems.creature import Creature
from systems.effects.hooks import has_flag
from systems.perception import is_screened, memory_of, pinpoints, sees, watchers_of
from systems.signals import Signal
from systems.world import World

LOUD = 10

# The world, the level, the squares that it came from, those who heard, and whether the noise was long.
noise_made: Signal[World, int, list[Square], list[Creature], bool] = Signal()


def alert(creature: Creature) -> None:
    if creature.awareness.state != "alert" and not creature.health.knocked_out:
        cure(creature, "unconscious")
        creature.awareness.state = "alert"
        creature.world.emit(Alerted(creature.id))


def hide(creature: Creature) -> None:
    creature.awareness.hidden = True
    creature.world.note(Hid)


def reveal(creature: Creature) -> None:
    if creature.awareness.hidden:
        creature.awareness.hidden = False
        creature.world.emit(Revealed(creature.id))


def betray(shooter: Creature, target: Creature) -> None:
    """A shot shows where it came from, even out of the dark."""
    if target in shooter.foes:
        memory_of(target.world, target.allegiance.group).last_seen[shooter.id] = shooter.square
        if target.conscious:
            alert(target)


def reveal_if_exposed(creature: Creature) -> None:
    """An alert foe spots a hidden creature as soon as nothing screens it."""
    for foe in watchers_of(creature):
        watchful = foe.awareness.state == "alert"
        if pinpoints(foe, creature) or (watchful and sees(foe, creature) and not is_screened(creature, foe)):
            reveal(creature)
            return


def expose_foes(watcher: Creature) -> None:
    """After the view has changed in a fight. Outside one, it takes a search to find what lurks."""
    for foe in watcher.foes:
        if foe.awareness.hidden and watcher.world.fight:
            reveal_if_exposed(foe)


def earshot(world: World, level: int, square: Square, radius: int) -> int:
    """Sound goes round walls and through doors."""
    return world.open_plan(level).flood(*square, radius, cliffs=True)[-1]


def earshot_of_any(world: World, level: int, squares: list[Square], radius: int) -> int:
    heard_in = 0
    for square in squares:
        heard_in |= earshot(world, level, square, radius)
    return heard_in


def make_noise(
    world: World, level: int, square: Square, radius: int = LOUD, long: bool = False, maker: Creature | None = None
) -> Resolution[None]:
    """Wakes and alerts those who hear it, and gives away its maker."""
    if maker is not None:
        reveal(maker)
    world.emit(NoiseMade(maker.id if maker else NOBODY, square, radius))
    yield from make_din(world, level, [square], radius, long)


def make_din(
    world: World, level: int, squares: list[Square], radius: int = LOUD, long: bool = False
) -> Resolution[None]:
    """One noise, that comes from all of these squares."""
    heard_in = earshot_of_any(world, level, squares, radius)
    hearers = [
        c for c in world.creatures if c.position.level == level and c.mask & heard_in and not has_flag(c, "deaf")
    ]
    for hearer in hearers:
        alert(hearer)
    yield from noise_made.send(world, level, squares, hearers, long)
