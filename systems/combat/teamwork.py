"""Assisting an ally's next test."""

from collections.abc import Iterable
from typing import get_args

from components.base import Entity, Resolution
from components.commands import Assist
from components.events import Assisted
from content.schema.basics import STATS, Cost, Craft, Expertise, Lore, Skill
from content.schema.effects import Aim
from systems.aiming import aim_refusal, first_target
from systems.assisting import are_linked, assist_refusal, help_given
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.effects.hooks import has_flag
from systems.perception import known_foes
from systems.power_roll import Trial, attempt, look_behind, odds, trial
from systems.space import distance, within

ASSIST_RANGE = 10
ANY_DISTANCE = 200
GENERAL_EXPERTISES: tuple[Expertise, ...] = get_args(Skill) + get_args(Craft) + get_args(Lore)
MANEUVER_EXPERTISES: tuple[Expertise, ...] = ("athletics", "gymnastics", "handle_pet", "lift", "search", "stealth")


def _foes_beside(helper: Creature) -> tuple[Entity, ...]:
    return tuple(foe.id for foe in known_foes(helper) if within(helper, foe, 1))


def _can_lend_a_hand(helper: Creature, ally: Creature) -> bool:
    """The helper stands by the ally, or by a foe for the ally to strike."""
    if has_flag(helper, "mute") or distance(helper, ally) > ASSIST_RANGE:
        return False
    return within(helper, ally, 1) or bool(_foes_beside(helper))


@governs(Assist)
class AssistRule(Rule[Assist]):
    def offers(self, actor: Creature) -> Iterable[Assist]:
        return [Assist(), Assist(maneuver=True)] if len(actor.allies) > 1 else []

    def cost(self, actor: Creature, command: Assist) -> Cost:
        return "maneuver" if command.maneuver else "action"

    def aim(self, actor: Creature, command: Assist) -> Aim:
        return Aim("ally", ANY_DISTANCE if has_flag(actor, "mind_linked") else ASSIST_RANGE)

    def refusal(self, actor: Creature, command: Assist) -> str | None:
        return assist_refusal(actor, actor)  # whether the ally is linked too is a matter of aim

    def misaimed(self, actor: Creature, command: Assist) -> str | None:
        if reason := aim_refusal(actor, self.aim(actor, command), command):
            return reason
        ally = actor.world.handles[command.targets[0]]
        if ally is actor or ally.ties.assist:
            return "wrong_target" if ally is actor else "already_assisted"
        return None if _can_lend_a_hand(actor, ally) or are_linked(actor, ally) else "out_of_reach"

    def trial(self, actor: Creature, command: Assist) -> Trial:
        ally = first_target(actor, command)
        tags = ["assist", "maneuver"] if command.maneuver else ["assist"]
        test = trial(actor, "assist", "mind", tags=tags)
        if ally is None or _can_lend_a_hand(actor, ally):
            test = min(trial(actor, "assist", STATS, tags=tags), test, key=lambda each: odds(each).t1)
        in_a_fight = MANEUVER_EXPERTISES if command.maneuver else ()  # no general expertise bears on an attack
        test.expertises = in_a_fight if actor.world.fight else GENERAL_EXPERTISES
        return test

    def perform(self, actor: Creature, command: Assist) -> Resolution[None]:
        ally = actor.world.handles[command.targets[0]]
        test = self.trial(actor, command)
        result = yield from attempt(test)
        ally.ties.assist = yield from help_given(test, result, ally, aloud=_can_lend_a_hand(actor, ally))
        look_behind(test.context)
        ally.ties.assisted_maneuver, ally.ties.assisted_with = command.maneuver, result.expertise
        at_its_side = within(actor, ally, 1) or are_linked(actor, ally)
        ally.ties.assisted_against = () if at_its_side else _foes_beside(actor)
        actor.world.emit(Assisted(actor.id, ally.id, ally.ties.assist))
