"""Creatures that a feature brings into being, and the servants among them that slip their bonds."""

from components.base import Resolution
from components.items import Corpse
from components.magic import Summoned
from content.schema.basics import Names
from content.schema.effects import Checks, Effect
from content.vocabulary import delve as words
from content.vocabulary.core_checks import TargetIs
from content.vocabulary.core_steps import Call, End, Lasting
from systems.combat.fight import join_fight
from systems.creature import Creature
from systems.delve.packs import defect, living, make_pack, recruit, set_down
from systems.delve.party import members
from systems.effects.context import Context
from systems.effects.registry import call, step
from systems.inventory.carrying import destroy
from systems.lasting import begin, expire, lasting_named
from systems.world import World

_BOUND = "Bound to Serve"
BOND = Lasting(
    _BOUND,
    "It obeys until the dungeon turn ends, or the party harms it.",
    "dungeon_turn",
    effects=(Effect("damaged", Checks(TargetIs(Names(["ally"]))), do=(End(_BOUND, to="self"),), quiet=True),),
    ending=(Call("turn_feral"),),
)


@step(words.Spawn)
def _spawn(word: words.Spawn, context: Context, _: list[Creature]) -> Resolution[None]:
    actor, world = context.actor, context.actor.world
    square = actor.square if word.of_the_dead else context.at or actor.square
    for remains, corpse in world.all(Corpse) if word.of_the_dead else ():
        if corpse.of == actor.id:
            destroy(world, remains)
    pack = make_pack(world, [(word.spawn, "")], actor.position.level, square)
    set_down(world, pack, "alert")
    for creature in living(world, pack):
        world.emit(Summoned(actor.id, creature.id))
        join_fight(creature)
        if word.serves != "never":
            recruit(actor, pack)
        if word.serves == "this_turn":
            yield from begin(creature, BOND, Context(actor))


@call("turn_feral")
def _turn_feral(word: Call, context: Context, _: list[Creature]) -> None:
    defect(context.actor)


def loose_the_bound(world: World) -> Resolution[None]:
    """No bond outlasts the visit."""
    for each in members(world):
        if bond := lasting_named(each, _BOUND):
            yield from expire(world, bond)
