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
from systems.movement.speed import lose_movement, speed_of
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

    def if_open(self, actor: Creature, command: C) -> list[C]:
        """The offers of a command that is not worth showing while it is closed."""
        return [] if self.refusal(actor, command) else [command]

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
Objection = Callable[[Creature, Command], str | None]
VETOES: list[Objection] = []  # why one will not do what a person asks, though it could
BALKS: list[Callable[[Creature, Command], Resolution[bool]]] = []  # whether a pet refuses what it is told
_BARS: dict[type[Command], list[Objection]] = {}


def governs(kind: type[Command]) -> Callable[[type[R]], type[R]]:
    def enter(rule: type[R]) -> type[R]:
        RULES[kind] = rule()
        return rule

    return enter


def bars(*kinds: type[Command]) -> Callable[[Objection], Objection]:
    """Enters a reason, from outside their own rules, why nobody may give commands of these kinds."""

    def enter(objection: Objection) -> Objection:
        for kind in kinds:
            _BARS.setdefault(kind, []).append(objection)
        return objection

    return enter


def barred(actor: Creature, command: Command) -> str | None:
    return _first_of(_BARS.get(type(command), ()), actor, command)


def _first_of(objections: Iterable[Objection], actor: Creature, command: Command) -> str | None:
    for objection in objections:
        if reason := objection(actor, command):
            return reason
    return None


def offers(actor: Creature, kinds: tuple[type[Command], ...] = (Command,)) -> list[Offer]:
    """Everything of those kinds that the actor might do now, and why not."""
    phase, rules = phase_of(actor.world), [rule for kind, rule in RULES.items() if issubclass(kind, kinds)]
    return [
        Offer(command, cost, rule.aim(actor, command), closed or shortfall(actor, cost))
        for rule in sorted(rules, key=lambda rule: type(rule).__module__)
        if not rule.phases or phase in rule.phases
        for command in rule.offers(actor)
        for cost, closed in [(rule.cost(actor, command), rule.refusal(actor, command) or barred(actor, command))]
    ]


def refusal(actor: Creature, command: Command) -> str | None:
    rule = RULES[type(command)]
    if rule.phases and ("fight" if actor.world.fight else phase_of(actor.world)) not in rule.phases:
        return "not_now"
    if reason := rule.refusal(actor, command):
        return reason
    if (cost := rule.cost(actor, command)) != "free" and (reason := shortfall(actor, cost)):
        return reason
    if (reason := rule.misaimed(actor, command)) or (type(command) in _BARS and (reason := barred(actor, command))):
        return reason
    return _first_of(VETOES, actor, command) if actor.allegiance.played else None


def trial_of(actor: Creature, command: Command) -> Trial | None:
    return RULES[type(command)].trial(actor, command)


def perform(actor: Creature, command: Command) -> Resolution[None]:
    if reason := refusal(actor, command):
        raise Refused(reason, actor, command)
    return carry_out(actor, command)


def carry_out(actor: Creature, command: Command) -> Resolution[None]:
    """Pays for a command that has been vetted, and resolves it."""
    if actor.allegiance.owner:
        for balks in BALKS:
            if (yield from balks(actor, command)):
                return
    rule = RULES[type(command)]
    speed = 0  # of a move that this splits
    if (cost := rule.cost(actor, command)) != "free":
        spend(actor, cost)
        if actor.turn.movement:
            speed = speed_of(actor)
    if (resolution := rule.perform(actor, command)) is not None:
        yield from resolution
    if speed:
        lose_movement(actor, speed)
    if command_done in actor.world.listeners:
        yield from command_done.send(actor, command)
