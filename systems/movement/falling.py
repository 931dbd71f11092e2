"""Falling."""

from components.base import NOBODY, Resolution
from components.decisions import UseCard
from components.events import Fell
from components.height import Lifted
from content.schema.basics import Condition
from systems.budget import has_reaction, spend
from systems.conditions import condition_gained
from systems.creature import Creature
from systems.damage import deal_damage
from systems.dice import ask, roll
from systems.effects.context import Context
from systems.effects.hooks import adjust, fire
from systems.holds import break_stretched_holds
from systems.movement.footing import can_fly, ground_under
from systems.movement.speed import speed_of
from systems.power_roll import attempt, resistance
from systems.signals import Signal
from systems.space import nearest_free, taken_squares
from systems.zones import trigger_zones

SQUARES_A_DIE = 2
_FALL = frozenset({"fall", "piercing"})

landed: Signal[Creature, bool] = Signal()  # and whether it has only now come to that ground


def fall(creature: Creature, arriving: bool = True) -> Resolution[None]:
    """Down to the ground. A reaction buys a roll to land well. One that drops from where it stood is not `arriving`."""
    world, squares = creature.world, creature.position.z - ground_under(creature)
    creature.position.z -= squares
    if squares <= 0:
        return
    if creature.mask & taken_squares(creature) and (free := nearest_free(creature, creature.square)):
        creature.put(*free)
        creature.position.z = ground_under(creature)
    world.emit(Fell(creature.id, squares))
    break_stretched_holds(creature)
    context = Context(creature, creature, _FALL)
    dice = max(adjust("fall_distance", context, squares), 0) // SQUARES_A_DIE
    dice = dice and adjust("fall_dice", context, dice)
    if (
        dice > 0
        and has_reaction(creature)
        and (yield from ask(UseCard(creature.id, (False, True), 1, "Land well", NOBODY)))
    ):
        spend(creature, "reaction")
        dice -= (yield from attempt(resistance(creature, "agility", "fall", tags=["fall"]))).tier - 1
    if dice > 0:
        context.amount = yield from roll(world, dice, 6, "fall", creature.id)
        yield from deal_damage(creature, context.amount, None, "fall", _FALL)
    yield from trigger_zones("entered", creature)
    yield from landed.send(creature, arriving)
    if not creature.health.dead:
        yield from fire("fell", context)


def fall_unless_flying(creature: Creature) -> Resolution[None]:
    if not can_fly(creature) or "prone" in creature.health.conditions or not speed_of(creature):
        yield from fall(creature)


@condition_gained.connect
def _fall_when_downed(creature: Creature, condition: Condition) -> Resolution[None] | None:
    if condition == "grabbed" and creature.position.z and can_fly(creature):
        creature.world.add(creature.id, Lifted())
    return fall(creature) if condition == "prone" else None
