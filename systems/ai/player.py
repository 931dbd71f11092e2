"""The AI as a player: one function that answers any decision."""

from components.base import Answer, Choice, Decision
from components.decisions import Act, SpendExpertise
from components.game import Fight
from systems.ai.careful import careful_plans
from systems.ai.plans import ANSWERERS, PLAYERS, Plan, answers, tactics_of
from systems.ai.simple import DONE, simple_plan
from systems.creature import Creature
from systems.effects.worth import vitality
from systems.perception import known_foes
from systems.pets.tactics import command_plans
from systems.phases import phase_of
from systems.world import World

MOST_COMMANDS = 24  # in a turn, so that a free ability that always seems worth using cannot hold up the game


def decide(world: World, decision: Decision) -> Answer:
    if type(decision) is Act:
        actor = world.handles[decision.who]
        if world.fight is None:
            return PLAYERS[phase_of(world)](actor)
        return _plans(actor, world.fight, False)[0].command
    if type(decision) in ANSWERERS:
        return ANSWERERS[type(decision)](world, decision)
    return decision.advice if isinstance(decision, Choice) else None


def _plans(actor: Creature, fight: Fight, explaining: bool) -> list[Plan]:
    tactics = actor.world.library.tactics[actor.allegiance.tactics]
    if actor.turn.commands > MOST_COMMANDS:
        return [DONE]
    if tactics.weighs and tactics.moves:
        return careful_plans(actor, fight, tactics, explaining)
    foes = known_foes(actor)
    plan = simple_plan(actor, foes, tactics.moves)
    return [next(iter(command_plans(actor, foes)), DONE) if plan is DONE and tactics.moves else plan]


def fight_plans(actor: Creature) -> list[Plan]:
    """What it will do, and then what else it thought of, scored. It changes nothing."""
    fight = actor.world.fight
    assert fight is not None
    chosen, scored = _plans(actor, fight, explaining=False)[0], _plans(actor, fight, explaining=True)
    chosen = next((plan for plan in scored if plan.command == chosen.command), chosen)
    return [chosen, *(plan for plan in scored if plan is not chosen)]


@answers(SpendExpertise)
def _spend_expertise(world: World, decision: SpendExpertise) -> int:
    """The wise also raise a hit, when that is what fells the target."""
    habit = tactics_of(world.handles[decision.who]).expertise
    if habit == "wisely" and decision.stakes and (target := world.handles.get(decision.target)):
        now, raised = decision.stakes
        return int(decision.roll.tier == 1 or now < vitality(target) <= raised)
    return int(habit != "never" and decision.roll.tier == 1)
