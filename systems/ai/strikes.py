"""Choosing an attack: which, at whom, and from where. Options are ranked roughly, and only the close ones are scored."""

from msgspec import Struct

from components.base import NOBODY, Command, Entity
from components.commands import Shift, Strike, Wield
from content.schema.tactics import TacticsCard, Weights
from maps.grid import Square
from systems.ai.approach import Footwork, flanking_anchors, striking_anchors
from systems.ai.judging import Supposing, attack_worth, rough_worth
from systems.ai.plans import Plan
from systems.ai.sizing import Quarry
from systems.ai.spares import spares_of
from systems.aiming import area_of, caught, square_refusal
from systems.combat.readiness import attack_refusal
from systems.creature import Creature
from systems.inventory.handling import hands_with
from systems.inventory.items import worth_of
from systems.loadout import Attack
from systems.perception import knows_of
from systems.space import distance, in_line

FLANK, POINT_BLANK, OFF_GUARD = 1.4, 0.65, 1.12  # how a rough worth changes
A_STEP = 0.97  # staying put breaks ties
CLOSE_CALL = 0.85
MOST_SCORED = 3
MOST_QUARRIES = 3


class Option(Struct, gc=False):
    rough: float
    attack: Attack
    quarry: Quarry
    square: Square | None = None
    draw: Entity = NOBODY


def strike_plans(
    actor: Creature, quarries: list[Quarry], tactics: TacticsCard, footwork: Footwork | None, must_score: bool
) -> list[Plan]:
    options = _options(actor, quarries, tactics.weights, footwork)
    if not options:
        return []
    options.sort(key=_roughly, reverse=True)
    close = [option for option in options[:MOST_SCORED] if option.rough >= CLOSE_CALL * options[0].rough]
    if must_score and (option := next((each for each in options if not (each.square or each.draw)), None)):
        close += [] if option in close else [option]
    scoring = must_score or len(close) > 1 or close[0].attack.ranged
    plans = [_plan(actor, option, quarries, tactics.weights, footwork, scoring) for option in close]
    return [plan for plan in plans if plan.score > 0]


def _roughly(option: Option) -> float:
    return option.rough


def _options(actor: Creature, quarries: list[Quarry], weights: Weights, footwork: Footwork | None) -> list[Option]:
    turn, options = actor.turn, list[Option]()
    for attack in actor.loadout.worthwhile:
        affordable = turn.actions or (turn.crit_actions if attack.spec.cost == "action" else turn.maneuvers)
        if affordable and (attack.plain or not attack_refusal(actor, attack)):
            _add_options(options, actor, attack, quarries, weights, footwork)
    if turn.maneuvers and turn.actions and any(actor.inventory.belt):
        for item, attack in spares_of(actor):
            if (
                isinstance(attack, Attack)
                and _may_beat(options, attack, quarries)
                and not attack_refusal(actor, attack)
            ):
                _add_options(options, actor, attack, quarries, weights, None, item)
    return options


def _may_beat(options: list[Option], attack: Attack, quarries: list[Quarry]) -> bool:
    return not options or rough_worth(attack) * attack.aim.count * quarries[0].priority > max(map(_roughly, options))


def _add_options(
    options: list[Option],
    actor: Creature,
    attack: Attack,
    quarries: list[Quarry],
    weights: Weights,
    footwork: Footwork | None,
    draw: Entity = NOBODY,
) -> None:
    aim, ranged = attack.aim, attack.ranged
    worth = rough_worth(attack) * (0.9 if draw else 1) - (_price(actor, attack, weights) if attack.item else 0)
    if worth <= 0:
        return
    reach = aim.range + (aim.area.size - 1 if aim.area else 0)
    if aim.count > 1 or aim.area:
        worth *= max(min(sum(quarry.gap <= reach for quarry in quarries), 2 if aim.area else aim.count), 1)
    best, tried = max(map(_roughly, options)) if options else 0, 0
    for quarry in quarries:
        foe, gap = quarry.foe, quarry.gap
        rough = worth * quarry.priority * (1 if ranged or foe.turn.reactions or not weights.counter else OFF_GUARD)
        in_range = gap <= reach and in_line(actor, foe)
        if rough * (1 if ranged else FLANK) < CLOSE_CALL * best or (tried >= MOST_QUARRIES and not in_range):
            continue
        flanks = 0 if ranged or gap > (footwork.budget if footwork else 0) + 1 else flanking_anchors(actor, foe)
        flanking, crowded = flanks & actor.mask, ranged and gap <= 1 and not aim.area
        if in_range:
            options.append(
                Option(rough * (FLANK if flanking else POINT_BLANK if crowded else 1), attack, quarry, None, draw)
            )
            best = max(best, options[-1].rough)
        if footwork is None or flanking or gap > footwork.budget + reach or (in_range and not flanks and not crowded):
            continue
        tried += 1
        if flanks and (square := footwork.nearest(flanks)):
            options.append(Option(rough * FLANK * A_STEP, attack, quarry, square))
        elif (crowded or not in_range) and (square := _stand_off(actor, foe, reach, footwork)):
            options.append(Option(rough * A_STEP, attack, quarry, square))
        else:
            continue
        best = max(best, options[-1].rough)


