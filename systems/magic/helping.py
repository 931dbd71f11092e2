"""Helping a friend out of what a backlash has done: digging it up, or cutting something off it."""

from collections.abc import Iterable, Iterator

from components.base import Resolution
from components.events import AbilityUsed
from components.magic import LendAHand
from content.schema.basics import Cost
from content.vocabulary.core_steps import Call
from systems.ai.plans import Plan, proposes
from systems.commands import ANYWHERE, Rule, governs, refusal
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.registry import call, passes, run_steps
from systems.loadout import Power
from systems.space import within

MOST_HELPINGS = 20


def _needs(friend: Creature) -> list[Power]:
    return [power for power in friend.loadout.powers.values() if "helpable" in power.tags]


def _helping(helper: Creature, friend: Creature, power: Power) -> Context:
    return Context(helper, friend, power.tags, source=power.source)


def _can_help(helper: Creature, friend: Creature, power: Power) -> bool:
    """Outside rounds, it can walk over."""
    at_hand = helper.world.fight is None or within(helper, friend, helper.reach)
    return at_hand and helper.conscious and passes(power.ability.if_, _helping(helper, friend, power))


def _help(helper: Creature, friend: Creature, power: Power) -> Resolution[None]:
    helper.world.emit(AbilityUsed(helper.id, power.name, (friend.id,), ()))
    return run_steps(power.ability.do, _helping(helper, friend, power))


@governs(LendAHand)
class LendAHandRule(Rule[LendAHand]):
    phases = ANYWHERE

    def offers(self, actor: Creature) -> Iterable[LendAHand]:
        friends = (each for each in actor.allies if each is not actor and each.has.needs_a_hand)
        return [LendAHand(friend.id, power.key) for friend in friends for power in _needs(friend)]

    def cost(self, actor: Creature, command: LendAHand) -> Cost:
        return actor.world.handles[command.friend].loadout.powers[command.ability].ability.cost

    def refusal(self, actor: Creature, command: LendAHand) -> str | None:
        if command not in self.offers(actor):
            return "no_such_target"
        friend = actor.world.handles[command.friend]
        return None if _can_help(actor, friend, friend.loadout.powers[command.ability]) else "cannot_help"

    def perform(self, actor: Creature, command: LendAHand) -> Resolution[None]:
        friend = actor.world.handles[command.friend]
        return _help(actor, friend, friend.loadout.powers[command.ability])


@proposes(lambda actor: any(each.has.needs_a_hand for each in actor.allies), needing="needs_a_hand")
def _offer_help(actor: Creature, _: list[Creature]) -> Iterator[Plan]:
    for command in LendAHandRule().offers(actor):
        if not refusal(actor, command):
            yield Plan(
                actor.world.handles[command.friend].loadout.powers[command.ability].ability.worth, command, "use"
            )


@call("get_help")
def _get_help(_: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    friend = context.actor
    for _count in range(MOST_HELPINGS):
        helpers = [each for each in friend.allies or [friend] if not each.allegiance.owner]
        able = [(each, power) for power in _needs(friend) for each in helpers if _can_help(each, friend, power)]
        if not able:
            return
        yield from _help(able[0][0], friend, able[0][1])
