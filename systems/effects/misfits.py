"""Homebrew can put a step where it has nothing to work on, such as an item's step on a creature's card."""

from typing import Any, cast

from content.errors import InputError, quoted
from content.schema.effects import Step
from content.vocabulary.core_steps import Call
from systems.effects.context import Context


def blame_homebrew(step: Step, context: Context) -> None:
    """Call when a step has failed. If a homebrew card holds it, that is bad input; if not, it is a bug."""
    source, layers = context.source, context.actor.world.library.homebrew
    if any(source.card in cards for layer in layers for cards in layer.values()):
        word = f"call: {step.call}" if isinstance(step, Call) else cast(Any, step).__struct_encode_fields__[0]
        problem = f"the step {quoted(word)} has nothing to work on where {quoted(source.name)} uses it"
        raise InputError(f"{problem}; see `crows list steps` and `crows list calls`", key=source.card)
