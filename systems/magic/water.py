"""Water dropped from above."""

from components.base import Entity, Resolution
from content.vocabulary import magic as words
from content.vocabulary.core_steps import Lasting
from systems.ai.gifts import A_BANE, USES_IN_A_FIGHT
from systems.creature import Creature
from systems.effects.amounts import figure
from systems.effects.context import Context
from systems.effects.hooks import fire_for
from systems.effects.registry import state, step
from systems.effects.worth import appraises, as_harm, worth_of_steps
from systems.inventory.carrying import lying_in
from systems.inventory.slots import held
from systems.inventory.usage import burns_down, douse
from systems.lasting import begin, expire, lasting_named
from systems.light import sees_in_the_dark
from systems.movement.speed import speed_of
from systems.perception import known_foes
from systems.space import standing_in
from systems.travel.weather import weather_now

SPLASHING = 5  # gallons
SOAKED = Lasting("Soaked", "Wet through.", until="dungeon_turn")


@state("wet")
def _is_wet(creature: Creature, _: Context) -> bool:
    world, level = creature.world, creature.position.level
    if (weather := weather_now(world)) and weather.trial == "wet" and level >= 0 and world.levels[level].wild:
        return True
    return bool(creature.mask & creature.board.liquid or lasting_named(creature, SOAKED.lasting))


def _splash(word: words.Drench, context: Context) -> int:
    actor = context.actor
    return actor.board.around(*(context.at or actor.square), 1, int(figure(word.drench, context) >= SPLASHING))


def _fires_in(actor: Creature, mask: int) -> list[Entity]:
    """A fire is a zone that both shines and does something to those in it."""
    return [
        entity
        for entity, zone in actor.world.zones.items()
        if zone.level == actor.position.level and zone.spec.light and zone.spec.effects
        if actor.board.covered_by(zone.squares) & mask
    ]


@appraises(words.Drench)
def _drench_worth(word: words.Drench, context: Context, _: list[Creature]) -> float:
    """It saves whoever is held in a fire, blinds a foe who needs a torch, and sets off what dreads water."""
    actor, wet, worth = context.actor, _splash(word, context), 0.0
    known = [*actor.allies, *known_foes(actor)]
    for zone in (actor.world.zones[entity] for entity in _fires_in(actor, wet)):
        burning = actor.board.covered_by(zone.squares)
        with context.aiming_at([each for each in known if each.mask & burning and not speed_of(each)]):
            worth -= sum(worth_of_steps(effect.do, context) for effect in zone.spec.effects) * USES_IN_A_FIGHT
    for each in (each for each in known if each.mask & wet):
        for bound in each.hooks.get("drenched", ()):
            worth -= as_harm(context, each, worth_of_steps(bound.effect.do, Context(each, each)))
    dark = actor.world.levels[actor.position.level].light == "dark"
    lit = [each for each in known if any(burns_down(actor.world, item) for item in held(each))] if dark else []
    if lit and all(each.mask & wet for each in lit):
        blinded = [each for each in known if not sees_in_the_dark(each)]
        worth += sum(as_harm(context, each, USES_IN_A_FIGHT * A_BANE * each.loadout.menace) for each in blinded)
    return worth


@step(words.Drench)
def _drench(word: words.Drench, context: Context, _: list[Creature]) -> Resolution[None]:
    actor, world, level, wet = context.actor, context.actor.world, context.actor.position.level, _splash(word, context)
    soaked = [each for each in standing_in(world, level, wet) if each.body.type != "object"]
    for item in lying_in(world, level, wet) + [item for each in soaked for item in held(each)]:
        if burns_down(world, item):
            yield from douse(world, item)
    for entity in _fires_in(actor, wet):
        yield from expire(world, entity)
    for creature in soaked:
        yield from begin(creature, SOAKED, Context(creature))
        yield from fire_for("drenched", creature)
