"""Tactics: the profile by which the AI plays a creature."""

from typing import Literal

from content.schema.basics import Spec
from content.schema.cards import Card


class Weights(Spec):
    """What a plan is worth, in points of damage dealt."""

    kill: float = 0  # felling a foe
    focus: float = 0  # striking the foe that is nearest to falling
    counter: float = 0  # each point of damage risked to counters and opportunity attacks
    stray: float = 0  # each point of damage risked to allies
    exposure: float = 0  # each point of damage that foes could deal at the square where the turn ends


class TacticsCard(Card, kw_only=True):
    moves: bool = True
    weighs: bool = False  # scores its options; if not, takes the nearest foe and the strongest attack
    opportunity_attacks: bool = True
    expertise: Literal["never", "misses", "wisely"] = "misses"
    morale: Literal["never", "kind", "losing"] = "never"
    weights: Weights = Weights()
