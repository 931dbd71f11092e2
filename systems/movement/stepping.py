"""A single step, however it comes about."""

from components.base import Resolution
from components.events import Stepped
from components.height import Lifted
from maps.grid import Square
from systems.awareness import expose_foes, reveal_if_exposed
from systems.creature import Creature
from systems.holds import break_stretched_holds, release, victims_of
from systems.movement.footing import height_at, squeeze_as_needed
from systems.signals import Signal
from systems.space import is_crowded, nearest_free, taken_squares, within
from systems.zones import trigger_zones

# The creature, and how it came: walk, jump, forced, teleport or dragged.
stepped: Signal[Creature, str] = Signal()
came_on: Signal[Creature] = Signal()  # under its own power, while somebody has an act readied


def step_to(creature: Creature, to: Square, how: str, touching_ground: bool = True) -> Resolution[None]:
    world, left = creature.world, creature.mask
    creature.put(to[0], to[1])
    if creature.turn.squeezing or creature.board.narrow:
        squeeze_as_needed(creature)
    world.emit(Stepped(creature.id, to, how))
    if creature.awareness.hidden:
        reveal_if_exposed(creature)
    if how != "walk":  # a walk knows whether anything lurks
        expose_foes(creature)
    if world.zones and touching_ground:
        yield from trigger_zones("entered", creature, left)
    if world.fight and world.fight.readied and how in ("walk", "jump"):
        yield from came_on.send(creature)
    if stepped in world.listeners:
        yield from stepped.send(creature, how)


def find_room(creature: Creature) -> Resolution[None]:
    """One that has come to rest in another's space is put out of it."""
    if not creature.health.dead and is_crowded(creature) and (free := nearest_free(creature, creature.square)):
        creature.position.z = height_at(creature, free)
        yield from step_to(creature, free, "forced")
        break_stretched_holds(creature)


def hang(victim: Creature, holder: Creature, over: Square) -> None:
    """Gives it the height of the ground there or, if that is too far down, of the end of the holder's reach."""
    ground = victim.board.elevation(*over, victim.span)
    victim.position.z = max(ground, holder.position.z - victim.ties.hold_reach)
    if victim.position.z > ground:
        victim.world.add(victim.id, Lifted())


def drag_victims(holder: Creature, start: Square) -> Resolution[None]:
    """Each keeps its place beside the holder or, if that is blocked, takes the square just left."""
    dx, dy = holder.position.x - start[0], holder.position.y - start[1]
    for victim in victims_of(holder):
        x, y = victim.square
        beside = max(abs(dx), abs(dy)) == 1 and victim.board.can_step(x, y, dx, dy, victim.span)
        beside = beside and not victim.board.mask(x + dx, y + dy, victim.span) & taken_squares(victim)
        if beside:
            yield from step_to(victim, (x + dx, y + dy), "dragged")
        elif (dx or dy) and not victim.board.mask(*start, victim.span) & (taken_squares(victim) | ~victim.board.floor):
            yield from step_to(victim, start, "dragged")
        hang(victim, holder, victim.square)
        yield from find_room(victim)
        if not within(holder, victim, victim.ties.hold_reach):
            release(victim)
