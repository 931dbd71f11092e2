"""The AI as a player: one function that answers any decision."""

from components.base import Answer, Choice, Command, Decision
from components.decisions import Act
from systems.ai.plans import ANSWERERS, PLAYERS, Plan, plays, tactics_of
from systems.ai.simple import simple_plan
from systems.creature import Creature
from systems.perception import known_foes
from systems.phases import phase_of
from systems.world import World


def decide(world: World, decision: Decision) -> Answer:
    if type(decision) is Act:
        return PLAYERS[phase_of(world)](world.handles[decision.who])
    if answerer := ANSWERERS.get(type(decision)):
        return answerer(world, decision)
    return decision.advice if isinstance(decision, Choice) else None


def fight_plans(actor: Creature) -> list[Plan]:
    """What it considers doing, the best first. Pure, so it also serves to explain and to suggest."""
    return [simple_plan(actor, known_foes(actor), tactics_of(actor).moves)]


@plays("fight")
def _fight(actor: Creature) -> Command:
    return fight_plans(actor)[0].command
