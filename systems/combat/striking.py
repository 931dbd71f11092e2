"""The command to attack, and its preview."""

from collections.abc import Iterable

from msgspec import Struct

from components.base import Resolution
from components.commands import Strike
from components.rolls import Modifier, Odds, Roll
from content.schema.basics import Cost
from content.schema.effects import Aim
from systems.aiming import aim_refusal, area_of, caught, first_target, square_refusal
from systems.combat.attack import make_attack
from systems.combat.counters import reactions_against
from systems.combat.modifiers import attack_trial, counter_damage, hit_damage
from systems.combat.readiness import attack_refusal
from systems.combat.threat import allies_in_the_line_of_fire
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.loadout import Attack
from systems.power_roll import Trial, odds
from systems.space import distance, standing_in


class AttackPreview(Struct, frozen=True):
    modifiers: list[Modifier]
    odds: Odds
    odds_with_expertise: Odds
    t2: int
    t3: int
    crit: int
    counter_chance: float
    counter_damage: int
    endangered: list[Creature]  # by a stray shot


def preview(attacker: Creature, attack: Attack, target: Creature) -> AttackPreview:
    """From the code that resolves, with no die rolled."""
    test = attack_trial(attacker, attack, target)
    chances = odds(test)
    counters = [] if attack.ranged or attack.aim.area else list(reactions_against(target, attacker).values())
    return AttackPreview(
        test.modifiers,
        chances,
        odds(test, expertise=True),
        damage_on(test, attack, 2),
        damage_on(test, attack, 3),
        damage_on(test, attack, 3, crit=True),
        chances.t1 if counters else 0,
        counter_damage(target, counters[0], attacker, 2) if counters else 0,
        allies_in_the_line_of_fire(attacker, target) if attack.ranged and not attack.aim.area else [],
    )


def damage_on(test: Trial, attack: Attack, tier: int, crit: bool = False) -> int:
    test.context.roll = Roll((), test.modifiers, 0, 0, tier, crit, False)
    return hit_damage(test.context, attack, tier)


def _guessed(actor: Creature, attack: Attack, square: int) -> list[Creature]:
    there = standing_in(actor.world, actor.position.level, square)
    return [other for other in there if other is not actor and distance(actor, other) <= attack.farthest.range][:1]


def _found_at(actor: Creature, attack: Attack, command: Strike) -> list[Creature]:
    if attack.aim.area:
        return caught(actor, attack.aim, area_of(actor, attack.aim, command.at, command.facing))
    return _guessed(actor, attack, area_of(actor, attack.aim, command.at))


@governs(Strike)
class StrikeRule(Rule[Strike]):
    """With `at` in place of targets, an attack that has no area is a guess at where a hidden foe stands."""

    def offers(self, actor: Creature) -> Iterable[Strike]:
        distinct = {(attack.name, attack.ranged): key for key, attack in actor.loadout.attacks.items()}
        return [Strike(key) for key in distinct.values()]

    def cost(self, actor: Creature, command: Strike) -> Cost:
        return actor.loadout.attacks[command.attack].spec.cost

    def aim(self, actor: Creature, command: Strike) -> Aim:
        return actor.loadout.attacks[command.attack].farthest

    def refusal(self, actor: Creature, command: Strike) -> str | None:
        attack = actor.loadout.attacks.get(command.attack)
        return "not_in_hand" if attack is None else attack_refusal(actor, attack)

    def misaimed(self, actor: Creature, command: Strike) -> str | None:
        aim = actor.loadout.attacks[command.attack].farthest
        guessing = command.at is not None and not command.targets
        return square_refusal(actor, aim, command.at) if guessing else aim_refusal(actor, aim, command)

    def trial(self, actor: Creature, command: Strike) -> Trial | None:
        target = first_target(actor, command)
        return attack_trial(actor, actor.loadout.attacks[command.attack], target) if target else None

    def perform(self, actor: Creature, command: Strike) -> Resolution[None]:
        world, attack = actor.world, actor.loadout.attacks[command.attack]
        if attack.aim.area or not command.targets:
            return make_attack(actor, attack, _found_at(actor, attack, command), at=command.at)
        targets = []
        for target in command.targets:
            targets.append(world.handles[target])
        return make_attack(actor, attack, targets)