def _stand_off(actor: Creature, foe: Creature, reach: int, footwork: Footwork) -> Square | None:
    """Somewhere to strike from, and not next to the foe if the attack reaches farther."""
    anchors = striking_anchors(actor, foe, reach)
    apart = anchors & ~actor.board.anchors_touching(foe.around(1), actor.span) if reach > 1 else 0
    return (apart and footwork.nearest(apart)) or (None if anchors & actor.mask else footwork.nearest(anchors))


def _price(actor: Creature, attack: Attack, weights: Weights) -> float:
    """What it costs to use up an item, or to throw away a weapon."""
    if attack.spec.spends:
        return weights.thrift * price_in_damage(actor, attack.item)
    if "thrown" not in attack.tags:
        return 0
    return 0.5 if attack.item != actor.loadout.melee[0].item else rough_worth(attack)


def price_in_damage(actor: Creature, item: Entity) -> float:
    price: float = 0.3 * worth_of(actor.world, item) ** 0.45
    return price


def _plan(
    actor: Creature, option: Option, quarries: list[Quarry], weights: Weights, footwork: Footwork | None, scoring: bool
) -> Plan:
    attack = option.attack
    if option.square is None or footwork is None:
        strike, score = _aimed(actor, option, quarries, weights, scoring)
        if option.draw:
            return Plan(score * 0.9, Wield(hands_with(actor, option.draw)), "draw")
        return Plan(score, strike, "attack")
    score = option.rough
    if scoring:
        with Supposing(actor, option.square):
            score = _aimed(actor, option, quarries, weights, scoring)[1] * A_STEP
    command: Command = footwork.step_to(option.square)
    flanks = not attack.ranged and option.rough > rough_worth(attack) * option.quarry.priority * OFF_GUARD
    return Plan(score, command, "flank" if flanks else "step_back" if isinstance(command, Shift) else "close_in")


def _aimed(
    actor: Creature, option: Option, quarries: list[Quarry], weights: Weights, scoring: bool
) -> tuple[Strike, float]:
    attack, chosen = option.attack, option.quarry
    aim = attack.aim
    if aim.area:
        return _aimed_at_an_area(actor, attack, chosen.foe, weights)
    aimed_at = [chosen]
    if aim.count > 1:
        others = (
            q for q in quarries if q is not chosen and distance(actor, q.foe) <= aim.range and in_line(actor, q.foe)
        )
        aimed_at = [chosen, *others][: aim.count]
    strike = Strike(attack.key, targets=tuple([quarry.foe.id for quarry in aimed_at]))
    if not scoring:
        return strike, option.rough
    worth = sum([quarry.priority * attack_worth(actor, attack, quarry.foe, weights) for quarry in aimed_at])
    return strike, worth - (_price(actor, attack, weights) if attack.item else 0)


def _aimed_at_an_area(actor: Creature, attack: Attack, foe: Creature, weights: Weights) -> tuple[Strike, float]:
    aim, best = attack.aim, (Strike(attack.key, at=foe.square), 0.0)
    for at in origins_toward(actor, aim.range, foe):
        if not square_refusal(actor, aim, at):
            victims = [each for each in caught(actor, aim, area_of(actor, aim, at)) if knows_of(actor, each)]
            if (worth := sum(attack_worth(actor, attack, victim, weights) for victim in victims)) > best[1]:
                best = Strike(attack.key, at=at), worth
    return best


def origins_toward(actor: Creature, reach: int, foe: Creature) -> list[Square]:
    """Where to point an area so as to catch a foe: on or about it, or else on the near squares that face it."""
    board = actor.board
    within_range = actor.around(reach) & actor.view() & ~actor.mask
    if reach > 1 and within_range & foe.around(1):
        return board.squares(within_range & foe.around(1))[:9]
    return board.squares(within_range & foe.around(max(distance(actor, foe) - reach, 0) + 1))[:5]
