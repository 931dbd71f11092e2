"""Choosing an attack: which, at whom, and from where. Options are ranked roughly, and close calls are scored."""

from operator import attrgetter

from msgspec import Struct

from components.base import NOBODY, Entity, often_changed
from components.commands import Strike, Wield
from content.schema.tactics import Weights
from maps.grid import Square
from systems.ai.approach import Footwork, at_a_height_to_strike, origins_toward, striking_anchors
from systems.ai.judging import Supposing, attack_worth, price_of_attacking
from systems.ai.plans import Plan
from systems.ai.ranks import hangs_back, screens
from systems.ai.sizing import Quarry
from systems.ai.spares import spares_to_draw
from systems.aiming import area_of, caught, square_refusal
from systems.combat.readiness import attack_refusal
from systems.combat.threat import flanking_anchors
from systems.creature import Creature
from systems.inventory.handling import hands_with
from systems.loadout import Attack
from systems.perception import knows_of
from systems.space import within

# How a rough worth changes.
FLANKING, POINT_BLANK, OFF_GUARD, MOVING, DRAWING = 1.4, 0.65, 1.12, 0.97, 0.9
CLOSE_CALL = 0.85
MOST_SCORED = 3
WORTH_DRAWING = 0.5
_ROUGH = attrgetter("rough")


class Option(Struct, gc=False):
    rough: float
    attack: Attack
    quarry: Quarry
    reason: str
    square: Square | None = None
    draw: Entity = NOBODY


