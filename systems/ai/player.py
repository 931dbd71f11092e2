"""The AI as a player: one function that answers any decision."""

from components.base import Answer, Choice, Command, Decision
from components.decisions import Act, SpendExpertise
from systems.ai.careful import careful_plans
from systems.ai.plans import ANSWERERS, PLAYERS, Plan, answers, plays, tactics_of
from systems.ai.simple import simple_plan
from systems.creature import Creature
from systems.effects.worth import vitality
from systems.perception import known_foes
from systems.phases import phase_of
from systems.world import World


def decide(world: World, decision: Decision) -> Answer:
    if type(decision) is Act:
        return PLAYERS[phase_of(world)](world.handles[decision.who])
    if answerer := ANSWERERS.get(type(decision)):
        return answerer(world, decision)
    return decision.advice if isinstance(decision, Choice) else None


def fight_plans(actor: Creature, explaining: bool = True) -> list[Plan]:
    """What it considers doing, the best first. It changes nothing, so it also serves to explain and to suggest."""
    tactics, foes = tactics_of(actor), known_foes(actor)
    if tactics.weighs:
        return careful_plans(actor, foes, tactics, explaining)
    return [simple_plan(actor, foes, tactics.moves)]


@plays("fight")
def _fight(actor: Creature) -> Command:
    return fight_plans(actor, explaining=False)[0].command


@answers(SpendExpertise)
def _spend_expertise(world: World, decision: SpendExpertise) -> int:
    """The wise also raise a hit, when that is what fells the target."""
    habit = tactics_of(world.handles[decision.who]).expertise
    if habit == "wisely" and decision.stakes and (target := world.handles.get(decision.target)):
        now, raised = decision.stakes
        return int(decision.roll.tier == 1 or now < vitality(target) <= raised)
    return int(habit != "never" and decision.roll.tier == 1)
