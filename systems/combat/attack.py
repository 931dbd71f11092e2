"""An attack, from its declaration to its aftermath."""

from components.base import Entity, Resolution
from components.decisions import Act, OpportunityAttack, PickEntity
from components.events import Attacked, ShotStrayed
from components.rolls import Roll
from maps.grid import Square
from systems.awareness import betray, reveal
from systems.budget import spend
from systems.combat.blind_roll import roll_blind
from systems.combat.counters import offer_counter, reactions_against
from systems.combat.modifiers import attack_trial, hit_damage
from systems.combat.readiness import use_up
from systems.combat.threat import allies_in_the_line_of_fire
from systems.commands import RULES, perform
from systems.creature import Creature
from systems.damage import deal_damage
from systems.dice import ask, roll, roll_among
from systems.effects.context import Context
from systems.effects.hooks import fire, granted, run_triggers
from systems.loadout import Attack
from systems.perception import knows_of
from systems.power_roll import attempt_together


def make_attack(
    attacker: Creature, attack: Attack, targets: list[Creature], tag: str = "", at: Square | None = None
) -> Resolution[None]:
    """One roll serves every target. Its cost is the caller's to pay. `at` is the square, if one was aimed at."""
    whole = Context(attacker, targets[0] if targets else None, attack.tags, attack, attack.item)
    whole.targets = targets
    if attacker.has.before_attack:
        yield from fire("before_attack", whole)
        targets = whole.aimed()
    landing = at or (targets[0] if targets else attacker).square
    blind = at is not None or attack.aim.area
    aimed: tuple[Entity, ...] = ()
    trials = []
    for target in targets:
        if not blind or knows_of(attacker, target):
            aimed += (target.id,)
        trials.append(attack_trial(attacker, attack, target, targets, tag))
    attacker.world.emit(Attacked(attacker.id, attack.name, aimed, attack.ranged, tag != ""))
    if blind:
        whole.roll = yield from roll_blind(whole, attack, trials, aimed)
    elif trials:
        whole.roll = yield from attempt_together(trials)
    if attacker.has.attack_rolled:
        yield from fire("attack_rolled", whole)
    for test in trials:
        if whole.cancelled or attacker.health.dead:
            break
        context = test.context
        context.amount = whole.amount
        assert context.target is not None
        yield from (_hit if test.roll.tier > 1 else _miss)(context, attack, context.target, test.roll)
    if attacker.awareness.hidden:
        reveal(attacker)
    if attack.ranged:
        for target in targets:
            betray(attacker, target)
    if attacker.has.attack_done:
        yield from fire("attack_done", whole)
    if not attack.routine:
        yield from use_up(whole, attack, landing)
    if whole.roll and whole.roll.crit and not whole.cancelled and (targets or attack.aim.area):
        yield from _take_crit_action(attacker)


def _hit(context: Context, attack: Attack, target: Creature, result: Roll) -> Resolution[None]:
    attacker = context.actor
    cards: list[str] = []
    context.amount = hit_damage(context, attack, result.tier, cards)
    if attacker.has.hitting:
        yield from fire("hitting", context)
    harm = yield from deal_damage(target, context.amount, attacker, attack.name, context.tags, cards, attack.item)
    context.amount, context.harmed = harm.taken, harm.past_armor > 0
    if attacker.has.hit:
        yield from run_triggers(attacker.hooks["hit"], context)
    if target.has.was_hit and not target.health.dead:
        suffered = Context(target, attacker, context.tags, amount=harm.taken, roll=result, harmed=context.harmed)
        yield from fire("was_hit", suffered)


def _miss(context: Context, attack: Attack, target: Creature, result: Roll) -> Resolution[None]:
    if context.actor.has.missed:
        yield from fire("missed", context)
    if attack.aim.area:
        return
    if attack.ranged:
        yield from _stray(context, attack, target, result)
    elif "opportunity" not in context.tags:
        yield from offer_counter(target, context.actor, result)


def _stray(context: Context, attack: Attack, target: Creature, result: Roll) -> Resolution[None]:
    """Half of all misses hit an ally beside the target; a doom always does, and harder."""
    attacker, world = context.actor, context.actor.world
    allies = allies_in_the_line_of_fire(attacker, target)
    if not allies:
        return
    if not result.doom and (
        granted("no_stray", context) or (yield from roll(world, 1, 6, "stray", attacker.id)) % 2 == 0
    ):
        return
    ally = yield from roll_among(world, allies, "stray", attacker.id)
    world.emit(ShotStrayed(attacker.id, ally.id))
    yield from deal_damage(
        ally, attack.damage[3 if result.doom else 2], attacker, attack.name, attack.tags - {"attack"}
    )


def _take_crit_action(attacker: Creature) -> Resolution[None]:
    """On its own turn it keeps; otherwise it is used now or lost. Free acts may come first."""
    fight = attacker.world.fight
    if fight is None or not attacker.conscious:
        return
    attacker.turn.crit_actions += 1
    if fight.active == attacker.id:
        return
    while attacker.turn.crit_actions and attacker.conscious and attacker.foes:
        command = yield Act(attacker.id)
        is_free = RULES[type(command)].cost(attacker, command) == "free"
        yield from perform(attacker, command)
        if not is_free:
            break
        attacker.turn.commands += 1
    attacker.turn.crit_actions = 0


def offer_opportunity_attack(guard: Creature, mover: Creature) -> Resolution[None]:
    if attacks := reactions_against(guard, mover):
        key = yield from ask(OpportunityAttack(guard.id, (None, *attacks), 1, mover.id))
        if key is not None:
            spend(guard, "reaction")
            target = (yield from _rider_or_mount(guard, mover)) if mover.ties.saddle else mover
            yield from make_attack(guard, attacks[key], [target], "opportunity")


def _rider_or_mount(guard: Creature, mover: Creature) -> Resolution[Creature]:
    """The two provoke once between them. The one with less Stamina is advised."""
    handles = guard.world.handles
    pair = mover.id, mover.ties.saddle
    advice = int(handles[pair[1]].health.stamina <= mover.health.stamina)
    return handles[(yield from ask(PickEntity(guard.id, pair, advice, "strike_rider_or_mount")))]
