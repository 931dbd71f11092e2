"""Standing orders for a companion whom the AI plays: guard, hold, stay back, carry the light."""

from collections.abc import Iterable
from typing import get_args

from components.commands import GiveOrder
from components.creature import Order
from components.events import OrderGiven
from content.schema.effects import Aim
from systems.ai.keeping_away import back_away
from systems.ai.plans import Plan
from systems.ai.positioning import ready_an_attack, stay_by
from systems.aiming import aim_refusal
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.space import distance

EARSHOT = Aim("ally", 10)
GUARD_RADIUS = 3


def _takes_orders(creature: Creature) -> bool:
    return not creature.allegiance.played and not creature.allegiance.owner and creature.body.type == "human"


@governs(GiveOrder)
class GiveOrderRule(Rule[GiveOrder]):
    """Whoever gives the order is the one to be guarded or lit."""

    def offers(self, actor: Creature) -> Iterable[GiveOrder]:
        commanded = any(_takes_orders(ally) for ally in actor.allies if ally is not actor)
        return [GiveOrder(order) for order in get_args(Order)] if commanded else []

    def aim(self, actor: Creature, command: GiveOrder) -> Aim:
        return EARSHOT

    def misaimed(self, actor: Creature, command: GiveOrder) -> str | None:
        if reason := aim_refusal(actor, EARSHOT, command):
            return reason
        companion = actor.world.handles[command.targets[0]]
        return None if companion is not actor and _takes_orders(companion) else "wrong_target"

    def perform(self, actor: Creature, command: GiveOrder) -> None:
        companion = actor.world.handles[command.targets[0]]
        companion.allegiance.order, companion.allegiance.ward = command.order, actor.id
        actor.world.emit(OrderGiven(actor.id, companion.id, command.order))


def _ward(actor: Creature) -> Creature | None:
    ward = actor.world.handles.get(actor.allegiance.ward)
    return ward if ward in actor.allies else None


def is_held_back(actor: Creature, foes: list[Creature]) -> bool:
    """Whether its order keeps it from going after foes. A guard goes for those who come near its ward."""
    if actor.allegiance.order != "guard":
        return True
    ward = _ward(actor)
    return ward is not None and not any(distance(ward, foe) <= GUARD_RADIUS for foe in foes)


def ordered_plan(actor: Creature, foes: list[Creature]) -> Plan | None:
    """What its order has it do when there is nobody to strike."""
    order, ward = actor.allegiance.order, _ward(actor)
    if order == "stay_back" and foes and not actor.turn.moved and (plan := back_away(actor, foes, foes)):
        return plan
    if order in ("guard", "carry_light") and ward and (plan := stay_by(actor, ward, foes)):
        return plan
    return ready_an_attack(actor) if actor.turn.actions else None
