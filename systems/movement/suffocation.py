"""Going without air."""

from components.base import Resolution
from components.game import Outcome
from components.height import Breath, HeldBreath
from content.vocabulary.core_steps import Call
from systems.combat.fight import fight_ended, round_ended
from systems.creature import DEEP_WATER, Creature
from systems.damage import deal_damage
from systems.dice import roll
from systems.effects.context import Context
from systems.effects.hooks import has_flag
from systems.effects.registry import call
from systems.movement.speed import speed_of
from systems.power_roll import is_floundering
from systems.signals import any_of
from systems.world import World

ROUNDS_OF_BREATH = 3  # and one more for each point of Strength


def lacks_air(creature: Creature) -> bool:
    """A swimmer keeps its head up for as long as it can move."""
    if creature.body.type == "undead" or has_flag(creature, "breathless"):
        return False
    return has_flag(creature, "airless") or (is_floundering(creature) and not speed_of(creature))


def breath_left(creature: Creature) -> int:
    """In rounds."""
    breath = creature.world.find(creature.id, Breath)
    return ROUNDS_OF_BREATH + creature.loadout.strength - (breath.rounds_held if breath else 0)


@round_ended.connect_with(any_of("airless", DEEP_WATER))
def _count_breaths(world: World) -> Resolution[None]:
    for creature in list(world.creatures):
        yield from _pass_a_round(creature)


@call("hold_breath")
def _hold_breath(word: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    for target in targets:
        yield from _pass_a_round(target)


def _pass_a_round(creature: Creature) -> Resolution[None]:
    world = creature.world
    if creature.health.dead or not lacks_air(creature):
        world.remove(creature.id, Breath)
        return
    world.add(creature.id, breath := world.find(creature.id, Breath) or Breath())
    breath.rounds_held += 1
    if (left := breath_left(creature)) >= 0:
        world.emit(HeldBreath(creature.id, left))
    else:
        damage = yield from roll(world, 1, 6, "suffocation", creature.id)
        yield from deal_damage(creature, damage, None, "suffocation")


@fight_ended.connect_with(Breath)
def _breathe_again(world: World, _: Outcome) -> None:
    for entity, _breath in world.all(Breath):
        world.remove(entity, Breath)
