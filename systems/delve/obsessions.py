"""What some creatures want more than a fight: to free their kin from containers, or a thing that they covet."""

from collections.abc import Iterator

from components.base import Command, Entity, Resolution
from components.commands import UseAbility
from components.delve import Delve, Pack, Site
from content.schema.basics import Names
from content.vocabulary.core_steps import Call
from content.vocabulary.delve import Become, Stir
from maps.grid import Square
from systems.ai.advancing import advance_on
from systems.ai.plans import Plan, habit
from systems.combat.attack import make_attack
from systems.commands import command_done, refusal
from systems.creature import Creature
from systems.delve.fixtures import context_at, fixtures_on, mask_under, parts_of, squares_under
from systems.delve.packs import pack_of, send_on
from systems.effects.context import Context
from systems.effects.coveting import FOR_THE_PRIZE, loose_prizes, make_off_with
from systems.effects.hooks import granted
from systems.effects.registry import call, run_steps
from systems.movement.speed import movement_left
from systems.space import distance_to, reaches

_SMASH = Call("smash")
_BURST = (Become(Names(("open", "broken"))),)


def prisons(freer: Creature) -> list[tuple[Entity, Square]]:
    """The features on its level that would let out creatures whom it frees, the nearest first."""
    world = freer.world
    kin = [
        pack.id
        for _, pack in world.all(Pack)
        if pack.conduct == "contained"
        and any(granted("frees", Context(freer, world.handles[each])) for each in pack.members)
    ]
    found = [
        (entity, min(squares_under(world, entity), key=lambda square: distance_to(freer, square)))
        for entity in (fixtures_on(world, freer.position.level) if kin else ())
        if any(
            isinstance(step, Stir) and step.how == "release" and step.stir in kin
            for part in parts_of(world, entity)
            for trigger in part.triggers
            if not {"open", "broken"}.isdisjoint(trigger.when)
            for step in trigger.do
        )
    ]
    return sorted(found, key=lambda pair: distance_to(freer, pair[1]))


def burst(smasher: Creature, prison: Entity) -> Resolution[None]:
    return run_steps(_BURST, context_at(smasher, prison))


@call("smash")
def _smash(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    """One with Stamina has to be beaten down. Any other bursts at a blow."""
    smasher, world = context.actor, context.actor.world
    for prison in [each for each, _ in prisons(smasher) if mask_under(world, each) & context.area][:1]:
        if (body := world.handles.get(prison)) and smasher.loadout.melee:
            yield from make_attack(smasher, smasher.loadout.melee[0], [body])
        else:
            yield from burst(smasher, prison)


@habit("frees")
def _free_its_kin(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """Only when it can get no nearer does it turn on whoever is about."""
    keys = [key for key, power in actor.loadout.powers.items() if _SMASH in power.ability.do]
    if not keys or not actor.world.single(Site) or not (squares := tuple(square for _, square in prisons(actor))):
        return
    score = FOR_THE_PRIZE * actor.loadout.menace
    if reaches(actor, squares[0], actor.loadout.powers[keys[0]].aim.range):
        if not refusal(actor, smash := UseAbility(keys[0], at=squares[0])):
            yield Plan(score, smash, "use")
    elif (budget := movement_left(actor, keeping_action=True)) and (move := advance_on(actor, foes, squares, budget)):
        yield Plan(score, move, "close_in")


@command_done.connect_with(Delve)
def _between_fights(actor: Creature, command: Command) -> Resolution[None] | None:
    world = actor.world
    if world.fight or not ("covets" in world.kinds_in_play or "frees" in world.kinds_in_play):
        return None
    return _pursue_obsessions(actor)


def _pursue_obsessions(actor: Creature) -> Resolution[None]:
    world = actor.world
    for each in list(world.creatures):
        pack = pack_of(each)
        if pack is None or not each.conscious or pack.level != actor.position.level:
            continue
        for item, square in loose_prizes(each)[:1] if each.has.covets else ():
            if reaches(each, square, 1):
                make_off_with(each, item)
            else:
                send_on(world, pack, "hunt", square)
        for prison, square in prisons(each)[:1] if each.has.frees else ():
            if reaches(each, square, each.reach):
                yield from burst(each, prison)
            else:
                send_on(world, pack, "hunt", square)