@often_changed
class StrikePlanner(Struct, gc=False):
    actor: Creature
    quarries: list[Quarry]
    weights: Weights
    footwork: Footwork | None
    options: list[Option] = []
    best: float = 0.0
    spurned: tuple[Attack, ...] = ()

    def plans(self, may_draw: bool, must_score: bool) -> list[Plan]:
        """Rough worth is near exact for a plain swing; the rules are asked when anything else is in doubt."""
        actor, options, scoring = self.actor, self.options, must_score
        turn, shy = actor.turn, actor.loadout.shots and len(self.quarries) > 1 and hangs_back(actor, self.weights)
        for attack in actor.loadout.worthwhile:
            if turn.actions or (turn.crit_actions if attack.spec.cost == "action" else turn.maneuvers):
                self._consider(attack, None if shy and not attack.ranged else self.footwork, NOBODY)
        if may_draw:
            self._consider_spares()
        if len(options) > 1:
            options.sort(key=_ROUGH, reverse=True)
            scoring = must_score or _is_in_doubt(options[0], options[1])
        plans: list[Plan] = []
        for option in options:
            if plans and (len(plans) >= MOST_SCORED or option.rough < CLOSE_CALL * self.best):
                if not must_score or option.reason != "attack" or any(plan.reason == "attack" for plan in plans):
                    continue
            if (plan := self._plan(option, scoring or option.attack.ranged)) and plan.score > 0:
                plans.append(plan)
                if not scoring:
                    break
        return plans if plans or not options else self._second_thoughts(may_draw, must_score)

    def _second_thoughts(self, may_draw: bool, must_score: bool) -> list[Plan]:
        """The attacks that looked best have proved worthless, and may have crowded out one that is not."""
        self.spurned += tuple([option.attack for option in self.options])
        self.options, self.best = [], 0
        return self.plans(may_draw, must_score)

    def _consider_spares(self) -> None:
        for item, spare in spares_to_draw(self.actor):
            if type(spare) is Attack:
                self._consider(spare, None, item)

    def _is_wanted_in_front(self) -> bool:
        return self._count_within(2 * self.actor.body.speed) > 0 and screens(self.actor, self.weights)

    def _add(self, option: Option) -> None:
        self.options.append(option)
        if option.rough > self.best:
            self.best = option.rough

    def _consider(self, attack: Attack, footwork: Footwork | None, draw: Entity) -> None:
        if self.best:
            most = attack.mean * self.quarries[0].priority * attack.struck * (1 if attack.ranged else FLANKING)
            if most <= CLOSE_CALL * self.best:
                return
        if attack in self.spurned:
            return
        worth = attack.mean * DRAWING if draw else attack.mean
        if not attack.routine:
            if not attack.plain and attack_refusal(self.actor, attack):
                return
            worth -= price_of_attacking(self.actor, attack, self.weights)
            if attack.struck > 1:
                worth *= max(min(self._count_within(attack.reach), attack.struck), 1)
        if worth > 0 and attack.ranged:
            if not (draw and self._is_wanted_in_front()):
                self._consider_shooting(attack, worth, footwork, draw)
        elif worth > 0:
            self._consider_swinging(attack, worth, footwork, draw)

    def _count_within(self, reach: int) -> int:
        return sum([each.gap <= reach for each in self.quarries])

    def _consider_swinging(self, attack: Attack, worth: float, footwork: Footwork | None, draw: Entity) -> None:
        actor, budget = self.actor, footwork.budget if footwork else 0
        reach, near = attack.aim.range, actor.spot.around[budget]
        farthest, minds_counters = attack.reach + budget, self.weights.counter > 0
        for quarry in self.quarries:
            foe, rough = quarry.foe, worth * quarry.priority
            if minds_counters and not foe.turn.reactions:
                rough *= OFF_GUARD
            if rough * FLANKING <= self.best or quarry.gap > farthest:
                continue
            flanks = flanking_anchors(actor, foe, actor.allies, near)
            in_reach = quarry.gap <= reach and actor.spot.in_line[reach] & foe.mask
            if in_reach:
                flanking = flanks and flanks & actor.spot.anchor
                self._add(Option(rough * FLANKING if flanking else rough, attack, quarry, "attack", None, draw))
            if footwork is None:
                continue
            flanks = flanks and rough * MOVING * FLANKING > self.best and at_a_height_to_strike(flanks, actor, foe, 1)
            if flanks and (square := footwork.nearest(flanks)):
                self._add(Option(rough * FLANKING * MOVING, attack, quarry, "flank", square))
            elif not in_reach and rough * MOVING > self.best and (square := _stand_off(actor, foe, reach, footwork)):
                self._add(Option(rough * MOVING, attack, quarry, "close_in", square))

    def _consider_shooting(self, attack: Attack, worth: float, footwork: Footwork | None, draw: Entity) -> None:
        actor, reach = self.actor, attack.reach
        farthest = reach + footwork.budget if footwork else reach
        for quarry in self.quarries:
            foe, rough = quarry.foe, worth * quarry.priority
            if rough <= CLOSE_CALL * self.best and len(self.options) >= MOST_SCORED:
                return
            if quarry.gap > farthest:
                continue
            in_range = quarry.gap <= reach and actor.spot.in_line[reach] & foe.mask
            crowded = quarry.gap <= 1 and not attack.aim.area and not actor.has.ignores_adjacent
            if in_range:
                self._add(Option(rough * POINT_BLANK if crowded else rough, attack, quarry, "attack", None, draw))
            if footwork and (crowded or not in_range) and rough * MOVING > self.best:
                if square := _stand_off(actor, foe, reach, footwork):
                    self._add(Option(rough * MOVING, attack, quarry, "step_back" if crowded else "close_in", square))

    def _plan(self, option: Option, scoring: bool) -> Plan | None:
        attack, square = option.attack, option.square
        if attack.routine and not scoring:
            strike, score = Strike(attack.key, targets=(option.quarry.foe.id,)), option.rough
        elif square is None:
            strike, score = self._aimed(option, scoring)
        else:
            with Supposing(self.actor, square):
                strike, score = self._aimed(option, scoring)
        if option.draw:
            draw = Wield(hands_with(self.actor, option.draw))
            return Plan(score * DRAWING, draw, "draw") if score >= WORTH_DRAWING else None
        if square is None or self.footwork is None:
            return Plan(score, strike, option.reason)
        step = self.footwork.step_to(square, strike)
        return Plan(score * MOVING if scoring else score, step, option.reason) if step else None

    def _aimed(self, option: Option, scoring: bool) -> tuple[Strike, float]:
        attack, chosen = option.attack, option.quarry
        if attack.aim.area:
            return _aimed_at_an_area(self.actor, attack, chosen.foe, self.weights)
        if attack.aim.count > 1:
            aimed_at = self._with_others_in_range(chosen, attack)
            strike = Strike(attack.key, targets=tuple([each.foe.id for each in aimed_at]))
        else:
            aimed_at, strike = (chosen,), Strike(attack.key, targets=(chosen.foe.id,))
        return strike, self._score(attack, aimed_at) if scoring else option.rough

    def _with_others_in_range(self, chosen: Quarry, attack: Attack) -> tuple[Quarry, ...]:
        others = [e for e in self.quarries if e is not chosen and within(self.actor, e.foe, attack.aim.range)]
        return chosen, *others[: attack.aim.count - 1]

    def _score(self, attack: Attack, aimed_at: tuple[Quarry, ...]) -> float:
        worth = 0.0
        for each in aimed_at:
            worth += each.priority * attack_worth(self.actor, attack, each.foe, self.weights)
        return worth - price_of_attacking(self.actor, attack, self.weights)


def _is_in_doubt(first: Option, second: Option) -> bool:
    if second.rough < CLOSE_CALL * first.rough:
        return False
    return (
        first.attack.ranged
        or first.attack is not second.attack
        or bool(first.quarry.foe.health.conditions or second.quarry.foe.health.conditions)
    )


def _stand_off(actor: Creature, foe: Creature, reach: int, footwork: Footwork) -> Square | None:
    """Somewhere to strike from, and not next to the foe if the attack reaches farther."""
    anchors = striking_anchors(actor, foe, reach)
    apart = anchors & ~actor.board.anchors_touching(foe.beside, actor.span) if reach > 1 else 0
    return (footwork.nearest(apart) if apart else None) or (None if anchors & actor.mask else footwork.nearest(anchors))


def _aimed_at_an_area(actor: Creature, attack: Attack, foe: Creature, weights: Weights) -> tuple[Strike, float]:
    aim, best = attack.aim, (Strike(attack.key, at=foe.square), 0.0)
    for at in origins_toward(actor, aim.range, foe):
        if not square_refusal(actor, aim, at):
            victims = [each for each in caught(actor, aim, area_of(actor, aim, at)) if knows_of(actor, each)]
            if (worth := sum(attack_worth(actor, attack, victim, weights) for victim in victims)) > best[1]:
                best = Strike(attack.key, at=at), worth
    return best
