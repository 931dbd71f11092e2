"""Monsters fall out over a morsel, and the dead pause at what they once loved."""

from components.base import Command, Entity, Resolution
from components.conduct import Contested, Hesitated, Quarrelled
from components.delve import Bait, Pack
from components.delve_commands import Toss
from components.items import Corpse
from components.site import Position
from content.schema.effects import Effect
from content.vocabulary.core_steps import Call, Lasting
from maps.grid import Square
from systems.clock import time_passed
from systems.commands import command_done
from systems.creature import Creature
from systems.damage import deal_damage
from systems.delve.lures import is_a_monster, tastes_of
from systems.delve.packs import is_at_its_bait, is_fighting, living
from systems.dice import roll
from systems.effects.context import Context
from systems.effects.uses import add_to_tally, tally
from systems.inventory.items import name_of, tags_of
from systems.lasting import begin
from systems.space import distance_to, reaches
from systems.world import World

QUARRELS_ON = REMEMBERS_ON = 5  # or more, on a d6
NEAR_ENOUGH_TO_KNOW = 2  # squares
LOST_IN_MEMORY = Lasting(
    "Lost in a Memory",
    "Loses its next turn.",
    "next_turn_end",
    harmful=True,
    effects=(Effect("turn_start", do=(Call("lose_turn"),)),),
)
_REMINDED = "reminded"


@time_passed.connect_with(Bait)
def _fall_out(world: World) -> Resolution[None]:
    """A corpse is enough for all. Over anything less, the two who are nearest may trade a blow."""
    for _, pack in world.all(Pack):
        if pack.errand != "like" or pack.goal or is_fighting(world, pack) or not is_at_its_bait(world, pack):
            continue
        if world.find(pack.bait, Contested) or world.find(pack.bait, Corpse):
            continue
        world.add(pack.bait, Contested())
        at = world.get(pack.bait, Position)
        monsters = [e for e in living(world, pack) if e.conscious and is_a_monster(e) and e.loadout.melee]
        rivals = sorted(monsters, key=lambda each: distance_to(each, (at.x, at.y)))[:2]
        if len(rivals) == 2 and (yield from roll(world, 1, 6, "quarrel", rivals[0].id)) >= QUARRELS_ON:
            yield from _trade_blows(*rivals)


def _trade_blows(first: Creature, second: Creature) -> Resolution[None]:
    """They are no more watchful for it."""
    first.world.emit(Quarrelled(first.id, second.id))
    for striker, victim in ((first, second), (second, first)):
        if not striker.health.dead:
            attack, state = striker.loadout.melee[0], victim.awareness.state
            yield from deal_damage(victim, attack.t2, None, attack.name)
            victim.awareness.state = state


@command_done.connect_with(Bait)
def _after_a_toss(actor: Creature, command: Command) -> Resolution[None] | None:
    if type(command) is Toss and actor.world.fight and (at := actor.world.find(command.item, Position)):
        return _remind(actor, command.item, (at.x, at.y))
    return None


def _remind(thrower: Creature, keepsake: Entity, square: Square) -> Resolution[None]:
    """The nearest that it might mean something to, and that has not been tried before."""
    world = thrower.world
    near = [
        foe
        for foe in thrower.foes
        if foe.conscious and reaches(foe, square, NEAR_ENOUGH_TO_KNOW) and not tally(foe, _REMINDED)
        if not tags_of(world, keepsake).isdisjoint(tastes_of(foe).remembers)
    ]
    if foe := min(near, key=lambda each: distance_to(each, square), default=None):
        add_to_tally(foe, _REMINDED, 1, "ever")
        if (yield from roll(world, 1, 6, "memory", foe.id)) >= REMEMBERS_ON:
            world.emit(Hesitated(foe.id, name_of(world, keepsake)))
            yield from begin(foe, LOST_IN_MEMORY, Context(foe))
