"""The activities of the hands: harvesting, repairing, tending wounds and hiding the camp."""

from collections.abc import Iterable

from components.base import NOBODY, Entity, Resolution
from components.decisions import PickEntity
from components.items import Armor, Corpse
from components.rest import Harvest, Harvested, Repair, Repaired, Rest, SecludeCamp, Tend, Tended
from components.site import NOWHERE
from content.schema.basics import Gear
from systems.commands import governs
from systems.company import companions, consume, stores, stow
from systems.creature import Creature
from systems.dice import ask, roll
from systems.effects.context import Context
from systems.effects.hooks import adjusted, fire
from systems.inventory.carrying import drop, lying_in, refresh_holder
from systems.inventory.items import make_items, name_of
from systems.inventory.slots import carried
from systems.rest.activity import ActivityRule, others_plans
from systems.rest.food import rest_table
from systems.world import World

CAMP_RADIUS = 10
HIGHEST_ENCOUNTER_NUMBER = 10
FEWEST_WOUNDS_TO_TEND = 2


def corpses_at_hand(actor: Creature) -> list[Entity]:
    """Those that the company carries, and those in sight of the camp."""
    world, level = actor.world, actor.position.level
    near = [] if level == NOWHERE else lying_in(world, level, actor.around(CAMP_RADIUS) & actor.view())
    return [item for item in (*stores(actor), *near) if world.items[item].card == "corpse"]


def body_in(world: World, corpse: Entity) -> Creature | None:
    remains = world.find(corpse, Corpse)
    return world.handles.get(remains.of) if remains else None


def _part_from(world: World, corpse: Entity) -> str | None:
    """A corpse that came as treasure has no body, and names its type as its variant."""
    body = body_in(world, corpse)
    kind = body.body.type if body else world.items[corpse].variant
    return next((part for type_, part in rest_table(world.library).parts.items() if type_ == kind), None)


@governs(Harvest)
class HarvestRule(ActivityRule[Harvest]):
    def candidates(self, actor: Creature) -> Iterable[Harvest]:
        wanted = (Harvest(corpse) for corpse in corpses_at_hand(actor) if _part_from(actor.world, corpse))
        return [command for command in wanted if command not in others_plans(actor)]

    def take_effect(self, actor: Creature, command: Harvest) -> Resolution[None]:
        """A d6 of parts for a Medium body or smaller, and one more for each size above."""
        world, body = actor.world, body_in(actor.world, command.corpse)
        part = _part_from(world, command.corpse) or ""
        dice = max(body.body.size - 1, 1) if body else 1
        context = Context(actor, body, amount=(yield from roll(world, dice, 6, "harvest", actor.id)))
        yield from fire("harvesting", context)
        for item in carried(body) if body else ():
            drop(actor, item)
        consume(world, command.corpse)
        world.emit(Harvested(actor.id, part, context.amount))
        for item in make_items(world, Gear(rest_table(world.library).part, context.amount, variant=part), "claimed"):
            stow(actor, item)


def is_damaged(world: World, entity: Entity) -> bool:
    item, armor = world.items[entity], world.find(entity, Armor)
    return item.broken or "damaged" in item.marks or bool(armor and armor.lost)


def damaged_items(actor: Creature) -> list[Entity]:
    """The worst first."""
    world = actor.world
    damaged = [item for item in stores(actor) if is_damaged(world, item)]
    return sorted(damaged, key=lambda item: -(world.find(item, Armor) or Armor(0, 3)).lost)


def repair(mender: Creature, entity: Entity) -> None:
    world, item = mender.world, mender.world.items[entity]
    item.broken = False
    item.marks.pop("damaged", None)
    if armor := world.find(entity, Armor):
        armor.lost = 0
    refresh_holder(world, item)
    world.emit(Repaired(mender.id, name_of(world, entity)))


@governs(Repair)
class RepairRule(ActivityRule[Repair]):
    def candidates(self, actor: Creature) -> Iterable[Repair]:
        return [command for command in map(Repair, damaged_items(actor)) if command not in others_plans(actor)]

    def take_effect(self, actor: Creature, command: Repair) -> Resolution[None]:
        repair(actor, command.item)
        for _ in range(adjusted("repairs", actor, 1) - 1):
            options = (*(each.item for each in self.candidates(actor)), NOBODY)
            if item := (yield from ask(PickEntity(actor.id, options, 0, "repair_what_else"))):
                repair(actor, item)


@governs(Tend)
class TendRule(ActivityRule[Tend]):
    def candidates(self, actor: Creature) -> Iterable[Tend]:
        return [Tend(each.id) for each in companions(actor)[1:] if each.health.wounds]

    def obstacle(self, actor: Creature, command: Tend) -> str | None:
        if command not in self.candidates(actor):
            return "no_such_target"
        if command in others_plans(actor) or actor.world.find(command.patient, Tended):
            return "already_tended"
        return (
            None
            if len(actor.world.handles[command.patient].health.wounds) >= FEWEST_WOUNDS_TO_TEND
            else "too_few_wounds"
        )

    def take_effect(self, actor: Creature, command: Tend) -> Resolution[None]:
        context = Context(actor, actor.world.handles[command.patient], amount=1)
        yield from fire("tending", context)
        actor.world.add(command.patient, Tended(context.amount))


def make_camp_safer(rest: Rest, by: int) -> None:
    if rest.encounter_number:
        rest.encounter_number = min(rest.encounter_number + by, HIGHEST_ENCOUNTER_NUMBER)


@governs(SecludeCamp)
class SecludeCampRule(ActivityRule[SecludeCamp]):
    phases = ("rest",)

    def candidates(self, actor: Creature) -> Iterable[SecludeCamp]:
        rest = actor.world.single(Rest)
        return [SecludeCamp()] if rest and rest.encounter_number else []

    def obstacle(self, actor: Creature, command: SecludeCamp) -> str | None:
        return "already_secluded" if command in others_plans(actor) else super().obstacle(actor, command)

    def at_dusk(self, actor: Creature, command: SecludeCamp) -> bool:
        return True

    def take_effect(self, actor: Creature, command: SecludeCamp) -> None:
        if rest := actor.world.single(Rest):
            make_camp_safer(rest, 1)
