"""Commands: one door for a person, the AI and a script. Each kind has a `Rule` that prices, vets and resolves it."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from components.base import Command, Resolution
from content.schema.basics import Cost
from content.schema.effects import Aim
from systems.aiming import aim_refusal
from systems.budget import shortfall, spend
from systems.creature import Creature
from systems.phases import phase_of
from systems.power_roll import Trial
from systems.signals import Signal

C = TypeVar("C", bound=Command)
R = TypeVar("R", bound="Rule[Any]")

ON_THE_MAP = ("fight", "explore")
ANYWHERE = ()

command_done: Signal[Creature, Command] = Signal()


class Refused(Exception):
    """A command that may not be given. Its argument is the reason's key, such as `out_of_range`."""


class Rule(Generic[C]):
    phases: ClassVar[tuple[str, ...]] = ON_THE_MAP
    price: ClassVar[Cost] = "free"

    def offers(self, actor: Creature) -> Iterable[C]:
        """The commands of this kind worth showing, not yet aimed. They may be closed."""
        return ()

    def cost(self, actor: Creature, command: C) -> Cost:
        return self.price

    def aim(self, actor: Creature, command: C) -> Aim | None:
        """What `targets` or `at` must be."""
        return None

    def refusal(self, actor: Creature, command: C) -> str | None:
        """Why it is closed, however it is aimed."""
        return None

    def misaimed(self, actor: Creature, command: C) -> str | None:
        """Why it cannot be aimed like this."""
        aim = self.aim(actor, command)
        return aim_refusal(actor, aim, command) if aim else None

    def trial(self, actor: Creature, command: C) -> Trial | None:
        """The test that it would roll, so that its odds can be shown."""
        return None

    def perform(self, actor: Creature, command: C) -> Resolution[None] | None:
        """What happens, once it is paid for."""
        raise NotImplementedError


class Offer(Struct, frozen=True):
    command: Command
    cost: Cost
    aim: Aim | None
    refusal: str | None


RULES: dict[type[Command], Rule[Any]] = {}
VETOES: list[Callable[[Creature, Command], str | None]] = []  # why one will not do what a person asks, though it could


def governs(kind: type[Command]) -> Callable[[type[R]], type[R]]:
    def enter(rule: type[R]) -> type[R]:
        RULES[kind] = rule()
        return rule

    return enter


def offers(actor: Creature) -> list[Offer]:
    """Everything that the actor might do now, and why not."""
    phase = phase_of(actor.world)
    return [
        Offer(command, cost, rule.aim(actor, command), rule.refusal(actor, command) or shortfall(actor, cost))
        for rule in sorted(RULES.values(), key=lambda rule: type(rule).__module__)
        if not rule.phases or phase in rule.phases
        for command in rule.offers(actor)
        for cost in (rule.cost(actor, command),)
    ]


def refusal(actor: Creature, command: Command) -> str | None:
    rule = RULES[type(command)]
    if rule.phases and ("fight" if actor.world.fight else phase_of(actor.world)) not in rule.phases:
        return "not_now"
    reason = (
        rule.refusal(actor, command) or shortfall(actor, rule.cost(actor, command)) or rule.misaimed(actor, command)
    )
    if reason or not actor.allegiance.played:
        return reason
    return next(filter(None, (veto(actor, command) for veto in VETOES)), None)


def trial_of(actor: Creature, command: Command) -> Trial | None:
    return RULES[type(command)].trial(actor, command)


def perform(actor: Creature, command: Command) -> Resolution[None]:
    if reason := refusal(actor, command):
        raise Refused(reason, actor, command)
    return carry_out(actor, command)


def carry_out(actor: Creature, command: Command) -> Resolution[None]:
    """Pays for a command that has been vetted, and resolves it."""
    rule = RULES[type(command)]
    spend(actor, rule.cost(actor, command))
    if (resolution := rule.perform(actor, command)) is not None:
        yield from resolution
    yield from command_done.send(actor, command)
