"""What an attack is worth, by the odds of the rules that will resolve it."""

from operator import attrgetter

from components.base import Entity
from content.schema.tactics import Weights
from maps.grid import Square
from systems.ai.spares import blades_of
from systems.combat.modifiers import attack_trial, counter_damage
from systems.combat.striking import damage_on
from systems.combat.threat import allies_in_the_line_of_fire
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import applies, riders_of
from systems.effects.worth import HARM_TO_AN_ALLY, vitality, worth_of_steps
from systems.inventory.items import worth_of
from systems.loadout import Attack
from systems.movement.footing import height_at
from systems.power_roll import Trial, odds
from systems.space import distance, standing_on

NEAR_DEATH = 4  # wounds that one can still take
ITS_OWN_LIFE, A_MANEUVER = 15, 2  # in points of damage
_MEAN = attrgetter("mean")


def is_near_death(creature: Creature) -> bool:
    return bool(creature.health.wounds) and vitality(creature) <= NEAR_DEATH


def spares_itself(actor: Creature, weights: Weights) -> bool:
    """One who minds counters leaves the close work to others once it is near death, if any can take it on."""
    return weights.counter > 0 and is_near_death(actor) and not all(map(is_near_death, actor.allies))


def _toll_of_a_busy_turn(actor: Creature) -> float:
    """The damage that it would take, as from a laceration, for using both its action and its maneuver."""
    turn, context, toll = actor.turn, Context(actor, actor), 0.0
    before = turn.acted, turn.maneuvered
    for bound in actor.hooks["turn_end"]:
        turn.acted = turn.maneuvered = False
        anyway = applies(bound, context)
        turn.acted = turn.maneuvered = True
        if not anyway and applies(bound, context):
            toll -= worth_of_steps(bound.effect.do, context) / HARM_TO_AN_ALLY
    turn.acted, turn.maneuvered = before
    return toll


def saves_its_breath(actor: Creature, foes: list[Creature]) -> bool:
    """With a foe in reach, a maneuver is not worth that toll."""
    if actor.turn.maneuvered or not standing_on(actor.spot.around[actor.loadout.threat], foes):
        return False
    return _toll_of_a_busy_turn(actor) >= min(A_MANEUVER, vitality(actor) / 4)


def price_in_damage(actor: Creature, item: Entity) -> float:
    price: float = 0.3 * worth_of(actor.world, item) ** 0.45
    return price


def price_of_attacking(actor: Creature, attack: Attack, weights: Weights) -> float:
    """What it costs to use up an item, or to throw away a weapon."""
    if not attack.item:
        return 0
    if attack.spec.spends:
        return weights.thrift * price_in_damage(actor, attack.item)
    if "thrown" not in attack.tags or actor.has.returns:
        return 0
    guard = sum(armor.ad for item, armor in actor.armor if item == attack.item)
    return guard / 2 + (attack.mean if attack.item == max(blades_of(actor), key=_MEAN).item else 0.5)


def attack_worth(actor: Creature, attack: Attack, target: Creature, weights: Weights) -> float:
    """Damage and riders, less the risk of a counter or a stray shot."""
    test = attack_trial(actor, attack, target)
    chances, left = odds(test), vitality(target)
    worth = chances.crit * attack.mean
    for tier, chance in ((2, chances.t2), (3, chances.t3)):
        damage = damage_on(test, attack, tier)
        worth += chance * (left + weights.kill if damage >= left else damage + _riders(test, attack))
    if target.allegiance.side == actor.allegiance.side:
        return -worth * weights.stray
    if attack.aim.area:
        return worth
    if attack.ranged:
        if len(actor.allies) > 1 and allies_in_the_line_of_fire(actor, target):
            worth -= weights.stray * attack.t2 * (chances.t1 + chances.doom) / 2
    elif weights.counter and target.turn.reactions and (riposte := _riposte(target, actor)):
        # A foe counters once a round, so a miss now spares a later one: only part of the damage is a loss.
        harm, life = counter_damage(target, riposte, actor, 2), vitality(actor)
        worth -= 0.5 * weights.counter * chances.t1 * min(harm, life)
        if harm >= life and spares_itself(actor, weights):
            worth -= chances.t1 * ITS_OWN_LIFE
    return worth


def _riposte(defender: Creature, attacker: Creature) -> Attack | None:
    gap = distance(attacker, defender)
    return next((attack for attack in defender.loadout.melee if attack.aim.range >= gap), None)


def _riders(test: Trial, attack: Attack) -> float:
    """What the attack's own riders are worth, at the tier last asked about."""
    if not attack.spec.effects:
        return 0
    context = test.context
    riders = riders_of(context.actor)
    return sum(worth_of_steps(bound.effect.do, context) for bound in riders if applies(bound, context))


class Supposing:
    """Stands a creature on another square for a moment, so that the rules can be asked how things would be there."""

    __slots__ = ("creature", "home", "square")

    def __init__(self, creature: Creature, square: Square) -> None:
        self.creature, self.square = creature, square
        self.home = creature.square, creature.position.z

    def __enter__(self) -> None:
        creature = self.creature
        if not creature.board.level_ground:
            creature.position.z = height_at(creature, self.square)
        creature.put(*self.square)

    def __exit__(self, *_: object) -> None:
        square, self.creature.position.z = self.home
        self.creature.put(*square)
