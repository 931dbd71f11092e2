"""One whose cards give it an edge on grabbing opens with a grab."""

from collections.abc import Iterator

from components.commands import Grab
from systems.ai.plans import Plan, habit
from systems.commands import refusal
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import card_modifiers

BEFORE_ANY_ATTACK = 2  # times the worth of its best one, which can still follow
_GRAB = frozenset({"grab"})


@habit("targeted")
def _grab_first(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    for foe in foes if actor.turn.maneuvers and not actor.ties.held else ():
        gifted = any(each.edges for each in card_modifiers("test", Context(actor, foe, _GRAB)))
        if gifted and not foe.ties.holder and not refusal(actor, grab := Grab(targets=(foe.id,))):
            yield Plan(BEFORE_ANY_ATTACK * actor.loadout.menace, grab, "grab")
