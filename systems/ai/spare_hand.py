"""Making use of a hand that a floating item leaves free."""

from collections.abc import Iterator

from components.base import Entity
from components.commands import Wield
from components.items import Armor
from content.vocabulary.arms import Float
from systems.ai.gifts import AN_AD
from systems.ai.plans import Plan, habit
from systems.ai.spares import spares_of
from systems.commands import refusal
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.variables import item_in_question
from systems.effects.worth import appraises
from systems.inventory.handling import fits_in_hands, hands_with
from systems.inventory.slots import held, items_in
from systems.loadout import Attack


def _guard_of(creature: Creature, item: Entity) -> int:
    return armor.ad if (armor := creature.world.find(item, Armor)) else 0


@appraises(Float)
def _float_worth(word: Float, context: Context, targets: list[Creature]) -> float:
    """The AD of a spare that would then fit in hand, or its own if a better weapon would. To lend it costs its AD."""
    actor, item, hands = context.actor, item_in_question(context), held(context.actor)
    if not word.float_ or item not in hands:
        return 0
    if targets and targets[0] is not actor:
        return -AN_AD * _guard_of(actor, item)
    kept = [each for each in hands if each != item]
    gained = [
        spare
        for spare in items_in(actor, "belt")
        if fits_in_hands(actor, [*kept, spare]) and not fits_in_hands(actor, [*hands, spare])
    ]
    better = any(
        isinstance(use, Attack) and use.mean > actor.loadout.menace and not fits_in_hands(actor, [item, spare])
        for spare, use in spares_of(actor)
    )
    return AN_AD * max([_guard_of(actor, each) for each in (*gained, *[item] * better)], default=0)


@habit("hand_freed")
def _draw_a_guard(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    for spare in items_in(actor, "belt") if foes and actor.turn.maneuvers else ():
        if (guard := _guard_of(actor, spare)) and fits_in_hands(actor, [*held(actor), spare]):
            if not refusal(actor, draw := Wield(hands_with(actor, spare))):
                yield Plan(AN_AD * guard + actor.loadout.menace, draw, "draw")  # the attack can still follow
