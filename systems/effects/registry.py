"""Where each word of the vocabulary finds its meaning."""

from collections.abc import Callable
from typing import Any, TypeVar

from components.base import Resolution
from content.schema.effects import Check, Checks, Step
from content.vocabulary.core_steps import Call
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.misfits import MISFITS, blame_homebrew

K = TypeVar("K")
F = TypeVar("F")
S = TypeVar("S", bound=Step)
Q = TypeVar("Q", bound=Check)

StepRule = Callable[[S, Context, list[Creature]], Resolution[None] | None]
CheckRule = Callable[[Q, Context], bool]
StateRule = Callable[[Creature, Context], bool]
VariableRule = Callable[[Context, str], int]

MAX_STEPS_AN_ACTION = 10_000  # cards that set each other off stop here

STEPS: dict[type, StepRule[Any]] = {}
CHECKS: dict[type, CheckRule[Any]] = {}
STATES: dict[str, StateRule] = {}
VARIABLES: dict[str, VariableRule] = {}
CALLS: dict[str, StepRule[Call]] = {}


def entering(table: dict[K, Any], key: K) -> Callable[[F], F]:
    """A decorator that files a function under a key."""

    def enter(rule: F) -> F:
        table[key] = rule
        return rule

    return enter


def step(verb: type[S]) -> Callable[[StepRule[S]], StepRule[S]]:
    """The rule gets the step, the context and the recipients. It may be a generator."""
    return entering(STEPS, verb)


def check(word: type[Q]) -> Callable[[CheckRule[Q]], CheckRule[Q]]:
    return entering(CHECKS, word)


def state(name: str) -> Callable[[StateRule], StateRule]:
    return entering(STATES, name)


def variable(name: str) -> Callable[[VariableRule], VariableRule]:
    """The rule gets the context, and what follows the colon in `name:argument`."""
    return entering(VARIABLES, name)


def call(name: str) -> Callable[[StepRule[Call]], StepRule[Call]]:
    return entering(CALLS, name)


def passes(checks: Checks, context: Context) -> bool:
    try:
        for each in checks.each:  # a generator expression would double the cost
            if not CHECKS[type(each)](each, context):
                return False
    except MISFITS as error:
        blame_homebrew(each, error, context)
        raise
    return True


def run_steps(steps: tuple[Step, ...], context: Context) -> Resolution[None]:
    world = context.actor.world
    for each in steps:
        world.steps_run += 1
        if world.steps_run > MAX_STEPS_AN_ACTION:
            return
        try:
            if (resolution := STEPS[type(each)](each, context, context.recipients(each.to))) is not None:
                yield from resolution
        except MISFITS as error:
            blame_homebrew(each, error, context)
            raise
