"""Tactics: the profile by which the AI plays a creature."""

from typing import Annotated, Literal

from msgspec import Meta

from content.schema.basics import Count, Spec
from content.schema.cards import Card

Weight = Annotated[float, Meta(ge=0, le=100)]


class Weights(Spec):
    """How plans are scored. A point of damage to an ordinary foe is worth 1."""

    focus: Weight = 0  # the preference for a foe that is dangerous and near to falling
    kill: Weight = 0  # felling a foe
    counter: Weight = 0  # each point of damage risked to a counter
    stray: Weight = 1  # each point of damage risked to an ally
    thrift: Weight = 0  # using up what will not come back
    rotation: Weight = 0  # keeps ranks, and steps behind an ally when its vitality is under this share of the ally's
    nerve: Weight = 0  # under `losing` morale, runs when its side has less than this share of the foe's strength


class TacticsCard(Card, kw_only=True):
    moves: bool = True
    weighs: bool = False  # scores its options; if not, takes the nearest foe and the strongest attack
    patience: Count = 0  # rounds for which it will wait, attack readied, for foes to come to it
    wily: bool = False  # takes cover, lies flat under fire, and grabs a foe who cannot counter
    expertise: Literal["never", "misses", "wisely"] = "misses"
    morale: Literal["never", "kind", "losing"] = "never"
    timid: bool = False  # under `kind` morale, also runs once the crows that it knows of outnumber its group
    bold: bool = False  # under `kind` morale, a human who is outmatched does not run until it is hurt
    weights: Weights = Weights()
