"""Choosing an ability, by what its steps are worth. Nothing here knows any card."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from operator import attrgetter

from components.base import Entity
from components.commands import UseAbility, Wield
from content.schema.tactics import Weights
from content.vocabulary.core_steps import Zone
from maps.grid import Square
from systems.abilities import context_for, power_refusal
from systems.ai.approach import Footwork, origins_toward, striking_anchors
from systems.ai.judging import price_in_damage
from systems.ai.plans import Plan
from systems.ai.sizing import Quarry
from systems.ai.spares import spares_to_draw
from systems.aiming import legal_targets, point, square_refusal, target_refusal
from systems.arming import QUICK
from systems.budget import shortfall
from systems.creature import Creature
from systems.effects.registry import passes
from systems.effects.worth import has_prospects, worth_of_steps
from systems.inventory.handling import hands_with
from systems.inventory.slots import held
from systems.loadout import Power
from systems.perception import knows_of

WORTH_DOING = 0.5
A_GLANCE = 2  # squares tried for a thing on the belt; once drawn, it is aimed with care
_FOE = attrgetter("foe")


def power_plans(
    actor: Creature, known: list[Creature], quarries: list[Quarry], weights: Weights, footwork: Footwork | None
) -> Iterator[tuple[Plan, bool]]:
    """Each with whether it leaves the action unspent."""
    turn, foes = actor.turn, list(map(_FOE, quarries))
    for power in actor.loadout.powers.values():
        cost = power.ability.cost
        if cost in QUICK and not shortfall(actor, cost) and _is_open(actor, power, known):
            for worth, command, far_off in _aimings(actor, power, foes, weights, footwork is not None):
                if far_off is None:
                    yield Plan(worth, command, "use"), cost == "free" or (cost == "maneuver" and turn.maneuvers > 0)
                elif footwork and (square := footwork.nearest(striking_anchors(actor, far_off, power.aim.range))):
                    if step := footwork.step_to(square):
                        yield Plan(worth * 0.9, step, "close_in"), False
    if turn.maneuvers and turn.actions and any(actor.inventory.belt):
        for item, spare in spares_to_draw(actor):
            if isinstance(spare, Power) and spare.ability.cost in QUICK and _is_open(actor, spare, known):
                for worth, use, _ in _aimings(actor, spare, foes, weights, False, A_GLANCE):
                    hands = hands_with(actor, item)
                    if all(thing in hands for thing in held(actor) if thing in use.targets):
                        yield Plan(worth * 0.8, Wield(hands), "draw"), False


def _is_open(actor: Creature, power: Power, foes: list[Creature]) -> bool:
    if not power.ability.worth and not has_prospects(power.ability.do, actor, foes):
        return False
    return not power_refusal(actor, power) and passes(power.ability.advised, context_for(actor, power))


def _worth(actor: Creature, power: Power, command: UseAbility) -> float:
    context = point(context_for(actor, power), power.aim, command)
    if power.aim.area:
        context.targets = [each for each in context.aimed() if knows_of(actor, each)]
    return worth_of_steps(power.ability.do, context)


def _aimings(
    actor: Creature, power: Power, foes: list[Creature], weights: Weights, may_move: bool, squares: int | None = None
) -> Iterator[tuple[float, UseAbility, Creature | None]]:
    """The best way to aim it from here, and perhaps a creature that is worth going to."""
    ability, item = power.ability, power.source.item
    price = price_in_damage(actor, item) if item and ability.spends == "item" else 0.5 * bool(item or ability.uses)
    base = ability.worth - weights.thrift * price
    if power.aim.of in ("self", "square", "item", "corpse"):
        pointings = islice(_pointings(actor, power, foes), squares)
        worths = [(base + _worth(actor, power, command), command) for command in pointings]
        if worths and (best := max(worths, key=lambda pair: pair[0]))[0] >= WORTH_DOING:
            yield *best, None
        return
    near, far = list[tuple[float, Entity]](), list[tuple[float, Entity]]()
    for other in (*foes, *actor.allies):
        reason = target_refusal(actor, power.aim, other.id)
        if reason is None or (may_move and reason == "out_of_range"):
            worth = _worth(actor, power, UseAbility(power.key, targets=(other.id,)))
            if worth > 0 or (worth == 0 and ability.worth):
                (far if reason else near).append((worth, other.id))
    near = sorted(near, reverse=True)[: power.aim.count]
    if near and (worth := base + sum(each for each, _ in near)) >= WORTH_DOING:
        yield worth, UseAbility(power.key, targets=tuple(entity for _, entity in near)), None
    if far and base + max(far)[0] >= WORTH_DOING:
        yield base + max(far)[0], UseAbility(power.key), actor.world.handles[max(far)[1]]


def _pointings(actor: Creature, power: Power, foes: list[Creature]) -> Iterable[UseAbility]:
    aim = power.aim
    if aim.of == "self":
        return [UseAbility(power.key)]
    if aim.of == "square":
        return (UseAbility(power.key, at=at) for at in _squares_to_try(actor, power, foes))
    things = legal_targets(actor, aim)
    return [
        UseAbility(power.key, targets=(thing,))
        for thing in sorted(things, key=lambda t: t not in actor.loadout.wielded)
    ]


def _squares_to_try(actor: Creature, power: Power, foes: list[Creature]) -> Iterator[Square]:
    """Lazily, since a glance takes only the first few. Smoke is for standing in."""
    steps = power.ability.do
    screens = [step for step in steps if isinstance(step, Zone) and step.conceals == "heavy"]
    if len(steps) == len(screens) == 1 and not screens[0].effects:
        foes = []
    toward_foes = (origins_toward(actor, power.aim.range, foe) for foe in foes[:3])
    tried = set[Square]()
    for at in chain([actor.square] * bool(screens), chain.from_iterable(toward_foes)):
        if at not in tried and not square_refusal(actor, power.aim, at):
            yield at
        tried.add(at)
