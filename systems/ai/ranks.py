"""Who fights in front, and who behind. Tactics with no `rotation` keep no ranks."""

from content.schema.tactics import Weights
from systems.combat.readiness import attack_refusal
from systems.creature import Creature
from systems.effects.worth import vitality
from systems.space import distance

FAIR_SHOT = 0.5  # of the damage of its best attack
FRAIL = 0.6  # of the vitality of a sturdier ally


def _vitalities(actor: Creature) -> list[int]:
    """Of those in its ranks. A pet does nothing unbidden, so it neither screens nor is screened."""
    return [vitality(each) for each in actor.allies if each is actor or not each.allegiance.owner]


def hangs_back(actor: Creature, weights: Weights) -> bool:
    """One with a fair shot does not go to blows while a sturdier ally can."""
    if not weights.rotation or vitality(actor) >= FRAIL * max(_vitalities(actor)):
        return False
    fair = FAIR_SHOT * actor.loadout.menace
    return any(shot.mean > fair and not attack_refusal(actor, shot) for shot in actor.loadout.shots)


def screens(actor: Creature, weights: Weights) -> bool:
    """One with a frail ally goes to meet the foes, who then cannot pass it without giving it an opening."""
    return weights.rotation > 0 and min(_vitalities(actor)) < FRAIL * vitality(actor)


def prefers_range(creature: Creature) -> bool:
    for attack in creature.loadout.worthwhile:
        if "thrown" not in attack.tags and (attack.plain or not attack_refusal(creature, attack)):
            return attack.ranged
    return False


def shooters_among(foes: list[Creature]) -> list[Creature]:
    return [foe for foe in foes if foe.loadout.shots]


def could_be_upon(foe: Creature, actor: Creature) -> bool:
    """By the end of its next turn, if it does nothing but run."""
    return distance(actor, foe) <= 2 * foe.body.speed + 1
