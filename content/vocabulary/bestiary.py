"""The words of stat blocks."""

from typing import Literal

from content.schema.amount import Amount
from content.schema.basics import CreatureId, Squares, Tags
from content.schema.effects import Steps, Verb
from content.vocabulary.words import declare


class Rampage(Verb):
    """The bearer moves to the square aimed at, provoking nothing. Steps run on all that it comes `within` reach of."""

    rampage: Steps
    within: Squares = 0  # 0: those that it runs over
    affects: Literal["others", "enemies"] = "others"


class AttackWith(Verb):
    """The bearer makes its attack of this name, with one roll for all the targets."""

    attack_with: str


class ByZone(Verb):
    """Runs steps as the doing of the zone that was just laid, so that it holds whoever they grab."""

    by_zone: Steps


class Corrode(Verb):
    """Each wielded or worn item with one of these tags loses so much AD."""

    corrode: Amount
    items: Tags


class Reanimate(Verb):
    """A human corpse in the area gets up as this creature, on the bearer's side."""

    reanimate: CreatureId


class Collect(Verb):
    """In a dungeon, the bearer takes the dead target home after the fight. By the next visit it is this creature."""

    collect: CreatureId


class Merge(Verb):
    """The bearer joins a target of this kind, adding to its tally `joined`. With any other, the two become one."""

    merge: CreatureId


declare(
    "modifiers",
    listeners="Humans who gain from a lore book that I read aloud.",
    road_mount_speed="The speed on the road of a pet of mine that can be ridden.",
    draft_slots="Slots that I can carry while I pull a vehicle.",
    covets="Squares within which I sense the item, walls or no. The AI goes for it, and for whoever carries it.",
    keeps_off="Squares that the AI keeps from the giver of this lasting effect, sparing those who stand within them.",
)

declare(
    "flags",
    airless="Has no air, and so suffocates as the rounds pass.",
    lurks_overhead="When unaware or hidden, it waits high on a wall, or on a ceiling that it clings to.",
    carries_off="The AI takes whoever it holds to a wall, and up.",
    frees="The AI breaks open the containers that hold the target, before it does anything else.",
    sated="The AI does not chase foes who are all in flight.",
    homing="On the road, it can be sent to wait in the village.",
)

declare(
    "tags",
    finger="An item that is worn on a finger.",
    site_map="A map to a hidden place.",
    treasure_map="A map to buried treasure.",
)

declare(
    "states",
    fresh_corpse="Died within the last day.",
    near_my_asker="Is within 5 squares of the giver of this lasting effect, and in line.",
    in_dead_air="Stands on a feature that is in the state `airless`.",
)

declare(
    "calls",
    turn_on_the_held="The attack that was declared goes to the creature that the bearer holds.",
    consume_corpse="Destroys the corpse aimed at, and the mundane gear on it.",
    depart="The bearer leaves for somewhere far away.",
    plummet="The bearer falls, though it can fly.",
    make_off="The bearer, or the giver of this lasting effect, takes the item aimed at and leaves for good.",
    bear_a_grudge="The target remembers for the fight who has just damaged it.",
    smash="Breaks the container aimed at, if it holds creatures that the bearer `frees`.",
    hold_breath="The target spends a round of breath if it has no air, and otherwise gets its breath back.",
)
