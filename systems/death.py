"""Death. The entity stays, with what it carried; a corpse item marks where it fell."""

from components.base import NOBODY, Entity, Resolution
from components.events import Died
from components.items import Corpse, Item
from components.lasting import Expiry
from components.site import Position
from systems.creature import Creature
from systems.effects.context import NO_TAGS, Context
from systems.effects.hooks import fire, fire_nearby
from systems.holds import release, release_victims
from systems.inventory.carrying import drop_held
from systems.lasting import expire, vanish
from systems.signals import Signal, any_of

_OF_A_DEATH = any_of("died", "nearby_death", "killed")

# The dead and the killer.
creature_died: Signal[Creature, Creature | None] = Signal()


def die(
    victim: Creature, killer: Creature | None, cause: str, tags: frozenset[str] = NO_TAGS, item: Entity = NOBODY
) -> Resolution[None]:
    world, health = victim.world, victim.health
    if health.dead:
        return
    context = Context(victim, killer, tags)
    if victim.has.dying:
        yield from fire("dying", context)
    if context.cancelled or health.dead:
        return
    health.dead, health.stamina = True, 0
    victim.take_pulse()
    health.cause_of_death = f"{killer.body.name}: {cause}" if killer and killer is not victim else cause
    world.emit(Died(victim.id, killer.id if killer else NOBODY, cause, victim.square))
    release(victim)
    release_victims(victim)
    drop_held(victim)
    world.withdraw(victim)
    if _OF_A_DEATH in world.kinds_in_play:
        yield from _tell_the_cards(context, item)
    yield from creature_died.send(victim, killer)
    yield from _leave_remains(victim)


def _tell_the_cards(death: Context, item: Entity) -> Resolution[None]:
    victim, killer = death.actor, death.target
    yield from fire("died", death)
    if victim.body.type != "object":
        yield from fire_nearby("nearby_death", death)
        if killer is not None and killer is not victim and not killer.health.dead:
            yield from fire("killed", Context(killer, victim, death.tags, item=item))


def _leave_remains(victim: Creature) -> Resolution[None]:
    world, at = victim.world, victim.position
    if victim.id in world.zones:
        yield from expire(world, victim.id)
    elif victim.body.type == "object" or world.find(victim.id, Expiry):
        yield from vanish(victim)
    else:
        remains = Item("corpse", name=f"{victim.body.name}'s corpse", slots=2**victim.loadout.size)
        ground = victim.board.elevation(at.x, at.y)
        world.create(remains, Corpse(victim.id, world.clock.minute), Position(at.x, at.y, ground, at.level))
