"""What every rest activity has in common: it is planned in a rest, and done at once by day in a village."""

from collections.abc import Iterable
from typing import ClassVar, Generic, TypeVar, cast

from components.base import Command, Resolution
from components.rest import Activity, ActivityChosen, Rest
from systems.commands import RULES, Rule
from systems.creature import Creature
from systems.effects.uses import add_to_tally, tally

A = TypeVar("A", bound=Command)

ACTIVITIES_A_DAY = 4
_TODAY = "activities today"


def activities_left(actor: Creature) -> int:
    """Of a day in a village."""
    return ACTIVITIES_A_DAY - tally(actor, _TODAY) if actor.body.type == "human" else 0


def spend_activity(actor: Creature) -> None:
    add_to_tally(actor, _TODAY, 1, "day")


class ActivityRule(Rule[A], Generic[A]):
    phases: ClassVar[tuple[str, ...]] = ("rest", "village")

    def candidates(self, actor: Creature) -> Iterable[A]:
        return ()

    def obstacle(self, actor: Creature, command: A) -> str | None:
        """Why it cannot be done. This is asked again when the rest finishes."""
        return None if command in self.candidates(actor) else "no_such_target"

    def settle(self, actor: Creature, command: A) -> Resolution[A]:
        """Asks for whatever the command leaves open."""
        yield from ()
        return command

    def at_dusk(self, actor: Creature, command: A) -> bool:
        """Whether it takes effect as the rest starts, finished or not."""
        return False

    def take_effect(self, actor: Creature, command: A) -> Resolution[None] | None:
        raise NotImplementedError

    def offers(self, actor: Creature) -> Iterable[A]:
        rest = actor.world.single(Rest)
        return self.candidates(actor) if rest is None or rest.stage == "planning" else ()

    def refusal(self, actor: Creature, command: A) -> str | None:
        rest = actor.world.single(Rest)
        if rest is None and self.at_dusk(actor, command):
            return "only_in_a_camp"
        if rest.stage != "planning" or actor.id in rest.plans if rest else activities_left(actor) <= 0:
            return "no_activity_left"
        return self.obstacle(actor, command)

    def perform(self, actor: Creature, command: A) -> Resolution[None]:
        command = yield from self.settle(actor, command)
        if rest := actor.world.single(Rest):
            rest.plans[actor.id] = cast(Activity, command)
            actor.world.emit(ActivityChosen(actor.id, getattr(command, "ability", type(command).__name__)))
        else:
            spend_activity(actor)
            yield from self.take_effect(actor, command) or ()


def others_plans(actor: Creature) -> list[Activity]:
    rest = actor.world.single(Rest)
    return [plan for who, plan in rest.plans.items() if who != actor.id] if rest else []


def carry_out_plans(rest: Rest, actors: Iterable[Creature], dusk: bool = False) -> Resolution[None]:
    """Those that are due, and can still be done."""
    for actor in actors:
        plan = rest.plans.get(actor.id)
        if plan is not None and isinstance(rule := RULES[type(plan)], ActivityRule):
            if not rule.obstacle(actor, plan) and rule.at_dusk(actor, plan) == dusk:
                yield from rule.take_effect(actor, plan) or ()
